use gomoku_app::{AppView, Phase, Screen};

use crate::shell::Shell;

/// The view once undo has been used.
fn assisted(mut view: AppView) -> AppView {
    if let Screen::Game { game } = &mut view.screen {
        game.subtitle = format!("{} · Assisted", game.subtitle.trim_end_matches(" · Assisted"));
    }
    view
}

#[test]
fn every_swap_branch_survives_undo_and_reload_at_each_step() {
    for (opening, steps) in [
        ("swap", "g7 h8 i7 white a1 b1"),
        ("swap", "g7 h8 i7 black a1 b1"),
        ("swap2", "g7 h8 i7 white a1 b1"),
        ("swap2", "g7 h8 i7 black a1 b1"),
        ("swap2", "g7 h8 i7 add c3 d3 white a1 b1"),
        ("swap2", "g7 h8 i7 add c3 d3 black a1 b1"),
    ] {
        let mut shell = Shell::new();
        shell.launch(1);
        shell.act(&format!("same-screen-options opening-{opening} start"));
        for step in steps.split(' ') {
            let before = shell.view.clone();
            shell.act(step);
            let after = shell.view.clone();
            assert_eq!(shell.game().status.notice, None);
            assert_ne!(after, before);
            shell.relaunch();
            assert_eq!(shell.view, after);
            shell.act("undo");
            assert_eq!(shell.game().status.happened.as_deref(), Some("Move taken back."));
            shell.relaunch();
            assert_eq!(shell.view, assisted(before));
            shell.act(step);
        }
    }
}

/// A kill at every step of the computer's turns changes nothing, and undo returns to the person.
#[test]
fn the_computer_plays_both_seats_of_swap2_through_kills_and_undos() {
    let mut said = String::new();
    for (seed, level, starter) in
        (0..48).map(|n| (n, ["easy", "medium"][n as usize % 2], n / 2 % 2))
    {
        let [mut calm, mut killed] = [Shell::new(), Shell::new()];
        killed.hold_clock = true;
        let kill_until_settled = |shell: &mut Shell| {
            while shell.game().phase == Phase::Thinking {
                shell.relaunch();
                shell.wait(350);
            }
        };
        for shell in [&mut calm, &mut killed] {
            shell.launch(seed);
            let options = format!("opening-swap2 level-{level} starter-{}", starter + 1);
            shell.act(&format!("vs-computer-options {options} start"));
        }
        kill_until_settled(&mut killed);
        while calm.stones() < 7 {
            assert_eq!(assisted(killed.view.clone()), assisted(calm.view.clone()));
            let game = calm.game();
            let step = match game.choices.len() {
                0 => (game.board.points.iter().skip(56).step_by(2).find(|p| p.stone.is_none()))
                    .map(|point| point.name.clone())
                    .unwrap(),
                count => game.choices[seed as usize / 4 % count].id.clone(),
            };
            let before = calm.view.clone();
            calm.act(&format!("{step} undo"));
            calm.relaunch();
            assert_eq!(calm.view, assisted(before));
            calm.act(&step);
            killed.act(&step);
            kill_until_settled(&mut killed);
            said += calm.game().status.detail.as_deref().unwrap_or_default();
        }
    }
    for branch in
        ["Computer took Black", "Computer took White", "Computer chose to add", "You chose to add"]
    {
        assert!(said.contains(branch), "never saw: {branch}");
    }
}

#[test]
fn a_screen_reader_hears_of_a_choice_and_of_an_undo() {
    let mut shell = Shell::new();
    shell.launch(1);
    shell.act("vs-computer-options level-medium opening-swap start a1 g7 m13");
    let reply = shell.game().board.last_move.unwrap();
    let expected =
        format!("Computer took White. Computer played {reply}, White. Your turn · Black.");
    assert_eq!(shell.game().status.spoken, expected);
    shell.act("undo");
    assert!(shell.game().status.spoken.starts_with("Move taken back. Your turn. Place a black"));
}
