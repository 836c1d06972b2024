//! `chiffres sudoku print` and `chiffres compte print`

use std::io::{Write, stdout};
use std::path::Path;

use rayon::prelude::*;

use super::args::{MOST_PRINTED, PrintCompte, PrintSudoku, Printer};
use super::compte::Dealer;
use super::{Failure, Setup, complain};
use crate::compte::{Draw, easiest};
use crate::i18n::words;
use crate::i18n::{Lang, t};
use crate::pdf::sudoku::{PER_PAGE, Printing};
use crate::sudoku::Puzzle;
use crate::{files, pdf};

impl Printer {
    fn write(&self, pdf: &[u8], lang: Lang) -> Result<(), Failure> {
        if self.out == Path::new("-") {
            return Ok(stdout().write_all(pdf)?);
        }
        let failure =
            |error| Failure::Input(words::located(lang, &self.out, None, &words::io_error(lang, &error)));
        files::replace(&self.out, pdf).map_err(failure)
    }
}

pub fn sudoku(args: &PrintSudoku, setup: &Setup) -> Result<(), Failure> {
    let (lang, path, printer) = (setup.lang, &args.puzzles.file, &args.printer);
    if path.canonicalize().is_ok_and(|path| printer.out.canonicalize().is_ok_and(|out| out == path)) {
        return Err(Failure::Usage(words::located(lang, path, None, &t!(lang, "print-over-input"))));
    }
    let collection = super::sudoku::load(path, lang)?;
    let count = collection.entries.len();
    if count > MOST_PRINTED {
        let cause = t!(lang, "print-too-many", count = count, limit = MOST_PRINTED);
        return Err(Failure::Input(words::located(lang, path, None, &cause)));
    }
    let puzzles: Vec<_> = args.puzzles.jobs.watch(|progress| {
        progress.start(count as u64);
        let rated = |index: usize| {
            progress.advance(1);
            Some((index + 1, Puzzle::new(*collection.entries[index].read().ok()?, collection.title(index))))
        };
        Some((0..count).into_par_iter().filter_map(rated).collect())
    });
    let per_page = args.per_page.unwrap_or(puzzles.len().min(4));
    let (_, columns_and_rows) =
        PER_PAGE.into_iter().find(|&(grids, _)| grids >= per_page).unwrap_or(PER_PAGE[0]);
    let paper = printer.paper.unwrap_or(setup.config.ui.paper);
    printer.write(
        &Printing { paper, columns_and_rows, with_solutions: args.solutions, lang }.pdf(&puzzles),
        lang,
    )?;
    collection.faults().for_each(|fault| complain(&words::sudoku::fault_in(lang, path, &fault)));
    if puzzles.len() < count { Err(Failure::Reported) } else { Ok(()) }
}

pub fn compte(args: &PrintCompte, setup: &Setup) -> Result<(), Failure> {
    let dealer = Dealer::new(&args.dealing, setup)?;
    let rounds: Vec<_> = args.jobs.watch(|progress| {
        progress.start(args.count as u64);
        let solved =
            |draw: Draw| Some((draw.clone(), easiest(draw.target(), draw.tiles(), &Default::default())?));
        (0..args.count)
            .into_par_iter()
            .inspect(|_| progress.advance(1))
            .map(|index| solved(dealer.deal(index)))
            .collect()
    });
    let paper = args.printer.paper.unwrap_or(setup.config.ui.paper);
    args.printer.write(&pdf::compte::pdf(&rounds, paper, setup.lang), setup.lang)
}
