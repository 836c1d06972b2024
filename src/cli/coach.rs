//! `chiffres sudoku grade` and `explain`.

use itertools::Itertools;
use serde::Serialize;

use super::batch::Report;
use super::failure::Failure;
use crate::i18n::words::coach as words;
use crate::i18n::{Lang, t};
use crate::job::to_the_end;
use crate::sudoku::coach::{Moment, walkthrough};
use crate::sudoku::{Board, Candidate, Grid, Level, Puzzle, Technique};

pub fn grade(givens: &Grid, json: bool, lang: Lang, report: &mut Report) {
    let Some(grade) = Puzzle::new(givens.clone(), None).grade else { return };
    if json {
        return report.json(&grade);
    }
    let hardest = grade.hardest.map(|technique| t!(lang, "technique-{}", technique));
    report.line([words::grade(lang, grade)].into_iter().chain(hardest).join(" · "));
}

pub fn explain(givens: &Grid, solution: &Grid, json: bool, lang: Lang, report: &mut Report) {
    #[derive(Serialize)]
    struct Explanation {
        steps: Vec<Entry>,
    }
    #[derive(Serialize)]
    struct Entry {
        technique: Technique,
        place: Vec<[usize; 3]>,
        eliminate: Vec<[usize; 3]>,
        rating: f64,
    }
    let moments = to_the_end(|progress| walkthrough(&Board::new(givens.clone()), solution, true, progress));
    if json {
        let numbers =
            |at: &Candidate| [at.cell.row(), at.cell.column(), at.digit.index()].map(|index| index + 1);
        let entry = |Moment { step, .. }: &Moment| Entry {
            technique: step.technique,
            place: step.placed().iter().map(numbers).collect(),
            eliminate: step.eliminated().iter().map(numbers).collect(),
            rating: step.rating.into(),
        };
        return report.json(&Explanation { steps: moments.iter().map(entry).collect() });
    }
    report.line(givens.to_string());
    for (number, Moment { board, step }) in (1..).zip(&moments) {
        report.line(format!(
            "{number:3}. {} · {}",
            words::title(lang, step),
            words::result(lang, step).join(" ")
        ));
        let reasoning = words::run_on(words::reasoning(lang, board, step));
        report.line(textwrap::fill(
            &reasoning,
            textwrap::Options::new(100).initial_indent("     ").subsequent_indent("     "),
        ));
    }
}

/// Refuses a level in which no puzzle has this technique as its hardest step.
pub fn check_order(level: Level, technique: Technique, lang: Lang) -> Result<(), Failure> {
    let levels = technique.levels();
    if levels.contains(&level) {
        return Ok(());
    }
    let names = lang.choices(levels.into_iter().map(<&str>::from));
    Err(Failure::Usage(t!(
        lang,
        "usage-technique-level",
        technique = <&str>::from(technique),
        levels = names
    )))
}
