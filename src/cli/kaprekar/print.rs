//! `chiffres kaprekar print`

use itertools::Itertools;

use crate::Dice;
use crate::cli::args::PrintKaprekar;
use crate::cli::failure::Failure;
use crate::cli::setup::Setup;
use crate::kaprekar::{Base, Number, Orbit, Proof, Size, Zeros};
use crate::pdf::kaprekar::{ROWS, STARTS, pdf};
use crate::sorting::sorted_set;

/// A start that closes sooner teaches nothing.
const FEWEST_ROWS: usize = 3;

pub fn run(args: PrintKaprekar, setup: &Setup) -> Result<(), Failure> {
    let size = Size { base: Base::TEN, digits: args.digits, zeros: Zeros::Kept };
    let proof = Proof::new(size).expect("the option takes only the lengths that have a proof");
    let mut dice = crate::seeded(args.seed.unwrap_or_else(rand::random));
    // Where there are several ends, the sheet must show it: that is where the guess fails.
    let has_enough_ends = |starts: &Vec<Orbit>| {
        sorted_set(starts.iter().map(Orbit::cycle_from_least).collect()).len() >= proof.ends().len().min(2)
    };
    let starts = std::iter::repeat_with(|| deal(size, &mut dice)).find(has_enough_ends).unwrap_or_default();
    let paper = args.printer.paper.unwrap_or(setup.config.ui.paper);
    args.printer.write(&pdf(&starts, &proof, paper, setup.lang), setup.lang)
}

/// Starts with different digits, whose sequences fit their cards.
fn deal(size: Size, dice: &mut Dice) -> Vec<Orbit> {
    let orbits =
        std::iter::repeat_with(|| Orbit::new(&Number::random(size.digits, size.base, dice), size.zeros));
    let fitting = orbits.filter(|orbit| (FEWEST_ROWS..=ROWS).contains(&orbit.numbers().len()));
    fitting.unique_by(|orbit| orbit.numbers()[0].subtraction().falling).take(STARTS).collect()
}
