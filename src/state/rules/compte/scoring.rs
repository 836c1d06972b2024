//! Scores a round that has just ended.

use crate::compte::{Ending, Mode, Phase};
use crate::state::effect::Effect;
use crate::state::games::CompteState;
use crate::state::history::{History, Outcome, RoundOutcome, Score};
use crate::state::world::World;

impl CompteState {
    /// Adds the round to its contest, if any, and returns the effects that celebrate and record it.
    pub(super) fn score_round(&mut self, history: &History, world: &World) -> Vec<Effect> {
        let round = &self.round;
        if round.phase() == Phase::Over(Ending::Revealed) || round.mode == Mode::Class {
            return Vec::new();
        }
        let contest =
            self.contest.as_mut().filter(|contest| !contest.is_over() && contest.mode() == round.mode);
        let (points, final_score) = match contest {
            // A contest keeps its points on its own score sheet.
            Some(contest) => {
                contest.add(round);
                (0, Score::of(contest).filter(|_| contest.is_over()))
            }
            None => (round.solo_points(world.solo_points), None),
        };

        let mut effects = Vec::new();
        if round.distance() == 0 || final_score.is_some_and(|score| score.is_a_win(history.totals())) {
            effects.push(Effect::Celebrate);
        }
        if round.is_scored() {
            effects.push(world.record(Outcome::Compte(RoundOutcome::of(round, points, final_score))));
        }
        effects
    }
}
