//! `chiffres compte grade`

use std::path::Path;

use serde::Serialize;

use super::rounds_file;
use crate::cli::batch::{Jobs, Report, watch};
use crate::cli::failure::Failure;
use crate::compte::{Draw, Method, RoundGrade, RoundLevel, RoundStep, Value, for_pupils, grade, methods_of};
use crate::i18n::words::compte::{closeness, methods};
use crate::i18n::{Lang, t};
use crate::job::to_the_end;

/// The model's error is far larger than this, but a finer figure still ranks the easiest rounds.
const CHANCE_STEPS: f64 = 10_000.0;

#[derive(Serialize)]
struct Graded<'a> {
    target: Value,
    tiles: &'a [Value],
    level: RoundLevel,
    chance: f64,
    methods: Vec<Method>,
    steps: Vec<RoundStep>,
    value: Value,
    distance: Value,
    expression: String,
}

fn write(draw: &Draw, grade: &RoundGrade, json: bool, lang: Lang, report: &mut Report) {
    let (best, level) = (&for_pupils(draw, grade.best.clone()), grade.level());
    if json {
        return report.json(&Graded {
            target: draw.target(),
            tiles: draw.tiles(),
            level,
            chance: (grade.chance.probability() * CHANCE_STEPS).round() / CHANCE_STEPS,
            methods: methods_of(best),
            steps: best.steps(),
            value: best.value(),
            distance: draw.distance(best.value()),
            expression: best.to_string(),
        });
    }
    let level = t!(lang, "compte-level-{}", level);
    let appraisal = match grade.is_for_school() {
        true => t!(lang, "round-school-level", level = level),
        false => t!(lang, "cli-round-grade", level = level, percent = grade.chance.percent()),
    };
    let parts = [
        Some(appraisal),
        Some(t!(
            lang,
            "cli-solution",
            value = closeness(lang, draw, best.value()),
            expression = best.to_string()
        )),
        methods(lang, best),
    ];
    report.line(itertools::join(parts.iter().flatten(), " · "));
}

pub fn one(draw: &Draw, json: bool, lang: Lang) -> Result<(), Failure> {
    let mut report = Report::default();
    write(draw, &watch(|progress| grade(draw, progress)), json, lang, &mut report);
    report.print()
}

pub fn batch(path: &Path, json: bool, jobs: Jobs, lang: Lang) -> Result<(), Failure> {
    rounds_file::each(path, json, jobs, lang, |draw, report| {
        write(draw, &to_the_end(|progress| grade(draw, progress)), json, lang, report)
    })
}
