mod naive;
mod openings;
mod renju;
mod results;
mod worked_cases;

use gomoku_rules::{Board, Colour, Game, Opening, Point, Settings, Size, WinRule};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(point).collect()
}

fn board(rule: WinRule, black: &str, white: &str) -> Board {
    let mut board = Board::new(Size::DEFAULT, rule);
    for (names, colour) in [(black, Colour::Black), (white, Colour::White)] {
        for point in points(names) {
            board.place(point, colour).unwrap();
        }
    }
    board
}

fn game(lines: u32, opening: Opening, moves: &str) -> Game {
    let settings = Settings::new(Size::new(lines).unwrap(), WinRule::ExactFive, opening).unwrap();
    let mut game = Game::new(settings);
    for word in moves.split_whitespace() {
        game.play(word.parse().unwrap()).unwrap();
    }
    game
}
