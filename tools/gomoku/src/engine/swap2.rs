//! The Swap2 opening, as Gomocup asks for it and as Yixin-Board does.

use anyhow::{Context, Result, anyhow, ensure};
use gomoku_rules::{Action, Choice, Colour, Game, Opening, Player, Point, Settings};

use super::brain::Brain;
use super::stones::{self, Stones};

impl Brain<'_> {
    pub(super) fn swap2_board(&mut self, lines: &[String]) -> Result<String> {
        let size = self.stones()?.size;
        let given =
            lines.iter().map(|line| stones::read(line, size)).collect::<Result<Vec<_>>>()?;
        let (game, seat) = self.open(&given, |_| true)?;
        // While the colours are open, a `TURN` can follow only if the opponent takes White.
        let colour = game.colour_of(seat).unwrap_or(Colour::Black);
        let placed = game.board().stones().map(|(point, stone)| (point, stone == colour)).collect();
        self.stones = Some(Stones { size, placed, is_own_turn: false });
        let added =
            Vec::from_iter(game.stones().skip(given.len()).map(|at| stones::write(at, size)));
        Ok(if added.is_empty() { "SWAP".into() } else { added.join(" ") })
    }

    /// Yixin-Board has sent this many stones before, and asks apart for the move after a choice.
    pub(super) fn swap2_step(&mut self, count: usize) -> Result<String> {
        let Stones { size, placed, .. } = self.stones()?;
        ensure!(count == 0 || placed.len() == count, "this step needs {count} stones");
        let given = Vec::from_iter(placed.iter().take(count).map(|&(point, _)| point));
        let (game, seat) = self.open(&given, |game| game.colour_of(Player::First).is_none())?;
        if let Some(colour) = game.colour_of(seat) {
            let swaps = if colour == Colour::Black { "YES" } else { "NO" };
            return Ok(format!("MESSAGE SWAP2 SWAP{} {swaps}", count / 2));
        }
        let added = (1..).zip(game.stones()).skip(count).map(|(number, point)| {
            let (x, y) = stones::coordinates(point, size);
            format!("MESSAGE SWAP2 MOVE{number} {x} {y}")
        });
        Ok(Vec::from_iter(added).join("\n"))
    }

    /// Takes the engine's turn after these stones, for as long as it `goes_on`. Also returns its seat.
    fn open(&self, given: &[Point], goes_on: fn(&Game) -> bool) -> Result<(Game, Player)> {
        let (count, size) = (given.len(), self.stones()?.size);
        ensure!(matches!(count, 0 | 3 | 5), "Swap2 has 0, 3 or 5 stones, not {count}");
        let mut game = Game::new(Settings::new(size, self.info.rule()?, Opening::Swap2)?);
        for (index, &point) in given.iter().enumerate() {
            if index == 3 {
                game.play(Action::Choose(Choice::AddTwo))?;
            }
            game.play(Action::Place(point))
                .map_err(|_| anyhow!("{} is taken", stones::write(point, size)))?;
        }
        let seat = if count == 3 { Player::Second } else { Player::First };
        // A choice takes one search, and the stones that follow it take another.
        let searches = if count == 0 { 1 } else { 2 };
        while game.to_act() == Some(seat) && goes_on(&game) {
            game.play(
                self.computer
                    .act(&game, None, &self.own_limit(searches))
                    .context("no move was found")?,
            )?;
        }
        Ok((game, seat))
    }
}
