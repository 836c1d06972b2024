//! Positions written as a few facts about an empty grid, and a proof by trying every case.

use itertools::{Itertools, iproduct};

use crate::sudoku::coach::Position;
use crate::sudoku::{Candidate, Cell, Cells, Digit, Grid, Shape};

/// `r12c3 r5c5` is r1c3, r2c3 and r5c5.
fn cells(text: &str) -> Vec<Cell> {
    let numbers = |text: &str| text.bytes().map(|byte| usize::from(byte - b'1')).collect_vec();
    let block = |text: &str| {
        let (rows, columns) = text[1..].split_once('c').unwrap();
        iproduct!(numbers(rows), numbers(columns)).map(|(row, column)| Cell::at(row, column))
    };
    text.split_whitespace().flat_map(block).collect()
}

/// `r1c15:34` is the 3 and the 4 of r1c1 and of r1c5.
pub fn candidates(text: &str) -> Vec<Candidate> {
    let (places, digits) = text.split_once(':').unwrap();
    let digits = digits.bytes().map(|byte| Digit::new(byte - b'0').unwrap());
    iproduct!(cells(places), digits).map(|(cell, digit)| Candidate::new(cell, digit)).sorted().collect()
}

/// Facts, each of which says that one of its candidates is true. They are separated by commas:
///
/// - `given r1c1:5`: the cell is filled.
/// - `cell r1c1:12`: the cell has no other candidate.
/// - `row r1c15:5`, `column …`, `box …`: the digit has no other place in that unit.
pub struct Facts {
    givens: Grid,
    ruled_out: Vec<Candidate>,
    choices: Vec<Vec<Candidate>>,
}

impl Facts {
    pub fn read(text: &str) -> Self {
        let shape = Shape::classic();
        let mut facts = Self { givens: Grid::default(), ruled_out: Vec::new(), choices: Vec::new() };
        for (kind, text) in text.split_terminator(", ").map(|fact| fact.split_once(' ').unwrap()) {
            let choices = candidates(text);
            let Candidate { cell, digit } = choices[0];
            let (cells, digits) = match shape.units_of(cell).iter().find(|unit| unit.name().0 == kind) {
                Some(&unit) => (shape.cells_of(unit), digit.into()),
                None => (Cells::from(cell), shape.digits()),
            };
            if kind == "given" {
                facts.givens[cell] = Some(digit);
            }
            let all = iproduct!(cells, digits).map(|(cell, digit)| Candidate::new(cell, digit));
            facts.ruled_out.extend(all.filter(|candidate| !choices.contains(candidate)));
            facts.choices.push(choices);
        }
        facts
    }

    pub fn position(&self) -> Position<'_> {
        let mut position = Position::new(&self.givens, true);
        self.ruled_out.iter().for_each(|&candidate| position.remove(candidate));
        position
    }

    /// Whether a candidate is true, or else false, however one is picked from each fact without a clash.
    /// This knows nothing of techniques or shapes.
    pub fn prove(&self, target: Candidate, is_true: bool) -> bool {
        let clash = |a: &Candidate, b: &Candidate| {
            let homes = |cell: Cell| [cell.row(), cell.column(), cell.row() / 3 * 3 + cell.column() / 3];
            let share_a_unit = homes(a.cell).into_iter().zip(homes(b.cell)).any(|(a, b)| a == b);
            if a.cell == b.cell { a.digit != b.digit } else { a.digit == b.digit && share_a_unit }
        };
        let picks = self.choices.iter().multi_cartesian_product();
        let valid =
            picks.filter(|pick| !pick.iter().tuple_combinations().any(|(a, b)| clash(a, b))).collect_vec();
        assert!(!valid.is_empty(), "the facts contradict each other");
        valid
            .iter()
            .all(|pick| pick.iter().any(|&at| if is_true { *at == target } else { clash(at, &target) }))
    }
}
