//! `chiffres kaprekar cycles`

use super::output::strings;
use crate::cli::batch::{Jobs, Report};
use crate::cli::failure::Failure;
use crate::i18n::words::{self, kaprekar as say};
use crate::i18n::{Lang, t};
use crate::kaprekar::{self, Size};

pub fn run(size: Size, json: bool, jobs: Jobs, lang: Lang) -> Result<(), Failure> {
    let cycles = jobs.watch(|progress| kaprekar::cycles(size.base, size.digits, progress));
    jobs.each(cycles.len(), |at, report| {
        let members = strings(&cycles[at].members());
        if json {
            report.json(&serde_json::json!({ "members": members }))
        } else {
            report.line(members.join(" → "))
        }
    })?;
    let mut report = Report::default();
    if !json {
        let fixed = cycles.iter().filter(|cycle| cycle.is_fixed_point()).count();
        let ends = say::ends(lang, fixed, cycles.len() - fixed);
        let total = t!(lang, "cycles-total", digits = size.digits, base = size.base.get(), ends = ends);
        report.line(words::sentence(&total));
    }
    report.print()
}
