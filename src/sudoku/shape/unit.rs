//! The name of a unit. Its cells depend on the shape.

use super::cell::Cell;

/// A group of cells that holds every digit exactly once. Each kind counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    Row(u8),
    Column(u8),
    Box(u8),
    /// What a jigsaw has in the place of a box.
    Region(u8),
    /// 0 starts at the top left corner, and 1 at the top right.
    Diagonal(u8),
    /// An extra region, such as one of a windoku's windows. They count in the order of their clues.
    Area(u8),
    /// The cells that have this place in their boxes, under the rule of disjoint groups.
    Group(u8),
}

impl Unit {
    pub fn row_of(cell: Cell) -> Self {
        Self::Row(cell.row() as u8)
    }

    pub fn column_of(cell: Cell) -> Self {
        Self::Column(cell.column() as u8)
    }

    /// Its English name and its number from 1.
    pub fn name(self) -> (&'static str, u8) {
        match self {
            Self::Row(index) => ("row", index + 1),
            Self::Column(index) => ("column", index + 1),
            Self::Box(index) => ("box", index + 1),
            Self::Region(index) => ("region", index + 1),
            Self::Diagonal(index) => ("diagonal", index + 1),
            Self::Area(index) => ("area", index + 1),
            Self::Group(index) => ("group", index + 1),
        }
    }

    /// A jigsaw's region counts as one.
    pub fn is_box(self) -> bool {
        matches!(self, Self::Box(_) | Self::Region(_))
    }
}
