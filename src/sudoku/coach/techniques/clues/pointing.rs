//! Pointing through clues. If a box has its 5 in one of two neighbours, and neighbours are never consecutive, then
//! neither of them is 4 or 6. Under the rule of the knight's move, a cell far from the box may see both.

use super::sketch::Sketch;
use crate::sudoku::coach::Remark;
use crate::sudoku::{Candidate, Cell, Cells, Digit, MAX_SIDE, Unit};

/// With more choices than this, a player would not see that they all agree.
pub const MOST_CHOICES: usize = 4;

/// For each digit, some cells.
type Places = [Cells; MAX_SIDE];

pub fn from_every_place(sketch: &mut Sketch, unit: Unit, digit: Digit) {
    let choices = sketch.position.among(sketch.shape().cells_of(unit), digit);
    from_every_choice(sketch, Some(unit), choices);
}

/// With no dot beside a cell that is 5 or 8, there is no 4: it is next to the one and half of the other.
pub fn from_every_digit(sketch: &mut Sketch, cell: Cell) {
    if sketch.position.digits(cell).len() <= MOST_CHOICES {
        from_every_choice(sketch, None, sketch.position.candidates(cell.into()));
    }
}

fn from_every_choice(sketch: &mut Sketch, unit: Option<Unit>, choices: Vec<Candidate>) {
    let (position, shape) = (sketch.position, sketch.shape());
    if !(2..=MOST_CHOICES).contains(&choices.len()) {
        return;
    }

    let mut looked_at: Cells = choices.iter().map(|choice| choice.cell).collect();
    let mut by_all: Places = [Cells::NONE; MAX_SIDE];
    shape.digits().into_iter().for_each(|digit| by_all[digit.index()] = position.places(digit));
    if unit.is_some() {
        // Plain pointing and claiming do this much.
        let own = choices[0].digit.index();
        by_all[own] = by_all[own] - shape.rest_of_units_holding(looked_at);
    }

    for &choice in &choices {
        let by_this = ruled_out_by(choice, sketch, &mut looked_at);
        by_all = std::array::from_fn(|index| by_all[index] & by_this[index]);
        if by_all.iter().all(|cells| cells.is_empty()) {
            return;
        }
    }
    let excluded = shape.digits().into_iter().flat_map(|digit| position.among(by_all[digit.index()], digit));
    sketch.note(Remark::Pointing { unit, choices }, looked_at, excluded.collect());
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
