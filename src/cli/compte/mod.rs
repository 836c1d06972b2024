//! `chiffres compte …`

mod count;
mod deal;
mod grade;
mod play;
mod print;
mod rounds_file;
mod solve;
mod survey;

use serde::Serialize;

use self::deal::Dealer;
pub use self::play::play;
use super::args::CompteCommand;
use super::batch::Report;
use super::failure::Failure;
use super::setup::Setup;
use crate::compte::{Draw, Hand, Value};
use crate::i18n::Lang;
use crate::i18n::words;
use crate::i18n::words::compte::closeness;

fn parse_draw(numbers: &[String], lang: Lang) -> Result<Draw, Failure> {
    numbers.join(" ").parse::<Draw>().map_err(|error| Failure::Usage(words::compte::draw_error(lang, &error)))
}

pub fn run(command: CompteCommand, setup: &Setup) -> Result<(), Failure> {
    let lang = setup.lang;
    match command {
        CompteCommand::Solve { batch: Some(path), json, jobs, .. } => solve::batch(&path, json, jobs, lang),
        CompteCommand::Solve { numbers, all: true, json, .. } => {
            solve::all(&parse_draw(&numbers, lang)?, json, lang)
        }
        CompteCommand::Solve { numbers, json, .. } => solve::one(&parse_draw(&numbers, lang)?, json, lang),
        CompteCommand::Grade { batch: Some(path), json, jobs, .. } => grade::batch(&path, json, jobs, lang),
        CompteCommand::Grade { numbers, json, .. } => grade::one(&parse_draw(&numbers, lang)?, json, lang),
        CompteCommand::Check { numbers, answer, json } => {
            check(&parse_draw(&numbers, lang)?, &answer, json, lang)
        }
        CompteCommand::Count { numbers, compare: Some(path), json, .. } => {
            count::compare(&parse_draw(&numbers, lang)?, &path, json, lang)
        }
        CompteCommand::Count { numbers, list, json, .. } => {
            count::run(&parse_draw(&numbers, lang)?, list, json, lang)
        }
        CompteCommand::Deal { dealing, count, json, jobs } => {
            deal::run(&Dealer::new(&dealing, setup)?, count, json, jobs, lang)
        }
        CompteCommand::Print(args) => print::run(&args, setup),
        CompteCommand::Survey { json, jobs } => {
            survey::run(&setup.config.compte.deal_request().bag, json, jobs, lang)
        }
    }
}

fn check(draw: &Draw, answer: &str, json: bool, lang: Lang) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct AnswerCheck {
        value: Value,
        distance: Value,
    }
    let mut report = Report::default();
    match Hand::of(draw).answer(answer) {
        Ok(value) if json => report.json(&AnswerCheck { value, distance: draw.distance(value) }),
        Ok(value) => report.line(closeness(lang, draw, value)),
        Err(illegal) if json => {
            report.invalid(
                lang,
                true,
                words::compte::illegal(Lang::En, &illegal),
                words::compte::illegal(lang, &illegal),
            );
        }
        Err(illegal) => return Err(Failure::Input(words::compte::illegal(lang, &illegal))),
    }
    report.print()
}
