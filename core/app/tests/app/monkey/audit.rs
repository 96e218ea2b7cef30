//! What must hold, whatever the monkey does.

use std::collections::{BTreeMap, BTreeSet};

use gomoku_app::{AppView, Event, GameView, Phase, Screen, Sketch};

use crate::shell::Shell;

type Stones = BTreeSet<String>;

#[derive(Default)]
pub(super) struct Audit {
    /// The stones last seen in each unfinished offline game, by whether it is on the same screen.
    unfinished: BTreeMap<bool, Stones>,
    /// The games that have ended, and that the library must get.
    owed: BTreeSet<Stones>,
    /// Every game that is in the library, by its key.
    library: BTreeMap<String, Stones>,
    deleted: BTreeSet<Stones>,
    /// How many more games the user has agreed to delete.
    deletions: usize,
    /// The disk has had a fault since it was last mended.
    pub(super) was_broken: bool,
    pub(super) games_kept: usize,
}

impl Audit {
    /// Only undo and a question's consent take anything away.
    pub(super) fn note(&mut self, event: &Event, view: &AppView) {
        let Event::Press { id } = event else { return };
        match (&**id, &view.dialog, &view.screen) {
            ("undo" | "far-undo", None, Screen::Game { game }) => {
                self.unfinished.remove(&game.draw.is_some());
            }
            ("yes", Some(dialog), Screen::Game { game })
                if game.undo.as_ref().is_some_and(|undo| undo.label == dialog.accept.label) =>
            {
                self.unfinished.remove(&game.draw.is_some());
            }
            ("yes", Some(dialog), Screen::Menu { .. }) if dialog.is_destructive => {
                self.deletions += 1;
            }
            // All that a filter has found.
            ("yes", Some(dialog), Screen::Settings { .. }) if dialog.is_destructive => {
                self.deletions += self.library.len();
            }
            ("yes", Some(dialog), Screen::Game { .. }) if dialog.is_destructive => {}
            ("yes", Some(dialog), _) if dialog.is_destructive => self.unfinished.clear(),
            _ => {}
        }
    }

    /// A kill may cost only what could not reach the disk.
    pub(super) fn note_kill(&mut self, shell: &Shell) {
        if self.was_broken || !shell.disk.is_empty() {
            self.unfinished.clear();
            self.owed.clear();
        }
    }

    /// After every event.
    pub(super) fn glance(&mut self, shell: &Shell) {
        match &shell.view.screen {
            Screen::Loading => assert!(!shell.disk.is_empty(), "loading for ever"),
            Screen::Game { game } if game.hint.is_some() => self.follow(game),
            // An online game, which a watcher does not keep.
            Screen::Game { game } if game.phase == Phase::Over && game.resign.is_some() => {
                self.owed.insert(shown_stones(game));
            }
            _ => {}
        }
        for key in shell.files.keys() {
            assert!(!key.contains("set-aside"), "it could not read its own {key}");
        }
        for (key, bytes) in shell.store.iter().filter(|(key, _)| key.starts_with("game/")) {
            let game = stored_stones(bytes);
            let first = self.library.entry(key.clone()).or_insert(game.clone());
            assert_eq!(*first, game, "{key} was written over");
        }
        for (_, game) in self.library.extract_if(.., |key, _| !shell.store.contains_key(key)) {
            self.deletions = self.deletions.checked_sub(1).expect("a game was deleted unasked");
            self.deleted.insert(game);
        }
    }

    fn follow(&mut self, game: &GameView) {
        let stones = shown_stones(game);
        let before = self.unfinished.remove(&game.draw.is_some()).unwrap_or_default();
        assert!(stones.is_superset(&before), "{before:?} became {stones:?} unasked");
        if game.phase == Phase::Over {
            self.owed.insert(stones);
        } else if game.seats[0].clock.is_none() {
            self.unfinished.insert(game.draw.is_some(), stones);
        }
    }

    /// Mends the disk and lets everything answer. Then home must be within reach, the library must
    /// have every finished game, and the unfinished ones must outlive a restart.
    pub(super) fn inspect(&mut self, shell: &mut Shell) {
        shell.broken.clear();
        (shell.hold_thinking, shell.hold_disk) = (false, false);
        shell.settle();
        self.let_the_computer_move(shell);
        self.go_home(shell);
        shell.act("settings back");
        self.go_home(shell);
        for game in std::mem::take(&mut self.owed) {
            assert!(
                self.library.values().chain(&self.deleted).any(|kept| *kept == game),
                "{game:?} was not kept"
            );
        }
        self.games_kept = self.library.len();

        let (before, was_locked) = (saved_games(shell), shell.has_failed_a_read);
        shell.relaunch();
        self.unfinished.clear();
        self.was_broken = false;
        self.go_home(shell);
        // A file that could not be read is not saved over in that run, and the user is told so.
        assert!(was_locked || saved_games(shell) == before, "a restart changed the games");
        (shell.hold_thinking, shell.hold_disk) = (true, true);
    }

    fn let_the_computer_move(&mut self, shell: &mut Shell) {
        // It may have three stones to lay out, and a job that failed waits for a tap.
        for _ in 0..6 {
            let Screen::Game { game } = &shell.view.screen else { return };
            if game.phase != Phase::Thinking || game.hint.is_none() || shell.view.dialog.is_some() {
                return;
            }
            shell.act("a1");
            shell.wait(350);
            self.glance(shell);
        }
        panic!("the computer is stuck");
    }

    fn go_home(&mut self, shell: &mut Shell) {
        for _ in 0..100 {
            self.glance(shell);
            let answer =
                shell.view.dialog.as_ref().map(|it| it.decline.as_ref().unwrap_or(&it.accept));
            let Some(id) = answer.or(shell.view.back.as_ref()).map(|it| it.id.clone()) else {
                return;
            };
            shell.act(&id);
        }
        panic!("stuck on {:?}", shell.view);
    }
}

fn shown_stones(game: &GameView) -> Stones {
    let stones = game.board.points.iter().filter(|point| point.stone.is_some());
    stones.map(|point| point.name.clone()).collect()
}

/// The offline games that the home screen offers to continue.
fn saved_games(shell: &Shell) -> Vec<(String, Sketch)> {
    let Screen::Home { home } = &shell.view.screen else { panic!("not at home") };
    let offline = home.saved.iter().filter(|saved| saved.resume.id != "continue-online");
    offline.map(|saved| (saved.resume.id.clone(), saved.sketch.clone())).collect()
}

fn stored_stones(record: &[u8]) -> Stones {
    let (_, rest) = str::from_utf8(record).unwrap().split_once(r#""moves":""#).unwrap();
    let words = rest.split('"').next().unwrap().split_whitespace();
    words.filter(|word| word.ends_with(char::is_numeric)).map(String::from).collect()
}
