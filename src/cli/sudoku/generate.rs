//! New puzzles, to print or to play.

use crate::cli::args::{GenerateSudoku, NewSudoku};
use crate::cli::batch::{dice_for, watch};
use crate::cli::coach::check_order;
use crate::cli::failure::Failure;
use crate::cli::setup::Setup;
use crate::i18n::t;
use crate::job::Progress;
use crate::sudoku::formats::{self, Record};
use crate::sudoku::{Kind, Level, Puzzle, generate_kind, generate_needing};

/// What is asked for, or else the sizes or the levels that there are to choose from.
fn kind_and_level(new: &NewSudoku, setup: &Setup) -> Result<(Kind, Level), Failure> {
    let (lang, usual) = (setup.lang, Kind::CLASSIC);
    let kind = Kind { variant: new.variant.unwrap_or(usual.variant), side: new.size.unwrap_or(usual.side) };
    let (variant, sides, levels) = (<&str>::from(kind.variant), kind.variant.sides(), kind.levels());
    if !sides.contains(&kind.side) {
        let sizes = lang.choices(sides.iter());
        return Err(Failure::Usage(t!(lang, "usage-variant-size", variant = variant, sizes = sizes)));
    }
    let level = new.level.unwrap_or(kind.nearest_level(setup.config.sudoku.level));
    if !levels.contains(&level) {
        let levels = lang.choices(levels.into_iter().map(<&str>::from));
        let cause = t!(lang, "usage-kind-level", variant = variant, size = kind.side, levels = levels);
        return Err(Failure::Usage(cause));
    }
    Ok((kind, level))
}

/// The first puzzle that `generate` prints for the same options.
pub(super) fn puzzle(new: &NewSudoku, setup: &Setup) -> Result<Puzzle, Failure> {
    let (kind, level) = kind_and_level(new, setup)?;
    let dice = &mut dice_for(new.seed.unwrap_or_else(rand::random), 0);
    Ok(watch(|progress| generate_kind(kind, level, dice, progress)))
}

pub fn run(args: &GenerateSudoku, setup: &Setup) -> Result<(), Failure> {
    let (kind, level) = kind_and_level(&args.new, setup)?;
    if let (Some(level), Some(technique)) = (args.new.level, args.technique) {
        check_order(level, technique, setup.lang)?;
    }
    let seed = args.new.seed.unwrap_or_else(rand::random);
    args.jobs.each(args.count, |index, report| {
        let dice = &mut dice_for(seed, index);
        let puzzle = match args.technique {
            Some(technique) => generate_needing(technique, args.new.level, dice, &Progress::default()),
            None => generate_kind(kind, level, dice, &Progress::default()),
        };
        match puzzle {
            Some(puzzle) => report.line(formats::line(&Record::of(&puzzle.givens))),
            None => report.invalid(setup.lang, false, String::new(), t!(setup.lang, "cli-no-puzzle-made")),
        }
    })
}
