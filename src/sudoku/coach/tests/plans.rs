//! The way from a board to its next digit.

use proptest::prelude::*;

use super::premises::assert_each_claim_follows;
use super::variants::{killer, minimal};
use super::{assert_sound, moments};
use crate::job::{Progress, to_the_end};
use crate::sudoku::coach::*;
use crate::sudoku::generate::any_full_grid;
use crate::sudoku::*;
use crate::{seeded, testing};

fn any_puzzle(seed: u64, side: usize) -> (Grid, Grid) {
    let dice = &mut seeded(seed);
    let solution = any_full_grid(side, dice);
    (minimal(&solution, dice), solution)
}

fn is_found_by_its_technique(step: &Step, position: &Position) -> bool {
    let found = position.steps(step.technique);
    step.targets().all(|at| found.iter().flat_map(Step::targets).any(|target| target == at))
}

proptest! {
    #![proptest_config(testing::cases(16))]

    #[test]
    fn hints_take_the_walkthroughs_true_steps_and_count_down_to_each_digit(seed: u64, side in 4..=9usize) {
        let (givens, solution) = any_puzzle(seed, side);
        let (mut game, mut plan) = (Game::new(Puzzle::new(givens.clone(), None)), None);
        let mut promised = None;
        for Moment { board, step } in moments(givens, &solution) {
            assert_sound(&step, &board, &solution);
            assert_each_claim_follows(&step, &Position::of(&board, true));
            let advice = advise_near(&game, None, &mut plan, &Progress::default());
            prop_assert_eq!(advice, Some(Advice::Step(step.clone())));
            let left = steps_before_a_digit(plan.as_ref().unwrap().steps());
            prop_assert!(promised.is_none() || left == promised);
            prop_assert_eq!(left == Some(0), step.placed().is_some() && step.technique != Technique::Guess);
            promised = left.and_then(|left| left.checked_sub(1));
            game.play(step.to_move(Edit::Place));
        }
        prop_assert!(game.is_solved());
    }

    /// All the other candidates that the digits allow are put back.
    #[test]
    fn a_step_needs_nothing_but_its_grounds(seed: u64, side in 4..=9usize) {
        let (givens, _) = any_puzzle(seed, side);
        for Moment { board, step } in to_the_end(|progress| easiest_walkthrough(&Board::new(givens), progress)) {
            let (grounds, mut position) = (Grounds::of(&step, board.shape()), Position::of(&board, true));
            // The searches for chains give only the shortest, so those are checked claim by claim.
            let has_claims = !Statement::all_of(&step, &board).is_empty();
            let mut widened = Position::new(board.digits(), true);
            board.struck().filter(|&at| grounds.contains(at)).for_each(|at| widened.remove(at));
            if has_claims {
                assert_each_claim_follows(&step, &widened);
            } else {
                // Only the position of a board knows which digits were given.
                position = if step.technique == Technique::AvoidableRectangle { position } else { widened };
                prop_assert!(is_found_by_its_technique(&step, &position), "{step:?}");
            }
        }
    }
}

fn planned(board: &Board) -> Plan {
    to_the_end(|progress| Plan::new(board, Outlook::new(board, false, None), None, progress))
}

/// The cages of 17 and 16 lose more candidates, and lead nowhere. r9c1 sees the 1, so the cage of 3 has its 2 there.
fn killer_with_an_easy_digit() -> Board {
    let mut givens = killer("17: 11 12, 16: 25 26, 3: 91 92");
    givens[Cell::at(4, 0)] = Some(Digit::nth(0));
    Board::new(givens)
}

#[test]
fn a_plan_leaves_out_the_steps_that_its_digit_does_not_need() {
    let plan = planned(&killer_with_an_easy_digit());
    let [combinations, single] = plan.steps() else { panic!("{plan:?}") };
    assert_eq!(combinations.target_cells(), Cells::from(Cell::at(8, 0)) | Cell::at(8, 1));
    assert_eq!(single.placed(), Some(Candidate::new(Cell::at(8, 0), Digit::nth(1))));
}

#[test]
fn a_plan_is_resumed_only_by_a_player_who_has_followed_it() {
    let mut board = killer_with_an_easy_digit();
    let plan = planned(&board);
    board.play(&plan.steps()[0].to_move(Edit::Place));
    assert_eq!(plan.resumed(&board).unwrap().steps(), &plan.steps()[1..]);
    board.play(&Edit::Strike(Candidate::new(Cell::at(0, 0), Digit::nth(2))).into());
    assert!(plan.resumed(&board).is_none());
}

#[test]
fn with_no_digit_in_reach_a_plan_gives_what_there_is_and_promises_nothing() {
    let plan = planned(&Board::new(killer("17: 11 12")));
    assert_eq!(plan.steps()[0].technique, Technique::CageCombinations);
    assert_eq!(steps_before_a_digit(plan.steps()), None);
}
