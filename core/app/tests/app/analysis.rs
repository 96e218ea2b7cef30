use gomoku_app::{BoardMark, Event};

use crate::shell::Shell;

fn after(words: &str) -> Shell {
    let mut shell = Shell::new();
    shell.hold_thinking = true;
    shell.launch(1);
    shell.act(words);
    shell
}

fn think_to_the_end(shell: &mut Shell) {
    shell.hold_thinking = false;
    shell.settle();
    shell.hold_thinking = true;
}

fn subtitle(shell: &Shell) -> &str {
    &shell.study().unwrap().subtitle
}

fn depth(shell: &Shell) -> u8 {
    subtitle(shell).split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn the_engine_streams_quietly_rests_by_itself_and_goes_on_when_asked() {
    let mut shell = after("analysis g7 h8 h6 f8");
    shell.think();
    let (first, spoken) = (depth(&shell), shell.status().spoken.clone());
    let chances = shell.board().marks.iter().filter(|it| matches!(it, BoardMark::Candidate { .. }));
    assert_eq!((chances.count(), &*spoken), (3, "4. f8 · Black to move."));
    think_to_the_end(&mut shell);
    assert!(subtitle(&shell).contains("Resting") && depth(&shell) > first + 3);
    assert!(shell.status().spoken.starts_with(&format!("{spoken} Best: ")));
    shell.act("engine");
    assert_eq!(shell.jobs.len(), 1);
}

#[test]
fn the_engine_rests_out_of_sight() {
    let mut shell = after("analysis g7");
    for away in [Event::Background, Event::Hidden] {
        shell.send(away);
        shell.think();
        assert!(shell.jobs.is_empty());
        shell.send(Event::Foreground { utc_offset_minutes: 0 });
        assert_eq!(shell.jobs.len(), 1);
    }
}

#[test]
fn the_map_proves_every_move_but_the_blocks_of_an_open_three_lost() {
    let mut shell = after("analysis f7 f9 g7 k3 h7 map");
    shell.think();
    let detail = shell.status().detail.as_ref().unwrap();
    assert!(
        ["e7, i7", "i7, e7"]
            .map(|it| format!("○ Unproved: {it}. × Proved to lose: 162 points."))
            .contains(detail),
        "{detail}"
    );
}

#[test]
fn swap2_gets_a_map_of_even_stones_and_then_a_colour() {
    let mut shell = after("analysis g7 h8 map");
    shell.nodes_a_ms = 1_000;
    while shell.status().detail.as_ref().is_none_or(|detail| detail.starts_with("Looking")) {
        assert!(
            shell.board().marks.iter().all(|mark| !matches!(mark, BoardMark::Candidate { .. }))
        );
        shell.think();
    }
    let even = |mark: &BoardMark| match *mark {
        BoardMark::Candidate { point, chance: 45..=55, .. } => Some(point),
        _ => None,
    };
    let points = Vec::from_iter(shell.board().marks.iter().filter_map(even));
    assert_eq!(points.len(), 2, "the first point that is found, and its mirror image");
    shell.act(&format!("map {}", points[0]));
    for _ in 0..4 {
        shell.think();
    }
    let value = &shell.study().unwrap().lines[0].value;
    assert!((45..=55).contains(&value.trim_end_matches('%').parse().unwrap()), "{value}");
    let mut shell = after("analysis g7 a1 h7");
    shell.think();
    assert!(shell.status().detail.as_ref().unwrap().starts_with("At a Swap2 choice, take Black: "));
}

#[test]
fn a_hint_lays_out_a_swap_opening() {
    let mut shell = after("same-screen-options opening-swap2 start g7 h8 hint");
    think_to_the_end(&mut shell);
    assert!(shell.status().detail.as_ref().unwrap().contains("most even"));
    assert!(shell.suggested().is_some() && shell.stones() == 2);
}

#[test]
fn a_finished_puzzle_opens_with_its_answer_ahead() {
    let mut shell = after("puzzles rated-puzzle");
    assert_eq!(shell.study().unwrap().analyse, None);
    let stones = shell.stones();
    shell.act("reveal");
    think_to_the_end(&mut shell);
    shell.act("analyse");
    assert!(shell.stones() == stones && shell.study().unwrap().next.enabled);
}

#[test]
fn boards_survive_a_lost_index_a_full_disk_and_a_damaged_neighbour() {
    let mut shell = after("analysis g7 board-menu new-board size-15 start");
    shell.broken.push("writes".into());
    shell.act("h8 yes yes board-menu new-board start a1");
    shell.broken.clear();
    shell.act("a2 back");
    shell.store.retain(|key, _| !key.starts_with("board-index/"));
    shell.store.insert("board/0000000000".into(), "{".into());
    shell.relaunch();
    shell.act("library");
    assert!(["h8", "a1 a2"].iter().all(|title| shell.texts().iter().any(|it| it == title)));
    shell.act("board-0");
    assert!(shell.texts()[0].contains("cut short or garbled"));
    shell.act("no");
    let board = shell.ids("board-")[0].clone();
    shell.act(&format!("{board} last-move"));
    assert_eq!((shell.stones(), &*shell.records("board/")[0]), (2, "{"));
}

#[test]
fn a_comment_that_is_too_long_stays_in_its_field() {
    let mut shell = after("analysis board-menu comment");
    let text = "é\n".repeat(5_001);
    shell.send(Event::Entered { text: text.clone() });
    let dialog = shell.view.dialog.as_ref().unwrap();
    assert!(dialog.message.contains("10000") && dialog.field.as_ref().unwrap().text == text.trim());
}

#[test]
fn a_game_from_a_set_up_position_is_reviewed_with_the_right_colours() {
    let mut shell = after(
        "analysis set-up white-stones e7 f7 g7 h7 change-turn finish-set-up play-here start i7",
    );
    assert_eq!(shell.status().headline, "You win");
    shell.relaunch();
    shell.act("back library game-0");
    think_to_the_end(&mut shell);
    assert_eq!((shell.stones(), &*shell.status().headline), (5, "You: 1. i7"));
}

#[test]
fn the_stored_samples_open_whole() {
    macro_rules! sample {
        ($path:literal) => {
            include_bytes!(concat!("../../../../tests/saves/", $path)).into()
        };
    }
    let mut shell = Shell::new();
    shell.hold_thinking = true;
    shell.files.insert("analysis.json".into(), sample!("v1/analysis.json"));
    shell.store.insert("board/0000000000".into(), sample!("v2/board.json"));
    shell.store.insert("board-part/0000000000/1/0000000000".into(), sample!("v2/board-part.bin"));
    shell.launch(1);
    assert_eq!((shell.stones(), shell.status().detail.as_deref()), (4, Some("Better")));
}

#[test]
fn a_kill_while_a_large_board_is_saved_leaves_it_as_it_was_or_as_it_is() {
    let mut shell = after("");
    let line = |number| format!("(;B[hh]C[{number} {}];W[ii])", "x".repeat(9_000));
    shell.open(format!("(;AB[aa]PL[B]{})", String::from_iter((0..150).map(line))));
    shell.act("start");
    let before = (shell.files.clone(), shell.store.clone());
    assert!(shell.records("board-part/").len() > 2);
    let mut stones = Vec::new();
    for steps in 0..12 {
        (shell.files, shell.store) = before.clone();
        shell.relaunch();
        shell.hold_disk = true;
        shell.act("b2");
        for _ in 0..steps {
            shell.step_disk();
        }
        shell.hold_disk = false;
        shell.relaunch();
        shell.act("back library");
        stones.push(shell.says("301 moves"));
        assert!(shell.says("300 moves") || shell.says("301 moves"), "{:?}", shell.texts());
        shell.act("board-0");
        assert!(shell.study().is_some() && shell.view.dialog.is_none());
    }
    assert!(!stones[2] && stones[11]);
}

#[test]
fn the_ideas_about_one_game_meet_in_one_tree() {
    let mut shell = after("same-screen g7 h8 resign yes review previous a1 back b2 previous");
    assert_eq!(
        shell.board().marks.iter().filter(|it| matches!(it, BoardMark::Variation { .. })).count(),
        3
    );
    shell.act("back back back library");
    assert_eq!(shell.records("board/").len(), 1);
}

#[test]
fn a_second_diagram_leaves_the_first_in_the_tree() {
    let mut shell = after("analysis set-up a1 a2 finish-set-up set-up clear-board c3 back");
    shell.relaunch();
    assert_eq!(shell.stones(), 1);
    shell.act("previous");
    assert_eq!(shell.stones(), 2);
}

#[test]
fn a_refusal_stays_while_the_engine_thinks() {
    let mut shell = after("analysis engine g7 g7");
    let notice = shell.status().notice.clone();
    assert!(notice.is_some() && !shell.jobs.is_empty());
    think_to_the_end(&mut shell);
    assert_eq!(shell.status().notice, notice);
}
