//! The computer opponent. It is no solver: it finds only what its effort allows in the time.

use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::easiest::Easiest;
use super::solver::{Nearest, around};
use super::{Draw, Expr, Rules};
use crate::Dice;
use crate::job::{Progress, to_the_end};

/// More time than this, or no clock, helps it no further.
const LONGEST_THOUGHT: Duration = Duration::from_secs(90);
/// How far past the best possible distance it looks, before it settles for a tile.
const FURTHEST: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Strength {
    Beginner,
    Club,
    Champion,
}

impl Strength {
    /// The effort that it manages in 45 seconds, and its chance of noticing a way within that.
    fn abilities(self) -> (f64, f64) {
        match self {
            Self::Beginner => (13.0, 0.65),
            Self::Club => (18.0, 0.85),
            Self::Champion => (26.0, 0.98),
        }
    }

    pub fn answer(self, draw: &Draw, clock: Option<Duration>, dice: &mut Dice) -> Expr {
        let (usual_effort, attention) = self.abilities();
        let time = clock.unwrap_or(LONGEST_THOUGHT).min(LONGEST_THOUGHT).div_duration_f64(Rules::Fr.clock());
        let budget = usual_effort * time.sqrt() * dice.random_range(0.75..1.25);
        let nearest =
            to_the_end(|progress| Nearest::search(draw.target(), draw.tiles(), usize::MAX, progress));
        let progress = Progress::default();
        let mut search = Easiest::new(&nearest.subsets, &progress);
        let tile = draw.closest_tile();
        let distances = nearest.distance()..(nearest.distance() + FURTHEST).min(draw.distance(tile) as u64);
        distances
            .flat_map(|distance| around(draw.target() as u64, distance))
            .filter_map(|value| search.to(value))
            .find(|way| f64::from(way.effort()) <= budget && dice.random_bool(attention))
            .unwrap_or(Expr::Tile(tile))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compte::{DealRequest, Hand};

    /// Of 300 fair deals, in per cent.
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
