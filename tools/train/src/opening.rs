//! Where games start.

use gomoku_engine::training::Searcher;
use gomoku_engine::{Computer, Level};
use gomoku_rules::{Action, Choice, Colour, Game, Opening, Point, Settings, Size, WinRule};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Mostly the boards that people play on, and enough of the others to keep their measure.
const SIZES: [u32; 10] = [13, 13, 13, 13, 15, 15, 15, 15, 10, 20];
const JUDGING_NODES: u64 = 2_000;

/// The generator for one game of a run.
pub(crate) fn rng(seed: u64, number: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ number)
}

/// A few stones close together, anywhere on the board, whose value is within `lead` of even.
pub(crate) fn random(searcher: Searcher, lead: i32, is_renju: bool, rng: &mut Pcg32) -> Game {
    let size = Size::new(*SIZES.choose(rng).expect("there are sizes")).expect("they are valid");
    let rule = if rng.random_ratio(1, 6) { WinRule::Freestyle } else { WinRule::ExactFive };
    let settings = match (is_renju, searcher.uses_network()) {
        (true, _) => Settings::standard(Size::TOURNAMENT, WinRule::Renju),
        (_, true) => settings(rng.random(), Opening::Standard),
        _ => Settings::standard(size, rule),
    };
    random_under(searcher, lead, settings, rng)
}

/// The same, on one board.
pub(crate) fn random_under(
    searcher: Searcher,
    lead: i32,
    settings: Settings,
    rng: &mut Pcg32,
) -> Game {
    let size = settings.size();
    loop {
        let [column, row] = [(); 2].map(|()| rng.random_range(2..size.lines() - 2));
        let reach = rng.random_range(2..=4);
        let near: Vec<Point> = size
            .points()
            .filter(|point| point.distance(Point::new(column, row)) <= reach)
            .collect();
        let (mut game, stones) = (Game::new(settings), rng.random_range(2..=7));
        for &point in near.sample(rng, stones) {
            game.play(Action::Place(point)).expect("too few stones to end the game");
        }
        if searcher.think(game.board(), JUDGING_NODES).is_some_and(|best| best.value.abs() <= lead)
        {
            return game;
        }
    }
}

/// A game that has come this far is all but drawn, and slow to finish.
pub(crate) fn is_long(game: &Game) -> bool {
    game.board().stone_count() >= (game.board().size().area() * 3 / 5).min(120)
}

/// The two boards of the apps, by turns.
pub(crate) fn settings(seed: u64, opening: Opening) -> Settings {
    let size = [Size::DEFAULT, Size::TOURNAMENT][(seed % 2) as usize];
    Settings::new(size, WinRule::ExactFive, opening).expect("both boards take every opening")
}

/// Three stones that Medium finds even.
pub(crate) fn layout(seed: u64) -> Game {
    layout_under(settings(seed, Opening::Swap), seed)
}

/// The same, with these settings for Swap.
pub(crate) fn layout_under(settings: Settings, seed: u64) -> Game {
    let mut game = Game::new(settings);
    for _ in 0..3 {
        let stone = Computer::new(Level::Medium, seed).act(&game, None, &|_| false);
        game.play(stone.expect("the board is empty")).expect("it plays legally");
    }
    game.play(Action::Choose(Choice::Take(Colour::White))).expect("a choice is due");
    game
}
