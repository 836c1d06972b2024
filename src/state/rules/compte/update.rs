//! Applies an action, then whatever follows from it: the score, a sprint's next round, the last seconds.

use super::action::CompteAction;
use crate::Dice;
use crate::compte::{Contest, Phase, RoundSettings};
use crate::state::effect::Effect;
use crate::state::games::CompteState;
use crate::state::history::History;
use crate::state::world::World;

impl CompteState {
    pub(in crate::state) fn update(
        &mut self,
        action: CompteAction,
        history: &History,
        world: &World,
        dice: &mut Dice,
    ) -> Vec<Effect> {
        self.filter.edge = self.filter.edge.map(|_| history.totals().rating.points());
        // A retry is a new round, which ends at once if a tile equals the target.
        let was_over = self.round.is_over() && !matches!(action, CompteAction::Retry);
        let was_in_last_seconds = self.round.is_in_last_seconds();
        let is_leaving = matches!(action, CompteAction::GiveUp);
        let mut effects = Vec::from_iter(self.apply(action, &world.rounds, dice));

        if !was_over && let Phase::Over(ending) = self.round.phase() {
            effects.push(Effect::RoundEnded(ending));
            effects.extend(self.score_round(history, world));
            if !is_leaving && matches!(self.open_contest(), Some(Contest::Sprint(_))) {
                effects.push(self.advance_sprint(&world.rounds, dice));
            }
        }
        if !was_in_last_seconds && self.round.is_in_last_seconds() {
            effects.push(Effect::LastSeconds);
        }
        effects
    }

    /// Returns an effect only if the action is refused.
    fn apply(&mut self, action: CompteAction, settings: &RoundSettings, dice: &mut Dice) -> Option<Effect> {
        match action {
            CompteAction::Practise(filter) => return self.practise(filter, settings, dice),
            CompteAction::Play(draw, mode) => self.play(draw, mode, settings),
            CompteAction::Open(round, filter) => {
                self.filter = filter;
                self.replace_round(*round);
            }
            CompteAction::Begin(contest) => {
                self.contest = Some(contest);
                return self.deal_next(settings, dice);
            }
            CompteAction::Next => return self.deal_next(settings, dice),
            CompteAction::Retry => {
                self.replace_round(self.round.retry());
                self.round.start();
            }
            CompteAction::ChooseLarge(count) => return self.choose_large(count, settings, dice),
            CompteAction::SettingsChanged { before } => return self.follow_settings(&before, settings, dice),
            CompteAction::Improve(best) => self.round.improve(best),
            CompteAction::Start => self.round.start(),
            CompteAction::Pause => self.round.pause(),
            CompteAction::SetLine(line) => self.round.line = line,
            CompteAction::Enter => return self.round.enter().err().map(Effect::Refuse),
            CompteAction::Undo => self.round.undo(),
            CompteAction::Hint => self.round.take_hint(),
            CompteAction::Stop | CompteAction::GiveUp => self.round.stop(),
            CompteAction::Reveal => self.round.reveal(),
            CompteAction::ShowSolver(shown) => self.round.show_solver(shown),
            CompteAction::Tick(time) => self.round.tick(time),
        }
        None
    }

    /// A sprint has no review between rounds: the next one is dealt and started at once.
    fn advance_sprint(&mut self, settings: &RoundSettings, dice: &mut Dice) -> Effect {
        let (was_exact, best) = (self.round.distance() == 0, self.round.best().clone());
        self.deal_next(settings, dice);
        self.round.start();
        Effect::SprintAdvanced { was_exact, best }
    }
}
