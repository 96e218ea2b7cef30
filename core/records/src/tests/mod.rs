mod large_files;
mod move_text;
mod other_formats;
mod renju;
mod trees;

use gomoku_rules::{Action, Choice, Game, Opening, Player, Settings, Size, Turn, WinRule};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

fn refusal(bytes: impl AsRef<[u8]>) -> Fault {
    let text = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    open(bytes).map(|(record, _)| record.game.move_text()).expect_err(&text)
}

fn open(bytes: impl AsRef<[u8]>) -> Result<(Record, Vec<Note>), Fault> {
    read(bytes.as_ref()).and_then(|draft| draft.settle(Overrides::default()))
}

/// The size and the moves.
fn summary(bytes: impl AsRef<[u8]>) -> String {
    let text = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    let game = open(bytes).expect(&text).0.game;
    format!("{} {}", game.settings().size().lines(), game.move_text())
}

fn renlib(nodes: &[u8]) -> Vec<u8> {
    [b"\xFFRenLib\xFF\x03\x00", &[0xFF; 10][..], nodes].concat()
}

fn random_record(rng: &mut Pcg32) -> Record {
    let size = Size::new(rng.random_range(9..=20)).unwrap();
    let (rule, opening) = (*WinRule::ALL.choose(rng).unwrap(), *Opening::ALL.choose(rng).unwrap());
    let size = if rule == WinRule::Renju { Size::TOURNAMENT } else { size };
    let settings = Settings::new(size, rule, opening).or(Settings::new(size, rule, Opening::Swap2));
    let mut game = Game::new(settings.unwrap());
    for _ in 0..*[0, 2, 3, 6, 40, 400].choose(rng).unwrap() {
        let action = match game.turn() {
            None => break,
            Some(Turn::Choose { choices, .. }) => Action::Choose(*choices.choose(rng).unwrap()),
            Some(_) => size
                .points()
                .map(Action::Place)
                .filter(|&at| game.check(at).is_ok())
                .choose(rng)
                .unwrap(),
        };
        game.play(action).unwrap();
    }
    let endings = [
        Action::Resign(Player::First),
        Action::RunOut(Player::Second),
        Action::AgreeDraw,
        Action::Choose(Choice::AddTwo),
    ];
    let _ = game.play(*endings.choose(rng).unwrap());
    let names = ["", "Zoë 王", r"x];B[aa]C[\", "(;SZ[9])", "19x19 a1", "3,4,5", "{ $x }"];
    Record::new(game, [0, 1].map(|_| names.choose(rng).unwrap().to_string()))
}

#[test]
fn what_we_write_reads_back() {
    let rng = &mut Pcg32::seed_from_u64(1);
    for _ in 0..150 {
        let record = random_record(rng);
        assert_eq!(open(record.write(Format::Sgf)), Ok((record.clone(), vec![])));
        assert_eq!(
            open(record.write(Format::Moves)).map(|(read, notes)| (read.game, notes)),
            Ok((record.game.clone(), vec![]))
        );
        let psq = open(record.write(Format::Psq)).unwrap().0.game;
        assert!(
            psq.stones().eq(record.game.stones())
                && psq.board().size() == record.game.board().size()
        );
    }
}

#[test]
fn no_damage_to_a_file_makes_a_reader_panic() {
    let rng = &mut Pcg32::seed_from_u64(2);
    let mut seeds = vec![
        renlib(b"\x78\x09\x00\x01hi\0\0A\0\x68\x80\x66\x40\x58\x40"),
        b"\x03\x70\x61\x7f".to_vec(),
        "[Black \"é\"]\n1. d11 e13 2. e14 white 3. -- d10 1-0".into(),
        "\u{feff}标题 15×15\r\nhttps://x/#/h8i9"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    ];
    for _ in 0..10 {
        let record = random_record(rng);
        seeds.extend(Format::ALL.iter().map(|&format| record.write(format).into_bytes()));
    }
    let (mut opened, mut refused) = (0, 0);
    for _ in 0..6_000 {
        let mut bytes = seeds.choose(rng).unwrap().clone();
        for _ in 0..rng.random_range(1..4) {
            let at = rng.random_range(0..=bytes.len());
            let pieces = [
                "(",
                ")",
                "[",
                "]",
                ";",
                "\\",
                ",",
                "0",
                "255",
                "99999999999",
                "é",
                "王",
                "#/",
                "\n",
                "x",
                "\0",
            ];
            match rng.random_range(0..4) {
                0 => bytes.truncate(at),
                1 => bytes.insert(at, rng.random()),
                2 => drop(bytes.drain(at..bytes.len().min(at + 3))),
                _ => drop(bytes.splice(at..at, pieces.choose(rng).unwrap().bytes())),
            }
        }
        *if open(&bytes).is_ok() { &mut opened } else { &mut refused } += 1;
    }
    assert!(opened > 500 && refused > 500, "{opened} opened, {refused} refused");
}

#[test]
fn untidy_files_give_the_same_game_as_clean_ones() {
    let texts = [
        "h8 i9 j10",
        "H8I9J10",
        "h8,i9,\r\n\r\nj10\r\n",
        "1. h8 2. i9 3. j10",
        "1.h8 i9\n2) j10 1-0",
        "黑先 My game, round 2\n\n1 h8\n2 i9\n3 j10",
        "Ann against Bo\nh8; i9; j10.",
        "https://gomocalc.com/#/h8i9j10",
        "Look: https://gomocalc.com/#/h8i9j10?x=1 nice\nhttps://gomocalc.com/#/a1",
        "Moves: h8\ni9\nj10",
        "My game from last night: h8 i9\nj10",
        "1. h8! (best move)\n2. i9?\n[a remark]\n3. j10\nBlack wins",
        "h8-i9\nj10 1-0",
        "15x15 \"h8\",\"i9\",\"j10\" resign",
        "Gomoku: h8 i9 j10",
        "Gomoku pro league 2024\nPiskvorky night\nU12 final\nh8 i9 j10",
        "1. Black h8\n2. White i9\n3. Black j10",
        "Game 1\nh8 i9 j10\nGame 2\na1 a2",
        "(;B[hh];2 W[ig];3 B[jf])",
        "(;GM[1]CA[UTF-8]PB[淺]C[乚];B[hh]W[ig]LONGTAG[x][y];B[JF];)",
        "A title\n( ;sz[15]\r\n;b[hh](;w[ig];b[jf])(;w[aa]))(;B[aa])",
        "PISKVORKY 15x15, 11:11, 0\r\n\r\n8,8,0\r\n9,7\r\n10, 6, 12\r\nengine.exe\r\n-1\r\n2,Standard1",
    ];
    for text in texts {
        let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{mark}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        // In GBK the second bytes of 淺 and 乚 are a backslash and a bracket.
        let gbk = encoding_rs::GBK.encode(text).0.into_owned();
        let marked = format!("\u{feff}{text}").into_bytes();
        for bytes in [
            text.into(),
            marked,
            gbk,
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
        ] {
            assert_eq!(summary(bytes), "15 h8 i9 j10", "{text}");
        }
    }
    assert_eq!(summary("h8 i9 j10 1–0"), "15 h8 i9 j10");
    assert_eq!(summary(b"(;B[hh]C[bien jou\xE9];W[ig])"), "15 h8 i9");
    let (western, _) = open(b"(;PB[M\xFCller]PW[Jos\xE9]SZ[19];B[hh])").unwrap();
    assert_eq!(
        (western.names, western.game.board().size().lines()),
        (["Müller".into(), "José".into()], 19)
    );
    let ours = "Gomoku 15x15 freestyle swap first-resigns\nh8 i9 j10 white\n";
    for typed in [ours.to_uppercase(), ours.replace('\n', " ")] {
        assert_eq!(open(typed).unwrap().0.write(Format::Moves), ours);
    }
    assert_eq!(summary(b"\x03\x70\x62\x54"), "15 h8 i9 j10");
    assert_eq!(
        summary(renlib(b"\0\0\x78\x09\0\x01hi\0\0A\0\x69\x80\x5a\x40\x11\x40\n")),
        "15 h8 i9 j10"
    );
}

#[test]
fn a_missing_size_is_assumed_and_said() {
    for (text, lines) in
        [("g7 m13", 13), ("g7 n1", 15), ("h8", 15), ("x/#/g7", 15), ("g7 p1", 19), ("h8 t20", 20)]
    {
        assert_eq!(open(text).unwrap().1, [Note::SizeAssumed(Size::new(lines).unwrap())], "{text}");
    }
    for title in ["Club night, 19x19", "Board 19 x 19", "Size: 19"] {
        assert_eq!(summary(format!("{title}\nh8 i9")), "19 h8 i9");
    }
    let overrides = Overrides { size: Some(Size::MAX), ..Overrides::default() };
    assert_eq!(read(b"h8").unwrap().settle(overrides).unwrap().0.game.board().size(), Size::MAX);
}

#[test]
fn other_games_and_variations_are_mentioned() {
    assert_eq!(open("Piskvorky 9x9\n1,1\n-1\nPiskvorky 9x9\n2,2").unwrap().1, [Note::SeveralGames]);
    assert_eq!(open("(;B[hh](;W[ii])(;W[jj]))").unwrap().1, [Note::Variations]);
    assert_eq!(open("(;B[hh](;W[ii]))\n(;B[aa])").unwrap().1, [Note::SeveralGames]);
    assert_eq!(open(renlib(b"\x78\0\x69\xC0\x11\x40")).unwrap().1, [Note::Variations]);
}

#[test]
fn playok_names_seats_and_marks_swap2() {
    let tags = "[Event \"?\"]\n[Black \"ann\"]\n[White \"bo\"]\n\n";
    assert_eq!(
        summary(format!("{tags}1. d11 e13 2. e14 white 3. -- d10 1-0")),
        "15 d11 e13 e14 white d10"
    );
    let (record, notes) =
        open(format!("{tags}1. a1 a2 2. a3 b1 3. -- b2 4. white -- 5. c1 0-1\n{tags}1. h8"))
            .unwrap();
    assert_eq!(record.game.move_text(), "a1 a2 a3 add b1 b2 white c1");
    assert_eq!((record.names, notes[0].clone()), (["ann".into(), "bo".into()], Note::SeveralGames));
}

#[test]
fn names_survive_the_encodings_that_players_save_in() {
    for (label, names) in [
        ("gb2312", ["曹冬", "吴镝"]),
        ("gb2312", ["祁观", ""]),
        // These bytes happen to be UTF-8 too.
        ("gb2312", ["谢伟", ""]),
        ("gbk", ["朱建锋", "杨彦希"]),
        ("big5", ["林書玄", "許功蓋"]),
        ("shift_jis", ["中村 茂", "神谷 俊介"]),
        ("shift_jis", ["能登 表", "ソウタ"]),
        ("euc-kr", ["황도훈", "김규현"]),
        ("windows-1251", ["Владимир Сушков", "Олег Федоркин"]),
        ("koi8-r", ["Владимир Сушков", "Олег Федоркин"]),
        ("windows-1250", ["Michał Żukowski", "Łukasz Majksner"]),
        ("iso-8859-1", ["Zoltán László", "Jörg Müller"]),
    ] {
        let text = format!("(;CA[{label}]PB[{}]PW[{}];B[hh];W[ig])", names[0], names[1]);
        let bytes = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(&text).0;
        // Pasted text is UTF-8, whatever encoding it declares.
        for bytes in [&*bytes, text.as_bytes()] {
            assert_eq!(open(bytes).map(|it| it.0.names), Ok(names.map(String::from)), "{label}");
        }
    }
}
