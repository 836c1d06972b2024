//! Adds up some cells, as a killer's solver does in the margin.

use std::ops::RangeInclusive;

use super::Board;
use crate::sudoku::shape::conditions::{Condition, Relation};
use crate::sudoku::shape::{Demand, Possible, fitting};
use crate::sudoku::{Cage, Cell, Cells, Digits, PerCell, Shape, possible_sums};

/// Nobody reads a longer list of combinations.
const MOST_COMBINATIONS: usize = 24;

/// In the largest grids, more cells have too many sets of digits to try each against the clues.
const MOST_CELLS_TRIED: usize = 4;

/// What is known of the sum of some cells, from the board alone and never from the solution.
///
/// Take a cage of 17 in two cells, and a third cell whose candidates are 1 and 4. They add up to between 18 and
/// 21. The combinations are 8+9 for the cage, and 1 or 4 for the other cell.
#[derive(Debug, PartialEq, Eq)]
pub struct SelectionSum {
    /// The sum is within these bounds. `None` if no digits fit the cells.
    pub bounds: Option<RangeInclusive<usize>>,
    /// The cages that lie wholly in the cells.
    pub cages: Vec<Cage>,
    /// The sets of digits that the other cells can hold, the lowest sum first. There are none if those cells may
    /// repeat a digit, are all filled, or have too many sets to list.
    pub other_combinations: Vec<Digits>,
}

impl SelectionSum {
    pub fn of(cells: Cells, board: &Board) -> Self {
        let shape = board.shape();
        let cages: Vec<Cage> =
            shape.cages().iter().filter(|cage| cage.cells.within(cells)).copied().collect();
        let others = cells - cages.iter().map(|cage| cage.cells).collect::<Cells>();
        let Some(possible) = possible_digits(cells, board) else {
            return Self { bounds: None, cages, other_combinations: Vec::new() };
        };
        let has_blank = others.into_iter().any(|cell| board.digits()[cell].is_none());
        let mut other_combinations = Vec::new();
        if has_blank && shape.are_all_peers(others) {
            let sums = possible_sums(others.len(), shape.side());
            let all = sums.flat_map(combinations_by_sum(others, &possible, shape));
            let kept = all.filter(|&set| clues_allow(others, set, &possible, shape));
            other_combinations.extend(kept.take(MOST_COMBINATIONS + 1));
        }
        if other_combinations.len() > MOST_COMBINATIONS {
            other_combinations.clear();
        }
        let bounds = bounds(cells, &possible, board);
        let mut total = Self { bounds: bounds.clone(), cages, other_combinations };
        let of_cages = total.sum_of_cages();
        let sum_with = |set: &Digits| of_cages.saturating_add(set.sum());
        total
            .other_combinations
            .retain(|set| bounds.as_ref().is_some_and(|sums| sums.contains(&sum_with(set))));
        if let Some((lowest, highest)) = total.other_combinations.first().zip(total.other_combinations.last())
        {
            total.bounds = Some(sum_with(lowest)..=sum_with(highest));
        }
        total
    }

    pub fn sum_of_cages(&self) -> usize {
        self.cages.iter().map(|cage| cage.sum).fold(0, usize::saturating_add)
    }
}

/// What the board and the clues on these cells leave to each cell. `None` if one of the clues cannot be kept.
fn possible_digits(cells: Cells, board: &Board) -> Option<Possible> {
    let (shape, mut possible, mut excluded) = (board.shape(), PerCell::filled(Digits::NONE), Vec::new());
    shape.cells().into_iter().for_each(|cell| possible[cell] = board.choices(cell));
    for demand in shape.demands().iter().filter(|demand| demand.cells.meets(cells)) {
        demand.condition.narrow(&possible, shape.side(), &mut excluded)?;
    }
    for exclusion in excluded {
        possible[exclusion.cell] = possible[exclusion.cell] - exclusion.digits;
    }
    Some(possible)
}

