//! Replays `tests/scenarios/`, whose verbs are described in docs/testing.md.

use gomoku_app::{BoardMark, Event, Screen};
use gomoku_rules::Point;

use crate::shell::Shell;

#[test]
#[expect(clippy::disallowed_methods, reason = "the test reads files, not the core")]
fn every_scenario_passes() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/scenarios");
    let paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(!paths.is_empty());
    let failures: Vec<String> = (paths.iter())
        .filter_map(|path| {
            let failure = replay(&std::fs::read_to_string(path).unwrap()).err()?;
            Some(format!("{}:{failure}", path.file_name()?.display()))
        })
        .collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn an_unknown_verb_or_a_false_expectation_fails() {
    assert_eq!(replay("launch seed=1\njump"), Err("2: jump: unknown verb".into()));
    assert_eq!(replay("launch seed=1\npress undo"), Err("2: press undo: it is absent".into()));
    let wrong = replay("launch seed=1\nexpect screen game");
    assert_eq!(wrong, Err("2: expect screen game: it is home".into()));
}

fn replay(script: &str) -> Result<(), String> {
    let mut shell = Shell::new();
    for (number, line) in (1..).zip(script.lines()) {
        if !line.is_empty() && !line.starts_with('#') {
            step(&mut shell, line).map_err(|why| format!("{number}: {line}: {why}"))?;
            shell.settle();
        }
    }
    Ok(())
}

