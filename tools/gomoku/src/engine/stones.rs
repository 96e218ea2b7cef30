//! A position as the protocol has it: own and opposing stones, at `x,y` from the top left.

use anyhow::{Context, Result, anyhow, bail};
use gomoku_rules::{Board, Colour, Point, Size, WinRule};

#[derive(Clone)]
pub(super) struct Stones {
    pub(super) size: Size,
    /// Each with whether it is the engine's own.
    pub(super) placed: Vec<(Point, bool)>,
    pub(super) is_own_turn: bool,
}

impl Stones {
    pub(super) fn none(size: Size) -> Self {
        Self { size, placed: Vec::new(), is_own_turn: true }
    }

    /// From lines of `x,y,1` and `x,y,2`.
    pub(super) fn from_lines(size: Size, lines: &[String]) -> Result<Self> {
        let stone = |line: &String| match line.rsplit_once(',').map(|(at, f)| (at, f.trim())) {
            Some((at, owner @ ("1" | "2"))) if at.contains(',') => {
                Ok((read(at, size)?, owner == "1"))
            }
            _ => bail!("{line:?} is not x,y,1 or x,y,2"),
        };
        Ok(Self { placed: lines.iter().map(stone).collect::<Result<_>>()?, ..Self::none(size) })
    }

    pub(super) fn with(&self, point: Point, is_own: bool) -> Self {
        Self {
            size: self.size,
            placed: [&self.placed[..], &[(point, is_own)]].concat(),
            is_own_turn: !is_own,
        }
    }

    /// The board, and the engine's colour on it. Only Renju tells the colours apart: White is the
    /// one with fewer stones when it is to move.
    pub(super) fn board(&self, rule: WinRule) -> Result<(Board, Colour)> {
        let own_stones = self.placed.iter().filter(|stone| stone.1).count();
        let is_white = rule == WinRule::Renju
            && 2 * own_stones < self.placed.len() + usize::from(!self.is_own_turn);
        let (mut board, own) =
            (Board::new(self.size, rule), if is_white { Colour::White } else { Colour::Black });
        for &(point, is_own) in &self.placed {
            let placed = board.place(point, if is_own { own } else { own.other() });
            placed.map_err(|_| anyhow!("{} is taken", write(point, self.size)))?;
        }
        Ok((board, own))
    }
}

pub(super) fn read(text: &str, size: Size) -> Result<Point> {
    let lines = size.lines();
    let number = |text: &str| text.trim().parse().ok().filter(|&number: &u8| number < lines);
    (text.split_once(','))
        .and_then(|(x, y)| Some(Point::new(number(x)?, lines - 1 - number(y)?)))
        .with_context(|| format!("{text:?} is not a point from 0,0 to {0},{0}", lines - 1))
}

pub(super) fn coordinates(point: Point, size: Size) -> (u8, u8) {
    (point.column, size.lines() - 1 - point.row)
}

pub(super) fn write(point: Point, size: Size) -> String {
    let (x, y) = coordinates(point, size);
    format!("{x},{y}")
}