/// Whether the clues that lie in some cells can be kept with only this set of digits: a white dot cannot with 1 and 3.
fn clues_allow(cells: Cells, set: Digits, possible: &Possible, shape: &Shape) -> bool {
    if shape.side() > 9 && cells.len() > MOST_CELLS_TRIED {
        return true;
    }
    let mut supposed = possible.clone();
    cells.into_iter().for_each(|cell| supposed[cell] = possible[cell] & set);
    let mut inside = shape.demands().iter().filter(|demand| demand.cells.within(cells));
    inside.all(|demand| demand.condition.narrow(&supposed, shape.side(), &mut Vec::new()).is_some())
}

/// What its cells add up to, if it is a sum that is no cage's: that of a little killer, an X or a V.
fn stated_sum(demand: &Demand) -> Option<usize> {
    match &demand.condition {
        Condition::Pair(pair) if let Relation::Sum(sum) = pair.relation => Some(sum),
        Condition::Equation(equation) if equation.terms.iter().all(|term| term.weight == 1) => {
            equation.total.try_into().ok()
        }
        _ => None,
    }
}

/// There are two ways to count, and either may be the closer: by cages and other sums, or by rows, columns and boxes.
fn bounds(cells: Cells, possible: &Possible, board: &Board) -> Option<RangeInclusive<usize>> {
    let shape = board.shape();
    let (mut known, mut rest) = (0, cells);
    for cage in shape.cages().iter().filter(|cage| cage.cells.meets(cells)) {
        // A cage that sticks out still counts if the cells that stick out are filled.
        let outside = (cage.cells - cells).into_iter().map(|cell| board.digits()[cell]);
        if let Some(digits) = outside.collect::<Option<Digits>>() {
            known += cage.sum.checked_sub(digits.sum())?;
            rest = rest - cage.cells;
        }
    }
    for demand in shape.demands() {
        if let Some(sum) = stated_sum(demand).filter(|_| demand.cells.within(rest)) {
            (known, rest) = (known + sum, rest - demand.cells);
        }
    }
    let (by_cages, by_units) =
        (bounds_by_groups(rest, possible, shape)?, bounds_by_groups(cells, possible, shape)?);
    let least = (known + by_cages.start()).max(*by_units.start());
    let most = (known + by_cages.end()).min(*by_units.end());
    (least <= most).then_some(least..=most)
}

/// Splits the cells into groups whose digits all differ, and adds up the least and the most that each can make.
fn bounds_by_groups(mut cells: Cells, possible: &Possible, shape: &Shape) -> Option<RangeInclusive<usize>> {
    let (mut least, mut most) = (0, 0);
    while !cells.is_empty() {
        let group = first_group(cells, shape);
        let combinations = combinations_by_sum(group, possible, shape);
        let can_make = |&sum: &usize| !combinations(sum).is_empty();
        let sums = possible_sums(group.len(), shape.side());
        least += sums.clone().find(can_make)?;
        most += sums.rev().find(can_make)?;
        cells = cells - group;
    }
    Some(least..=most)
}

/// A whole unit if the cells hold one, and otherwise the first cell with as many peers as all see each other.
fn first_group(cells: Cells, shape: &Shape) -> Cells {
    let join = |group: Cells, cell: Cell| if group.within(shape.peers(cell)) { group | cell } else { group };
    let unit = shape.units().map(|unit| shape.cells_of(unit)).find(|unit| unit.within(cells));
    unit.unwrap_or_else(|| cells.into_iter().fold(Cells::NONE, join))
}

