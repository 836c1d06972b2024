//! `chiffres kaprekar census`

use itertools::Itertools;

use super::output::{OutputStyle, strings};
use crate::cli::batch::{Jobs, Report};
use crate::cli::failure::Failure;
use crate::i18n::words::{kaprekar as say, kaprekar_proof};
use crate::i18n::{Lang, t};
use crate::kaprekar::{Basin, Census, Proof, Size};
use crate::text::Joined;

/// The columns that the longest bar of a histogram takes.
const LONGEST_BAR: f64 = 30.0;

pub fn run(size: Size, layout: OutputStyle, jobs: Jobs, lang: Lang) -> Result<(), Failure> {
    let census = jobs.watch(|progress| Census::new(size, progress));
    let mut report = Report::default();
    match layout {
        OutputStyle::Json => write_json(&census, &mut report),
        OutputStyle::Csv => write_csv(&census, &mut report),
        OutputStyle::Text => write_text(&census, lang, &mut report),
    }
    report.print()
}

fn write_json(census: &Census, report: &mut Report) {
    let cycle = |basin: &Basin| {
        let (members, steps) = (strings(&basin.members), strings(&basin.steps));
        serde_json::json!({ "members": members, "starts": basin.starts.to_string(), "steps": steps })
    };
    report.json(&serde_json::json!({ "cycles": census.basins.iter().map(cycle).collect_vec() }));
}

/// A row for each cycle. No field holds a comma or a quote, so none is quoted.
fn write_csv(census: &Census, report: &mut Report) {
    let columns = 0..census.steps.len();
    report
        .line(format!("members,length,starts,{}", columns.clone().map(|k| format!("steps_{k}")).joined(",")));
    for basin in &census.basins {
        let steps = columns.clone().map(|k| basin.steps.get(k).unwrap_or(&0)).joined(",");
        report.line(format!(
            "{},{},{},{steps}",
            basin.members.iter().joined(" "),
            basin.members.len(),
            basin.starts
        ));
    }
}

fn write_text(census: &Census, lang: Lang, report: &mut Report) {
    let column = lang.count(census.starts).chars().count();
    let figures =
        |count| format!("{:>column$}  {:>8}", lang.count(count), say::share(lang, count, census.starts));
    report.line(format!("{}\n\n{}", say::conclusion(lang, census), t!(lang, "census-destinations")));
    for basin in census.by_share.iter().map(|&at| &census.basins[at]) {
        report.line(format!("  {}  {} ↺", figures(basin.starts), basin.members.iter().joined(" → ")));
    }
    report.line(format!("\n{}", t!(lang, "census-histogram")));
    let tallest = census.steps.iter().copied().max().unwrap_or(1) as f64;
    for (steps, &count) in census.steps.iter().enumerate() {
        let bar = "█".repeat((count as f64 / tallest * LONGEST_BAR).ceil() as usize);
        report.line(format!("{steps:>4}  {}  {bar}", figures(count)).trim_end());
    }
    report.line(format!("\n{} {}", say::slowest(lang, census), census.slowest.iter().joined(", ")));
    // Longer numbers have too many cases to follow a census.
    if let Some(proof) = Proof::new(census.size).filter(|_| census.size.digits == 3) {
        report.line(format!("\n{}", kaprekar_proof::naming(lang, &proof)));
        kaprekar_proof::formulas(&proof).iter().for_each(|formula| report.line(format!("  {formula}")));
        report.line(kaprekar_proof::cases_left(lang, &proof));
        for case in &proof.cases {
            let sequel = kaprekar_proof::case_sequel(case, usize::MAX / 2);
            report.line(format!("  {}{sequel}", kaprekar_proof::case_sum(&proof, case)));
        }
    }
}
