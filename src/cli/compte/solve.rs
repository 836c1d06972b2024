//! `chiffres compte solve`

use std::path::Path;

use serde::Serialize;

use crate::cli::args::Jobs;
use crate::cli::batch::Report;
use crate::cli::failure::{Failure, complain};
use crate::compte::{
    Draw, DrawError, Effort, Expr, Level, Method, Step, Value, easiest_of_shortest, nearest, solutions,
};
use crate::i18n::words;
use crate::i18n::words::compte::{appraisal, closeness, solution_count};
use crate::i18n::{Lang, t};
use crate::job::to_the_end;
use crate::{files, text};

#[derive(Serialize)]
struct Solution<'a> {
    target: Value,
    tiles: &'a [Value],
    value: Value,
    distance: Value,
    steps: Vec<Step>,
}

/// A solution with its difficulty. A batch leaves that out, since it takes any shortest solution, easy or not.
#[derive(Serialize)]
struct Appraised<'a> {
    #[serde(flatten)]
    solution: Solution<'a>,
    expression: String,
    effort: Effort,
    level: Level,
    method: Option<Method>,
}

impl<'a> Solution<'a> {
    fn of(draw: &'a Draw, expr: &Expr) -> Self {
        let (target, tiles, value) = (draw.target(), draw.tiles(), expr.value());
        Self { target, tiles, value, distance: draw.distance(value), steps: expr.steps() }
    }
}

fn headline(draw: &Draw, expr: &Expr, lang: Lang) -> String {
    t!(lang, "cli-solution", value = closeness(lang, draw, expr.value()), expression = expr.to_string())
}

fn print_in_full(draw: &Draw, expr: &Expr, json: bool, lang: Lang) -> Result<(), Failure> {
    let mut report = Report::default();
    if json {
        let (expression, effort, level, method) =
            (expr.to_string(), expr.effort(), expr.level(), expr.method());
        report.json(&Appraised { solution: Solution::of(draw, expr), expression, effort, level, method });
    } else {
        report.line(headline(draw, expr, lang));
        expr.steps().iter().for_each(|step| report.line(format!("  {step}")));
        report.line(format!("  ({})", appraisal(lang, expr)));
    }
    report.print()
}

pub fn one(draw: &Draw, json: bool, lang: Lang) -> Result<(), Failure> {
    let best = to_the_end(|progress| easiest_of_shortest(draw.target(), draw.tiles(), progress));
    print_in_full(draw, &best, json, lang)
}

pub fn all(draw: &Draw, json: bool, lang: Lang) -> Result<(), Failure> {
    let found = to_the_end(|progress| solutions(draw, progress));
    found.list.iter().try_for_each(|expr| print_in_full(draw, expr, json, lang))?;
    let mut report = Report::default();
    if !json {
        report.line(solution_count(lang, &found));
    } else if found.only_up_to.is_some() {
        complain(&solution_count(lang, &found));
    }
    report.print()
}

/// Cuts a line at `#`, unless that begins a spreadsheet's error such as `#N/A` or `#REF!`. Those stay, so that
/// the line is refused and not read with a tile missing.
fn without_comment(line: &str) -> &str {
    let Some((before, after)) = line.split_once('#') else { return line };
    let word = after.split([' ', '\t', ',', ';', '"']).next().unwrap_or_default();
    let is_error = word == "N/A" || word.ends_with(['!', '?']) && !word.contains(char::is_lowercase);
    if is_error { line } else { before }
}

pub fn batch(path: &Path, json: bool, jobs: Jobs, lang: Lang) -> Result<(), Failure> {
    let text =
        files::read_text(path).map_err(|error| Failure::Input(words::file_error(lang, path, &error)))?;
    let lines = (1..).zip(text::lines(&text)).map(|(number, line)| (number, without_comment(line)));
    let lines: Vec<(usize, &str)> = lines.filter(|(_, line)| line.contains(char::is_alphanumeric)).collect();
    // In a spreadsheet's export, a first cell that is empty on some lines only is a missing target.
    let lacks_first_cell = |line: &str| line.trim_start_matches([' ', '"']).starts_with([',', ';']);
    let is_indented = lines.iter().all(|(_, line)| lacks_first_cell(line));
    let read = |line| {
        if lacks_first_cell(line) && !is_indented { Err(DrawError::NoTarget) } else { Draw::parse(line) }
    };
    let complaint =
        |line, error| words::located(lang, path, Some(line), &words::compte::draw_error(lang, &error));
    if !lines.iter().any(|(_, line)| read(line).is_ok()) {
        let first = lines.first().and_then(|&(number, line)| Some(complaint(number, read(line).err()?)));
        return Err(Failure::Input(
            first.unwrap_or_else(|| words::located(lang, path, None, &t!(lang, "cli-no-round"))),
        ));
    }
    jobs.each(lines.len(), |index, report| {
        let (number, line) = lines[index];
        match read(line) {
            Ok(draw) => {
                let best = to_the_end(|progress| nearest(draw.target(), draw.tiles(), progress));
                if json {
                    report.json(&Solution::of(&draw, &best));
                } else {
                    report.line(headline(&draw, &best, lang));
                }
            }
            Err(error) => {
                let reason = format!("line {number}: {}", words::compte::draw_error(Lang::En, &error));
                report.invalid(json, reason, complaint(number, error));
            }
        }
    })
}
