use proptest::prelude::*;

use super::*;
use crate::sudoku::{Cell, Digit};

/// The plain version: try every digit in the cell that allows the fewest.
fn naive_count(grid: &mut Grid, limit: u64) -> u64 {
    let blanks = Cell::all().filter(|&cell| grid[cell].is_none());
    let Some(cell) = blanks.min_by_key(|&cell| grid.allowed(cell).len()) else { return 1 };
    let mut count = 0;
    for digit in grid.allowed(cell) {
        if count < limit {
            grid[cell] = Some(digit);
            count += naive_count(grid, limit - count);
        }
    }
    grid[cell] = None;
    count
}

proptest! {
    #![proptest_config(crate::testing::cases(300))]

    #[test]
    fn vector_and_portable_paths_count_as_the_plain_solver_does(
        seed: u64,
        kept in proptest::collection::vec(proptest::bool::weighted(0.42), 81),
        slip in proptest::option::weighted(0.3, (0..81usize, 0..9usize)),
    ) {
        let full = crate::sudoku::generator::full_grid(&mut crate::seeded(seed));
        let mut grid = Grid::from_fn(|cell| full[cell].filter(|_| kept[cell.index()]));
        if let Some((cell, digit)) = slip {
            grid[Cell::new(cell)] = Some(Digit::nth(digit));
        }
        let expected = if grid.clashes().is_empty() { naive_count(&mut grid, 50) } else { 0 };
        for level in [Level::new(), Level::baseline()] {
            let (count, solution) = search(level, Boards::new(&grid), 50);
            prop_assert_eq!(count, expected);
            prop_assert!(solution.is_none_or(|found| found.grid().is_solved() && found.grid().extends(&grid)));
        }
    }
}

#[test]
fn an_empty_grid_stops_at_the_limit() {
    assert_eq!(count_solutions(&Grid::EMPTY, 1000), 1000);
    assert_eq!(solve(&Grid::EMPTY), Solutions::Several);
}

#[test]
fn any_two_clashing_givens_leave_no_solution() {
    for a in Cell::all() {
        for b in a.peers() {
            let grid = Grid::from_fn(|cell| Digit::new(7).filter(|_| cell == a || cell == b));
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
