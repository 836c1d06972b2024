//! The coach on grids of other sizes, with diagonals, regions and cages.

use itertools::Itertools;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::SliceRandom;
use strum::IntoEnumIterator;

use super::premises::assert_each_claim_follows;
use crate::i18n::Lang;
use crate::i18n::words::coach::{reasoning, run_on};
use crate::i18n::words::kinds;
use crate::job::to_the_end;
use crate::sudoku::coach::techniques::chains::graph::{ChainNode, LinkGraph, Nodes, why_they_clash};
use crate::sudoku::coach::{Moment, Position, Step, walkthrough};
use crate::sudoku::generate::any_full_grid;
use crate::sudoku::shape::clues::AntiKnight;
use crate::sudoku::solver::general::{Constraints, Deductions, Guesser};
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

pub fn is_true(step: &Step, board: &Board, solution: &Grid) -> bool {
    step.targets().all(|at| {
        board.candidates(at.cell).contains(at.digit)
            && (solution[at.cell] == Some(at.digit)) == step.placed().is_some()
    })
}

/// A player's position is not one that the coach would have reached, so true moves are made at random.
pub fn assert_no_false_step(solution: &Grid, moves: usize, dice: &mut Dice) {
    let side = solution.shape().side();
    let mut board = Board::new(minimal(solution, dice));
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
        assert!(steps.is_sorted_by_key(|step| step.rating), "{technique:?}");
        steps.iter().take(3).for_each(|step| assert_each_claim_follows(step, &position));
        for step in steps {
            assert!(is_true(&step, &board, solution), "{step:?} in {:?}", board.digits());
        }
    }
}

fn assert_hints_solve(solution: &Grid, dice: &mut Dice) {
    let start = Board::new(minimal(solution, dice));
    for Moment { board, step } in to_the_end(|progress| walkthrough(&start, solution, true, progress)) {
        assert!(step.technique != Technique::Guess && is_true(&step, &board, solution), "{step:?}");
    }
}

fn anti_knight(side: usize) -> Rules {
    Rules { clues: vec![Clue::AntiKnight(AntiKnight)], ..Rules::of_side(side) }
}

fn anti_knight_grid(side: usize, dice: &mut Dice) -> Grid {
    let shape = Shape::new(anti_knight(side)).unwrap();
    let constraints = Constraints::new(&shape, Deductions::Full);
    Guesser::new(&constraints, Effort::Guesses(u64::MAX), dice)
        .run(&Grid::empty(&shape), &[], 1)
        .unwrap()
        .last
        .unwrap()
}

proptest! {
    #![proptest_config(testing::cases(24))]

    #[test]
    fn no_technique_makes_a_false_step_on_any_shape(seed: u64, side in 4..=9usize, moves in 0..200usize) {
        let dice = &mut seeded(seed);
        assert_no_false_step(&any_full_grid(side, dice), moves, dice);
    }

    #[test]
    fn hints_solve_any_shape_by_true_steps(seed: u64, side in 4..=7usize) {
        let dice = &mut seeded(seed);
        assert_hints_solve(&any_full_grid(side, dice), dice);
    }

    #[test]
    fn no_step_is_false_on_an_anti_knight_puzzle(seed: u64, side in prop_oneof![Just(4), Just(6), Just(9)], moves in 0..200usize) {
        let dice = &mut seeded(seed);
        let solution = anti_knight_grid(side, dice);
        assert_no_false_step(&solution, moves, dice);
        assert_hints_solve(&solution, dice);
    }

    /// The graph finds its weak links a set at a time, and a chain names them a pair at a time.
    #[test]
    fn every_weak_link_has_a_rule_behind_it_and_none_is_missing(seed: u64, side in 4..=6usize, has_knights: bool) {
        let dice = &mut seeded(seed);
        let solution = if has_knights { anti_knight_grid(6, dice) } else { any_full_grid(side, dice) };
        let givens = Grid::filled_by(solution.shape(), |cell| solution[cell].filter(|_| dice.random_bool(0.3)));
        let position = Position::new(&givens, false);
        let is_true = |node: &ChainNode| solution.digits_in(node.cells).contains(node.digit);
        for graph in [Nodes::Candidates, Nodes::GroupsAndSets].map(|nodes| LinkGraph::new(&position, nodes)) {
            for ((a, one), (b, other)) in itertools::iproduct!(graph.nodes.iter().enumerate(), graph.nodes.iter().enumerate()) {
                prop_assert_eq!(graph.clashes.contains(a, b), why_they_clash(&position, one, other).is_some());
                prop_assert!(!(graph.clashes.contains(a, b) && is_true(one) && is_true(other)));
            }
            for choice in 0..graph.choices.len() {
                prop_assert!(graph.members_of(choice).iter().any(|&member| is_true(&graph.nodes[member])));
            }
        }
    }
}

#[test]
fn a_clue_of_any_kind_turns_off_the_arguments_from_uniqueness() {
    let found_with = |rules: Rules| {
        let grid = Grid::empty(&Shape::new(rules).unwrap());
        let mut position = Position::new(&grid, true);
        let corners: Cells =
            [(0, 0), (0, 3), (1, 0)].map(|(row, column)| Cell::at(row, column)).into_iter().collect();
        position.other_than(corners, Digits::lowest(2)).into_iter().for_each(|other| position.remove(other));
        found(&position, Technique::UniqueRectangle, (2, 4))
    };
    assert_eq!(found_with(Rules::default()), "12");
    assert_eq!(found_with(Rules { diagonals: true, ..Rules::default() }), "");
    assert_eq!(found_with(anti_knight(9)), "");
}

#[test]
fn a_chain_goes_through_a_knights_move_and_says_so() {
    let mut board = Board::new(Grid::empty(&Shape::new(anti_knight(9)).unwrap()));
    // Only r3c3 and r4c5 share no unit.
    for marks in ["r3c3+1 r3c3+2", "r4c5+2 r4c5+3", "r4c9+3 r4c9+1"] {
        board.play(&marks.to_owned().try_into().unwrap());
    }
    let step = Position::of(&board, false).first_step(Technique::XyChain).unwrap();
    assert!(step.eliminated().contains(&Candidate::new(Cell::at(2, 8), Digit::nth(0))));
    for (lang, expected) in
        [(Lang::En, "no 2 in r4c5, a knight's move from"), (Lang::Fr, "l4c5, à un saut de cavalier")]
    {
        assert!(run_on(reasoning(lang.into(), &board, &step)).contains(expected));
    }
    assert!(
        kinds::rules(Lang::En, board.shape(), crate::i18n::words::clue_rules::Medium::Picture)
            .ends_with("knight's move apart never hold the same digit.")
    );
}

/// An empty 9×9 with some cages, each a sum and its cells: `17: 11 12` is 17 over r1c1 and r1c2.
pub fn killer(cages: &str) -> Grid {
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
        let (position, placed) =
            (Position::new(&grid, false), Candidate::new(first, Digit::new(digit).unwrap()));
        let is_left =
            |&other: &Digit| position.clue_forbidding(placed, Candidate::new(second, other)).is_none();
        (grid.shape().digits() - placed.digit).into_iter().filter(is_left).join("")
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
