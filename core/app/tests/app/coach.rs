use gomoku_app::terminal::{replay, review};
use gomoku_app::{Event, Screen};
use gomoku_rules::{Opening, Settings, Size, WinRule};

use crate::shell::Shell;

fn same_screen(words: &str) -> Shell {
    let mut shell = Shell::new();
    shell.launch(1);
    let first = if words.contains("start") { "same-screen-options" } else { "same-screen" };
    shell.act(&format!("{first} {words}"));
    shell
}

fn detail(shell: &Shell) -> &str {
    shell.status().detail.as_deref().unwrap()
}

/// The verdict on the last move, and the best move there.
fn last_verdict(moves: &str) -> (&'static str, String) {
    let last =
        review(&replay(moves.as_bytes(), Settings::default().into()).unwrap().game, &mut |_| {})
            .pop()
            .unwrap();
    (last.verdict, last.best.to_string())
}

#[test]
fn a_hint_gives_the_plainest_reason() {
    for (moves, words) in [
        ("", "Play g7. Starts in the centre"),
        ("e7 d7 f7 a1 g7 a13 h7 m1", "Play i7. Makes five."),
        ("e7 a1 f7 a13 h7 m1", "Play g7. Makes an open four"),
        ("e7 e6 f7 f6 h7", "Blocks an open three"),
        (
            "d7 c7 e7 b11 f7 c11 g5 d11 g6 g2",
            "Makes a four and a three at once. Wins by force in 3 moves.",
        ),
    ] {
        let shell = same_screen(&format!("{moves} hint"));
        assert!(detail(&shell).contains(words), "{}", detail(&shell));
    }
}

#[test]
fn a_repeated_query_or_refusal_is_said_again() {
    for word in ["say-stones", "g7"] {
        let mut shell = same_screen("g7");
        let said = [(); 3].map(|()| {
            shell.act(word);
            shell.status().spoken.clone()
        });
        assert!(said[0] != said[1] && said[1] != said[2] && said[0] == said[1].trim());
    }
}

#[test]
fn a_hint_keeps_to_the_opening() {
    let mut shell = same_screen("opening-long-pro start g7 h8 hint");
    assert!(shell.suggested().unwrap().distance("g7".parse().unwrap()) > 3);
    shell.act("back same-screen-options opening-swap start yes g7 a1 h7 hint");
    assert_eq!(detail(&shell), "Take Black: it stands better.");
}

#[test]
fn the_ghost_warns_of_six_only_where_six_does_not_win() {
    let warnings = |shell: &Shell| {
        shell.board().points.iter().flat_map(|point| point.warning.clone()).collect::<Vec<_>>()
    };
    let moves = "c7 a1 d7 a3 e7 a5 g7 m1 h7 m3";
    let mut shell = same_screen(moves);
    assert_eq!(warnings(&shell), ["f7 · six, no win"]);
    shell.act("settings confirm-moves back f7");
    assert!(shell.status().notice.as_ref().unwrap().contains("would make six"));
    assert!(warnings(&same_screen(&format!("rule-freestyle start {moves}"))).is_empty());
}

#[test]
#[ignore = "long: `cargo xtask test` runs it"]
fn a_slower_win_is_good_and_a_thrown_win_is_missed_even_if_it_loses() {
    // Black has an open three, and a closed one whose four only puts the win off.
    let start = "e7 a2 f7 m1 b2 a13 c2 m13 d2 m7 h7 a7";
    assert_eq!(last_verdict(&format!("{start} e2")), ("good", "g7".into()));
    // Both have an open three.
    assert_eq!(last_verdict("e7 e3 f7 f3 h7 g3 a1"), ("missed-win", "g7".into()));
    let (verdict, best) = last_verdict("g7 h8 g8 g6 h7 i7 a1");
    assert_eq!(verdict, "losing");
    assert_eq!(last_verdict("g7 h8 a1").0, "mistake");
    assert_ne!(best, "a1");
    assert_eq!(last_verdict("g7 h8 g6 g8 f8 i8 h7 h9 f7 e7 a1 j8 a2").0, "good");
}

#[test]
#[ignore = "long: `cargo xtask test` runs it"]
fn white_can_make_a_mistake_though_it_starts_behind() {
    assert_eq!(last_verdict("g7 a1").0, "mistake");
    assert_ne!(last_verdict("g7 h8 g8 i9").0, "good");
    for sound in ["g7 h8", "g7 g8", "g7 h8 h6", "g7 h8 h6 f8", "g7 h8 g8 g6", "g7 h8 g8 g9"] {
        assert_eq!(last_verdict(sound).0, "good", "{sound}");
    }
}

