//! The computer opponent. It finds a value as often as the model of difficulty says that a person would.

use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::Dice;
use crate::compte::difficulty::{EasiestSearch, RoundGrade};
use crate::compte::rules::{Draw, Expr, RoundRules, USUAL_TILES};
use crate::compte::search::{Nearest, values_at_distance};
use crate::job::{Progress, to_the_end};

/// More time than this, or no clock, helps it no further.
const LONGEST_THINKING_TIME: Duration = Duration::from_secs(90);
/// How far past the best possible distance it looks, before it settles for a tile.
const FURTHEST_SEARCH: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(Serialize, Deserialize, EnumIter, IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Strength {
    Beginner,
    Club,
    Champion,
}

impl Strength {
    /// How fast it thinks, beside two television contestants together. A club player is nearly one of them.
    fn speed(self) -> f64 {
        match self {
            Self::Beginner => 0.14,
            Self::Club => 0.45,
            Self::Champion => 6.0,
        }
    }

    /// The closest value that it finds.
    pub fn answer(self, draw: &Draw, clock: Option<Duration>, dice: &mut Dice) -> Expr {
        let time = clock.unwrap_or(LONGEST_THINKING_TIME).min(LONGEST_THINKING_TIME);
        let speed = self.speed() * time.div_duration_f64(RoundRules::Uk.clock());
        let nearest =
            to_the_end(|progress| Nearest::search(draw.goal(), draw.tiles(), USUAL_TILES, progress));
        let progress = Progress::default();
        let mut search = EasiestSearch::new(&nearest.subsets, &progress);
        let tile = draw.closest_tile();
        let furthest = (nearest.distance() + FURTHEST_SEARCH).min(draw.distance(tile) as u64);
        // It tries each value once, from the closest outwards, and keeps the first that it happens to find.
        for distance in nearest.distance()..furthest {
            for value in values_at_distance(draw.target() as u64, distance) {
                let Some(found) = search.ways_to(value) else { continue };
                let grade = RoundGrade::new(draw, found);
                if dice.random_bool(grade.chance.with_speed(speed).probability()) {
                    return grade.best;
                }
            }
        }
        Expr::Tile(tile)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compte::play::deal::DealRequest;
    use crate::compte::rules::Hand;

    /// The percentage of 300 fair deals that it answers exactly.
    fn exact_answers(strength: Strength, seconds: u64) -> usize {
        let dice = &mut crate::seeded(5);
        let is_exact = |_: &usize| {
            let draw = DealRequest::standard().draw(dice);
            let answer = strength.answer(&draw, Some(Duration::from_secs(seconds)), dice);
            assert_eq!(Hand::new(draw.tiles()).answer(&answer.to_string()), Ok(answer.value()));
            answer.value() == draw.target()
        };
        (0..300).filter(is_exact).count() / 3
    }

    #[test]
    fn it_does_better_with_strength_and_with_time_but_is_never_perfect() {
        let found = [Strength::Beginner, Strength::Club, Strength::Champion].map(|s| exact_answers(s, 45));
        assert!((15..35).contains(&found[0]) && (45..65).contains(&found[1]), "{found:?}");
        assert!((78..92).contains(&found[2]), "{found:?}");
        assert!(exact_answers(Strength::Club, 15) + 15 < found[1]);
    }
}
