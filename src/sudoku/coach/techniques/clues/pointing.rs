//! Pointing through clues. If a box has its 5 in one of two neighbours, and neighbours are never consecutive, then
//! neither of them is 4 or 6. Under the rule of the knight's move, a cell far from the box may see both.

use super::sketch::Sketch;
use crate::sudoku::coach::Remark;
use crate::sudoku::{Candidate, Cells, Digit, MAX_SIDE, Unit};

/// With more places than this, a player would not see that they all agree.
pub const MOST_PLACES: usize = 4;

/// For each digit, some cells.
type Places = [Cells; MAX_SIDE];

pub fn from_every_place(sketch: &mut Sketch, unit: Unit, digit: Digit) {
    let (position, shape) = (sketch.position, sketch.shape());
    let places = position.places_in(unit, digit);
    if !(2..=MOST_PLACES).contains(&places.len()) {
        return;
    }

    let mut by_all: Places = [Cells::NONE; MAX_SIDE];
    shape.digits().into_iter().for_each(|each| by_all[each.index()] = position.places(each));
    // Plain pointing and claiming do this much.
    by_all[digit.index()] = by_all[digit.index()] - shape.rest_of_units_holding(places) - places;

    let mut looked_at = places;
    for cell in places {
        let by_this = ruled_out_by(Candidate::new(cell, digit), sketch, &mut looked_at);
        by_all = std::array::from_fn(|index| by_all[index] & by_this[index]);
        if by_all.iter().all(|cells| cells.is_empty()) {
            return;
        }
    }
    let excluded = shape.digits().into_iter().flat_map(|each| position.among(by_all[each.index()], each));
    sketch.note(Remark::Pointing { unit, digit }, looked_at, excluded.collect());
}

/// It adds to `looked_at` the cells of the clues for which more than the two candidates matter.
fn ruled_out_by(entry: Candidate, sketch: &mut Sketch, looked_at: &mut Cells) -> Places {
    let (shape, mut exclusions) = (sketch.shape(), Vec::new());
    let before = std::mem::replace(&mut sketch.possible[entry.cell], entry.digit.into());
    for demand in shape.demands_on(entry.cell).iter().map(|&demand| &shape.demands()[demand]) {
        if !demand.is_cage() {
            demand.condition.narrow(&sketch.possible, shape.side(), &mut exclusions);
            *looked_at = *looked_at | if demand.cells.len() > 2 { demand.cells } else { Cells::NONE };
        }
    }
    sketch.possible[entry.cell] = before;

    let mut ruled_out = [Cells::from(entry.cell); MAX_SIDE];
    ruled_out[entry.digit.index()] = shape.peers(entry.cell);
    for gone in exclusions {
        gone.digits
            .into_iter()
            .for_each(|digit| ruled_out[digit.index()] = ruled_out[digit.index()] | gone.cell);
    }
    ruled_out
}
