//! Shorthands for the classic shape.

use super::{Cell, Cells, Digit, Digits, Shape, Unit};

impl Cell {
    pub fn new(index: usize) -> Self {
        Self::at(index / 9, index % 9)
    }
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Cells::ALL.into_iter()
    }
    pub fn index(self) -> usize {
        self.row() * 9 + self.column()
    }
    pub fn block(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }
    pub fn units(self) -> [Unit; 3] {
        [Unit::Box(self.block() as u8), Unit::Row(self.row() as u8), Unit::Column(self.column() as u8)]
    }
    pub fn peers(self) -> Cells {
        Shape::classic().peers(self)
    }
    pub fn opposite(self) -> Self {
        Shape::classic().opposite(self)
    }
    pub fn moved(self, by: (isize, isize)) -> Self {
        Shape::classic().moved(self, by)
    }
}

impl Unit {
    pub fn rows() -> impl Iterator<Item = Self> + Clone {
        Shape::classic().rows()
    }
    pub fn columns() -> impl Iterator<Item = Self> + Clone {
        Shape::classic().columns()
    }
    pub fn boxes() -> impl Iterator<Item = Self> + Clone {
        Shape::classic().boxes()
    }
    pub fn lines() -> impl Iterator<Item = Self> + Clone {
        Shape::classic().lines()
    }
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Shape::classic().units()
    }
    pub fn cells(self) -> Cells {
        Shape::classic().cells_of(self)
    }
}

impl Cells {
    pub const ALL: Self = Self([0x01ff_01ff_01ff_01ff, 0x01ff_01ff_01ff_01ff, 0x01ff, 0]);
    pub fn common_peers(self) -> Self {
        Shape::classic().common_peers(self)
    }
    pub fn units(self) -> impl Iterator<Item = Unit> {
        Shape::classic().units_holding(self)
    }
}

impl From<Unit> for Cells {
    fn from(unit: Unit) -> Self {
        unit.cells()
    }
}

impl Digit {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::nth)
    }
}

impl Digits {
    pub const ALL: Self = Self::lowest(9);
}
