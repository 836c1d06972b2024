//! `chiffres compte print`

use rayon::prelude::*;

use super::deal::Dealer;
use crate::cli::args::PrintCompte;
use crate::cli::failure::Failure;
use crate::cli::setup::Setup;
use crate::compte::{Draw, grade};
use crate::pdf;

pub fn run(args: &PrintCompte, setup: &Setup) -> Result<(), Failure> {
    let dealer = Dealer::new(&args.dealing, setup)?;
    let rounds: Vec<_> = args.jobs.watch(|progress| {
        progress.start(args.count as u64);
        let solved = |draw: Draw| Some((draw.clone(), grade(&draw, &Default::default())?));
        (0..args.count)
            .into_par_iter()
            .inspect(|_| progress.advance(1))
            .map(|index| solved(dealer.deal(index)))
            .collect()
    });
    let paper = args.printer.paper.unwrap_or(setup.config.ui.paper);
    args.printer.write(&pdf::compte::pdf(&rounds, paper, setup.lang), setup.lang)
}
