//! Files that are read in many pieces, and archives.

use std::io::Write;

use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder};
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::*;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut output = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut output);
    for &(name, bytes) in files {
        let file = archive.new_file(name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    output
}

fn records(bytes: &[u8]) -> Vec<Result<Record, Fault>> {
    read_all(bytes).map(|draft| Ok(draft?.settle(Overrides::default())?.0)).collect()
}

#[test]
fn a_long_file_gives_the_games_that_its_records_give_alone() {
    let rng = &mut Pcg32::seed_from_u64(4);
    let mut games = Vec::from_iter((0..40).map(|_| random_record(rng)));
    games.retain(|record| record.game.stones().count() > 0);
    for format in Format::ALL {
        let texts = Vec::from_iter(games.iter().map(|record| record.write(*format)));
        let alone = Vec::from_iter(texts.iter().flat_map(|text| records(text.as_bytes())));
        let copies = 1 + 150_000 / texts.concat().len();
        let file = texts.concat().repeat(copies).into_bytes();
        for bytes in [gzip(&file), zip(&[("games", &file)]), file] {
            let read = records(&bytes);
            assert_eq!(read.len(), copies * alone.len(), "{format:?}");
            assert!(read.chunks(alone.len()).all(|round| round == alone), "{format:?}");
        }
    }
}

#[test]
fn lines_links_and_contest_records_are_read_across_pieces() {
    for game in [
        "h8 i9 j10 k11\r\n",
        "https://gomocalc.com/#/h8i9j10k11\n",
        "{[C5][a][b][][][];B(H,8);W(I,9);B(J,10);W(K,11)}",
    ] {
        let read = records(game.repeat(6_000).as_bytes());
        assert_eq!(read.len(), 6_000, "{game}");
        assert!(read.iter().all(|it| it.as_ref().unwrap().game.move_text() == "h8 i9 j10 k11"));
    }
}

#[test]
fn a_late_name_is_decoded_and_a_late_fault_has_its_line() {
    let text = "(;CA[gbk];B[hh])\n".repeat(5_000) + "(;GM[4]PB[祁观];B[hh])\n(;GM[4]!)";
    let read = records(&encoding_rs::GBK.encode(&text).0);
    assert_eq!(read[5_000].as_ref().unwrap().names[0], "祁观");
    assert_eq!(read[5_001], Err(Fault::Unexpected(5_002, "!".into())));
}

#[test]
fn renjunets_tables_may_come_before_or_after_its_games() {
    let players = r#"<players><player id="1" name="Zoë"/></players>"#;
    let game = r#"<game black="1" white="9"><!-- <a> --><move>h8 h9</move></game>"#;
    let games = format!("<games>{}</games>", game.repeat(3_000));
    for content in [format!("{players}{games}"), format!("{games}{players}")] {
        let read = records(format!("<database>{content}</database>").as_bytes());
        assert_eq!(read.len(), 3_000);
        assert!(read.into_iter().all(|record| record.unwrap().names == ["Zoë", ""]));
    }
}

#[test]
fn a_library_keeps_every_move_and_label_across_pieces() {
    let point = |index: usize| (index / 15 * 16 + index % 15 + 1) as u8;
    let mut nodes = Vec::new();
    for first in 0..100 {
        nodes.extend([point(first), if first < 99 { 0x80 } else { 0 }]);
        for second in 100..200 {
            nodes.extend([point(second), if second < 199 { 0xC1 } else { 0x41 }, 0, 1]);
            nodes.extend(&*encoding_rs::GBK.encode("这是黑棋最好的一手\0\0").0);
        }
    }
    let draft = read(&renlib(&nodes)).unwrap();
    let tree = draft.tree().unwrap();
    let labels = tree.branch(Tree::ROOT).filter(|&node| tree.comment(node) == "这是黑棋最好的一手");
    assert_eq!((tree.moves(), labels.count()), (10_100, 10_000));
}

#[test]
fn a_bad_file_in_a_zip_costs_no_other() {
    let archive = zip(&[
        ("games/a.sgf", b"(;B[hh])"),
        ("__MACOSX/games/._a.sgf", b"\0\x05\x16\x07"),
        ("games/b.txt", b"Hello"),
        ("games/c.gz", &gzip(b"h8")),
        ("games/d.txt", b"h8 i9"),
    ]);
    let faults = Vec::from_iter(records(&archive).into_iter().map(Result::err));
    assert_eq!(faults, [None, Some(Fault::NoMoves), Some(Fault::Archive), None]);
    assert_eq!(refusal(zip(&[("mimetype", b"a"), ("content.xml", b"h8")])), Fault::NotARecord);
}

#[test]
fn a_damaged_archive_is_never_read_as_another_game() {
    let text = b"h8 i9 j10 k11 a1 b2 c3 d4";
    for whole in [gzip(text), zip(&[("game.txt", text)])] {
        assert_eq!(refusal(&whole[..whole.len() - 5]), Fault::BrokenArchive);
        for at in 4..whole.len() {
            let mut bytes = whole.clone();
            bytes[at] ^= 4;
            if let Ok((record, _)) = open(bytes) {
                assert_eq!(record.game.move_text().as_bytes(), text);
            }
        }
    }
}

#[test]
fn an_archive_may_not_unpack_past_the_limit() {
    let mut unpacker = Unpacker::default();
    unpacker.push(&gzip(&vec![0; 1 << 20]).repeat(201));
    unpacker.finish();
    let last = std::iter::from_fn(|| unpacker.next_piece()).last();
    assert_eq!(last, Some(Piece::End(Err(Fault::UnpacksTooLarge))));
}
