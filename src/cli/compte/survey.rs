//! `chiffres compte survey`

use std::collections::BTreeMap;
use std::ops::Add;

use serde::Serialize;

use crate::cli::batch::{Jobs, Report};
use crate::cli::failure::Failure;
use crate::compte::{Bag, SurveyCounts, survey};
use crate::i18n::{Lang, t};

#[derive(Serialize)]
struct Survey {
    #[serde(flatten)]
    total: SurveyCounts,
    by_large_tiles: BTreeMap<usize, SurveyCounts>,
}

pub fn run(bag: &Bag, json: bool, jobs: Jobs, lang: Lang) -> Result<(), Failure> {
    let by_large_tiles = jobs.watch(|progress| survey(bag, progress));
    let total = by_large_tiles.values().copied().fold(SurveyCounts::default(), SurveyCounts::add);
    let mut report = Report::default();
    if json {
        report.json(&Survey { total, by_large_tiles });
        return report.print();
    }
    let bag_size = bag.tiles().len();
    report.line(t!(lang, "cli-survey", tiles = bag_size, large = lang.list(bag.large)));
    report.line(row([
        t!(lang, "cli-survey-large"),
        t!(lang, "cli-survey-draws"),
        t!(lang, "cli-survey-exact"),
        t!(lang, "cli-survey-share"),
        t!(lang, "cli-survey-perfect"),
    ]));
    let rows = by_large_tiles.iter().map(|(large, counts)| (large.to_string(), counts));
    for (label, counts) in rows.chain([(t!(lang, "cli-survey-all"), &total)]) {
        let share = lang.decimal(100.0 * counts.exact as f64 / counts.pairs() as f64, 2);
        let [draws, exact, perfect] =
            [counts.draws, counts.exact, counts.perfect_draws].map(|n| lang.count(n));
        report.line(row([label, draws, exact, share, perfect]));
    }
    report.print()
}

fn row([large, draws, exact, share, perfect]: [String; 5]) -> String {
    format!("{large:>15} {draws:>9} {exact:>15} {share:>8} {perfect:>18}")
}
