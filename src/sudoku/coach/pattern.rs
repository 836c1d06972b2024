//! The named patterns that have an argument of their own, with all that it takes to draw and to tell each.

use crate::sudoku::{Cell, Cells, Digit, Digits, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Skyscraper, kite, turbot fish and empty rectangle. The near ends of the links share the `bridge`, so
    /// one of the far ends has the digit. In an empty rectangle the box comes second.
    TwoLinks { digit: Digit, links: [StrongLink; 2], bridge: Unit },
    /// A fin has the digit, or else the bases have it in the covers. A franken fish may have no fin.
    Fish { digit: Digit, bases: Vec<Unit>, covers: Vec<Unit>, fins: Cells },
    /// Both `ends` are `digit` or `link`. If both were `link`, the unit would have no place for it.
    WWing { ends: [Cell; 2], digit: Digit, link: Digit, unit: Unit },
    /// One colour has the first digit and the other the second, or the reverse.
    RemotePair { digits: Digits, cluster: Cluster },
    /// One colour has the digit in all its cells. It is not the first, if two cells of the first `clash`.
    Colouring { digit: Digit, cluster: Cluster, clash: Option<[Cell; 2]> },
    /// The first colours of the clusters see each other at the `bridge`, so one of the second colours has
    /// the digit. With a `second_bridge`, the first colour of all sees both colours of the other cluster.
    MultiColouring {
        digit: Digit,
        clusters: [Cluster; 2],
        bridge: [Cell; 2],
        second_bridge: Option<[Cell; 2]>,
    },
    /// If `far` were `digit`, both `sides` would be `locked`, and `anchor` would be `digit`.
    HiddenRectangle { anchor: Cell, far: Cell, sides: Cells, digit: Digit, locked: Digit },
    /// The unique rectangle of type 6: the `lines` have the digit on one diagonal or on the other, and the
    /// diagonal of `pairs` can only be `digit` or `other`.
    CrossedRectangle { pairs: Cells, others: Cells, lines: [Unit; 2], digit: Digit, other: Digit },
    /// No corner is a given, so the diagonals cannot hold one of `digits` each. Two blank corners can both
    /// escape that only with `extra`.
    AvoidableRectangle { diagonals: [Cells; 2], digits: [Digit; 2], extra: Option<Digit> },
    /// The crossing of a line and a box, with more cells in each. They need all their digits.
    SueDeCoq { crossing: Cells, digits: Digits, sides: [CellSet; 2] },
    /// Only one of two neighbours can hold the link between them, so the first or the last set holds each
    /// digit of `ends`.
    SetChain { sets: Vec<CellSet>, links: Vec<Digit>, ends: Digits },
    /// Two sets with two links: each set holds one link, and all its other digits.
    SetLoop { sets: [CellSet; 2], links: Digits },
    /// Each digit of the stem is taken from a petal, which then holds `digit`.
    DeathBlossom { stem: Cell, petals: Vec<(Digit, CellSet)>, digit: Digit },
}

/// A unit has a digit at one end or at the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub unit: Unit,
    pub near: Cells,
    pub far: Cells,
}

/// Some cells of a unit, and all their candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSet {
    pub unit: Unit,
    pub cells: Cells,
    pub digits: Digits,
}

/// Cells joined by links, the two ends of which always differ in colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cluster {
    pub colours: [Cells; 2],
    pub links: Vec<[Cell; 2]>,
}

impl Cluster {
    pub fn cells(&self) -> Cells {
        self.colours[0] | self.colours[1]
    }

    /// The same cluster with this colour first.
    pub fn starting_with(&self, colour: usize) -> Self {
        Self { colours: [self.colours[colour], self.colours[1 - colour]], links: self.links.clone() }
    }
}
