//! The W-Wing: two cells with the same pair, which do not see each other.
//!
//! Take r1c1 and r9c5, both {1,2}, where row 5 has its 2 in r5c1 or r5c5. If both cells were 2, row 5 would
//! have no place for it. So one of them is 1, and r1c5, which sees both, is not.

use itertools::Itertools;

use super::shortlist::{Cost, Shortlist};
use crate::sudoku::coach::findings::{Findings, Flow};
use crate::sudoku::coach::pattern::Pattern;
use crate::sudoku::coach::position::Position;

pub fn search(position: &Position, findings: &mut Findings) -> Flow {
    let (shape, mut shortlist) = (position.shape(), Shortlist::default());
    for (first, second) in position.pairs().into_iter().tuple_combinations() {
        let pair = position.digits(first);
        if position.digits(second) != pair || shape.peers(first).contains(second) {
            continue;
        }
        let seen = [shape.peers(first), shape.peers(second)];
        for (digit, link) in pair.ordered_pairs() {
            for unit in shape.units() {
                let places = position.places_in(unit, link);
                if places.within(seen[0] | seen[1]) && !seen.iter().any(|&by_one| places.within(by_one)) {
                    let cost = Cost::new(u8::from(places.len() > 2), places.len());
                    let pattern = || Pattern::WWing { ends: [first, second], digit, link, unit };
                    shortlist.offer(cost, position.among(seen[0] & seen[1], digit), pattern);
                }
            }
        }
    }
    shortlist.report(findings)
}
