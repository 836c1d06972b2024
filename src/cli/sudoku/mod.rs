//! `chiffres sudoku …`

mod file;
mod print;

use std::path::Path;

use serde::Serialize;

use self::file::load;
use super::args::{PlaySudoku, Puzzles, Sudoku};
use super::batch::{Report, dice_for};
use super::coach;
use super::failure::Failure;
use super::setup::Setup;
use crate::i18n::words;
use crate::i18n::{Lang, t};
use crate::job::to_the_end;
use crate::sudoku::formats::Format;
use crate::sudoku::{ClassicGrid, Grid, Solutions, classic, generate, generate_needing};
use crate::tui::Opening;

/// `otherwise` opens when the command line names no puzzle.
pub fn play(args: PlaySudoku, otherwise: Opening, setup: Setup) -> Result<(), Failure> {
    let opening = match (&args.file, args.level, args.seed) {
        (Some(path), ..) => Opening::File(crate::tui::Source::File(path.clone()), load(path, setup.lang)?),
        (None, None, None) => otherwise,
        (None, level, seed) => {
            let dice = &mut dice_for(seed.unwrap_or_else(rand::random), 0);
            Opening::Puzzle(generate(level.unwrap_or(setup.config.sudoku.level), dice))
        }
    };
    setup.play(opening, args.file.is_some_and(|path| path == Path::new("-")))
}

impl Puzzles {
    /// Runs a job on each grid of the file, with the grid's place among the entries.
    fn each(
        &self,
        lang: Lang,
        json: bool,
        job: impl Fn(&ClassicGrid, usize, &mut Report) + Sync,
    ) -> Result<(), Failure> {
        let entries = load(&self.file, lang)?.entries;
        self.jobs.each(entries.len(), |index, report| match entries[index].read() {
            Ok(grid) => job(grid, index, report),
            Err(fault) => {
                report.invalid(
                    json,
                    words::sudoku::fault(Lang::En, &fault),
                    words::sudoku::fault_in(lang, &self.file, &fault),
                );
            }
        })
    }

    /// Like `each`, but also gives the job the solution. A grid with none, or with several, is reported as invalid.
    fn each_with_solution(
        &self,
        lang: Lang,
        json: bool,
        job: impl Fn(&Grid, &Grid, usize, &mut Report) + Sync,
    ) -> Result<(), Failure> {
        self.each(lang, json, |grid, index, report| {
            let has_several = match classic::solve(grid) {
                Solutions::One(solution) => return job(&grid.to_grid(), &solution.to_grid(), index, report),
                Solutions::None => false,
                Solutions::Several => true,
            };
            let cause = |lang: Lang| match has_several {
                true => t!(lang, "cli-several-solutions", number = index + 1),
                false => t!(lang, "cli-no-solution", number = index + 1),
            };
            report.invalid(json, cause(Lang::En), words::located(lang, &self.file, None, &cause(lang)));
        })
    }
}

pub fn run(command: Sudoku, setup: &Setup) -> Result<(), Failure> {
    let lang = setup.lang;
    match command {
        Sudoku::Convert { puzzles, to } => puzzles.each(lang, false, |grid, index, report| {
            if index > 0 && to != Format::Line {
                report.line("");
            }
            report.line(to.write(grid));
        }),
        Sudoku::Print(args) => print::run(&args, setup),
        Sudoku::Solve { puzzles } => {
            puzzles.each(lang, false, |grid, _, report| match classic::solve(grid) {
                Solutions::One(solution) => report.line(solution.to_ascii()),
                Solutions::None => report.line("none"),
                Solutions::Several => report.line("multiple"),
            })
        }
        Sudoku::Count { puzzles, limit } => puzzles.each(lang, false, |grid, _, report| {
            report.line(classic::count_solutions(grid, limit).to_string())
        }),
        Sudoku::Check { puzzles, json } => {
            puzzles.each(lang, json, |grid, _, report| check(&grid.to_grid(), json, lang, report))
        }
        Sudoku::Grade { puzzles, json } => puzzles
            .each_with_solution(lang, json, |grid, _, _, report| coach::grade(grid, json, lang, report)),
        Sudoku::Explain { puzzles, json } => {
            puzzles.each_with_solution(lang, json, |grid, solution, index, report| {
                if index > 0 && !json {
                    report.line("");
                }
                coach::explain(grid, solution, json, lang, report);
            })
        }
        Sudoku::Generate { level, technique, count, seed, jobs } => {
            if let (Some(level), Some(technique)) = (level, technique) {
                coach::check_order(level, technique, lang)?;
            }
            let seed = seed.unwrap_or_else(rand::random);
            jobs.each(count, |index, report| {
                let dice = &mut dice_for(seed, index);
                let puzzle = match technique {
                    Some(technique) => {
                        to_the_end(|progress| generate_needing(technique, level, dice, progress))
                    }
                    None => generate(level.unwrap_or(setup.config.sudoku.level), dice),
                };
                report.line(puzzle.givens.to_string());
            })
        }
    }
}

fn check(grid: &Grid, json: bool, lang: Lang, report: &mut Report) {
    #[derive(Serialize)]
    struct Check {
        filled: usize,
        solved: bool,
        conflicts: Vec<String>,
    }
    let conflicts: Vec<String> =
        grid.faulty_units().iter().map(|unit| unit.name()).map(|(kind, n)| format!("{kind} {n}")).collect();
    if !conflicts.is_empty() {
        report.fail();
    }
    if json {
        report.json(&Check { filled: grid.filled(), solved: grid.is_solved(), conflicts });
    } else {
        report.line(format!(
            "{}. {}",
            t!(lang, "sudoku-filled", filled = grid.filled()),
            words::sudoku::check(lang, grid)
        ));
    }
}
