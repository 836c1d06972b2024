//! `chiffres kaprekar table`: every start of a length, for pupils to check their own program against.

use super::output::OutputStyle;
use crate::cli::batch::{Jobs, Report};
use crate::cli::failure::Failure;
use crate::i18n::{Lang, t};
use crate::kaprekar::{Orbit, Size, Subtraction};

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
        [start, falling, rising, difference].map(|number| number.to_string());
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
    jobs.each(size.all_starts() as usize, |value, report| {
        let row = row(size, value as u128);
        match layout {
            OutputStyle::Text => report.line(aligned(&row.0)),
            // No field holds a comma or a quote, so none is quoted.
            OutputStyle::Csv => report.line(row.0.join(",")),
            OutputStyle::Json => report.json(&row),
        }
    })
}
