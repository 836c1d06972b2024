//! `chiffres compte count`

use std::io::{self, BufWriter, Write, stdout};

use itertools::Itertools;

use crate::cli::failure::Failure;
use crate::compte::{Draw, RoundStep, USUAL_TILES, classroom};
use crate::i18n::{Lang, t};
use crate::text::Joined;

/// A list can have millions of lines, so it is written as it is found.
pub fn run(draw: &Draw, list: bool, json: bool, lang: Lang) -> Result<(), Failure> {
    if !draw.is_usual_size() {
        let (limit, count) = (USUAL_TILES, draw.tiles().len());
        return Err(Failure::Usage(t!(lang, "cli-count-limit", limit = limit, count = count)));
    }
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
