//! Files of the sizes that serious players have.

use std::fmt::Write;

use gomoku_rules::{Action, Game, Point, Settings, Size, WinRule};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const PLAYERS: usize = 6_000;
const TOURNAMENTS: usize = 3_000;
const BRANCHES: u8 = 7;
const DEPTH: u8 = 14;

/// RenjuNet's XML, with games of about 45 moves.
pub(crate) fn database(games: usize) -> Vec<u8> {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut text =
        String::from(r#"<database><rules><rule id="1" name="RIF" category="1"/></rules>"#);
    text += "\n<players>\n";
    for id in 0..PLAYERS {
        writeln!(text, r#"<player id="{id}" name="Zoë {id}" surname="Kowalska"/>"#).unwrap();
    }
    text += "</players><tournaments>\n";
    for id in 0..TOURNAMENTS {
        writeln!(text, r#"<tournament id="{id}" name="Open {id}" start="2020-01-02"/>"#).unwrap();
    }
    text += "</tournaments><games>\n";
    for id in 0..games {
        let tournament = id * TOURNAMENTS / games;
        let [black, white] = [(); 2].map(|()| rng.random_range(0..PLAYERS));
        let game = play(&mut rng);
        let result = if game.stones().count() % 2 == 1 { "1" } else { "0" };
        writeln!(
            text,
            r#"<game id="{id}" publisher="1" tournament="{tournament}" round="1" rule="1" black="{black}" white="{white}" bresult="{result}" btime="0" wtime="0" opening="1" alt="" swap="-"><move>{}</move></game>"#,
            game.move_text()
        )
        .unwrap();
    }
    (text + "</games></database>").into()
}

/// Stones at random, spreading from the centre. None of them ends the game.
fn play(rng: &mut Pcg32) -> Game {
    let mut game = Game::new(Settings::standard(Size::TOURNAMENT, WinRule::Renju));
    let stones = rng.random_range(20..70);
    while game.history().len() < stones {
        let reach = (game.history().len() as u8).min(5);
        let [column, row] = [(); 2].map(|()| rng.random_range(7 - reach..=7 + reach));
        let mut next = game.clone();
        if next.play(Action::Place(Point::new(column, row))).is_ok() && next.outcome().is_none() {
            game = next;
        }
    }
    game
}

/// A RenLib library. Each depth has a row of the board to itself.
pub(crate) fn opening_library(moves: usize) -> Vec<u8> {
    let mut bytes = [b"\xFFRenLib\xFF\x03\x00", &[0xFF; 10][..]].concat();
    add_branches(&mut bytes, 0, moves);
    bytes
}

/// Adds exactly so many moves, shared out among the branches.
fn add_branches(bytes: &mut Vec<u8>, depth: u8, moves: usize) {
    const HAS_SIBLING: u8 = 0x80;
    const IS_LEAF: u8 = 0x40;
    let is_one_line = moves <= usize::from(DEPTH - depth).min(4);
    let branches = if is_one_line { 1 } else { moves.min(BRANCHES.into()) };
    for branch in 0..branches {
        let below = (moves + branch) / branches - 1;
        let mut flags = if below == 0 { IS_LEAF } else { 0 };
        if branch + 1 < branches {
            flags |= HAS_SIBLING;
        }
        bytes.extend([16 * depth + 2 * branch as u8 + depth % 2 + 1, flags]);
        if below > 0 {
            add_branches(bytes, depth + 1, below);
        }
    }
}
