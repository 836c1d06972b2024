//! `chiffres compte print`

use std::path::Path;

use super::deal::Dealer;
use super::rounds_file;
use crate::cli::args::PrintCompte;
use crate::cli::failure::Failure;
use crate::cli::pdf_output::MOST_PRINTED;
use crate::cli::setup::Setup;
use crate::compte::{Draw, RoundLine, grade};
use crate::i18n::{Lang, t, words};
use crate::job::{in_parallel, to_the_end};
use crate::pdf;

pub fn run(args: &PrintCompte, setup: &Setup) -> Result<(), Failure> {
    let lang = setup.lang;
    match &args.rounds {
        Some(path) => {
            args.printer.check_is_not(path, lang)?;
            let draws = read(path, lang)?;
            print(draws.len(), |index| args.dealing.restrict(draws[index].clone()), args, setup)
        }
        None => {
            let dealer = Dealer::new(&args.dealing, setup)?;
            print(args.count, |index| dealer.deal(index), args, setup)
        }
    }
}

/// A sheet with a round missing would mislead, so one bad line refuses the file.
fn read(path: &Path, lang: Lang) -> Result<Vec<Draw>, Failure> {
    let lines = rounds_file::read(path, lang)?;
    if lines.len() > MOST_PRINTED {
        let cause = t!(lang, "print-too-many-rounds", count = lines.len(), limit = MOST_PRINTED);
        return Err(Failure::Input(words::located(lang, path, None, &cause)));
    }
    let draw = |RoundLine { number, draw }| {
        draw.map_err(|error| Failure::Input(rounds_file::complaint(path, number, &error, lang)))
    };
    lines.into_iter().map(draw).collect()
}

fn print(
    count: usize,
    draw_at: impl Fn(usize) -> Draw + Sync,
    args: &PrintCompte,
    setup: &Setup,
) -> Result<(), Failure> {
    let rounds: Vec<_> = args.jobs.watch(|progress| {
        progress.start(count as u64);
        let graded = |index| {
            let draw = draw_at(index);
            let grade = to_the_end(|search| grade(&draw, search));
            progress.advance(1);
            (draw, grade)
        };
        Some(in_parallel(count, graded))
    });
    let paper = args.printer.paper.unwrap_or(setup.config.ui.paper);
    args.printer.write(&pdf::compte::pdf(&rounds, paper, setup.lang), setup.lang)
}
