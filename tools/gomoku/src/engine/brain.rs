use anyhow::{Context, Result, anyhow, bail, ensure};
use gomoku_engine::{Computer, Rung};
use gomoku_rules::{
    Action, Board, Choice, Colour, Game, Opening, Player, Point, Settings, Size, WinRule,
};

use super::info::Info;

/// The protocol knows only own and opposing stones. They are kept as if its own were black.
const OWN: Colour = Colour::Black;

/// The game as the manager has described it. A command that fails changes nothing.
pub(super) struct Brain {
    pub(super) info: Info,
    rung: Rung,
    computer: Computer,
    size: Option<Size>,
    stones: Vec<(Point, Colour)>,
}

impl Brain {
    pub(super) fn new(rung: Rung, seed: u64) -> Self {
        Self {
            info: Info::default(),
            rung,
            computer: Computer::at_rung(rung, seed),
            size: None,
            stones: Vec::new(),
        }
    }

    pub(super) fn start(&mut self, size: &str) -> Result<String> {
        let lines = size.parse().map_err(|_| anyhow!("{size:?} is not a board size"))?;
        self.size = Some(Size::new(lines)?);
        self.restart()
    }

    pub(super) fn restart(&mut self) -> Result<String> {
        self.size()?;
        self.stones.clear();
        Ok("OK".into())
    }

    pub(super) fn take_back(&mut self, text: &str) -> Result<String> {
        let point = self.read(text)?;
        let found = self.stones.iter().position(|&(stone, _)| stone == point);
        self.stones.remove(found.with_context(|| format!("{text} has no stone"))?);
        Ok("OK".into())
    }

    pub(super) fn begin(&mut self) -> Result<String> {
        self.answer(self.stones.clone())
    }

    pub(super) fn turn(&mut self, text: &str) -> Result<String> {
        let theirs = (self.read(text)?, OWN.other());
        self.answer(self.stones.iter().copied().chain([theirs]).collect())
    }

    pub(super) fn board(&mut self, lines: &[String]) -> Result<String> {
        let stone = |line: &String| match line.rsplit_once(',').map(|(at, f)| (at, f.trim())) {
            Some((at, "1")) if at.contains(',') => Ok((self.read(at)?, OWN)),
            Some((at, "2")) if at.contains(',') => Ok((self.read(at)?, OWN.other())),
            _ => bail!("{line:?} is not x,y,1 or x,y,2"),
        };
        self.answer(lines.iter().map(stone).collect::<Result<_>>()?)
    }

    pub(super) fn swap2_board(&mut self, lines: &[String]) -> Result<String> {
        let given = lines.len();
        ensure!(matches!(given, 0 | 3 | 5), "Swap2 has 0, 3 or 5 stones, not {given}");
        let mut game = Game::new(Settings::new(self.size()?, self.info.rule()?, Opening::Swap2)?);
        for (index, line) in lines.iter().enumerate() {
            if index == 3 {
                game.play(Action::Choose(Choice::AddTwo))?;
            }
            game.play(Action::Place(self.read(line)?)).map_err(|_| anyhow!("{line} is taken"))?;
        }
        let seat = if given == 3 { Player::Second } else { Player::First };
        // A choice takes one search, and the stones that follow it take another.
        let searches = if given == 0 { 1 } else { 2 };
        while game.to_act() == Some(seat) {
            let limit = self.info.limit(self.rung, searches);
            game.play(self.computer.act(&game, &limit).context("no move was found")?)?;
        }

        // While the colours are open, a `TURN` can follow only if the opponent takes White.
        let colour = game.colour_of(seat).unwrap_or(Colour::Black);
        let owner = |stone| if stone == colour { OWN } else { OWN.other() };
        self.stones = game.board().stones().map(|(point, stone)| (point, owner(stone))).collect();
        let size = game.board().size();
        let added: Vec<String> = game.stones().skip(given).map(|at| write(at, size)).collect();
        Ok(if added.is_empty() { "SWAP".into() } else { added.join(" ") })
    }

    /// Moves in the position that `stones` make, and keeps the result.
    fn answer(&mut self, mut stones: Vec<(Point, Colour)>) -> Result<String> {
        let (size, limit) = (self.size()?, self.info.limit(self.rung, 1));
        let rule = Settings::new(size, self.info.rule()?, Opening::Standard)?.rule();
        // Only Renju tells the colours apart. White is the one with fewer stones when it is to move.
        let own_stones = stones.iter().filter(|stone| stone.1 == OWN).count();
        let own = if rule == WinRule::Renju && 2 * own_stones < stones.len() {
            Colour::White
        } else {
            OWN
        };
        let mut board = Board::new(size, rule);
        for &(point, owner) in &stones {
            let colour = if owner == OWN { own } else { own.other() };
            board.place(point, colour).map_err(|_| anyhow!("{} is taken", write(point, size)))?;
        }
        let last = stones.iter().rfind(|&&(_, colour)| colour != OWN).map(|&(point, _)| point);
        let point = self.computer.reply(&board, own, last, &limit).context(if board.is_full() {
            "the board is full"
        } else {
            "every empty point is forbidden"
        })?;
        stones.push((point, OWN));
        self.stones = stones;
        Ok(write(point, size))
    }

    fn size(&self) -> Result<Size> {
        self.size.context("START must come first")
    }

    /// Reads `x,y`, which count from the top left.
    fn read(&self, text: &str) -> Result<Point> {
        let lines = self.size()?.lines();
        let number = |text: &str| text.trim().parse().ok().filter(|&number: &u8| number < lines);
        (text.split_once(','))
            .and_then(|(x, y)| Some(Point::new(number(x)?, lines - 1 - number(y)?)))
            .with_context(|| format!("{text:?} is not a point from 0,0 to {0},{0}", lines - 1))
    }
}

fn write(point: Point, size: Size) -> String {
    format!("{},{}", point.column, size.lines() - 1 - point.row)
}