/// For cells whose digits all differ, gives the sets of digits that make a sum. Cells inside one cage take only
/// a part of one of its combinations: two cells of a cage of 20 in three cells are never 3 and 4.
fn combinations_by_sum(group: Cells, possible: &Possible, shape: &Shape) -> impl Fn(usize) -> Vec<Digits> {
    let fit = move |cells: Cells, sum: usize| {
        let choices: Vec<Digits> = cells.into_iter().map(|cell| possible[cell]).collect();
        fitting(shape.side(), &choices, sum).map(|fit| fit.combination).collect::<Vec<_>>()
    };
    let cage = shape.cages().iter().find(|cage| group.within(cage.cells));
    let wholes = cage.map_or_else(|| vec![shape.digits()], |cage| fit(cage.cells, cage.sum));
    move |sum| {
        let mut sets = fit(group, sum);
        sets.retain(|set| wholes.iter().any(|&whole| set.within(whole)));
        sets
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::job::to_the_end;
    use crate::sudoku::{Grid, Kind, Level, Variant, complete, generate_kind};

    fn cells(places: &[(usize, usize)]) -> Cells {
        places.iter().map(|&(row, column)| Cell::at(row - 1, column - 1)).collect()
    }

    fn board(moves: &str) -> Board {
        let cages = r#"[{"sum":17,"cells":[[1,1],[1,2]]},{"sum":10,"cells":[[1,4],[1,5],[2,5]]}]"#;
        let json = format!(r#"{{"cages":{cages},"givens":"{}"}}"#, ".".repeat(81));
        let mut board = Board::new(serde_json::from_str::<Grid>(&json).unwrap());
        board.play(&moves.to_owned().try_into().unwrap());
        board
    }

    #[test]
    fn cages_digits_marks_and_whole_units_all_count() {
        let board = board("r1c3+1 r1c3+4 r2c5=2");
        let total = SelectionSum::of(cells(&[(1, 1), (1, 2), (1, 3)]), &board);
        assert_eq!((total.bounds.clone(), total.sum_of_cages()), (Some(18..=21), 17));
        assert_eq!(total.other_combinations.iter().map(|digits| digits.sum()).collect_vec(), [1, 4]);
        assert_eq!(SelectionSum::of(cells(&[(1, 4), (1, 5)]), &board).bounds, Some(8..=8));
        let two_rows = (1..=2).cartesian_product(1..=9).collect_vec();
        assert_eq!(SelectionSum::of(cells(&two_rows), &board).bounds, Some(90..=90));
    }

    #[test]
    fn part_of_a_cage_takes_part_of_one_of_its_combinations() {
        // The cage of 10 is 127, 136, 145 or 235, so two of its cells are never 2 and 4, or 6 and 7.
        let total = SelectionSum::of(cells(&[(1, 4), (1, 5)]), &board("r9c9=1"));
        let listed = total.other_combinations.iter().map(|set| set.into_iter().join("")).join(" ");
        assert_eq!((total.bounds, listed.as_str()), (Some(3..=9), "12 13 14 23 15 16 25 17 35 27 36 45"));
    }

    #[test]
    fn cells_that_no_digits_fit_have_no_sum() {
        assert_eq!(SelectionSum::of(cells(&[(1, 1), (5, 5)]), &board("r1c2=3")).bounds, None);
        assert_eq!(SelectionSum::of(cells(&[(5, 1), (5, 5)]), &board("r5c1=3 r5c5=3")).bounds, None);
    }

    #[test]
    fn the_solutions_digits_are_always_within_the_bounds_and_among_the_combinations() {
        let dice = &mut crate::seeded(1);
        for (variant, side) in [(Variant::Killer, 6), (Variant::Jigsaw, 5), (Variant::Diagonal, 9)] {
            let givens =
                to_the_end(|progress| generate_kind(Kind { variant, side }, Level::Easy, dice, progress))
                    .givens;
            let (solution, all) = (complete(&givens, []).unwrap(), Vec::from(givens.shape().cells()));
            let board = Board::new(givens);
            for count in [2, 2, 3, 4, 8, 20].repeat(50) {
                let cells: Cells = all.sample(dice, count).copied().collect();
                let total = SelectionSum::of(cells, &board);
                let sum = cells.into_iter().map(|cell| usize::from(solution[cell].unwrap().get())).sum();
                assert!(total.bounds.unwrap().contains(&sum));
                let others = cells - total.cages.iter().map(|cage| cage.cells).collect::<Cells>();
                let listed = total.other_combinations;
                assert!(listed.is_empty() || listed.contains(&solution.digits_in(others)));
            }
        }
    }
}
