use gomoku_app::terminal::{Format, convert, replay};

fn renlib(nodes: &[u8]) -> Vec<u8> {
    [b"\xFFRenLib\xFF\x03\x00", &[0xFF; 10][..], nodes].concat()
}

#[test]
fn what_cannot_be_played_is_refused_with_its_place_and_cause() {
    for (bytes, words) in [
        (&b"h8 i9 pass j10"[..], "Move 3 (pass): It is a pass"),
        (b"h8 i9 zz\nj10 k11", "Move 3 (zz): “zz” is not a move"),
        (b"hello there", "no moves"),
        (b"8,8\n9,9", "not a game record"),
        (b"zz h8 i9", "Move 1 (zz)"),
        (b"h8\nzz\ni9", "Move 2 (zz)"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "It is a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "It is a picture"),
        (b"PK\x03\x04\x14\0(;B[hh];W[ii])", "The archive is damaged"),
        (b"PK\x05\x06\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0", "no moves"),
        (b"Rar!\x1a\x07\x01\0", "It is an archive"),
        (b"\0\x01\x02\x03", "not a game record"),
        (b"(;B[hh]);W[ii])", "Line 1 has “)”"),
        (&renlib(b"\x78\x08no end"), "cut short"),
        (b"h8 h8", "Move 2 (h8): h8 is taken"),
        (b"(;B[hh];W[tt])", "Move 2 (pass): It is a pass"),
        (b"(;B[hh];B[ii])", "Move 2 (i7): It is White’s turn"),
        (b"(;SZ[13];B[hh];W[nn])", "Move 2 (W[nn]): It is off the 13×13 board"),
        (b"(;GM[4]\nAB[hh])", "It sets stones up"),
        (b"(;SZ[15:19])", "“15:19”"),
        (b"(;B[hh];W[i", "cut short"),
        (b"(;B[hh]\n!)", "Line 2 has “!”"),
        (b"Piskvorky 15x15, 1:1, 0\n0,4,0", "Move 1 (0,4): It is off"),
        (&renlib(b"\x78\0\0\x40"), "Move 2 (pass): It is a pass"),
        (b"\x02\x90\x90", "Move 2 (0x90): j6 is taken"),
        ("(;".repeat(2_000).as_bytes(), "more than 1000 deep"),
        (&vec![b' '; 201 << 20], "limit of 200 MB"),
        ("a1 ".repeat(300_000).as_bytes(), "Move 2 (a1)"),
    ] {
        let message = replay(bytes, Default::default()).unwrap_err().to_string();
        assert!(message.contains(words), "{words}: {message}");
    }
}

#[test]
#[expect(clippy::disallowed_methods, reason = "the test reads files, not the core")]
fn every_untidy_file_does_as_expected() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/untidy");
    let expected = std::fs::read_to_string(format!("{folder}/EXPECTED.txt")).unwrap();
    let lines = Vec::from_iter(expected.lines().filter(|line| !line.starts_with('#')));
    assert_eq!(lines.len() + 1, std::fs::read_dir(folder).unwrap().count());
    for line in lines {
        let [file, verdict, size, moves] = Vec::from_iter(line.split(';'))[..] else { panic!() };
        let bytes = std::fs::read(format!("{folder}/{file}")).unwrap();
        match (replay(&bytes, Default::default()), verdict) {
            (Ok(read), "read" | "either") => {
                let stones = Vec::from_iter(read.game.stones().map(|point| point.to_string()));
                assert_eq!(stones.join(" "), moves, "{file}");
                assert_eq!(read.game.board().size().lines().to_string(), size, "{file}");
            }
            (Err(refusal), "refuse") => {
                assert!(refusal.to_string().contains(moves), "{file}: {refusal}");
            }
            (Err(_), "either") => {}
            (read, _) => panic!("{file}: {:?}", read.map(|read| read.game.move_text())),
        }
    }
}

#[test]
fn converting_says_when_the_result_is_lost() {
    let foul = "Renju\nh8 a1 i8 a3 j9 a5 j10 a7 j8";
    let five = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
    for (text, format, is_lost) in [
        (foul, Format::Psq, true),
        ("(;RE[W+R];B[hh])", Format::Psq, true),
        (foul, Format::Sgf, false),
        (five, Format::Psq, false),
        ("h8 i9", Format::Psq, false),
    ] {
        let (_, notes) = convert(text.as_bytes(), Default::default(), format).unwrap();
        assert_eq!(notes.iter().any(|note| note.contains("another result")), is_lost, "{text}");
    }
}
