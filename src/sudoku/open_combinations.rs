//! The combinations that a cage can still take.

use super::board::Board;
use super::shape::{Cage, Digits, fitting};

impl Board {
    /// The sets of digits that make the cage's sum and fit its cells, placed digits included. There are none
    /// if a digit in it is wrong for good.
    pub fn open_combinations(&self, cage: &Cage) -> Vec<Digits> {
        let choices = |cell| self.digits()[cell].map_or_else(|| self.candidates(cell), Digits::from);
        let candidates: Vec<Digits> = cage.cells.into_iter().map(choices).collect();
        fitting(self.shape().side(), &candidates, cage.sum).map(|fit| fit.combination).collect()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_digit_in_the_cage_or_in_sight_of_it_closes_combinations() {
        let open = |givens: &str| {
            let json =
                format!(r#"{{"cages":[{{"sum":10,"cells":[[1,1],[1,2],[1,3]]}}],"givens":"{givens:.<81}"}}"#);
            let board = Board::new(serde_json::from_str(&json).unwrap());
            board
                .open_combinations(&board.shape().cages()[0])
                .iter()
                .map(|set| set.into_iter().join(""))
                .join(" ")
        };
        assert_eq!(["", "5", "...1", "9"].map(open), ["127 136 145 235", "145 235", "235", ""]);
    }
}
