//! How long a usual player takes over a puzzle.
//!
//! Most of a solve is spent looking for the next single, so a puzzle is slow when few are open among many
//! blanks. The logarithm of the time is a weighted sum of that search and three plainer [`Features`].

use super::{Position, Rating};
use crate::sudoku::{Candidate, Cells, Grid, Unit};

/// A constant 1, then the logarithm of the search, the logarithm of the rating, the unevenness of the given
/// digits, and the number of blanks.
pub type Features = [f64; 5];

/// Printed by `examples/fit_minutes.rs`.
const WEIGHTS: Features = [-0.8057, 0.2828, 0.4009, -0.1042, 0.0245];

/// The records have 49 to 58 blanks. The margin takes in the easy puzzles made here, which have 44 or 45.
const BLANKS: std::ops::RangeInclusive<usize> = 44..=60;
/// The records stop at 8.2, short of the dynamic chains.
const HIGHEST_RATING: Rating = Rating(84);

/// The estimated time, to a tenth of a minute. `None` for a puzzle unlike those that were timed.
pub fn minutes(givens: &Grid, solution: &Grid, rating: Rating) -> Option<f64> {
    let features = time_features(givens, solution, rating)?;
    let logarithm: f64 = features.iter().zip(WEIGHTS).map(|(feature, weight)| feature * weight).sum();
    Some((logarithm.exp() * 10.0).round() / 10.0)
}

/// `None` for a puzzle unlike those that were timed.
pub fn time_features(givens: &Grid, solution: &Grid, rating: Rating) -> Option<Features> {
    let blanks = givens.blanks().count();
    let applies = givens.shape().is_classic() && BLANKS.contains(&blanks) && rating <= HIGHEST_RATING;
    applies.then(|| {
        [1.0, search(givens, solution).ln(), f64::from(rating).ln(), unevenness(givens), blanks as f64]
    })
}

/// Roughly how many cells a player looks at in vain.
///
/// The grid is filled in passes, each of which places all the open singles of the easiest kind. A pass costs
/// its blanks divided by one more than its hidden singles: 50 blanks cost 5 with nine open, and 50 with none.
fn search(givens: &Grid, solution: &Grid) -> f64 {
    let shape = givens.shape();
    let mut position = Position::new(givens, true);
    let mut cost = 0.0;
    while let Some(tightest) = position.tightest_blank() {
        let blanks = position.blanks();
        let in_boxes = hidden_singles(&position, shape.boxes());
        let hidden = in_boxes | hidden_singles(&position, shape.lines());
        let naked = blanks.into_iter().filter(|&cell| position.digits(cell).len() == 1).collect();
        cost += blanks.len() as f64 / (1 + hidden.len()) as f64;
        // Where no single is open, some harder step is taken to settle the cell with the fewest candidates.
        let open = [in_boxes, hidden, naked].into_iter().find(|cells| !cells.is_empty());
        for cell in open.unwrap_or(Cells::NONE | tightest) {
            position.place(Candidate::new(cell, solution[cell].expect("a solution is full")));
        }
    }
    cost
}

fn hidden_singles(position: &Position, units: impl Iterator<Item = Unit>) -> Cells {
    let digits = position.shape().digits();
    units
        .flat_map(|unit| digits.into_iter().filter_map(move |digit| position.places_in(unit, digit).single()))
        .collect()
}

/// The standard deviation of how many times each digit is given.
fn unevenness(givens: &Grid) -> f64 {
    let side = givens.shape().side() as f64;
    let mean = givens.filled() as f64 / side;
    let square = |digit| (givens.places_of(digit).len() as f64 - mean).powi(2);
    (givens.shape().digits().into_iter().map(square).sum::<f64>() / side).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Level, complete, generate};

    #[test]
    fn a_pass_costs_its_blanks_over_its_singles() {
        // Three blanks, all open at once.
        let givens = Grid::textbook_without([0, 40, 80]);
        let solution = complete(&givens, []).unwrap();
        assert_eq!(search(&givens, &solution), 3.0 / 4.0);
        assert_eq!(minutes(&givens, &solution, Rating(10)), None);
    }

    #[test]
    fn harder_levels_take_longer() {
        let dice = &mut crate::seeded(1);
        let means = [Level::Easy, Level::Medium, Level::Expert]
            .map(|level| (0..8).map(|_| generate(level, dice).minutes().unwrap()).sum::<f64>() / 8.0);
        assert!(means.is_sorted() && means[0] > 2.0 && means[2] < 30.0, "{means:?}");
    }
}
