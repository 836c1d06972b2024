//! `chiffres compte solve`

use std::path::Path;

use serde::Serialize;

use super::rounds_file;
use crate::cli::batch::{Jobs, Report, watch};
use crate::cli::failure::{Failure, complain};
use crate::compte::{
    Draw, Effort, Expr, Method, RoundLevel, RoundStep, Value, easiest_of_shortest, effort_of, grade,
    method_of, methods_of, nearest, solutions,
};
use crate::i18n::words::compte::{appraisal, closeness, solution_count};
use crate::i18n::{Lang, t};
use crate::job::to_the_end;

#[derive(Serialize)]
struct Solution<'a> {
    target: Value,
    tiles: &'a [Value],
    value: Value,
    distance: Value,
    steps: Vec<RoundStep>,
}

/// A solution with its difficulty. A batch leaves that out, since it takes any shortest solution, easy or not.
#[derive(Serialize)]
struct Appraised<'a> {
    #[serde(flatten)]
    solution: Solution<'a>,
    expression: String,
    effort: Effort,
    /// The level of the round, which may have an easier solution than this one.
    level: RoundLevel,
    method: Option<Method>,
    methods: Vec<Method>,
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

fn print_in_full(draw: &Draw, expr: &Expr, level: RoundLevel, json: bool, lang: Lang) -> Result<(), Failure> {
    let mut report = Report::default();
    if json {
        let (expression, effort, method, methods) =
            (expr.to_string(), effort_of(expr), method_of(expr), methods_of(expr));
        report.json(&Appraised {
            solution: Solution::of(draw, expr),
            expression,
            effort,
            level,
            method,
            methods,
        });
    } else {
        report.line(headline(draw, expr, lang));
        expr.steps().iter().for_each(|step| report.line(format!("  {step}")));
        report.line(format!("  ({})", appraisal(lang, level, expr)));
    }
    report.print()
}

fn level(draw: &Draw) -> RoundLevel {
    watch(|progress| grade(draw, progress)).level()
}

pub fn one(draw: &Draw, json: bool, lang: Lang) -> Result<(), Failure> {
    let best = watch(|progress| easiest_of_shortest(draw.goal(), draw.tiles(), progress));
    print_in_full(draw, &best, level(draw), json, lang)
}

pub fn all(draw: &Draw, json: bool, lang: Lang) -> Result<(), Failure> {
    let found = watch(|progress| solutions(draw, progress));
    let level = level(draw);
    found.list.iter().try_for_each(|expr| print_in_full(draw, expr, level, json, lang))?;
    let mut report = Report::default();
    if !json {
        report.line(solution_count(lang, &found));
    } else if found.only_up_to.is_some() {
        complain(lang, &solution_count(lang, &found));
    }
    report.print()
}

pub fn batch(path: &Path, json: bool, jobs: Jobs, lang: Lang) -> Result<(), Failure> {
    rounds_file::each(path, json, jobs, lang, |draw, report| {
        let best = to_the_end(|progress| nearest(draw.goal(), draw.tiles(), progress));
        if json { report.json(&Solution::of(draw, &best)) } else { report.line(headline(draw, &best, lang)) }
    })
}
