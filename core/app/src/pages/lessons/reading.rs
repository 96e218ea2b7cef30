//! The state of an open lesson: a small board on which the user must find the right move.

use gomoku_rules::{Action, Game, Illegal, Settings};

use crate::exercises::{Lesson, lessons};

#[derive(Clone, Debug)]
pub(super) struct Reading {
    /// The lesson's index in [`lessons`].
    pub(super) index: usize,
    pub(super) lesson: &'static Lesson,
    pub(super) game: Game,
    pub(super) stones_at_first: usize,
    pub(super) outcome: Option<Try>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Try {
    Right,
    Wrong(Action),
}

fn play_all(game: &mut Game, words: &str) {
    for action in words.split_whitespace().flat_map(str::parse) {
        game.play(action).expect("the guide's moves are legal");
    }
}

impl Lesson {
    pub(super) fn game(&self) -> Game {
        let settings = Settings::new(self.size, self.rule, self.opening);
        let mut game = Game::new(settings.expect("the guide's boards have a centre"));
        play_all(&mut game, self.moves);
        game
    }
}

impl Reading {
    pub(super) fn open(index: usize) -> Option<Self> {
        let lesson = lessons().nth(index)?;
        let game = lesson.game();
        Some(Self {
            index,
            lesson,
            stones_at_first: game.board().stone_count(),
            game,
            outcome: None,
        })
    }

    /// Judges the user's move, and plays it if it is right. A wrong move leaves the board unchanged.
    pub(super) fn play(&mut self, action: Action) -> Result<(), Illegal> {
        self.game.check(action)?;
        let starts_so =
            |line: &&&str| line.split(' ').next().is_some_and(|word| word.parse() == Ok(action));
        self.outcome = Some(Try::Right);
        match self.lesson.answers.iter().find(starts_so) {
            Some(line) => play_all(&mut self.game, line),
            None if self.lesson.answers.is_empty() => self.game.play(action)?,
            None => self.outcome = Some(Try::Wrong(action)),
        }
        Ok(())
    }
}
