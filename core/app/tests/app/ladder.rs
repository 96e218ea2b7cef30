use gomoku_app::Phase;
use gomoku_engine::{Computer, Level, Rung};
use gomoku_rules::{Game, Settings};

use crate::shell::Shell;

impl Shell {
    /// Has a rung take the person's place in a game with the default settings, to its end.
    fn play_out_as(&mut self, rung: Rung, seed: u64) {
        while self.game().phase != Phase::Over {
            let stored: serde_json::Value =
                serde_json::from_slice(&self.files["vs-computer.json"]).unwrap();
            let mut game = Game::new(Settings::default());
            stored["moves"]
                .as_str()
                .unwrap()
                .split_whitespace()
                .for_each(|word| game.play(word.parse().unwrap()).unwrap());
            self.act(
                &Computer::at_rung(rung, seed).act(&game, None, &|_| false).unwrap().to_string(),
            );
        }
    }

    fn library_lines(&mut self) -> Vec<String> {
        while self.view.back.is_some() {
            self.act("back");
        }
        self.act("library");
        self.texts().into_iter().cloned().collect()
    }
}

fn launched() -> Shell {
    let mut shell = Shell::new();
    shell.launch(1);
    shell
}

#[test]
fn a_win_is_celebrated_and_names_the_step_up_and_a_loss_leads_to_its_lesson() {
    let mut shell = launched();
    let choices = |shell: &Shell| {
        Vec::from_iter(shell.game().choices.iter().map(|it| (it.label.clone(), it.leads)))
    };
    shell.act("vs-computer");
    shell.play_out_as(Level::Medium.into(), 1);
    let notice = shell.status().notice.clone().unwrap();
    let step = notice.split_once("You step up to ").unwrap().1.trim_end_matches('!');
    assert!(shell.status().celebrates && choices(&shell)[2] == ("Next game".into(), true));
    shell.act("rematch");
    assert_eq!(*shell.titles().0, format!("Vs computer · {step}"));
    shell.act("a1 resign yes");
    assert!(!shell.status().celebrates);
    assert_eq!(choices(&shell)[1..], [("See why".into(), true), ("Try again".into(), false)]);
    shell.act("rematch resign yes");
    assert_eq!(choices(&shell)[1].0, "Review", "a game that never began has no lesson");
}

#[test]
fn settings_from_before_the_ladder_keep_their_level() {
    let mut shell = Shell::new();
    shell.hold_clock = true;
    shell.files.insert(
        "settings.json".into(),
        include_bytes!("../../../../tests/saves/v1/settings.json").into(),
    );
    shell.launch(1);
    shell.act("vs-computer");
    assert_eq!(shell.titles().0, "Vs computer · Hard");
}

#[test]
fn help_keeps_a_game_out_of_the_rating_and_the_tallies() {
    for help in ["hint yes g7", "g7 undo g7", "threats yes g7", "g7 threats yes threats"] {
        let mut shell = launched();
        shell.act(&format!("vs-computer {help} resign yes"));
        assert!(shell.status().detail.as_ref().unwrap().ends_with("Not rated."));
        let lines = shell.library_lines();
        assert!(
            lines.contains(&"Not rated yet".into()) && !lines.iter().any(|it| it.contains("won ·")),
            "{lines:?}"
        );
    }
}

#[test]
fn one_stone_on_an_imported_game_beats_nobody() {
    let mut shell = launched();
    shell.max_nodes = 5_000;
    shell.clipboard = "g7 a1 h7 a3 i7 a5 j7 a7 k7".into();
    shell.act("library paste start");
    shell.send(gomoku_app::Event::Scrub { stones: 9 });
    shell.act("play-from-here k7");
    assert_eq!(shell.status().headline, "You win");
    let lines = shell.library_lines();
    assert!(lines.contains(&"Not rated yet".into()), "{lines:?}");
    assert!(!lines.iter().any(|it| it.contains("You beat") || it.contains("1 won")), "{lines:?}");
}
