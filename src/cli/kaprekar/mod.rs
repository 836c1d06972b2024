//! `chiffres kaprekar …`

mod print;
mod table;

use itertools::Itertools;
use serde::Serialize;

use self::table::Layout;
use super::args::{Jobs, Kaprekar, PlayKaprekar};
use super::batch::Report;
use super::failure::Failure;
use super::setup::Setup;
use crate::i18n::words;
use crate::i18n::words::{kaprekar as say, kaprekar_proof};
use crate::i18n::{Lang, t};
use crate::kaprekar::{
    self, Base, Census, LONGEST_TRACE, Number, NumberError, Orbit, Proof, Size, Study, Subtraction, Zeros,
};
use crate::state::Tab;
use crate::tui::Opening;

/// The columns that the longest bar of a histogram takes.
const LONGEST_BAR: f64 = 30.0;

fn refusal(lang: Lang) -> impl Fn(NumberError) -> Failure {
    move |error| Failure::Usage(say::number_error(lang, &error))
}

fn check_size(study: Study, size: Size, lang: Lang) -> Result<(), Failure> {
    study.allows(size).then_some(()).ok_or_else(|| Failure::Usage(say::limit(lang, study, size)))
}

fn strings<T: ToString>(items: &[T]) -> Vec<String> {
    items.iter().map(T::to_string).collect()
}

pub fn play(args: PlayKaprekar, setup: Setup) -> Result<(), Failure> {
    let opening = match (&args.number[..], args.base) {
        ([], None) => Opening::Tab(Tab::Kaprekar),
        ([], Some(base)) => {
            Opening::Numbers(vec![Number::random(4, base, &mut crate::seeded(rand::random()))])
        }
        (words, base) => {
            let base = base.unwrap_or(Base::TEN);
            Opening::Numbers(Number::parse_several(words, base).map_err(refusal(setup.lang))?)
        }
    };
    setup.play(opening, false)
}

pub fn run(command: Kaprekar, setup: &Setup) -> Result<(), Failure> {
    let (lang, mut report) = (setup.lang, Report::default());
    match command {
        Kaprekar::Trace { number, digits, drop_zeros, routine } => {
            let typed = Number::parse_several(&number, routine.base).map_err(refusal(lang))?;
            let starts = typed.iter().map(|typed| typed.padded(digits.unwrap_or(typed.len())));
            for start in starts.collect::<Result<Vec<_>, _>>().map_err(refusal(lang))? {
                let orbit = Orbit::within(&start, Zeros::dropped_if(drop_zeros), LONGEST_TRACE);
                if orbit.cycle().is_empty() {
                    report.print()?;
                    return Err(Failure::Usage(say::ending(lang, &orbit)));
                }
                trace(&orbit, routine.json, lang, &mut report)?;
            }
        }
        Kaprekar::Table { digits, csv, routine, jobs } => {
            let size = Size { base: routine.base, digits, zeros: Zeros::Kept };
            check_size(Study::Table, size, lang)?;
            let layout = if routine.json {
                Layout::Json
            } else if csv {
                Layout::Csv
            } else {
                Layout::Text
            };
            return table::run(size, layout, jobs, lang);
        }
        Kaprekar::Print(args) => return print::run(args, setup),
        Kaprekar::Census { digits, drop_zeros, csv, routine, jobs } => {
            let size = Size { base: routine.base, digits, zeros: Zeros::dropped_if(drop_zeros) };
            check_size(Study::Census, size, lang)?;
            let census = jobs.watch(|progress| Census::new(size, progress));
            match (routine.json, csv) {
                (true, _) => census_json(&census, &mut report),
                (_, true) => census_csv(&census, &mut report),
                _ => census_text(&census, lang, &mut report),
            }
        }
        Kaprekar::Cycles { digits, routine, jobs } => {
            let size = Size { base: routine.base, digits, zeros: Zeros::Kept };
            check_size(Study::Cycles, size, lang)?;
            return cycles(size, routine.json, jobs, lang);
        }
    }
    report.print()
}

fn trace(orbit: &Orbit, json: bool, lang: Lang, report: &mut Report) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Trace {
        tail: Vec<String>,
        cycle: Vec<String>,
    }
    if json {
        report.json(&Trace { tail: strings(orbit.tail()), cycle: strings(orbit.cycle()) });
        return Ok(());
    }
    for (index, number) in orbit.numbers().iter().enumerate() {
        let Subtraction { falling, rising, .. } = number.subtraction();
        report.line(format!("{number}   {falling} − {rising} = {}", orbit.after(index)));
        std::mem::take(report).print()?;
    }
    let sentences = [Some(format!("{}.", say::ending(lang, orbit))), say::why_zero(lang, orbit)];
    report.line(sentences.into_iter().flatten().join(" "));
    Ok(())
}

fn census_json(census: &Census, report: &mut Report) {
    let cycle = |basin: &kaprekar::Basin| {
        let (members, steps) = (strings(&basin.members), strings(&basin.steps));
        serde_json::json!({ "members": members, "starts": basin.starts.to_string(), "steps": steps })
    };
    report.json(&serde_json::json!({ "cycles": census.basins.iter().map(cycle).collect_vec() }));
}

/// A row for each cycle. No field holds a comma or a quote, so none is quoted.
fn census_csv(census: &Census, report: &mut Report) {
    let columns = 0..census.steps.len();
    report.line(format!("members,length,starts,{}", columns.clone().map(|k| format!("steps_{k}")).join(",")));
    for basin in &census.basins {
        let steps = columns.clone().map(|k| basin.steps.get(k).unwrap_or(&0)).join(",");
        report.line(format!(
            "{},{},{},{steps}",
            basin.members.iter().join(" "),
            basin.members.len(),
            basin.starts
        ));
    }
}

fn census_text(census: &Census, lang: Lang, report: &mut Report) {
    let column = lang.count(census.starts).chars().count();
    let figures =
        |count| format!("{:>column$}  {:>8}", lang.count(count), say::share(lang, count, census.starts));
    report.line(format!("{}\n\n{}", say::conclusion(lang, census), t!(lang, "census-destinations")));
    for basin in census.by_share.iter().map(|&at| &census.basins[at]) {
        report.line(format!("  {}  {} ↺", figures(basin.starts), basin.members.iter().join(" → ")));
    }
    report.line(format!("\n{}", t!(lang, "census-histogram")));
    let tallest = census.steps.iter().copied().max().unwrap_or(1) as f64;
    for (steps, &count) in census.steps.iter().enumerate() {
        let bar = "█".repeat((count as f64 / tallest * LONGEST_BAR).ceil() as usize);
        report.line(format!("{steps:>4}  {}  {bar}", figures(count)).trim_end());
    }
    report.line(format!("\n{} {}", say::slowest(lang, census), census.slowest.iter().join(", ")));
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

fn cycles(size: Size, json: bool, jobs: Jobs, lang: Lang) -> Result<(), Failure> {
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
