use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku_rules::{Action, Game, Illegal, Settings, Size};

const BOOKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/positions");

/// A different position for each pair of games. A repeat would make the error look smaller than
/// it is, since a program under a node limit plays the same game again.
pub(crate) fn select(boards: &[Settings], file: Option<&Path>, pairs: usize) -> Result<Vec<Game>> {
    let book = |&settings: &Settings| {
        let name = format!("book{}.txt", settings.size().lines());
        let path = file.map_or_else(|| Path::new(BOOKS).join(name), Path::to_owned);
        let text = std::fs::read_to_string(&path);
        (text.map_err(anyhow::Error::from).and_then(|text| read(&text, settings)))
            .with_context(|| format!("can't use the openings in {path:?}"))
    };
    let books: Vec<Vec<Game>> = boards.iter().map(book).collect::<Result<_>>()?;
    let available = books.iter().map(Vec::len).min().unwrap_or(0) * books.len();
    ensure!(
        pairs <= available,
        "the openings suffice for {} games: give more with --openings",
        2 * available
    );
    Ok((0..pairs).map(|pair| books[pair % books.len()][pair / books.len()].clone()).collect())
}

/// Every opening as written, then every one in each of the board's other seven symmetries.
fn read(text: &str, settings: Settings) -> Result<Vec<Game>> {
    let (mut games, mut seen) = (Vec::new(), BTreeSet::new());
    for symmetry in 0..Size::SYMMETRIES {
        for (number, line) in (1..).zip(text.lines()) {
            let moves = line.split('#').next().unwrap_or_default();
            let game =
                replay(moves, settings, symmetry).with_context(|| format!("line {number}"))?;
            if !game.history().is_empty()
                && seen.insert(BTreeSet::from_iter(
                    game.stones().enumerate().map(|(index, point)| (point, index % 2)),
                ))
            {
                games.push(game);
            }
        }
    }
    Ok(games)
}

fn replay(moves: &str, settings: Settings, symmetry: usize) -> Result<Game> {
    let mut game = Game::new(settings);
    let size = settings.size();
    for word in moves.split_whitespace() {
        let point = word.parse()?;
        ensure!(size.contains(point), Illegal::OffBoard(point, size));
        game.play(Action::Place(size.images(point)[symmetry]))?;
    }
    ensure!(game.outcome().is_none(), "the game is over already");
    Ok(game)
}

#[test]
fn symmetries_add_positions_but_never_repeat_one() {
    let count = |text| read(text, Settings::default()).map(|games| games.len());
    assert_eq!(count("# none\n\ng7").unwrap(), 1);
    assert_eq!(count("g7 h7\ng7 g8").unwrap(), 4);
    assert_eq!(count("g7 h9").unwrap(), 8);
    assert_eq!(
        format!("{:#}", count("g7\nz1").unwrap_err()),
        "line 2: z1 is off a board of 13 lines"
    );
}
