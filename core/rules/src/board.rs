use crate::{
    Cell, Colour, Direction, Illegal, Neighbours, Point, Shape, ShapeTable, Size, Threat, WinRule,
};

/// Stones on crossings, under a win rule. It knows nothing of turns or openings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    rule: WinRule,
    cells: Vec<Option<Colour>>,
    stone_count: usize,
}

/// An unbroken row of one colour, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub from: Point,
    pub to: Point,
}

impl Run {
    /// Its length.
    pub fn stones(self) -> u8 {
        self.from.distance(self.to) + 1
    }
}

impl Board {
    /// An empty board.
    pub fn new(size: Size, rule: WinRule) -> Self {
        Self { size, rule, cells: vec![None; size.area()], stone_count: 0 }
    }

    /// Its lines each way.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What wins on it.
    pub fn rule(&self) -> WinRule {
        self.rule
    }

    /// The stones of both colours.
    pub fn stone_count(&self) -> usize {
        self.stone_count
    }

    /// Whether no point is empty.
    pub fn is_full(&self) -> bool {
        self.stone_count == self.size.area()
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row) * usize::from(self.size.lines()) + usize::from(point.column)
    }

    /// The stone on a point. There is none off the board.
    pub fn stone(&self, point: Point) -> Option<Colour> {
        if self.size.contains(point) { self.cells[self.index(point)] } else { None }
    }

    /// Every stone, row by row from a1.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.size.points().filter_map(|point| Some((point, self.stone(point)?)))
    }

    /// Every empty point, row by row from a1.
    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self.stone(point).is_none())
    }

    pub(crate) fn check(&self, point: Point) -> Result<(), Illegal> {
        if !self.size.contains(point) {
            Err(Illegal::OffBoard(point, self.size))
        } else if self.stone(point).is_some() {
            Err(Illegal::Taken(point))
        } else {
            Ok(())
        }
    }

    /// Puts a stone on an empty point, whoever's turn it is.
    pub fn place(&mut self, point: Point, colour: Colour) -> Result<(), Illegal> {
        self.check(point)?;
        let index = self.index(point);
        self.cells[index] = Some(colour);
        self.stone_count += 1;
        Ok(())
    }

    /// Takes the stone off a point, if it has one.
    pub fn remove(&mut self, point: Point) {
        if self.stone(point).is_some() {
            let index = self.index(point);
            self.cells[index] = None;
            self.stone_count -= 1;
        }
    }

    /// A row of `colour` that wins, if there is one.
    pub fn winning_run(&self, colour: Colour) -> Option<Run> {
        let own = self.stones().filter(|&(_, stone)| stone == colour);
        let rule = self.rule.for_colour(colour);
        own.flat_map(|(point, _)| self.runs(point, colour)).find(|run| rule.wins(run.stones()))
    }

    /// The four rows that a stone of `colour` on `point` is part of, or would be.
    pub fn runs(&self, point: Point, colour: Colour) -> [Run; 4] {
        Direction::ALL.map(|direction| {
            let end = |step: i8| {
                let next = |&at: &Point| {
                    let next = self.size.walk(at, direction, step)?;
                    (self.stone(next) == Some(colour)).then_some(next)
                };
                std::iter::successors(Some(point), next).last().unwrap_or(point)
            };
            Run { from: end(-1), to: end(1) }
        })
    }

    /// Whether a stone of `colour` on `point` wins, or would.
    pub fn wins_at(&self, point: Point, colour: Colour) -> bool {
        self.runs(point, colour).iter().any(|run| self.rule.for_colour(colour).wins(run.stones()))
    }

    /// The empty points where a stone of `colour` would win.
    pub fn winning_points(&self, colour: Colour) -> impl Iterator<Item = Point> {
        self.empty_points().filter(move |&point| self.wins_at(point, colour))
    }

    /// What `colour` sees from `point` along one line.
    pub fn neighbours(&self, point: Point, colour: Colour, direction: Direction) -> Neighbours {
        let mut neighbours = Neighbours::EMPTY;
        for offset in Neighbours::OFFSETS {
            let cell = match self.size.walk(point, direction, offset).map(|at| self.stone(at)) {
                Some(None) => Cell::Empty,
                Some(Some(stone)) if stone == colour => Cell::Own,
                Some(Some(_)) | None => Cell::Blocked,
            };
            neighbours.fill(offset, cell);
        }
        neighbours
    }

    /// The shapes that a stone of `colour` on `point` is part of, or would be, on its four lines.
    /// Under Renju, a false three of Black's is no open three.
    pub fn shapes(&self, point: Point, colour: Colour) -> [Shape; 4] {
        let shapes = self.apparent_shapes(point, colour);
        if self.restricts(colour) { self.without_false_threes(point, shapes) } else { shapes }
    }

    /// The same, with each line judged by itself.
    pub(crate) fn apparent_shapes(&self, point: Point, colour: Colour) -> [Shape; 4] {
        let table = ShapeTable::for_rule(self.rule.for_colour(colour));
        Direction::ALL.map(|direction| table.shape(self.neighbours(point, colour, direction)))
    }

    /// The strongest thing that a stone of `colour` on `point` makes. A foul makes nothing.
    pub fn threat(&self, point: Point, colour: Colour) -> Threat {
        match self.restricts(colour) && self.foul(point).is_some() {
            true => Threat::None,
            false => Threat::of(self.shapes(point, colour)),
        }
    }
}
