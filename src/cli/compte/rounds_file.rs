//! A file of rounds, for the commands that take one.

use std::path::Path;

use crate::cli::batch::{Jobs, Report};
use crate::cli::failure::Failure;
use crate::compte::{Draw, DrawError, RoundLine, read_rounds};
use crate::files;
use crate::i18n::{Lang, t, words};

/// The cause of a line's fault, with its place.
pub fn complaint(path: &Path, line: usize, error: &DrawError, lang: Lang) -> String {
    words::located(lang, path, Some(line), &words::compte::draw_error(lang, error))
}

/// Fails unless at least one line holds a round.
pub fn read(path: &Path, lang: Lang) -> Result<Vec<RoundLine>, Failure> {
    let text =
        files::read_text(path).map_err(|error| Failure::Input(words::file_error(lang, path, &error)))?;
    let lines = read_rounds(&text);
    if lines.iter().any(|line| line.draw.is_ok()) {
        return Ok(lines);
    }
    Err(Failure::Input(match lines.first() {
        Some(RoundLine { number, draw: Err(error) }) => complaint(path, *number, error, lang),
        _ => words::located(lang, path, None, &t!(lang, "cli-no-round")),
    }))
}

/// Runs `job` on each round of the file. A line that cannot be read keeps its place in the output.
pub fn each(
    path: &Path,
    json: bool,
    jobs: Jobs,
    lang: Lang,
    job: impl Fn(&Draw, &mut Report) + Sync,
) -> Result<(), Failure> {
    let lines = read(path, lang)?;
    jobs.each(lines.len(), |index, report| match &lines[index] {
        RoundLine { draw: Ok(draw), .. } => job(draw, report),
        RoundLine { number, draw: Err(error) } => {
            let reason = format!("line {number}: {}", words::compte::draw_error(Lang::En, error));
            report.invalid(lang, json, reason, complaint(path, *number, error, lang));
        }
    })
}
