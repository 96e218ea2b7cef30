use gomoku_engine::{Computer, Level, Rung};
use gomoku_rules::{Action, Board, Colour, Game, Opening, Settings, Size, WinRule};

fn position(black: &str, white: &str, to_move: Colour) -> Game {
    let mut board = Board::new(Size::TOURNAMENT, WinRule::Renju);
    for (words, colour) in [(black, Colour::Black), (white, Colour::White)] {
        words.split(' ').for_each(|word| board.place(word.parse().unwrap(), colour).unwrap());
    }
    Game::set_up(board, to_move)
}

fn act(rung: Rung, seed: u64, game: &Game) -> Action {
    Computer::at_rung(rung, seed).act(game, None, &|nodes| nodes > 1_000).unwrap()
}

#[test]
fn no_rung_ever_fouls() {
    let mut tempted = 0;
    for (rung, &opening) in Rung::all().zip(Opening::ALL.iter().cycle()) {
        for seed in 0..2 {
            let mut game =
                Game::new(Settings::new(Size::TOURNAMENT, WinRule::Renju, opening).unwrap());
            while game.outcome().is_none() && game.history().len() < 70 {
                tempted += usize::from(game.board().forbidden_points().next().is_some());
                game.play(act(rung, seed, &game)).unwrap();
            }
        }
    }
    assert!(tempted > 50, "{tempted}");
}

#[test]
fn when_the_only_block_is_forbidden_every_rung_still_moves() {
    let game = position("f8 g8 h6 h7 m13", "i9 j10 k11 l12", Colour::Black);
    Rung::all().for_each(|rung| game.check(act(rung, 1, &game)).unwrap());
}

#[test]
fn from_medium_up_white_drives_black_onto_a_forbidden_point() {
    let game = position("f8 g8 h6 h7 m13", "j10 k11 l12", Colour::White);
    for rung in Rung::all().filter(|&rung| rung >= Level::Medium.into()) {
        assert_eq!(act(rung, 1, &game).to_string(), "i9");
    }
}
