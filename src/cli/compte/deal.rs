//! `chiffres compte deal`, and the dealing flags of other commands.

use itertools::Itertools;
use serde::Serialize;

use crate::cli::args::{Dealing, Jobs};
use crate::cli::batch::dice_for;
use crate::cli::failure::Failure;
use crate::cli::setup::Setup;
use crate::compte::{DealFilter, DealRequest, Draw, Level, Value, easiest};
use crate::i18n::{Lang, t};
use crate::job::to_the_end;

impl Dealing {
    pub fn filter(&self) -> DealFilter {
        DealFilter { level: self.level, method: self.method, large: self.large }
    }
}

/// Deals the rounds that the flags and the settings ask for.
pub struct Dealer {
    request: DealRequest,
    seed: u64,
}

impl Dealer {
    /// Fails if there seems to be no such round.
    pub fn new(dealing: &Dealing, setup: &Setup) -> Result<Self, Failure> {
        let usual = setup.config.compte.deal_request();
        let request =
            DealRequest { rules: dealing.rules.unwrap_or(usual.rules), filter: dealing.filter(), ..usual };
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
        level: Level,
        reachable: bool,
    }
    jobs.each(count, |index, report| {
        let draw = dealer.deal(index);
        let (target, tiles) = (draw.target(), draw.tiles());
        let best = to_the_end(|progress| easiest(target, tiles, progress));
        let (level, reachable) = (best.level(), best.value() == target);
        if json {
            return report.json(&Dealt { target, tiles, level, reachable });
        }
        let remarks =
            [Some(t!(lang, "compte-level-{}", level)), (!reachable).then(|| t!(lang, "compte-unreachable"))];
        report.line(format!(
            "{target} {:<19} # {}",
            tiles.iter().join(" "),
            remarks.iter().flatten().join(", ")
        ));
    })
}
