//! `chiffres compte deal`, and the dealing flags of other commands.

use itertools::Itertools;
use serde::Serialize;

use crate::cli::args::{Dealing, Jobs};
use crate::cli::batch::dice_for;
use crate::cli::failure::Failure;
use crate::cli::setup::Setup;
use crate::compte::{DealFilter, DealRequest, Draw, Level, Operations, Value, grade};
use crate::config;
use crate::i18n::{Lang, t};
use crate::job::to_the_end;

impl Dealing {
    pub fn filter(&self) -> DealFilter {
        DealFilter { level: self.level, method: self.method, large: self.large, edge: None }
    }

    /// What the flags ask for and, where they are silent, the settings.
    fn request(&self, settings: &config::Compte) -> DealRequest {
        let usual = match self.preset {
            Some(preset) => {
                let DealRequest { rules, bag, .. } = settings.deal_request();
                DealRequest { rules, bag, ..DealRequest::standard() }.with_preset(preset)
            }
            None => settings.deal_request(),
        };
        DealRequest {
            rules: self.rules.unwrap_or(usual.rules),
            tiles: self.draw.unwrap_or(usual.tiles),
            targets: self.targets.clone().unwrap_or(usual.targets.clone()),
            operations: self.operations.unwrap_or(usual.operations),
            filter: self.filter(),
            ..usual
        }
    }

    /// Makes the flags hold for every round of a session.
    pub fn apply(&self, settings: &mut config::Compte) {
        if self.preset.is_some() || self.draw.is_some() || self.targets.is_some() || self.operations.is_some()
        {
            settings.deal_as(&self.request(settings));
        }
        settings.rules = self.rules.unwrap_or(settings.rules);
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
        level: Level,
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
            tiles.iter().map(Value::to_string).chain(signs).join(" "),
            remarks.iter().flatten().join(", ")
        ));
    })
}