#[test]
fn the_review_claims_no_more_than_it_knows() {
    let words = |moves: &str, opening| {
        let settings = Settings::new(Size::DEFAULT, WinRule::ExactFive, opening).unwrap();
        Vec::from_iter(
            review(&replay(moves.as_bytes(), settings.into()).unwrap().game, &mut |_| {})
                .into_iter()
                .map(|it| it.words),
        )
    };
    let layout = words("g7 a1 h7 add m1 h8 black a13", Opening::Swap2);
    assert!(layout[..4].iter().all(|words| !words.contains("by force")), "{layout:?}");
    assert!(!words("f7 f6 g7 m1 h7 d7 i7", Opening::Standard)[5].starts_with("6. d7. Blocks"));
    let slow = words("a7 g1 b7 m13 c7 a13 d7 m1 j4 e7", Opening::Standard);
    assert!(slow[8].contains("e7 would have won in 1 move"), "{slow:?}");
}

#[test]
fn every_kind_of_ending_can_be_reviewed() {
    for words in [
        "resign yes",
        "e7 e3 f7 f3 g7 g3 h7 h3 i7",
        "g7 resign yes",
        "opening-swap2 start g7 h8 k7 resign yes",
        "opening-pro start g7 h8 resign yes",
    ] {
        let mut shell = same_screen(words);
        shell.max_nodes = 5_000;
        shell.act("review");
        let chart = shell.study().unwrap().chart.clone().unwrap();
        assert!(chart.progress.is_none() && chart.leads.iter().all(Option::is_some), "{words}");
        shell.send(Event::Scrub { stones: 999 });
        shell.act("play-from-here");
        assert!(shell.game().title.starts_with("Vs computer"));
    }
    let swap = Settings::new(Size::DEFAULT, WinRule::ExactFive, Opening::Swap).unwrap();
    let layout = review(&replay(b"a1 g7 m13 white", swap.into()).unwrap().game, &mut |_| {});
    assert!(layout.len() == 3 && layout.iter().all(|stone| stone.verdict == "good"));
}

#[test]
fn trying_again_asks_before_it_replaces_an_unfinished_game() {
    let mut shell = same_screen("g7 h8 resign yes back vs-computer c3 back");
    shell.act("same-screen g7 h8 resign yes review play-from-here");
    assert_eq!(shell.view.dialog.as_ref().unwrap().title, "Play on from here?");
    shell.act("no");
    assert!(shell.study().is_some());
    shell.act("play-from-here yes");
    assert!(shell.game().subtitle.ends_with("Assisted") && shell.board().next_stone.is_some());
}

#[test]
fn progress_of_version_1_opens_whole() {
    let sample = include_str!("../../../../tests/saves/v1/progress.json");
    let mut shell = Shell::new();
    shell.files.insert("progress.json".into(), sample.into());
    shell.launch(1);
    let Screen::Home { home } = &shell.view.screen else { panic!("not at home") };
    assert_eq!(home.entries[0].about.as_deref(), Some("2 of 23 lessons"));
    shell.act("puzzles puzzles-own");
    assert_eq!(shell.study().unwrap().subtitle, "1 of 1 · Solved");
    let migrated = sample.replace(r#""version":1"#, r#""version":2"#);
    assert_eq!(shell.files["progress.json"], migrated.as_bytes());

    shell.act("back back learn lesson-centre e5");
    shell.relaunch();
    let Screen::Home { home } = &shell.view.screen else { panic!("not at home") };
    assert_eq!(home.entries[0].about.as_deref(), Some("3 of 23 lessons"));
}

#[test]
fn every_lesson_has_its_words() {
    let mut shell = Shell::new();
    shell.launch(1);
    shell.act("learn lesson-five");
    for _ in 0..23 {
        assert!(!shell.status().headline.is_empty() && !detail(&shell).is_empty());
        let mut tries: Vec<String> =
            shell.study().unwrap().choices.iter().map(|it| it.id.clone()).collect();
        tries.extend(shell.board().points.iter().map(|point| point.name.clone()));
        for word in tries {
            shell.act(&word);
            if shell.status().headline == "Right" {
                break;
            }
            assert!(shell.status().notice.is_some(), "{}", shell.study().unwrap().title);
        }
        assert!(!detail(&shell).is_empty());
        shell.act("onward");
    }
    let Screen::Menu { menu } = &shell.view.screen else { panic!("not back at the list") };
    assert!(menu.sections.iter().flat_map(|it| &it.entries).all(|entry| entry.done.is_some()));
}

#[test]
fn new_game_is_refused_in_mid_game() {
    let shell = same_screen("g7 new-game");
    assert_eq!(shell.status().notice.as_deref(), Some("That isn’t available now."));
}
