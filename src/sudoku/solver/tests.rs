use proptest::prelude::*;

use super::select::search;
use super::solutions::SolutionCount;
use super::{Effort, Solutions, classic, complete, count_solutions, naive, solve, try_solve};
use crate::job::Progress;
use crate::sudoku::generate::any_full_grid;
use crate::sudoku::{Candidate, Cell, ClassicGrid, Digit, Grid, Shape, full_grid};

fn four_by_four(rules: &str) -> Grid {
    serde_json::from_str(&format!(r#"{{"size": 4, {rules} "givens": "{:.<16}"}}"#, "")).unwrap()
}

#[test]
fn the_four_by_four_grids_have_their_known_counts() {
    let count = |rules| {
        let count = count_solutions(&four_by_four(rules), 1000);
        assert_eq!(count, naive::search(&four_by_four(rules), [], 1000).0);
        count
    };
    assert_eq!(count(""), 288);
    assert_eq!(count(r#""diagonals": true,"#), 48);
    // With its rows for regions, a grid is any Latin square.
    assert_eq!(count(r#""regions": [1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4],"#), 576);
    // Two of the 12 ordered pairs of digits make 3.
    assert_eq!(count(r#""cages": [{"sum": 3, "cells": [[1,1],[1,2]]}],"#), 288 * 2 / 12);
}

#[test]
fn a_completion_of_any_shape_avoids_what_is_forbidden() {
    let grid = four_by_four("");
    let corner = |index| Candidate::new(Cell::at(0, 0), Digit::nth(index));
    assert_eq!(solve(&grid), Solutions::Several);
    assert_eq!(complete(&grid, (0..3).map(corner)).unwrap()[Cell::at(0, 0)], Digit::new(4));
    assert_eq!(complete(&grid, (0..4).map(corner)), None);
}

proptest! {
    #![proptest_config(crate::testing::cases(300))]

    #[test]
    fn vector_and_portable_paths_count_as_the_other_solvers_do(
        seed: u64,
        kept in proptest::collection::vec(proptest::bool::weighted(0.42), 81),
        slip in proptest::option::weighted(0.3, (0..81usize, 0..9usize)),
    ) {
        let (shape, full) = (Shape::classic(), full_grid(&mut crate::seeded(seed)));
        let mut grid = Grid::filled_by(shape, |cell| full[cell].filter(|_| kept[shape.index_of(cell)]));
        if let Some((index, digit)) = slip {
            grid[shape.nth(index)] = Some(Digit::nth(digit));
        }
        let (expected, _) = naive::search(&grid, [], 50);
        prop_assert_eq!(search(&grid, &[], 50, Effort::Guesses(u64::MAX)).unwrap().count, expected);
        for SolutionCount { count, last: solution } in classic::search_by_each_path(&ClassicGrid::of(&grid).unwrap(), 50) {
            prop_assert_eq!(count, expected);
            prop_assert!(solution.is_none_or(|found| found.is_solved() && found.to_grid().extends(&grid)));
        }
    }
}

#[test]
fn an_empty_grid_stops_at_the_limit() {
    assert_eq!(classic::count_solutions(&ClassicGrid::EMPTY, 1000), 1000);
    assert_eq!(solve(&Grid::default()), Solutions::Several);
}

#[test]
fn any_two_clashing_givens_leave_no_solution() {
    let shape = Shape::classic();
    for a in shape.cells() {
        for b in shape.peers(a) {
            let grid = Grid::filled_by(shape, |cell| Digit::new(7).filter(|_| cell == a || cell == b));
            assert_eq!(solve(&grid), Solutions::None, "{a} {b}");
        }
    }
}

#[test]
fn a_contradiction_hidden_in_a_sparse_grid_is_found() {
    // 1, 2 and 3 must share two cells of the last box.
    let grid: Grid = format!("{:.<54}123.........123{:.<9}9..", "", "").parse().unwrap();
    assert!(grid.clashes().is_empty());
    assert_eq!(solve(&grid), Solutions::None);
}

proptest! {
    #![proptest_config(crate::testing::cases(200))]

    /// A wrong sum or a wrong given mostly leaves no solution, which must be found too.
    #[test]
    fn the_general_solver_counts_as_the_naive_one_does_on_any_shape(
        seed: u64,
        side in 4..=6usize,
        kept in proptest::collection::vec(proptest::bool::weighted(0.3), 36),
        slip in proptest::option::weighted(0.2, (0..16usize, 0..4usize)),
        wrong_sum in proptest::option::weighted(0.2, 0..20usize),
    ) {
        let full = any_full_grid(side, &mut crate::seeded(seed));
        let mut rules = full.shape().rules().clone();
        rules.cages.first_mut().into_iter().for_each(|cage| cage.sum = wrong_sum.unwrap_or(cage.sum));
        let shape = Shape::new(rules).unwrap();
        let mut grid = Grid::filled_by(&shape, |cell| full[cell].filter(|_| kept[shape.index_of(cell)]));
        if let Some((index, digit)) = slip {
            grid[shape.nth(index)] = Some(Digit::nth(digit));
        }
        prop_assert_eq!(count_solutions(&grid, 20), naive::search(&grid, [], 20).0);
        prop_assert!(complete(&grid, []).is_none_or(|found| found.is_solved() && found.extends(&grid)));
    }
}

fn sixteen(givens: &str) -> Grid {
    serde_json::from_str(&format!(r#"{{"size": 16, "givens": "{givens:.<256}"}}"#)).unwrap()
}

#[test]
fn a_sparse_sixteen_by_sixteen_is_answered_and_can_be_cancelled() {
    assert_eq!(solve(&sixteen("")), Solutions::Several);
    // In the first box, four digits must share three cells of the last row.
    let crowded = sixteen(&format!("{:.<16}{:.<16}{:.<16}5", "....1234", "........1234", "............1234"));
    assert_eq!((crowded.clashes().len(), solve(&crowded)), (0, Solutions::None));

    let progress = Progress::default();
    progress.cancel();
    assert_eq!(try_solve(&sixteen(""), Effort::UntilCancelled(&progress)), None);
    assert_eq!(try_solve(&sixteen(""), Effort::Guesses(5)), None);
}

#[test]
fn an_absurd_sum_leaves_no_solution() {
    let cages = format!(
        r#""cages": [{{"sum": {0}, "cells": [[1,1]]}}, {{"sum": {0}, "cells": [[1,2]]}}],"#,
        usize::MAX
    );
    assert_eq!(solve(&four_by_four(&cages)), Solutions::None);
}
