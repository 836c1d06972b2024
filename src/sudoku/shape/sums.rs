//! The sets of different digits that make a sum, and how they fit in some cells.

use std::sync::OnceLock;

use super::cell::MAX_SIDE;
use super::digit::Digits;

/// Every set of `count` digits from 1 to `side` that adds up to `sum`.
pub fn combinations(side: usize, count: usize, sum: usize) -> &'static [Digits] {
    /// By count, then by sum.
    type Table = Vec<Vec<Vec<Digits>>>;
    static TABLES: [OnceLock<Table>; MAX_SIDE + 1] = [const { OnceLock::new() }; MAX_SIDE + 1];
    let table = TABLES[side].get_or_init(|| {
        let digits = Digits::lowest(side);
        let mut sets = vec![Digits::NONE];
        // Taking the highest digit first, then reversing, lists 1+9 before 2+8, as players do.
        for digit in Vec::from_iter(digits).into_iter().rev() {
            sets.extend(sets.clone().into_iter().map(|set| set | digit));
        }
        let mut table = vec![vec![Vec::new(); digits.sum() + 1]; side + 1];
        sets.into_iter().rev().for_each(|set| table[set.len()][set.sum()].push(set));
        table
    });
    table.get(count).and_then(|by_sum| by_sum.get(sum)).map_or(&[], Vec::as_slice)
}

/// The candidates of each cell of a group, in the group's order. The places past its last cell are empty.
type Choices = [Digits; MAX_SIDE];

/// A combination that a group of cells can take.
#[derive(Clone, Copy)]
pub struct Fit {
    pub combination: Digits,
    /// The digits that it leaves to each cell.
    pub choices: Choices,
}

/// What is left to each cell if together they take exactly this combination, or `None` if they cannot.
///
/// Cells with {1,2,7}, {1,7} and {1,7,9} can take 1+2+7, but only the first has the 2: they are left with
/// {2}, {1,7} and {1,7}. It looks for singles alone, which misses nothing in up to three cells.
pub(super) fn fit(combination: Digits, candidates: &[Digits]) -> Option<Choices> {
    let mut choices = [Digits::NONE; MAX_SIDE];
    let cells = &mut choices[..candidates.len()];
    cells.iter_mut().zip(candidates).for_each(|(left, &all)| *left = all & combination);
    loop {
        let (mut once, mut twice, mut taken) = (Digits::NONE, Digits::NONE, Digits::NONE);
        for &left in cells.iter() {
            (once, twice) = (once | left, twice | (once & left));
            if left.single().is_some() && !left.within(taken) {
                taken = taken | left;
            } else if left.within(taken) {
                return None;
            }
        }
        if once != combination {
            return None;
        }
        let mut has_changed = false;
        for left in cells.iter_mut().filter(|left| left.single().is_none()) {
            let only_here = *left - twice;
            let narrowed = if only_here.is_empty() { *left - taken } else { only_here.single()?.into() };
            has_changed |= narrowed != *left;
            *left = narrowed;
        }
        if !has_changed {
            return Some(choices);
        }
    }
}

/// Each combination that cells with these candidates can take to make `sum`.
pub fn fitting(side: usize, candidates: &[Digits], sum: usize) -> impl Iterator<Item = Fit> {
    let available: Digits = candidates.iter().copied().collect();
    combinations(side, candidates.len(), sum)
        .iter()
        .filter(move |combination| combination.within(available))
        .filter_map(|&combination| Some(Fit { combination, choices: fit(combination, candidates)? }))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::sudoku::Digit;

    #[test]
    fn combinations_are_those_of_a_killer_players_table() {
        let listed =
            |count, sum| combinations(9, count, sum).iter().map(|set| set.into_iter().join("")).join(" ");
        assert_eq!(listed(2, 10), "19 28 37 46");
        assert_eq!(listed(3, 23), "689");
        assert_eq!(combinations(9, 4, 20).len(), 12);
        assert_eq!([listed(2, 18), listed(10, 45), listed(3, usize::MAX)], ["", "", ""]);
    }

    proptest! {
        #![proptest_config(crate::testing::cases(500))]

        #[test]
        fn fitting_keeps_every_arrangement_and_no_more_in_three_cells(
            cells in proptest::collection::vec(proptest::collection::vec(0..6usize, 1..6), 1..6),
            sum in 1..20usize,
        ) {
            let candidates: Vec<Digits> = cells.into_iter().map(|cell| cell.into_iter().map(Digit::nth).collect()).collect();
            let arrangements = candidates.iter().copied().multi_cartesian_product().filter(|digits| {
                digits.iter().all_unique() && digits.iter().copied().collect::<Digits>().sum() == sum
            });
            let arrangements = arrangements.collect_vec();
            for index in 0..candidates.len() {
                let used: Digits = arrangements.iter().map(|digits| digits[index]).collect();
                let kept: Digits = fitting(6, &candidates, sum).map(|fit| fit.choices[index]).collect();
                prop_assert!(used.within(kept) && (candidates.len() > 3 || used == kept));
            }
        }
    }
}
