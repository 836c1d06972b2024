//! `chiffres kaprekar trace`

use serde::Serialize;

use super::output::strings;
use crate::cli::batch::Report;
use crate::cli::failure::Failure;
use crate::i18n::Lang;
use crate::i18n::words::kaprekar as say;
use crate::kaprekar::{LONGEST_TRACE, Number, Orbit, Subtraction, Zeros};
use crate::text::Joined;

#[derive(Serialize)]
struct TraceJson {
    tail: Vec<String>,
    cycle: Vec<String>,
}

pub fn run(start: &Number, zeros: Zeros, json: bool, lang: Lang) -> Result<(), Failure> {
    let orbit = Orbit::within(start, zeros, LONGEST_TRACE);
    if orbit.cycle().is_empty() {
        return Err(Failure::Usage(say::ending(lang, &orbit)));
    }
    let mut report = Report::default();
    if json {
        report.json(&TraceJson { tail: strings(orbit.tail()), cycle: strings(orbit.cycle()) });
        return report.print();
    }
    for (index, number) in orbit.numbers().iter().enumerate() {
        let Subtraction { falling, rising, .. } = number.subtraction().under(zeros);
        report.line(format!("{number}   {falling} − {rising} = {}", orbit.after(index)));
        // A long number's trace is too large to hold whole.
        std::mem::take(&mut report).print()?;
    }
    let sentences = [Some(format!("{}.", say::ending(lang, &orbit))), say::why_zero(lang, &orbit)];
    report.line(sentences.into_iter().flatten().joined(" "));
    report.print()
}
