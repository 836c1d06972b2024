//! The law of leftovers: in a jigsaw, what some regions leave uncovered of as many lines holds the same digits
//! as what they cover beyond those lines.

use std::ops::ControlFlow::Continue;

use crate::sudoku::coach::{Findings, Flow, Position, Reason};
use crate::sudoku::{Cells, Digits};

/// Larger leftovers hold nearly every digit, and are too scattered to take in.
const MOST_CELLS: usize = 5;
/// The tenths added for each cell past the first on either side.
const EACH_FURTHER_CELL: u8 = 3;

pub fn law(position: &Position, findings: &mut Findings) -> Flow {
    let shape = position.shape();
    let placed =
        |cells: Cells| cells.into_iter().filter_map(|cell| position.placed(cell)).collect::<Digits>();
    let possible =
        |cells: Cells| cells.into_iter().map(|cell| position.possible_digits(cell)).collect::<Digits>();
    for leftovers in shape.leftovers().iter().take_while(|found| found.inside.len() <= MOST_CELLS) {
        let surcharge = (leftovers.inside.len() - 1) as u8 * EACH_FURTHER_CELL;
        for (one, other) in [(leftovers.inside, leftovers.outside), (leftovers.outside, leftovers.inside)] {
            let reason =
                |held| move || Reason::Leftovers { leftovers: Box::new(leftovers.clone()), from: one, held };
            findings.eliminate(surcharge, position.other_than(other, possible(one)), reason(None))?;
            for digit in placed(one) - placed(other) {
                let places = position.places(digit) & other;
                // With one place, it is simpler to say that the cell has no other digit.
                let eliminated = match places.single() {
                    _ if places.is_empty() => continue,
                    Some(_) => position.other_than(places, digit),
                    None => position.among(shape.common_peers(places), digit),
                };
                findings.eliminate(surcharge, eliminated, reason(Some(digit)))?;
            }
        }
    }
    Continue(())
}
