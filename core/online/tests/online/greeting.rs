use gomoku_online::{BadName, Greeting, Name, Room, Setup, Wire};

use crate::token;

#[test]
fn a_name_is_one_short_line_of_text() {
    for (typed, name) in [
        (" Ann \n Lee ", Ok("Ann Lee")),
        ("<b>\"]{ $x }\\", Ok("<b>\"]{ $x }\\")),
        ("👩\u{200d}🚀 中村", Ok("👩\u{200d}🚀 中村")),
        ("ЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯ", Ok("ЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯ")),
        ("123456789012345678901", Err(BadName::TooLong)),
        ("Ann\u{202e}", Err(BadName::Unprintable)),
        ("Ann\0", Err(BadName::Unprintable)),
        ("\u{200b} \u{3164}", Err(BadName::Blank)),
        ("\u{2800}", Err(BadName::Blank)),
        ("\u{115f}\u{1160}", Err(BadName::Blank)),
        ("\u{ad} \u{ffa0}\u{fe0f}\u{e0041}\u{1d159}\u{180e}", Err(BadName::Blank)),
        ("\u{2803}", Ok("\u{2803}")),
        ("", Err(BadName::Blank)),
    ] {
        let read = typed.parse::<Name>();
        assert_eq!(read.map(|name| name.to_string()), name.map(String::from), "{typed:?}");
        let greeting = Some(Greeting { name: read.ok(), days: None });
        assert_eq!(Wire::from_json(&greeting.to_json()), Ok(greeting));
    }
}

#[test]
fn a_slow_game_has_one_of_its_lengths_and_no_other_clock() {
    let opens = |clock, days| {
        let greeting = Some(Greeting { name: None, days: Some(days) });
        Room::open(token(0).key(), Setup { clock, ..Setup::quick() }, greeting, 0).is_ok()
    };
    assert_eq!(Vec::from_iter((0..=255).filter(|&days| opens(None, days))), [1, 3, 7]);
    assert!(!opens(Setup::quick().clock, 1));
}
