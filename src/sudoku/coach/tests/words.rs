//! What the coach says of sums, read back and checked on the grid.

use itertools::Itertools;

use crate::i18n::Lang;
use crate::i18n::words::coach::{reasoning, run_on};
use crate::job::to_the_end;
use crate::seeded;
use crate::sudoku::coach::{Position, Reason, Step, TotalSource};
use crate::sudoku::{Board, Edit, Kind, Level, Technique, Variant, complete, generate_kind};

fn killer(seed: u64) -> Board {
    let kind = Kind { variant: Variant::Killer, side: 6 };
    Board::new(to_the_end(|progress| generate_kind(kind, Level::Medium, &mut seeded(seed), progress)).givens)
}

fn english(board: &Board, step: &Step) -> String {
    run_on(reasoning(Lang::En.into(), board, step))
}

/// `15 + (13 − 2)`
fn value(sum: &str) -> isize {
    sum.replace(['(', ')'], "")
        .replace("− ", "+ -")
        .split(" + ")
        .map(|term| term.parse::<isize>().unwrap())
        .sum()
}

#[test]
fn the_rule_of_45_shows_an_addition_that_comes_out_right() {
    let mut texts = String::new();
    for mut board in (0..3).map(killer) {
        let solution = complete(board.digits(), []).unwrap();
        while let Some(next) = Position::of(&board, true).next_step(&solution) {
            let techniques =
                [Technique::RuleOf45, Technique::InniesAndOuties, Technique::InnieOutieDifference];
            let position = Position::of(&board, true);
            let asked = techniques.into_iter().filter(|_| next.placed().is_some());
            for step in asked.flat_map(|technique| position.steps(technique).into_iter().take(5)) {
                let Reason::Sum { total, .. } = &step.reason else { panic!("{step:?}") };
                let TotalSource::Zone(zone) = &total.source else { panic!("{step:?}") };
                let counted = (zone.cells - total.inside) | total.outside;
                let truth: isize =
                    counted.into_iter().map(|cell| isize::from(solution[cell].unwrap().get())).sum();
                let text = english(&board, &step);
                let mut last = 0;
                let is_working =
                    |sentence: &&str| !sentence.starts_with("What") && !sentence.starts_with("That");
                for sentence in text.split(". ").take_while(is_working) {
                    let Some((_, sum)) = sentence.split_once(" make") else { continue };
                    let sides = sum.trim_start_matches(['s', ' ']).split(" = ").map(value);
                    last = sides.dedup().exactly_one().unwrap_or_else(|_| panic!("{text}"));
                }
                assert_eq!(last, truth, "{text}");
                texts += &text;
            }
            board.play(&next.to_move(Edit::Place));
        }
    }
    for form in [
        "The cages there make",
        "placed digits makes",
        "which sticks out",
        "What sticks out",
        "That leaves out",
    ] {
        assert!(texts.contains(form), "{form}");
    }
}

#[test]
fn a_single_credits_the_cage_with_what_filling_the_marks_left_out() {
    let mut singles = Vec::new();
    for mut board in (0..6).map(killer) {
        board.play(&board.marks_filled());
        let position = Position::of(&board, true);
        let steps =
            [Technique::NakedSingle, Technique::HiddenSingle].map(|technique| position.steps(technique));
        singles.extend(steps.iter().flatten().map(|step| english(&board, step)));
    }
    assert!(singles.iter().any(|text| text.contains("sum allows no") || text.contains("sums allow no")));
    assert_eq!(singles.iter().filter(|text| text.contains("already been")).collect_vec(), [""; 0]);
}
