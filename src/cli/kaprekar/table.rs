//! `chiffres kaprekar table`: every start of a length, for pupils to check their own program against.

use std::path::Path;

use super::output::OutputStyle;
use crate::cli::batch::{Jobs, Report};
use crate::cli::comparison::{Verdict, refuse};
use crate::cli::failure::Failure;
use crate::files;
use crate::i18n::words::comparison::kaprekar as say;
use crate::i18n::words::file_error;
use crate::i18n::{Lang, t};
use crate::kaprekar::{Orbit, Size, Subtraction, Zeros, comparison};

const FIELDS: [&str; 6] = ["start", "largest", "smallest", "next", "steps", "cycle"];

struct TableRow([String; FIELDS.len()]);

impl serde::Serialize for TableRow {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(FIELDS.iter().zip(&self.0))
    }
}

fn row(size: Size, value: u128) -> TableRow {
    let start = size.start(value);
    let orbit = Orbit::new(&start, size.zeros);
    let Subtraction { falling, rising, difference } = start.subtraction();
    let least = orbit.cycle().iter().min().map(ToString::to_string).unwrap_or_default();
    let [start, largest, smallest, next] =
        [start, falling, rising, difference.under(size.zeros)].map(|number| number.to_string());
    TableRow([start, largest, smallest, next, orbit.tail().len().to_string(), least])
}

pub fn run(size: Size, layout: OutputStyle, jobs: Jobs, lang: Lang) -> Result<(), Failure> {
    let names =
        ["D".into(), "G".into(), "P".into(), "K(D)".into(), t!(lang, "table-steps"), t!(lang, "table-end")];
    let widths = names.each_ref().map(|name| name.chars().count().max(size.digits));
    let aligned = |fields: &[String]| {
        itertools::join(fields.iter().zip(widths).map(|(field, width)| format!("{field:>width$}")), "  ")
    };
    let mut header = Report::default();
    match layout {
        OutputStyle::Text => header.line(aligned(&names)),
        OutputStyle::Csv => header.line(FIELDS.join(",")),
        OutputStyle::Json => {}
    }
    header.print()?;

    // With zeros dropped, a start that began with one would be a shorter number.
    let first = match size.zeros {
        Zeros::Kept => 0,
        Zeros::Dropped => size.all_starts() / u128::from(size.base.get()),
    };
    jobs.each((size.all_starts() - first) as usize, |place, report| {
        let row = row(size, first + place as u128);
        match layout {
            OutputStyle::Text => report.line(aligned(&row.0)),
            // No field holds a comma or a quote, so none is quoted.
            OutputStyle::Csv => report.line(row.0.join(",")),
            OutputStyle::Json => report.json(&row),
        }
    })
}

/// Compares the table that a student's program printed with ours.
pub fn compare(size: Size, path: &Path, json: bool, lang: Lang) -> Result<(), Failure> {
    let printout =
        files::read_printout(path).map_err(|error| Failure::Input(file_error(lang, path, &error)))?;
    let comparison = comparison::compare(size, &printout).map_err(|error| {
        refuse(path, |lang| say::refusal(lang, error), &say::example(lang, size, &printout), json, lang)
    })?;

    let verdict = Verdict {
        same: comparison.wrong == 0,
        wrong: comparison.wrong as u64,
        missing: 0,
        line: comparison.first_wrong.as_ref().map(|wrong| wrong.line),
        cause: comparison.cause.map(Into::into),
    };
    let details = serde_json::json!({
        "starts": comparison.starts,
        "columns": comparison.columns.iter().map(<&str>::from).collect::<Vec<_>>(),
        "left_out": comparison.left_out.len(),
    });
    verdict.print(details, (!json).then(|| say::verdict(lang, size, &comparison, &printout)))
}
