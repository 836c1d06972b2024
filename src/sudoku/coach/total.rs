//! What a killer's sums say of its blank cells, and the arguments that are made from that.

use super::techniques::sums::totals::{of_cages, of_zone};
use super::{Position, Via};
use crate::sudoku::{Cage, Cells, Digit, Digits, Shape, Unit, Zone};

/// That the digits of the `inside` cells, less those of the `outside` cells, make `amount`. All are blank.
///
/// ```text
/// A A B B      A row of a 4×4 adds up to 10. If cage A makes 3 and cage B makes 9, then
/// . . . B      the innies r1c3 and r1c4 make 10 − 3 = 7:    inside  {r1c3, r1c4}, amount 7;
///              the outie r2c4 is 3 + 9 − 10 = 2:            outside {r2c4},       amount −2.
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Total {
    pub source: TotalSource,
    pub inside: Cells,
    pub outside: Cells,
    pub amount: isize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TotalSource {
    /// Its sum, less the digits placed in it. No cell is outside.
    Cage(Cage),
    /// The rule of 45.
    Zone(Zone),
}

impl Total {
    /// The one that a [`Via::Sum`] speaks of, in the position of its chain.
    pub fn of(cells: Cells, zone: Option<usize>, position: &Position) -> Option<Self> {
        let cages: Vec<Self> = of_cages(position, position.blanks()).collect();
        let totals = match zone {
            Some(zone) => of_zone(position, position.shape().zones().get(zone)?, &cages, cells.len()),
            None => cages,
        };
        totals.into_iter().find(|total| total.cells() == cells)
    }

    pub(super) fn via(&self, shape: &Shape) -> Via {
        let is_its_own = |zone: &Zone| matches!(&self.source, TotalSource::Zone(own) if own == zone);
        Via::Sum { cells: self.cells(), zone: shape.zones().iter().position(is_its_own) }
    }

    pub fn cells(&self) -> Cells {
        self.inside | self.outside
    }

    /// What the cells add up to, unless some are inside and some outside.
    pub fn sum(&self) -> Option<usize> {
        match (self.inside.is_empty(), self.outside.is_empty()) {
            (_, true) => self.amount.try_into().ok(),
            (true, _) => (-self.amount).try_into().ok(),
            _ => None,
        }
    }
}

/// How a step follows from a total. The combinations listed are those that the candidates allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// One cell is left, so it is the sum.
    LastCell,
    /// No combination has a use for the candidates that go.
    Combinations(Vec<Digits>),
    /// The same where digits may repeat, or some cells are subtracted: each way was tried.
    EveryWay,
    /// Every combination has this digit, which leaves the cells that see all its places.
    Required { combinations: Vec<Digits>, digit: Digit },
    /// The unit has this digit only in the cage, so only the combinations that have it are `left`.
    Claimed { unit: Unit, digit: Digit, left: Vec<Digits> },
    /// Each of the `spoiled` combinations would leave nothing for a cell or a cage that sees the whole cage.
    Clash { spoiled: Vec<(Digits, Cells)>, left: Vec<Digits> },
}
