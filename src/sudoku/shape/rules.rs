//! The rules of a puzzle, as they are stored. They are plain data, and may be wrong: `Shape::new` checks them.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::clues::{Cage, Clue, ClueFault, Diagonal};
use super::{Cell, Cells, MAX_SIDE};

const SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;

/// A 16×16 grid with a sign on every wall has 480.
pub const MOST_CLUES: usize = 1000;

/// In a draft, the label of a cell whose region is not drawn yet.
pub const NO_REGION: u8 = 0;

/// The default is the classic 9×9 grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    #[serde(rename = "size")]
    pub side: usize,
    /// For a jigsaw, the region of each cell in reading order, from 1. Otherwise the grid has boxes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<Vec<u8>>,
    /// Both long diagonals hold every digit too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub diagonals: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cages: Vec<Cage>,
    /// The clues that have no field of their own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<Clue>,
}

/// Why rules describe no grid. Regions, cages and clues are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    Side(usize),
    /// This side has no usual boxes, so it needs regions.
    NoBoxes(usize),
    /// There are so many region labels, which is not one for each cell.
    Labels(usize),
    RegionSize {
        region: usize,
        cells: usize,
    },
    CageSize {
        cage: usize,
        cells: usize,
    },
    OutsideGrid(Cell),
    InTwoCages(Cell),
    ClueCount(usize),
    Clue {
        number: usize,
        rule: &'static str,
        fault: ClueFault,
    },
}

impl Default for Rules {
    fn default() -> Self {
        Self { side: 9, regions: None, diagonals: false, cages: Vec::new(), clues: Vec::new() }
    }
}

impl Rules {
    /// The usual boxes, if this side has any, and no other rule.
    pub fn of_side(side: usize) -> Self {
        Self { side, ..Self::default() }
    }

    /// The rows and columns of a box, unless the grid is a jigsaw.
    pub fn box_size(&self) -> Option<(usize, usize)> {
        let rows = match self.side {
            _ if self.regions.is_some() => return None,
            4 | 6 | 8 => 2,
            9 | 12 => 3,
            16 => 4,
            _ => return None,
        };
        Some((rows, self.side / rows))
    }

    /// All that the puzzle asks beyond its rows, columns and regions.
    pub(super) fn all_clues(&self) -> Vec<Clue> {
        let mut clues = Vec::new();
        if self.diagonals {
            clues.extend(Diagonal::BOTH.map(Clue::Diagonal));
        }
        clues.extend(self.cages.iter().copied().map(Clue::Cage));
        clues.extend_from_slice(&self.clues);
        clues
    }

    /// The region of each cell in reading order, from 0.
    pub(super) fn region_of_each_cell(&self) -> Result<Vec<u8>, RulesError> {
        let side = self.side;
        if !SIDES.contains(&side) {
            return Err(RulesError::Side(side));
        }
        let Some(labels) = &self.regions else {
            let box_size = self.box_size().ok_or(RulesError::NoBoxes(side))?;
            return Ok(box_labels(box_size).into_iter().map(|label| label as u8).collect());
        };
        if labels.len() != side * side {
            return Err(RulesError::Labels(labels.len()));
        }
        // `NO_REGION` becomes a number that no region has.
        Ok(labels.iter().map(|label| label.wrapping_sub(1)).collect())
    }

    pub(super) fn check_region_sizes(&self) -> Result<(), RulesError> {
        let Some(labels) = &self.regions else { return Ok(()) };
        for region in 1..=self.side {
            let cells = labels.iter().filter(|&&label| usize::from(label) == region).count();
            if cells != self.side {
                return Err(RulesError::RegionSize { region, cells });
            }
        }
        Ok(())
    }

    /// A sum that no digits can make is not checked here: such a puzzle merely has no solution.
    pub(super) fn check_cages(&self, grid: Cells) -> Result<(), RulesError> {
        let mut caged = Cells::NONE;
        for (index, &Cage { cells, .. }) in self.cages.iter().enumerate() {
            if !(1..=self.side).contains(&cells.len()) {
                return Err(RulesError::CageSize { cage: index + 1, cells: cells.len() });
            }
            if let Some(cell) = (cells - grid).first() {
                return Err(RulesError::OutsideGrid(cell));
            }
            if let Some(cell) = (cells & caged).first() {
                return Err(RulesError::InTwoCages(cell));
            }
            caged = caged | cells;
        }
        Ok(())
    }

    pub(super) fn check_clues(&self, grid: Cells) -> Result<(), RulesError> {
        if self.clues.len() > MOST_CLUES {
            return Err(RulesError::ClueCount(self.clues.len()));
        }
        for (index, clue) in self.clues.iter().enumerate() {
            let checked = match clue.path().into_iter().find(|&cell| !grid.contains(cell)) {
                Some(cell) => Err(ClueFault::OutsideGrid(cell)),
                None => clue.check(self.side),
            };
            checked.map_err(|fault| RulesError::Clue { number: index + 1, rule: clue.kind(), fault })?;
        }
        Ok(())
    }
}

/// In English, as the detail of a damaged file.
impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Side(side) => write!(f, "size {side} is not from {} to {}", SIDES.start(), SIDES.end()),
            Self::NoBoxes(side) => write!(f, "a grid of size {side} needs regions"),
            Self::Labels(count) => write!(f, "{count} region labels are not one for each cell"),
            Self::RegionSize { region, cells } => write!(f, "region {region} has {cells} cells"),
            Self::CageSize { cage, cells } => write!(f, "cage {cage} has {cells} cells"),
            Self::OutsideGrid(cell) => write!(f, "{cell} is outside the grid"),
            Self::InTwoCages(cell) => write!(f, "{cell} is in two cages"),
            Self::ClueCount(count) => write!(f, "{count} clues are more than {MOST_CLUES}"),
            Self::Clue { number, rule, fault } => write!(f, "clue {number} ({rule}): {fault}"),
        }
    }
}

/// The region of each cell in reading order, from 0, in a grid whose boxes have so many rows and columns. A 4×4 grid has:
///
/// ```text
/// 0 0 1 1
/// 0 0 1 1
/// 2 2 3 3
/// 2 2 3 3
/// ```
pub fn box_labels((rows, columns): (usize, usize)) -> Vec<usize> {
    let side = rows * columns;
    let boxes_across = side / columns;
    (0..side * side).map(|index| index / side / rows * boxes_across + index % side / columns).collect()
}

/// The same regions, numbered from 1 in the order in which they first appear: `7 7 0 4` becomes `1 1 2 3`.
///
/// A hint names a region by its number, which a player finds by counting from the top left.
pub fn numbered_in_reading_order(labels: &[usize]) -> Vec<u8> {
    let (mut met, mut numbers) = (Vec::new(), Vec::new());
    for label in labels {
        if !met.contains(&label) {
            met.push(label);
        }
        let number = 1 + met.iter().take_while(|&&earlier| earlier != label).count();
        numbers.push(u8::try_from(number).unwrap_or(u8::MAX));
    }
    numbers
}
