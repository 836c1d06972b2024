//! What the player can do in Le compte est bon, and how a finished round is scored.

use std::time::Duration;

use crate::compte::{Contest, DealFilter, Ending, Expr, Mode, Phase, Round};
use crate::state::effect::Effect;
use crate::state::games::CompteState;
use crate::state::history::{History, Outcome, RoundOutcome, Score};
use crate::state::world::World;

#[derive(Debug)]
pub enum CompteAction {
    /// Ends any contest, unless the round belongs to it or is a retry.
    Deal(Box<Round>),
    /// With its first round.
    Begin(Contest, Box<Round>),
    DealFilter(DealFilter),
    /// The result of the round's next search.
    Improve(Expr),
    Start,
    Pause,
    SetLine(String),
    Enter,
    Undo,
    Hint,
    Stop,
    Reveal,
    ShowSolver(bool),
    Tick(Duration),
}

impl CompteState {
    pub(in crate::state) fn update(
        &mut self,
        action: CompteAction,
        history: &History,
        world: &World,
    ) -> Vec<Effect> {
        let round = &mut self.round;
        let was_over = round.is_over();
        match action {
            CompteAction::Deal(dealt) => {
                self.contest.take_if(|contest| ![contest.mode(), Mode::Retry].contains(&dealt.mode));
                *round = *dealt;
            }
            CompteAction::Begin(contest, first) => (self.contest, *round) = (Some(contest), *first),
            CompteAction::DealFilter(wish) => self.wish = wish,
            CompteAction::Improve(best) => round.improve(best),
            CompteAction::Start => round.start(),
            CompteAction::Pause => round.pause(),

            CompteAction::SetLine(line) => round.line = line,
            CompteAction::Enter => {
                if let Err(illegal) = round.enter() {
                    return vec![Effect::Refuse(illegal)];
                }
            }
            CompteAction::Undo => round.undo(),
            CompteAction::Hint => round.take_hint(),
            CompteAction::Stop => round.stop(),
            CompteAction::Reveal => round.reveal(),
            CompteAction::ShowSolver(shown) => round.show_solver(shown),
            CompteAction::Tick(time) => round.tick(time),
        }
        if was_over || !round.is_over() || round.phase() == Phase::Over(Ending::Revealed) {
            return Vec::new();
        }
        let contest =
            self.contest.as_mut().filter(|contest| !contest.is_over() && contest.mode() == round.mode);
        let points = if contest.is_some() { 0 } else { world.solo_points.points(round.shortfall()) };
        let ends = contest.and_then(|contest| {
            contest.add(round);
            contest.is_over().then(|| Score::of(contest))
        });
        let has_won = round.distance() == 0 || ends.is_some_and(|score| score.is_a_win(history.totals()));
        let outcome =
            (round.mode != Mode::Retry).then(|| Outcome::Compte(RoundOutcome::of(round, points, ends)));
        has_won
            .then_some(Effect::Celebrate)
            .into_iter()
            .chain(outcome.map(|outcome| world.record(outcome)))
            .collect()
    }
}