fn split(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

fn step(shell: &mut Shell, line: &str) -> Result<(), String> {
    match split(line) {
        ("launch", seed) => shell.launch(seed.trim_start_matches("seed=").parse().unwrap()),
        ("relaunch", "") => shell.relaunch(),
        // Only a shell with a window can tell.
        ("rotate", "") => {}
        ("press", id) => match button(shell, id) {
            "enabled" | "selected" => shell.act(id),
            state => return Err(format!("it is {state}")),
        },
        ("activate", words) => {
            let controls = shell.controls().into_iter().map(|it| (&it.label, &it.id));
            let is_point = words.split(',').next().unwrap().parse::<Point>().is_ok();
            let points = is_point.then(|| &shell.board().points).into_iter().flatten();
            let mut named = controls.chain(points.map(|it| (&it.label, &it.name)));
            let (_, word) = named.find(|(label, _)| *label == words).ok_or("nothing says so")?;
            shell.act(&word.clone());
        }
        ("languages", tags) => {
            shell.languages = tags.split(' ').map(String::from).collect();
            shell.send(Event::Languages { tags: shell.languages.clone() });
        }
        ("back", "") => shell.act(&shell.view.back.clone().ok_or("Back leaves the app")?.id),
        ("tap", points) => shell.act(points),
        ("double", word) => shell.double_tap(word),
        ("hurry", words) => shell.act_every(120, words),
        (verb @ ("hold" | "release"), "thinking") => shell.hold_thinking = verb == "hold",
        (verb @ ("hold" | "release"), "clock") => shell.hold_clock = verb == "hold",
        ("think", "") => shell.think(),
        ("scrub", stones) => shell.send(Event::Scrub { stones: stones.parse().unwrap() }),
        ("background", "") => shell.send(Event::Background),
        ("foreground", "") => shell.send(Event::Foreground { utc_offset_minutes: 0 }),
        ("copy", text) => shell.clipboard = text.into(),
        ("open", text) => shell.send(Event::Record { bytes: text.into() }),
        ("enter", text) => shell.send(Event::Entered { text: text.into() }),
        ("reply", rest) => {
            let (id, (status, body)) =
                (shell.requests.pop().ok_or("no request is out")?.id, split(rest));
            shell.send(Event::Fetched { id, status: status.parse().unwrap(), body: body.into() });
        }
        ("drop", "") => {
            let id = shell.requests.pop().ok_or("no request is out")?.id;
            shell.send(Event::FetchFailed { id, cause: "no-connection".into() });
        }
        ("wait", millis) => shell.wait(millis.parse().unwrap()),
        ("break", "writes") => shell.broken.push("writes".into()),
        ("mend", "writes") => shell.broken.clear(),
        ("store", rest) => drop(shell.files.insert(split(rest).0.into(), split(rest).1.into())),
        ("expect", rest) => {
            let (actual, expected) = observe(shell, rest).ok_or("unknown subject")?;
            if actual != expected {
                return Err(format!("it is {actual}"));
            }
        }
        _ => return Err("unknown verb".into()),
    }
    Ok(())
}

/// What the shell shows, and what the line expects of it.
fn observe<'a>(shell: &Shell, line: &'a str) -> Option<(String, &'a str)> {
    let (subject, rest) = split(line);
    let (which, expected) = if matches!(subject, "stone" | "point" | "button" | "file") {
        split(rest)
    } else {
        ("", rest)
    };
    let actual = match subject {
        "screen" => Some(screen(&shell.view.screen).into()),
        "dialog" => shell.view.dialog.as_ref().map(|dialog| dialog.title.clone()),
        "button" => Some(button(shell, which).into()),
        "title" => Some(shell.titles().0.clone()),
        "subtitle" => shell.titles().1.cloned(),
        "request" => shell.requests.last().map(|it| {
            format!("{} {} {}", it.method, it.url, it.body.as_deref().unwrap_or(""))
                .trim_end()
                .into()
        }),
        "requests" => Some(shell.fetches.to_string()),
        "point" => {
            Some(shell.board().points.iter().find(|point| point.name == which)?.label.clone())
        }
        "suggested" => shell.suggested().map(|point| point.to_string()),
        "status" => Some(shell.status().headline.clone()),
        "spoken" => Some(shell.status().spoken.trim().into()),
        "detail" => shell.status().detail.clone(),
        "notice" => shell.status().notice.clone(),
        "score" => Some(shell.game().score.wins.clone()),
        "stones" => Some(shell.stones().to_string()),
        "stone" => {
            let point = shell.board().points.iter().find(|point| point.name == which)?;
            point.stone.map(|colour| format!("{colour:?}").to_lowercase())
        }
        "last-move" => shell.board().last_move.map(|point| point.to_string()),
        "pending" => shell.board().pending.map(|point| point.to_string()),
        "winning-line" | "overline" | "barred" => {
            shell.board().marks.iter().find_map(|mark| ends(mark, subject))
        }
        "clocks" => Some(shell.clocks()),
        "text" => shell.texts().into_iter().find(|&text| text == expected).cloned(),
        "shared" => shell.shared.as_ref().map(|text| text.trim().replace('\n', " ")),
        "awake" => Some(if shell.view.keeps_screen_awake { "yes" } else { "no" }.into()),
        "clicks" => Some(shell.clicks.to_string()),
        "haptics" => Some(shell.haptics.to_string()),
        "file" => (shell.files.iter().find(|(key, _)| key.starts_with(which)))
            .map(|(_, bytes)| String::from_utf8_lossy(bytes).into()),
        _ => return None,
    };
    Some((actual.unwrap_or("none".into()), expected))
}

/// The two ends of a mark, if it is of the kind that `subject` names.
fn ends(mark: &BoardMark, subject: &str) -> Option<String> {
    match (subject, mark) {
        ("winning-line", BoardMark::WinningLine { span } | BoardMark::WinningStones { span })
        | ("overline", BoardMark::Overline { span })
        | ("barred", BoardMark::Barred { span }) => Some(format!("{} {}", span.start, span.end)),
        _ => None,
    }
}

fn screen(screen: &Screen) -> &'static str {
    match screen {
        Screen::Home { .. } => "home",
        Screen::Options { .. } => "options",
        Screen::Game { .. } => "game",
        Screen::Settings { .. } => "settings",
        Screen::Lobby { .. } => "lobby",
        Screen::Menu { .. } => "menu",
        Screen::Study { .. } => "study",
        _ => "loading",
    }
}

fn button(shell: &Shell, id: &str) -> &'static str {
    match shell.buttons().into_iter().find(|(button, _)| button.id == id) {
        None => "absent",
        Some((button, _)) if !button.enabled => "disabled",
        Some((_, true)) => "selected",
        Some((_, false)) => "enabled",
    }
}
