//! Makes puzzles of a given level, or that need a given technique.

use rand::seq::IndexedRandom;

use super::designs::Design;
use super::grids::{dig, disguise, full_grid};
use super::{clued, kinds, packs};
use crate::Dice;
use crate::job::Progress;
use crate::sudoku::coach::Ceiling;
use crate::sudoku::puzzle::GRADING_VERSION;
use crate::sudoku::{Grade, Grid, Kind, Level, Puzzle, Rating, Technique};

/// A warm-up keeps at least so many givens, which leaves six blanks.
const WARMUP_GIVENS: usize = 75;
/// An easy puzzle keeps at least so many, since sparser grids seldom fall to the easiest singles alone.
const EASY_GIVENS: usize = 36;
/// A stored puzzle that needs its technique does so in most disguises. After so many, none of them does.
const MOST_DISGUISES: usize = 300;
/// New puzzles of other kinds than the classic stop short of nested chains, which can take seconds to find there.
const HARDEST_VARIANT: Ceiling = Ceiling::At(Rating(89));

/// One try at a puzzle of this level that logic alone solves.
fn attempt(level: Level, dice: &mut Dice) -> Option<Puzzle> {
    let fewest_givens = match level {
        Level::Warmup => WARMUP_GIVENS,
        Level::Easy => EASY_GIVENS,
        _ => 0,
    };
    let solution = full_grid(dice);
    rated(dig(&solution, solution.shape().cells(), fewest_givens, dice), level)
        .filter(|puzzle| puzzle.level() == Some(level))
}

/// The same dice give the same puzzle.
pub fn generate(level: Level, dice: &mut Dice) -> Puzzle {
    loop {
        if let Some(puzzle) = attempt(level, dice) {
            return puzzle;
        }
    }
}

/// The same dice give the same puzzle. `None` once cancelled, or if the kind has no such level.
pub fn generate_kind(kind: Kind, level: Level, dice: &mut Dice, progress: &Progress) -> Option<Puzzle> {
    if kind == Kind::CLASSIC {
        return Some(generate(level, dice));
    }
    while kind.levels().contains(&level) {
        progress.proceed()?;
        if let Some(puzzle) = kinds::attempt(kind, level, dice, progress) {
            return Some(puzzle);
        }
    }
    None
}

/// A puzzle whose hardest step is this technique. `None` once cancelled, if the level is not among the
/// technique's own, or if none of its stored puzzles needs it.
pub fn generate_needing(
    technique: Technique,
    level: Option<Level>,
    dice: &mut Dice,
    progress: &Progress,
) -> Option<Puzzle> {
    let mut levels = technique.levels();
    levels.retain(|&own| level.is_none_or(|level| level == own));
    // Nobody who asks for hidden singles wants a warm-up.
    if levels.len() > 1 {
        levels.retain(|&own| own != Level::Warmup);
    }
    let level = *levels.choose(dice)?;
    needing_among(Design::showing(technique), technique, level, dice, progress)
}

/// The same, to introduce the technique. One that serves several clues gets the main one, at its easiest level.
pub fn generate_example(technique: Technique, dice: &mut Dice, progress: &Progress) -> Option<Puzzle> {
    match Design::showing(technique).first() {
        Some(&main) => needing_among(&[main], technique, *technique.levels().first()?, dice, progress),
        None => generate_needing(technique, None, dice, progress),
    }
}

fn needing_among(
    designs: &[Design],
    technique: Technique,
    level: Level,
    dice: &mut Dice,
    progress: &Progress,
) -> Option<Puzzle> {
    let kind = Kind { variant: technique.variant(), ..Kind::CLASSIC };
    let pack = packs::needing(technique);
    let tries = if pack.is_empty() { usize::MAX } else { MOST_DISGUISES };
    for _ in 0..tries {
        progress.proceed()?;
        // A disguise can change which of two equal steps comes first, so it is rated anew.
        let puzzle = match pack.choose(dice) {
            Some(givens) => rated(disguise(givens, dice), level),
            None if let Some(&design) = designs.choose(dice) => {
                clued::attempt_for(technique, design, level, dice)
            }
            None if kind == Kind::CLASSIC => attempt(level, dice),
            None => kinds::attempt(kind, level, dice, progress),
        };
        if puzzle.as_ref().is_some_and(|puzzle| puzzle.needs(technique, progress)) {
            return puzzle;
        }
    }
    None
}

/// For givens with one solution. `None` if the steps of this level do not solve them.
pub fn rated(givens: Grid, level: Level) -> Option<Puzzle> {
    let is_capped = level == Level::Extreme && !givens.shape().is_classic();
    let grade = Grade::up_to(if is_capped { HARDEST_VARIANT } else { level.ceiling() }, &givens);
    let puzzle = Puzzle { grade: Some(grade), graded_by: GRADING_VERSION, ..Puzzle::ungraded(givens) };
    (grade.hardest != Some(Technique::Guess)).then_some(puzzle)
}
