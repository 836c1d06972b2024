//! Chains that use a killer's sums.

use proptest::prelude::*;

use super::premises::assert_each_claim_follows;
use super::variants::killer;
use super::{assert_sound, moments};
use crate::i18n::Lang;
use crate::i18n::words::coach::{reasoning, run_on};
use crate::job::{Progress, to_the_end};
use crate::sudoku::coach::*;
use crate::sudoku::*;
use crate::{seeded, testing};

/// No chain finishes it without the rule of 45.
const HARD_KILLER: &str = "25: 11 21 31 41, 14: 12 13 22, 12: 14 15 16, 17: 17 27 28, 15: 18 19 29, 16: 23 24 32 33, 17: 25 26 36, \
    15: 34 35 45, 17: 37 38 47 48, 23: 39 49 59 69, 22: 42 43 44, 12: 46 55 56, 14: 51 52 62 63, \
    20: 53 54 64, 15: 57 66 67, 12: 58 68 78, 17: 61 71 81 91, 24: 65 75 85 95, 22: 72 82 83 92, \
    6: 73 74 84, 18: 76 86 87, 9: 77, 16: 79 88 89 99, 11: 93 94, 16: 96 97 98";

#[test]
fn a_killer_that_needs_them_is_finished_and_rated_with_no_guess() {
    let givens = killer(HARD_KILLER);
    let Solutions::One(solution) = solve(&givens) else { panic!("not unique") };
    let (mut english, mut french) = (String::new(), String::new());
    for Moment { board, step } in moments(givens.clone(), &solution) {
        assert_ne!(step.technique, Technique::Guess);
        assert_sound(&step, &board, &solution);
        if step.technique == Technique::NestedForcingChain {
            assert_each_claim_follows(&step, &Position::of(&board, true));
            english += &run_on(reasoning(Lang::En.into(), &board, &step));
            french += &run_on(reasoning(Lang::Fr.into(), &board, &step));
        }
    }
    assert!(english.contains("By the rule of 45 in") && french.contains("règle du 45 dans"), "{english}");
    assert_eq!(Puzzle::new(givens, None).grade.unwrap().hardest, Some(Technique::NestedForcingChain));
}

#[test]
fn the_search_shows_its_progress_and_stops_once_cancelled() {
    let (givens, progress) = (killer(HARD_KILLER), &Progress::default());
    let outlook = Outlook::of(Position::new(&givens, true));
    assert!(!outlook.run_of_summing_chains(progress).is_empty() && progress.fraction() > Some(0.0));
    progress.cancel();
    assert_eq!(outlook.run_of_summing_chains(progress), []);
}

proptest! {
    #![proptest_config(testing::cases(12))]

    #[test]
    fn each_chain_of_a_run_follows_from_what_those_before_it_leave(seed: u64) {
        let kind = Kind { variant: Variant::Killer, side: 6 };
        let givens = to_the_end(|progress| generate_kind(kind, Level::Hard, &mut seeded(seed), progress)).givens;
        let (solution, mut board) = (complete(&givens, []).unwrap(), Board::new(givens.clone()));
        let run = Outlook::of(Position::new(&givens, true)).run_of_summing_chains(&Progress::default());
        prop_assert!(!run.is_empty());
        for step in run {
            assert_sound(&step, &board, &solution);
            assert_each_claim_follows(&step, &Position::of(&board, true));
            board.play(&step.to_move(Edit::Place));
        }
    }
}
