//! The coach on grids of other sizes, with diagonals, regions and cages.

use itertools::Itertools;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::SliceRandom;
use strum::IntoEnumIterator;

use super::premises::assert_each_claim_follows;
use crate::job::to_the_end;
use crate::sudoku::coach::{Moment, Position, Step, walkthrough};
use crate::sudoku::generate::any_full_grid;
use crate::sudoku::*;
use crate::{Dice, seeded, testing};

/// A puzzle with no given to spare.
pub fn minimal(solution: &Grid, dice: &mut Dice) -> Grid {
    let (mut givens, mut cells) = (solution.clone(), Vec::from(solution.shape().cells()));
    cells.shuffle(dice);
    for cell in cells {
        givens[cell] = None;
        if solve(&givens) == Solutions::Several {
            givens[cell] = solution[cell];
        }
    }
    givens
}

fn is_true(step: &Step, board: &Board, solution: &Grid) -> bool {
    step.targets().all(|at| {
        board.candidates(at.cell).contains(at.digit)
            && (solution[at.cell] == Some(at.digit)) == step.placed().is_some()
    })
}

proptest! {
    #![proptest_config(testing::cases(24))]

    /// A player's position is not one that the coach would have reached, so true moves are made at random.
    #[test]
    fn no_technique_makes_a_false_step_on_any_shape(seed: u64, side in 4..=9usize, moves in 0..200usize) {
        let dice = &mut seeded(seed);
        let solution = any_full_grid(side, dice);
        let mut board = Board::new(minimal(&solution, dice));
        for _ in 0..moves * side.pow(3) / 729 {
            let cell = solution.shape().nth(dice.random_range(0..side * side));
            let at = Candidate::new(cell, Digit::nth(dice.random_range(0..side)));
            board.play(&if solution[cell] == Some(at.digit) { Edit::Place(at) } else { Edit::Strike(at) }.into());
        }
        let position = Position::of(&board, true);
        // Listing all the chains and sets of a large sparse grid would take a minute.
        let first_left_out = if side <= 6 { Technique::NestedForcingChain } else { Technique::SueDeCoq };
        for technique in Technique::iter().take_while(|&technique| technique != first_left_out) {
            let steps = position.steps(technique);
            prop_assert!(steps.is_sorted_by_key(|step| step.rating), "{technique:?}");
            steps.iter().take(3).for_each(|step| assert_each_claim_follows(step, &position));
            for step in steps {
                prop_assert!(is_true(&step, &board, &solution), "{step:?} in {:?}", board.digits());
            }
        }
    }

    #[test]
    fn hints_solve_any_shape_by_true_steps(seed: u64, side in 4..=7usize) {
        let dice = &mut seeded(seed);
        let solution = any_full_grid(side, dice);
        let start = Board::new(minimal(&solution, dice));
        for Moment { board, step } in to_the_end(|progress| walkthrough(&start, &solution, true, progress)) {
            prop_assert!(step.technique != Technique::Guess && is_true(&step, &board, &solution), "{step:?}");
        }
    }
}

/// An empty 9×9 with some cages, each a sum and its cells: `17: 11 12` is 17 over r1c1 and r1c2.
fn killer(cages: &str) -> Grid {
    let cell = |name: &str| name.parse().map(|both: usize| Cell::at(both / 10 - 1, both % 10 - 1)).unwrap();
    let cage = |text: &str| {
        let (sum, cells) = text.split_once(": ").unwrap();
        Cage { sum: sum.parse().unwrap(), cells: cells.split(' ').map(cell).collect() }
    };
    Grid::empty(
        &Shape::new(Rules { cages: cages.split(", ").map(cage).collect(), ..Rules::default() }).unwrap(),
    )
}

/// The digits that a technique places in a cell or takes from it.
fn found(position: &Position, technique: Technique, (row, column): (usize, usize)) -> String {
    let steps = position.steps(technique);
    let here = steps.iter().flat_map(Step::targets).filter(|at| at.cell == Cell::at(row - 1, column - 1));
    here.map(|at| at.digit).sorted().dedup().join("")
}

#[test]
fn each_killer_technique_finds_its_textbook_case() {
    use Technique::*;
    for (technique, cages, cell, digits) in [
        (CageRemainder, "7: 11", (1, 1), "7"),
        (CageCombinations, "17: 11 12", (1, 2), "1234567"),
        (CageCombinations, "10: 11 12", (1, 1), "5"),
        (RequiredDigit, "8: 11 12 13", (1, 9), "1"),
        (RequiredDigit, "9: 11 12 13", (1, 9), ""),
        (RuleOf45, "20: 11 12 13 14, 18: 15 16 17 18", (1, 9), "7"),
        (RuleOf45, "20: 11 12 13 14, 29: 15 16 17 18 19 29", (2, 9), "4"),
        (RuleOf45, "45: 11 12 13 14 15 16 17 18 19, 20: 21 22 23 24, 18: 25 26 27", (2, 9), ""),
        (InniesAndOuties, "23: 11 12 13 14, 18: 15 16 17", (1, 9), "2456789"),
        (CageClash, "14: 11 12, 11: 15 16", (1, 5), "156"),
        // r1c9 is 6 more than r2c8.
        (InnieOutieDifference, "20: 11 12 13 14, 19: 15 16 17 18 28", (2, 8), "456789"),
    ] {
        assert_eq!(
            found(&Position::new(&killer(cages), false), technique, cell),
            digits,
            "{technique:?} {cages}"
        );
    }
}

#[test]
fn a_digit_in_a_cage_rules_out_those_that_make_no_sum_with_it() {
    let left = |cage: &str, digit: u8| {
        let (grid, [first, second]) = (killer(cage), [Cell::at(0, 0), Cell::at(0, 1)]);
        let gone =
            Position::new(&grid, false).ruled_out_by_sum(Candidate::new(first, Digit::new(digit).unwrap()));
        (1..=9)
            .filter(|&other| {
                other != digit && !gone.iter().any(|at| (at.cell, at.digit.get()) == (second, other))
            })
            .join("")
    };
    assert_eq!([left("10: 11 12", 3), left("10: 11 12 13", 5)], ["7", "1234"]);
}

#[test]
fn a_cage_that_has_a_rows_only_nine_is_made_with_it() {
    let grid = killer("12: 11 12");
    let mut position = Position::new(&grid, false);
    (2..8).for_each(|column| position.remove(Candidate::new(Cell::at(0, column), Digit::nth(8))));
    assert_eq!(found(&position, Technique::CageClaiming, (1, 1)), "");
    position.remove(Candidate::new(Cell::at(0, 8), Digit::nth(8)));
    assert_eq!(found(&position, Technique::CageClaiming, (1, 1)), "1245678");
}

#[test]
fn what_a_region_leaves_of_a_row_is_what_sticks_out_of_it() {
    let json = r#"{"size":4,"regions":[1,1,1,2,3,3,1,2,3,4,2,2,3,4,4,4],"givens":"...2............"}"#;
    let grid: Grid = serde_json::from_str(json).unwrap();
    assert_eq!(found(&Position::new(&grid, false), Technique::LawOfLeftovers, (2, 3)), "134");
}
