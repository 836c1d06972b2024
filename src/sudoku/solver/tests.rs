use proptest::prelude::*;

use super::{Solutions, classic, complete, general, solve};
use crate::sudoku::{Candidate, Cell, ClassicGrid, Digit, Grid, Shape, full_grid};

fn four_by_four(rules: &str) -> Grid {
    serde_json::from_str(&format!(r#"{{"size": 4, {rules} "givens": "{:.<16}"}}"#, "")).unwrap()
}

#[test]
fn the_four_by_four_grids_have_their_known_counts() {
    let count = |rules| general::search(&four_by_four(rules), [], 1000).0;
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
    fn vector_and_portable_paths_count_as_the_general_solver_does(
        seed: u64,
        kept in proptest::collection::vec(proptest::bool::weighted(0.42), 81),
        slip in proptest::option::weighted(0.3, (0..81usize, 0..9usize)),
    ) {
        let (shape, full) = (Shape::classic(), full_grid(&mut crate::seeded(seed)));
        let mut grid = Grid::filled_by(shape, |cell| full[cell].filter(|_| kept[shape.index_of(cell)]));
        if let Some((index, digit)) = slip {
            grid[shape.nth(index)] = Some(Digit::nth(digit));
        }
        let (expected, _) = general::search(&grid, [], 50);
        for (count, solution) in classic::search_by_each_path(&ClassicGrid::of(&grid).unwrap(), 50) {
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
