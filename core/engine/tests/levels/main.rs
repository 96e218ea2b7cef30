mod master;
mod openings;
mod promises;
mod renju;
mod rungs;
mod strength;

use std::collections::BTreeSet;

use gomoku_engine::{Computer, Level};
use gomoku_rules::{Action, Board, Colour, Game, Opening, Point, Settings, Size, WinRule};

fn points(names: &str) -> BTreeSet<Point> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn board(black: &str, white: &str) -> Board {
    let mut board = Board::new(Size::DEFAULT, WinRule::ExactFive);
    for (names, colour) in [(black, Colour::Black), (white, Colour::White)] {
        points(names).into_iter().for_each(|point| board.place(point, colour).unwrap());
    }
    board
}

fn game(size: Size, opening: Opening, moves: &str) -> Game {
    let mut game = Game::new(Settings::new(size, WinRule::ExactFive, opening).unwrap());
    moves.split_whitespace().for_each(|word| game.play(word.parse().unwrap()).unwrap());
    game
}

/// Stands in for Master's clock. The other levels end by themselves.
fn limit(level: Level) -> impl Fn(u64) -> bool {
    move |nodes| level == Level::Master && nodes >= 30_000
}

fn act(level: Level, seed: u64, game: &Game) -> Action {
    Computer::new(level, seed).act(game, None, &limit(level)).unwrap()
}

/// The three stones that the computer lays out with this seed.
fn layout(seed: u64) -> Game {
    let mut game = game(Size::DEFAULT, Opening::Swap, "");
    (0..3).for_each(|_| game.play(act(Level::Medium, seed, &game)).unwrap());
    game
}
