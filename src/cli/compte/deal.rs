//! `chiffres compte deal`, and the dealer that other commands share.

use serde::Serialize;

use crate::cli::args::Dealing;
use crate::cli::batch::{Jobs, dice_for};
use crate::cli::failure::Failure;
use crate::cli::setup::Setup;
use crate::compte::{DealRequest, Draw, Operations, RoundLevel, Value, grade};
use crate::i18n::{Lang, t};
use crate::job::to_the_end;
use crate::text::Joined;

/// Deals the rounds that the flags and the settings ask for.
pub struct Dealer {
    request: DealRequest,
    seed: u64,
}

impl Dealer {
    /// Fails if there seems to be no such round.
    pub fn new(dealing: &Dealing, setup: &Setup) -> Result<Self, Failure> {
        let request = dealing.request(&setup.config.compte);
        let seed = dealing.seed.unwrap_or_else(rand::random);
        match request.try_draw(&mut dice_for(seed, 0)) {
            Some(_) => Ok(Self { request, seed }),
            None => Err(Failure::Input(t!(setup.lang, "compte-cannot-deal"))),
        }
    }

    /// The same seed and index give the same round.
    pub fn deal(&self, index: usize) -> Draw {
        let mut dice = dice_for(self.seed, index);
        // One such round was found, so there are others, however rare.
        loop {
            if let Some(draw) = self.request.try_draw(&mut dice) {
                return draw;
            }
        }
    }
}

/// Prints `count` rounds, in the form that `solve --batch` reads.
pub fn run(dealer: &Dealer, count: usize, json: bool, jobs: Jobs, lang: Lang) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Dealt<'a> {
        target: Value,
        tiles: &'a [Value],
        level: RoundLevel,
        reachable: bool,
        #[serde(skip_serializing_if = "Operations::are_all")]
        operations: Operations,
    }
    jobs.each(count, |index, report| {
        let draw = dealer.deal(index);
        let (target, tiles) = (draw.target(), draw.tiles());
        let grade = to_the_end(|progress| grade(&draw, progress));
        let (level, reachable, operations) = (grade.level(), grade.best.value() == target, draw.operations());
        if json {
            return report.json(&Dealt { target, tiles, level, reachable, operations });
        }
        let remarks =
            [Some(t!(lang, "compte-level-{}", level)), (!reachable).then(|| t!(lang, "compte-unreachable"))];
        let signs = (!operations.are_all()).then(|| operations.to_string());
        report.line(format!(
            "{target} {:<19} # {}",
            tiles.iter().map(Value::to_string).chain(signs).joined(" "),
            remarks.iter().flatten().joined(", ")
        ));
    })
}
