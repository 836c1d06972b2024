//! `chiffres compte count`

use std::io::{self, BufWriter, Write, stdout};
use std::path::Path;

use itertools::Itertools;

use crate::cli::comparison::{Verdict, refuse};
use crate::cli::failure::Failure;
use crate::compte::{Draw, RoundStep, USUAL_TILES, classroom};
use crate::files;
use crate::i18n::words::comparison::compte as say;
use crate::i18n::words::file_error;
use crate::i18n::{Lang, t};
use crate::text::Joined;

fn check_size(draw: &Draw, lang: Lang) -> Result<(), Failure> {
    if !draw.is_usual_size() {
        let (limit, count) = (USUAL_TILES, draw.tiles().len());
        return Err(Failure::Usage(t!(lang, "cli-count-limit", limit = limit, count = count)));
    }
    Ok(())
}

/// A list can have millions of lines, so it is written as it is found.
pub fn run(draw: &Draw, list: bool, json: bool, lang: Lang) -> Result<(), Failure> {
    check_size(draw, lang)?;
    let (count, mut out) = (classroom::count(draw), BufWriter::new(stdout().lock()));
    if json {
        write!(out, "{{\"count\":{count}")?;
        if list {
            write_json_list(draw, &mut out)?;
        }
        writeln!(out, "}}")?;
    } else {
        if list {
            classroom::enumerate(draw, |steps| {
                writeln!(out, "{}", steps.iter().map(RoundStep::compact).joined(", "))
            })?;
        }
        writeln!(out, "{}", t!(lang, "cli-count", count = count))?;
    }
    Ok(out.flush()?)
}

fn write_json_list(draw: &Draw, out: &mut impl Write) -> io::Result<()> {
    write!(out, ",\"solutions\":[")?;
    let mut separator = "";
    classroom::enumerate(draw, |steps| {
        write!(out, "{}", std::mem::replace(&mut separator, ","))?;
        serde_json::to_writer(&mut *out, &steps.iter().map(RoundStep::compact).collect_vec())
            .map_err(io::Error::from)
    })?;
    write!(out, "]")
}

/// Compares what a student's program printed with the enumeration.
pub fn compare(draw: &Draw, path: &Path, json: bool, lang: Lang) -> Result<(), Failure> {
    check_size(draw, lang)?;
    let printout =
        files::read_printout(path).map_err(|error| Failure::Input(file_error(lang, path, &error)))?;
    let comparison = classroom::compare(draw, &printout).map_err(|error| {
        refuse(path, |lang| say::refusal(lang, error), &say::example(lang, draw, &printout), json, lang)
    })?;

    let verdict = Verdict {
        same: comparison.differences.is_empty(),
        wrong: comparison.wrong,
        missing: comparison.missing,
        line: comparison.first_wrong_line(),
        cause: comparison.cause.map(Into::into),
    };
    let details = serde_json::json!({
        "count": comparison.expected,
        "found": comparison.found,
        "count_only": comparison.is_count_only,
    });
    verdict.print(details, (!json).then(|| say::verdict(lang, draw, &comparison, &printout)))
}
