use std::collections::BTreeSet;

use gomoku_app::terminal::{Format, replay};
use gomoku_app::{Event, Screen, Theme};
use serde_json::Value;

use crate::shell::Shell;

const VS_COMPUTER: &str = include_str!("../../../../tests/saves/v1/vs-computer.json");
const SAME_SCREEN: &str = include_str!("../../../../tests/saves/v1/same-screen.json");
const SETTINGS: &str = include_str!("../../../../tests/saves/v1/settings.json");

fn with_version_1() -> Shell {
    let mut shell = Shell::new();
    shell.hold_clock = true;
    for (name, text) in
        [("vs-computer", VS_COMPUTER), ("same-screen", SAME_SCREEN), ("settings", SETTINGS)]
    {
        shell.files.insert(format!("{name}.json"), text.into());
    }
    shell
}

/// A file of version 1, as it is written back. Version 2 only adds fields.
fn as_version_2(file: &str) -> Vec<u8> {
    file.replacen(r#""version":1"#, r#""version":2"#, 1).into()
}

fn message(shell: &Shell) -> &str {
    &shell.view.dialog.as_ref().unwrap().message
}

#[test]
fn version_1_opens_whole() {
    let mut shell = with_version_1();
    shell.launch(1);
    assert_eq!((shell.view.theme, &shell.view.dialog), (Theme::Dark, &None));
    assert_eq!(shell.game().subtitle, "13×13 · Exact five · Long Pro");
    assert_eq!(shell.game().status.detail.as_deref(), Some("Player 2 resigned."));
    assert_eq!(shell.game().score.wins, "1 – 3");
    shell.act("a1");
    assert_eq!(shell.files["vs-computer.json"], as_version_2(VS_COMPUTER));
    assert_eq!(shell.files["same-screen.json"], as_version_2(SAME_SCREEN));
    let mut settings: Value = serde_json::from_str(SETTINGS).unwrap();
    settings["version"] = 3.into();
    settings["online"]["days"] = 3.into();
    assert_eq!(serde_json::from_slice::<Value>(&shell.files["settings.json"]).unwrap(), settings);

    shell.act("back continue-vs-computer");
    assert_eq!(shell.game().title, "Vs computer · Hard");
    assert_eq!(shell.game().subtitle, "15×15 · Freestyle · Swap2 · 10+10 · Assisted");
    assert_eq!(
        shell.game().status.spoken,
        "Computer took White. Computer played i9, White. Your turn · Black."
    );
    assert_eq!(shell.game().score.spoken, "Score: You 2, Computer 1, 1 draw");
    assert_eq!((shell.stones(), shell.clocks().as_str()), (6, "9:50 1:01"));
}

#[test]
fn an_online_game_of_version_1_keeps_its_seat() {
    let stored = include_str!("../../../../tests/saves/v1/online.json");
    let mut shell = with_version_1();
    shell.files.insert("online.json".into(), stored.into());
    shell.launch(1);
    shell.act("back continue-online");
    assert_eq!((shell.stones(), shell.clocks().as_str()), (3, "4:58 5:01"));
    assert_eq!(shell.status().headline, "Your turn · White");
    let game = "http://192.168.1.5:8080/v1/games/0123456789abcdef";
    let urls: Vec<_> = shell.requests.iter().map(|request| request.url.as_str()).collect();
    assert_eq!(urls, ["https://games.example/v1/queue", &format!("{game}/actions"), game]);
    assert_eq!(shell.requests[2].authorization, "Bearer 000102030405060708090a0b0c0d0e0f");
    let rewritten = stored.replace(r#"_draws\":0}"#, r#"_draws\":0,\"revision\":2}"#);
    assert_eq!(shell.files["online.json"], as_version_2(&rewritten));
}

#[test]
#[expect(clippy::disallowed_methods, reason = "the test reads files, not the core")]
fn every_file_that_is_written_has_a_sample_with_all_its_fields() {
    fn fields(json: &Value, path: &str) -> BTreeSet<String> {
        let inner = json.as_object().into_iter().flatten();
        let inner = inner.flat_map(|(name, value)| fields(value, &format!("{path}/{name}")));
        inner.chain([path.to_owned()]).collect()
    }
    let mut shell = Shell::new();
    shell.hold_clock = true;
    shell.launch(1);
    shell.act("vs-computer-options level-hard clock-5-3 start g7");
    shell.wait(1_000);
    shell.act("resign yes back same-screen g7");
    let first = shell.files.clone();
    shell.hold_clock = false;
    shell.act("back puzzles rated-puzzle reveal back back vs-computer-options level-matched clock-off start yes");
    shell.act("g7 resign yes review all-moves play-from-here");
    shell.hold_thinking = true;
    shell.act("back analysis yes set-up a1 a2 finish-set-up play-here start yes");
    let mut written = Vec::from_iter(first.into_iter().chain(shell.files.clone()));
    for game in shell.records("game/") {
        let key = if game.contains("from_position") {
            "game-from-position.json"
        } else if game.contains("matched") {
            "game-matched.json"
        } else {
            "game.json"
        };
        written.push((key.into(), game.into()));
    }
    written.push(("board.json".into(), shell.records("board/").remove(0).into()));
    assert_eq!(BTreeSet::from_iter(written.iter().map(|(key, _)| key)).len(), 12);
    for (key, bytes) in &written {
        let json: Value = serde_json::from_slice(bytes).unwrap();
        let version = json["version"].as_u64().unwrap();
        let path =
            |version| format!("{}/../../tests/saves/v{version}/{key}", env!("CARGO_MANIFEST_DIR"));
        assert!(
            std::fs::exists(path(version)).unwrap(),
            "{key} has no sample of version {version}"
        );
        // A version keeps the fields of the earlier ones, so its sample need not repeat them.
        let mut known = BTreeSet::new();
        for sample in (1..=version).filter_map(|version| std::fs::read(path(version)).ok()) {
            known.extend(fields(&serde_json::from_slice(&sample).unwrap(), key));
        }
        assert_eq!(
            &fields(&json, key) - &known,
            BTreeSet::new(),
            "a new field needs a new version"
        );
    }
}

#[test]
fn version_2_and_the_ratings_open_whole_and_are_written_back_the_same() {
    macro_rules! samples { ($($path:literal),*) => { [$(($path[3..].to_owned(), include_bytes!(concat!("../../../../tests/saves/", $path)).to_vec())),*] }; }
    let mut shell = Shell::new();
    shell.files.extend(samples![
        "v2/settings.json",
        "v2/vs-computer.json",
        "v2/progress.json",
        "v1/rating.json",
        "v1/training.json"
    ]);
    let mut files = shell.files.clone();
    let settings = String::from_utf8(files["settings.json"].clone()).unwrap();
    files.insert(
        "settings.json".into(),
        settings.replace(r#""version":2"#, r#""version":3"#).into(),
    );
    shell.files.extend(samples!["v2/game-1.json"].map(|(_, bytes)| ("game-0.json".into(), bytes)));
    shell.now = 20_814 * 86_400_000;
    shell.launch(1);
    assert_eq!((shell.titles().0.as_str(), shell.stones()), ("Vs computer · Rung 5", 5));
    for (words, lines) in [
        (
            "back",
            &["Matched · 13×13 · Exact five", "Solved · 3 days in a row", "Puzzle rating 1234"][..],
        ),
        ("library", &["Practice from a position: lost · Rung 5", "1105 after 2 games"]),
        ("rating", &["1105 (−60) · 2026-12-27"]),
    ] {
        shell.act(words);
        assert!(
            lines.iter().all(|line| shell.texts().iter().any(|it| it == line)),
            "{:?}",
            shell.texts()
        );
    }
    shell.act("back back puzzles puzzles-own reveal");
    assert_eq!(shell.status().headline, "The answer is e7");
    shell.act("back back continue-vs-computer");
    let is_kept = |key: &String| key == "training.json" || shell.files[key] == files[key];
    assert!(files.keys().all(is_kept));
}

#[test]
fn exported_records_of_version_1_open_whole() {
    for (format, text) in [
        (Format::Moves, include_str!("../../../../tests/saves/v1/export.txt")),
        (Format::Sgf, include_str!("../../../../tests/saves/v1/export.sgf")),
        (Format::Psq, include_str!("../../../../tests/saves/v1/export.psq")),
    ] {
        let record = replay(text.as_bytes(), Default::default()).unwrap();
        let stones = Vec::from_iter(record.game.stones().map(|point| point.to_string()));
        assert_eq!(stones, ["h8", "h9", "k8", "j10", "e5", "i9"]);
        assert_eq!(record.write(format), text);
    }
}

#[test]
fn optional_fields_may_be_absent() {
    let mut shell = with_version_1();
    let mut bare = SETTINGS.replace(r#""show_threats":true,"thinking_ms":5000,"#, "");
    let online = bare.find(r#""online""#).unwrap()..bare.find(r#""open_game""#).unwrap();
    assert!(bare.len() < SETTINGS.len());
    bare.replace_range(online, "");
    shell.files.insert("settings.json".into(), bare.into());
    let bare = format!("{}}}", SAME_SCREEN.split_once(r#","used_hints""#).unwrap().0);
    shell.files.insert("same-screen.json".into(), bare.into());
    shell.launch(1);
    assert_eq!((shell.view.theme, &shell.view.dialog, shell.stones()), (Theme::Dark, &None, 3));
}

#[test]
fn each_kind_of_damage_is_named_and_the_bytes_are_kept() {
    let edit = |from, to| VS_COMPUTER.replace(from, to);
    for (text, cause) in [
        (String::new(), "cut short or garbled"),
        (VS_COMPUTER[..100].into(), "cut short or garbled"),
        ("[".repeat(50_000), "cut short or garbled"),
        (SAME_SCREEN.into(), "cut short or garbled"),
        (" ".repeat(70_000) + VS_COMPUTER, "too large"),
        (edit("\"size\":15", "\"size\":99"), "“99” is not valid"),
        (edit("hard", "{ $x }"), "“{ $x }” is not valid"),
        (edit("k8", "h8"), "move 3 breaks the rules"),
        (edit("\"version\":1", "\"version\":99"), "A newer version"),
    ] {
        let mut shell = with_version_1();
        shell.files.insert("vs-computer.json".into(), text.clone().into());
        shell.launch(1);
        assert!(message(&shell).contains(cause), "{}", message(&shell));
        shell.act("yes back vs-computer");
        assert_eq!(shell.stones(), 0);
        assert_eq!(shell.files["vs-computer.json.set-aside-0"], text.as_bytes());
    }
}

#[test]
fn damaged_settings_cost_no_game() {
    let mut shell = with_version_1();
    shell.files.insert("settings.json".into(), SETTINGS.replace("dark", "pink").into());
    shell.launch(1);
    assert!(message(&shell).starts_with("Your saved settings could not be opened (“pink”"));
    shell.act("yes continue-vs-computer");
    assert_eq!((shell.stones(), shell.view.theme), (6, Theme::System));
}

#[test]
fn a_file_that_cannot_be_read_or_moved_is_never_written_over() {
    for (broken, alerts) in [("reads", &*"yes ".repeat(9)), ("renames", "yes")] {
        let mut shell = with_version_1();
        shell.files.insert("same-screen.json".into(), "damaged".into());
        shell.broken.push(broken.into());
        shell.launch(1);
        assert!(message(&shell).contains("(storage is full). The file is untouched"));
        shell.act(&format!("{alerts} same-screen g7 g7"));
        assert_eq!(shell.stones(), 1);
        assert_eq!(shell.files["same-screen.json"], b"damaged");
    }
}

#[test]
fn nothing_is_shown_or_saved_until_every_file_has_been_read() {
    let mut app = gomoku_app::App::new(1);
    assert_eq!(app.update(Event::Launch { secret: Vec::new(), server: None }, 0).effects.len(), 9);
    app.update(Event::Loaded { key: "settings.json".into(), bytes: None }, 0);
    let early = app.update(Event::Press { id: "vs-computer".into() }, 0);
    assert_eq!((early.view.screen, early.effects), (Screen::Loading, vec![]));
}

#[test]
fn a_computer_that_fails_says_so_and_tries_again_on_a_tap() {
    let mut shell = Shell::new();
    shell.hold_thinking = true;
    shell.launch(1);
    shell.act("vs-computer g7");
    let job = shell.jobs.remove(0);
    shell.send(job.failure());
    assert!(shell.game().status.notice.as_ref().unwrap().contains("could not move"));
    assert!(shell.jobs.is_empty());
    shell.hold_thinking = false;
    shell.act("a1");
    assert_eq!((shell.stones(), &shell.game().status.notice), (2, &None));
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let mut shell = Shell::new();
    let file = |name: &str| {
        format!(r#"{{"version":2,"lessons":["{name}"],"solved":[],"own_puzzles":[]}}"#) + "\n"
    };
    let full = file(&"x".repeat(64 * 1024 - file("").len()));
    shell.files.insert("progress.json".into(), full.clone().into());
    shell.launch(1);
    shell.act("learn lesson-four-three e5");
    assert!(message(&shell).contains("(it has grown too large)"));
    shell.act("yes back back");
    assert_eq!(shell.view.dialog, None);
    shell.relaunch();
    assert_eq!((&shell.view.dialog, &shell.files["progress.json"][..]), (&None, full.as_bytes()));
}

#[test]
fn a_cause_that_the_core_has_no_words_for_is_shown_as_it_is() {
    let mut shell = Shell::new();
    shell.launch(1);
    shell.send(Event::ShareFailed { cause: "{ $x } is odd".into() });
    assert_eq!(message(&shell), "It could not be handed over ({ $x } is odd).");
}

#[test]
fn storage_that_may_be_cleared_is_said_in_the_library_and_the_settings() {
    let mut shell = Shell::new();
    shell.launch(1);
    let says_so = |shell: &mut Shell, page| {
        shell.act(page);
        let shown = format!("{:?}", shell.view);
        shell.act("back");
        shown.contains("after seven days away")
    };
    assert_eq!(["library", "settings"].map(|page| says_so(&mut shell, page)), [false; 2]);
    shell.send(Event::StorageIsTemporary);
    assert_eq!(["library", "settings"].map(|page| says_so(&mut shell, page)), [true; 2]);
}

#[test]
fn names_and_several_online_games_of_version_2_open_whole_and_are_written_back_the_same() {
    let mut shell = Shell::new();
    shell.hold_clock = true;
    let samples = [
        ("online.json", &include_bytes!("../../../../tests/saves/v2/online.json")[..]),
        ("same-screen.json", include_bytes!("../../../../tests/saves/v2/same-screen.json")),
    ];
    shell.files.extend(samples.map(|(key, bytes)| (key.into(), bytes.into())));
    shell.launch(1);
    shell.act("continue-same-screen");
    assert!(shell.status().headline == "Bob’s turn · White" && shell.game().far.is_some());
    assert!(samples.iter().all(|&(key, bytes)| shell.files[key] == bytes));
    shell.act("back continue-online");
    assert_eq!((shell.stones(), shell.game().seats[1].name.as_str()), (2, "Bob"));
    shell.act("back online-bbbbbbbbbbbbbbbb");
    assert_eq!(shell.status().detail.as_deref(), Some("Cy resigned."));
}

#[test]
fn settings_of_version_3_open_whole_and_keep_an_hour_a_move() {
    let sample = include_str!("../../../../tests/saves/v3/settings.json");
    let mut shell = Shell::new();
    shell.hold_clock = true;
    shell.server = Some("games.example");
    shell.files.insert("settings.json".into(), sample.into());
    shell.launch(1);
    shell.act("vs-computer");
    assert_eq!(shell.files["settings.json"], sample.as_bytes());
    shell.act("back online-options clock-off start");
    shell.relaunch();
    assert_eq!(shell.titles().1.unwrap(), "13×13 · Exact five · 1 hour a move");
}

#[test]
fn a_blank_name_that_was_saved_is_no_name_and_costs_no_file() {
    let mut shell = Shell::new();
    shell.hold_clock = true;
    for (key, sample) in [
        ("settings.json", include_str!("../../../../tests/saves/v2/settings.json")),
        ("online.json", include_str!("../../../../tests/saves/v2/online.json")),
        ("same-screen.json", include_str!("../../../../tests/saves/v2/same-screen.json")),
    ] {
        let blank = sample.replace("Ann", "\u{2800}").replace("Bob", "\u{115f}");
        assert_ne!(blank, sample);
        shell.files.insert(key.into(), blank.into());
    }
    shell.launch(1);
    assert_eq!(shell.view.dialog, None);
    shell.act("continue-same-screen");
    assert_eq!(shell.status().headline, "Player 2’s turn · White");
    shell.act("back continue-online");
    assert_eq!(shell.game().seats[1].name, "Opponent");
}

#[test]
fn files_that_could_not_be_read_before_the_first_unlock_open_when_the_app_is_shown() {
    let mut shell = with_version_1();
    shell.broken.push("reads".into());
    shell.send(Event::Launch { secret: Vec::new(), server: None });
    shell.settle();
    shell.send(Event::Refresh);
    shell.settle();
    assert_eq!(shell.view.screen, Screen::Loading);
    assert!(!shell.view.refresh.as_ref().unwrap().is_busy, "the system's task must end");
    shell.broken.clear();
    shell.send(Event::Foreground { utc_offset_minutes: 0 });
    shell.settle();
    assert_eq!((shell.game().score.wins.as_str(), &shell.view.dialog), ("1 – 3", &None));
}
