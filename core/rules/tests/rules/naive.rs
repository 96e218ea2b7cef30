//! Properties against a scan that shares no code with the crate: it only reads stones.

use std::collections::BTreeSet;

use gomoku_rules::{
    Action, Board, Colour, Direction, Game, Opening, Outcome, Point, Settings, Shape, Size, WinRule,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Stones = BTreeSet<(i32, i32)>;

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() }
}

fn stones(board: &Board, colour: Colour) -> Stones {
    let own = board.stones().filter(|&(_, stone)| stone == colour);
    own.map(|(at, _)| (at.column.into(), at.row.into())).collect()
}

fn five_starts_at(own: &Stones, rule: WinRule, (x, y): (i32, i32), (dx, dy): (i32, i32)) -> bool {
    let has = |step: i32| own.contains(&(x + dx * step, y + dy * step));
    (0..5).all(has) && (rule == WinRule::Freestyle || !(has(-1) || has(5)))
}

fn has_five(own: &Stones, rule: WinRule) -> bool {
    let steps = [(1, 0), (0, 1), (1, 1), (1, -1)];
    own.iter().any(|&at| steps.iter().any(|&step| five_starts_at(own, rule, at, step)))
}

/// One line of a board, with a stone of our own on `at`.
#[derive(Clone)]
struct NaiveLine {
    own: Stones,
    empty: Vec<i32>,
    at: i32,
    rule: WinRule,
}

impl NaiveLine {
    fn with(&self, x: i32) -> Self {
        let mut line = self.clone();
        line.own.insert((x, 0));
        line.empty.retain(|&empty| empty != x);
        line
    }

    fn is_five(&self) -> bool {
        (0..5).any(|back| five_starts_at(&self.own, self.rule, (self.at - back, 0), (1, 0)))
    }

    fn winning_points(&self) -> Vec<i32> {
        self.empty.iter().copied().filter(|&x| self.with(x).is_five()).collect()
    }

    fn shape(&self) -> Option<Shape> {
        let is_open_four = |line: &Self| matches!(line.winning_points()[..], [a, b] if b - a == 5);
        match self.winning_points().len() {
            _ if self.is_five() => Some(Shape::Five),
            _ if is_open_four(self) => Some(Shape::OpenFour),
            2 => Some(Shape::DoubleFour),
            1 => Some(Shape::Four),
            _ => {
                self.empty.iter().any(|&x| is_open_four(&self.with(x))).then_some(Shape::OpenThree)
            }
        }
    }
}

fn any_rule() -> impl Strategy<Value = WinRule> {
    prop::sample::select(vec![WinRule::ExactFive, WinRule::Freestyle])
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_game_ends_exactly_when_a_scan_finds_a_five(
        rule in any_rule(),
        order in Just(Size::MIN.points().collect::<Vec<_>>()).prop_shuffle(),
    ) {
        let mut game = Game::new(Settings::new(Size::MIN, rule, Opening::Standard).unwrap());
        for at in order {
            game.play(Action::Place(at)).unwrap();
            let scanned = Colour::ALL.into_iter().find(|&c| has_five(&stones(game.board(), c), rule));
            prop_assert_eq!(game.winning_colour(), scanned);
            if scanned.is_some() {
                return Ok(());
            }
        }
        prop_assert_eq!(game.outcome(), Some(Outcome::Draw));
    }

    #[test]
    fn shapes_match_their_definitions_on_every_line(
        rule in any_rule(),
        way in 0..4_usize,
        cells in prop::collection::vec(0..9_u8, 13),
    ) {
        let direction = Direction::ALL[way];
        let start = Point::new(0, if direction == Direction::Falling { 12 } else { 0 });
        let point = |x: i32| Size::DEFAULT.walk(start, direction, x as i8).unwrap();
        let mut board = Board::new(Size::DEFAULT, rule);
        let mut line = NaiveLine { own: Stones::new(), empty: Vec::new(), at: 0, rule };
        for (x, cell) in (0..).zip(cells) {
            match cell {
                0 => board.place(point(x), Colour::White).unwrap(),
                1..=3 => {
                    board.place(point(x), Colour::Black).unwrap();
                    line.own.insert((x, 0));
                }
                _ => line.empty.push(x),
            }
        }
        for &at in &line.empty {
            let shape = board.shapes(point(at), Colour::Black)[way];
            let expected = NaiveLine { at, ..line.with(at) }.shape();
            prop_assert_eq!(Some(shape).filter(|&shape| shape >= Shape::OpenThree), expected);
            prop_assert_eq!(board.wins_at(point(at), Colour::Black), shape == Shape::Five);
        }
    }
}
