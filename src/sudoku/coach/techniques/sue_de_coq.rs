//! Sue de Coq: cells where a line crosses a box, with more cells in the line and more in the box.
//!
//! Take r1c1 and r1c2 with {1,2,3,4} between them, r1c7 {1,2} in their row and r2c1 {3,4} in their box. These
//! are four cells with four digits, none of which can be there twice, so all are there. The rest of the row
//! has no 1 or 2, and the rest of the box no 3 or 4.

use itertools::{Itertools, iproduct};

use super::sets::subsets;
use super::shortlist::{PatternCost, Shortlist};
use crate::sorting::sorted_set;
use crate::sudoku::coach::{CellSet, Findings, Flow, Pattern, Position};
use crate::sudoku::{Cells, Digits};

/// The cells taken from a crossing: all that a box of the largest grid shares with a line.
const MOST_IN_CROSSING: usize = 4;
/// The most candidates that the cells on one side have beyond their number.
const MOST_SPARE: usize = 2;
const USUAL_CELLS: usize = 5;

pub fn search(position: &Position, findings: &mut Findings) -> Flow {
    let (shape, mut shortlist) = (position.shape(), Shortlist::default());
    let with_sets = |unit| (position.blanks_in(unit), subsets(position, unit, MOST_SPARE));
    let lines = shape.lines().map(with_sets).collect_vec();
    let boxes = shape.boxes().map(with_sets).collect_vec();
    for ((line, line_sets), (block, box_sets)) in iproduct!(&lines, &boxes) {
        let shared = *line & *block;
        for crossing in (2..=MOST_IN_CROSSING).flat_map(|size| shared.into_iter().combinations(size)) {
            let digits: Digits = crossing.iter().map(|&cell| position.digits(cell)).collect();
            if digits.len() >= crossing.len() + 2 {
                complete(position, crossing.into(), digits, [line_sets, box_sets], &mut shortlist);
            }
        }
    }
    shortlist.report(findings)
}

/// Looks for a side in the line and one in the box that between them use up the crossing's spare digits.
fn complete(
    position: &Position,
    crossing: Cells,
    digits: Digits,
    sets: [&[CellSet]; 2],
    shortlist: &mut Shortlist,
) {
    // The cells of a side that have to take one of the crossing's digits.
    let uses = |side: &CellSet| side.cells.len().saturating_sub((side.digits - digits).len());
    let [in_line, in_box] = sets.map(|sets| {
        sets.iter()
            .filter(|side| !side.cells.meets(crossing) && uses(side) > 0 && !digits.within(side.digits))
            .collect_vec()
    });
    for (&first, &second) in iproduct!(in_line, in_box) {
        if (first.digits & second.digits & digits).is_empty()
            && !first.cells.meets(second.cells)
            && crossing.len() + uses(&first) + uses(&second) == digits.len()
        {
            let eliminated = [(first, second), (second, first)].into_iter().flat_map(|(side, other)| {
                let rest = position.shape().cells_of(side.unit) - crossing - side.cells;
                position.among(rest, side.digits | (digits - other.digits))
            });
            let cost = PatternCost::by_size((crossing | first.cells | second.cells).len(), USUAL_CELLS);
            let pattern = || Pattern::SueDeCoq { crossing, digits, sides: [first, second] };
            shortlist.offer(cost, sorted_set(eliminated.collect()), pattern);
        }
    }
}
