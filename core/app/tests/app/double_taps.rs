//! Where and when the second tap lands, which a scenario can't say.

use gomoku_app::{Event, Place};

use crate::shell::Shell;

fn after(words: &str) -> Shell {
    let mut shell = Shell::new();
    shell.launch(1);
    shell.act(words);
    shell
}

fn at(x: f32) -> Option<Place> {
    Some(Place { x, y: 0.0 })
}

#[test]
fn a_double_tap_across_a_cells_edge_is_one_stone_and_two_neighbours_are_two() {
    for (after_ms, distance, stones) in [(120, 4.0, 1), (120, 23.0, 2), (300, 4.0, 2)] {
        let mut shell = after("same-screen");
        shell.touch(1_000, "g7", at(0.0));
        shell.touch(after_ms, "h7", at(distance));
        assert_eq!(shell.stones(), stones, "{distance} dp and {after_ms} ms apart");
    }
}

#[test]
fn the_second_tap_does_not_land_on_what_slid_under_it() {
    let mut shell = after("same-screen-options clock-5-3");
    shell.touch(1_000, "clock-off", at(0.0));
    shell.touch(120, "opening-swap", at(10.0));
    shell.act("start");
    assert_eq!(shell.game().subtitle, "13×13 · Exact five");
}

#[test]
fn a_stepper_that_comes_up_under_the_finger_is_not_repeated() {
    let mut shell = after("same-screen-options");
    shell.hold_clock = true;
    shell.touch(1_000, "clock-5-3", at(0.0));
    shell.touch(120, "minutes-more", at(0.0));
    shell.act("start");
    assert_eq!(shell.clocks(), "5:00 5:00");
}

#[test]
fn steady_taps_on_next_lesson_all_count() {
    let mut shell = after("learn lesson-five");
    for _ in 0..4 {
        shell.touch(300, "next", at(0.0));
    }
    assert_eq!(shell.study().unwrap().subtitle, "Lesson 5 of 23");
}

#[test]
fn a_key_that_bounces_does_not_answer_the_question_that_it_raised() {
    let mut shell = after("same-screen g7 resign");
    shell.touch(120, "yes", None);
    assert!(shell.view.dialog.is_some());
}

#[test]
fn a_double_tap_on_a_forms_button_does_not_reach_the_board_behind_it() {
    let mut shell = after("same-screen type-move");
    shell.input(1_000, Event::Entered { text: "g7".into() }, at(0.0));
    shell.touch(120, "k9", at(2.0));
    assert_eq!(shell.stones(), 1);
}
