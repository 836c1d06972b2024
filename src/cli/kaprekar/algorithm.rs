//! `chiffres kaprekar algorithm`: the program that the working shows, to copy or to run.

use crate::cli::args::ShowAlgorithm;
use crate::cli::batch::Report;
use crate::cli::failure::Failure;
use crate::cli::setup::Setup;
use crate::i18n::t;
use crate::i18n::words::kaprekar_listing::{Notation, listing};
use crate::kaprekar::algorithm::OneStep;

pub fn run(args: ShowAlgorithm, setup: &Setup) -> Result<(), Failure> {
    if let Some(sorting) = args.sorting.filter(|sorting| !sorting.suits(args.digits)) {
        let name: &str = sorting.into();
        return Err(Failure::Usage(t!(setup.lang, "algorithm-needs-three", sorting = name)));
    }

    let settings = &setup.config.kaprekar;
    let extraction = args.extraction.unwrap_or(settings.extraction);
    let sorting = args.sorting.unwrap_or(settings.sorting);
    let notation = if args.python { Notation::Python } else { Notation::PseudoCode };
    let program = OneStep::new(args.base, args.digits, extraction, sorting).program;

    let mut report = Report::default();
    for line in listing(setup.lang, &program, notation) {
        report.line(line.text);
    }
    report.print()
}
