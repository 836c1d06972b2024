//! `chiffres kaprekar …`

use itertools::Itertools;
use serde::Serialize;

use super::args::{Kaprekar, PlayKaprekar};
use super::batch::Report;
use super::{Failure, Setup};
use crate::i18n::Lang;
use crate::kaprekar::{Base, Number, NumberError, Orbit, Subtraction, Zeros};
use crate::state::Tab;
use crate::tui::Opening;
use crate::words;

fn refusal(lang: Lang) -> impl Fn(NumberError) -> Failure {
    move |error| Failure::Usage(words::kaprekar::number_error(lang, &error))
}

fn strings(numbers: &[Number]) -> Vec<String> {
    numbers.iter().map(Number::to_string).collect()
}

pub fn play(args: PlayKaprekar, setup: Setup) -> Result<(), Failure> {
    let settings = &setup.config.kaprekar;
    let opening = match (&args.number[..], args.base) {
        ([], None) => Opening::Tab(Tab::Kaprekar),
        ([], Some(base)) => {
            Opening::Number(Number::random(settings.digits, base, &mut crate::seeded(rand::random())))
        }
        (words, base) => {
            let base: Base = base.unwrap_or(settings.base);
            Opening::Number(Number::parse(&words.concat(), base).map_err(refusal(setup.lang))?)
        }
    };
    setup.play(opening, false)
}

pub fn run(command: Kaprekar, lang: Lang) -> Result<(), Failure> {
    let mut report = Report::default();
    match command {
        Kaprekar::Trace { number, digits, drop_zeros, routine } => {
            let typed = Number::parse(&number.concat(), routine.base).map_err(refusal(lang))?;
            let start = typed.padded(digits.unwrap_or(typed.len())).map_err(refusal(lang))?;
            trace(&Orbit::new(&start, Zeros::dropped_if(drop_zeros)), routine.json, lang, &mut report);
        }
    }
    report.print()
}

fn trace(orbit: &Orbit, json: bool, lang: Lang, report: &mut Report) {
    #[derive(Serialize)]
    struct Trace {
        tail: Vec<String>,
        cycle: Vec<String>,
    }
    if json {
        return report.json(&Trace { tail: strings(orbit.tail()), cycle: strings(orbit.cycle()) });
    }
    for (index, number) in orbit.numbers().iter().enumerate() {
        let Subtraction { falling, rising, .. } = number.subtraction();
        report.line(format!("{number}   {falling} − {rising} = {}", orbit.after(index)));
    }
    let sentences =
        [Some(format!("{}.", words::kaprekar::ending(lang, orbit))), words::kaprekar::why_zero(lang, orbit)];
    report.line(sentences.into_iter().flatten().join(" "));
}
