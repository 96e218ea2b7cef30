//! Renju, against a slow and literal reading that shares no code with the crate.

use std::collections::BTreeSet;

use gomoku_rules::Colour::{Black, White};
use gomoku_rules::{
    Action, BadSettings, Board, Colour, Foul, Game, Illegal, Opening, Outcome, Point, Settings,
    Size, Threat, WinRule,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{point, points};

type At = (i32, i32);
const STEPS: [At; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
struct Literal {
    black: BTreeSet<At>,
    white: BTreeSet<At>,
}

impl Literal {
    fn with(&self, at: At) -> Self {
        let mut after = self.clone();
        after.black.insert(at);
        after
    }

    fn empty_along(&self, (x, y): At, (dx, dy): At) -> impl Iterator<Item = At> {
        let line = (-4..=4).map(move |step| (x + dx * step, y + dy * step));
        line.filter(|at @ (x, y)| {
            (0..15).contains(x)
                && (0..15).contains(y)
                && !self.black.contains(at)
                && !self.white.contains(at)
        })
    }

    /// The unbroken row through a black stone.
    fn row(&self, (x, y): At, (dx, dy): At) -> BTreeSet<At> {
        let side = |way: i32| {
            (0..)
                .map(move |step| (x + way * dx * step, y + way * dy * step))
                .take_while(|at| self.black.contains(at))
        };
        side(1).chain(side(-1)).collect()
    }

    /// For each way to make five through a stone, the four stones that are there.
    fn fours(&self, at: At, step: At) -> Vec<BTreeSet<At>> {
        let four = |fifth| {
            let mut row = self.with(fifth).row(at, step);
            (row.len() == 5 && row.remove(&fifth)).then_some(row)
        };
        self.empty_along(at, step).filter_map(four).collect()
    }

    fn makes_five(&self, at: At) -> bool {
        STEPS.iter().any(|&step| self.with(at).row(at, step).len() == 5)
    }

    fn has_true_three(&self, at: At, step: At) -> bool {
        self.empty_along(at, step).any(|next| {
            let fours = self.with(next).fours(at, step);
            let is_open = matches!(&fours[..], [one, other] if one == other && one.contains(&next));
            is_open && !self.makes_five(next) && self.foul(next).is_none()
        })
    }

    fn foul(&self, at: At) -> Option<Foul> {
        let after = self.with(at);
        let fours = BTreeSet::from_iter(STEPS.iter().flat_map(|&step| after.fours(at, step)));
        if self.makes_five(at) {
            None
        } else if STEPS.iter().any(|&step| after.row(at, step).len() > 5) {
            Some(Foul::Overline)
        } else if fours.len() > 1 {
            Some(Foul::DoubleFour)
        } else {
            let threes = STEPS.iter().filter(|&&step| after.has_true_three(at, step));
            (threes.count() > 1).then_some(Foul::DoubleThree)
        }
    }
}

fn board(black: &str, white: &str) -> Board {
    let mut board = Board::new(Size::TOURNAMENT, WinRule::Renju);
    for (names, colour) in [(black, Black), (white, White)] {
        points(names).into_iter().for_each(|point| board.place(point, colour).unwrap());
    }
    board
}

#[test]
fn forbidden_points_match_a_literal_reading_on_crowded_boards() {
    let config = ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    };
    let (fouls, false_forks) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    proptest!(config, |(cells in prop::collection::vec(0..20_u8, 100))| {
        let (mut board, mut literal) = (board("", ""), Literal { black: BTreeSet::new(), white: BTreeSet::new() });
        let area = || (0..100_u8).map(|index| Point::new(index % 10, index / 10 + 3));
        let at = |point: Point| (i32::from(point.column), i32::from(point.row));
        let mut plain = Board::new(Size::TOURNAMENT, WinRule::ExactFive);
        for (point, cell) in area().zip(cells).filter(|it| it.1 < 7) {
            let (colour, stones) = if cell == 0 { (White, &mut literal.white) } else { (Black, &mut literal.black) };
            stones.insert(at(point));
            board.place(point, colour).unwrap();
            plain.place(point, colour).unwrap();
        }
        for point in area().filter(|&point| board.stone(point).is_none()) {
            let foul = board.foul(point);
            prop_assert_eq!(foul, literal.foul(at(point)), "{}", point);
            fouls.set(fouls.get() + usize::from(foul.is_some()));
            let is_false = foul.is_none() && plain.threat(point, Black) == Threat::ThreeThree;
            false_forks.set(false_forks.get() + usize::from(is_false));
        }
    });
    assert!(fouls.get() > 300 && false_forks.get() > 30, "{fouls:?} {false_forks:?}");
}

#[test]
fn the_worked_cases_hold() {
    for (black, white, foul, threat) in [
        ("f8 g8 h6 h7", "", Some(Foul::DoubleThree), Threat::None),
        ("f8 g8 h6 h7", "d8 j8", None, Threat::OpenThree),
        ("e8 g8 i8 k8", "", Some(Foul::DoubleFour), Threat::None),
        ("e8 f8 g8 i8 j8", "", Some(Foul::Overline), Threat::None),
        ("e8 f8 g8 i8 j8 h4 h5 h6 h7", "", None, Threat::Five),
        ("e8 f8 g8 h6 h7", "d8", None, Threat::FourThree),
        ("e8 f8 h6 h7 g10 g11 g12", "g13", None, Threat::OpenThree),
        ("e8 f8 h6 h7 g10 g11 g12", "g13 g9", Some(Foul::DoubleThree), Threat::None),
    ] {
        let (board, h8) = (board(black, white), point("h8"));
        assert_eq!((board.foul(h8), board.threat(h8, Black)), (foul, threat), "{black} / {white}");
        assert_eq!((board.allows(h8, Black), board.allows(h8, White)), (foul.is_none(), true));
    }
    assert!(board("", "e8 f8 g8 i8 j8").wins_at(point("h8"), White));
}

#[test]
fn a_foul_is_refused_in_play_and_loses_in_a_record() {
    let (mut game, h8) = (Game::set_up(board("f8 g8 h6 h7", ""), Black), point("h8"));
    let before = game.clone();
    assert_eq!(game.play(Action::Place(h8)), Err(Illegal::Forbidden(h8, Foul::DoubleThree)));
    assert!(game == before && !game.legal_points().any(|point| point == h8));
    game.play_recorded(Action::Place(h8)).unwrap();
    game.rewind(1);
    assert_eq!((game.winning_colour(), game.foul()), (Some(White), Some((h8, Foul::DoubleThree))));
    assert!(matches!(game.outcome(), Some(gomoku_rules::Outcome::Foul { .. })));
    game.rewind(0);
    assert_eq!(game, before);
}

#[test]
fn the_game_is_drawn_when_black_has_no_legal_point() {
    let mut board = board("e8 f8 g8 i8 j8", "d8 k8");
    let drawn = |point: Point| Colour::ALL[usize::from((point.column / 2 + point.row) % 2)];
    for at in Size::TOURNAMENT.points().filter(|at| !points("h8 a1").contains(at)) {
        let _ = board.place(at, drawn(at));
    }
    let mut game = Game::set_up(board, White);
    game.play(Action::Place(point("a1"))).unwrap();
    assert_eq!((game.outcome(), game.board().is_full()), (Some(Outcome::Draw), false));
}

#[test]
fn it_is_played_on_fifteen_lines_with_any_opening() {
    for &opening in Opening::ALL {
        assert!(Settings::new(Size::TOURNAMENT, WinRule::Renju, opening).is_ok());
    }
    let small = Settings::new(Size::DEFAULT, WinRule::Renju, Opening::Standard);
    assert_eq!(small, Err(BadSettings::RenjuSize(Size::DEFAULT)));
}
