//! Applies an action, then whatever follows from it: the score, a sprint's next round, the last seconds.

use super::action::CompteAction;
use crate::Dice;
use crate::compte::{Contest, Mode, Phase, Refusal, RoundSettings};
use crate::state::effect::Effect;
use crate::state::games::{CompteState, Deal, Purpose};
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
        // A filter for rounds at the player's own strength follows their rating as it moves.
        if let Some(points) = &mut self.filter.edge {
            *points = history.totals().rating.points();
        }
        let (was_over, stage_before) = (self.round.is_over(), self.round.stage());
        let was_in_last_seconds = self.round.is_in_last_seconds();
        let is_leaving = matches!(action, CompteAction::GiveUp);
        let by_clock = matches!(action, CompteAction::Tick(_));
        let mut effects = Vec::from_iter(self.apply(action, &world.rounds, dice));

        // A new round may start at once, and ends at once if a tile equals the target.
        let is_new = effects.contains(&Effect::RoundChanged);
        let has_ended = self.round.is_over() && (is_new || !was_over);
        if has_ended && let Phase::Over(ending) = self.round.phase() {
            effects.push(Effect::RoundEnded(ending));
            effects.extend(self.score_round(history, world));
            if !is_leaving && matches!(self.open_contest(), Some(Contest::Sprint(_))) {
                // A sprint has no review between rounds.
                let (was_exact, best) = (self.round.distance() == 0, self.round.best().clone());
                effects.push(Effect::SprintAdvanced { was_exact, best });
                effects.push(Effect::Deal(self.next_deal(&world.rounds, dice).into()));
            }
        }
        if !is_new && (has_ended || self.round.stage() != stage_before) {
            effects.push(Effect::StageEnded { stage: stage_before, by_clock });
        }
        if !was_in_last_seconds && self.round.is_in_last_seconds() {
            effects.push(Effect::LastSeconds);
        }
        effects
    }

    fn apply(&mut self, action: CompteAction, settings: &RoundSettings, dice: &mut Dice) -> Option<Effect> {
        let ask_for = |deal: Deal| Some(Effect::Deal(deal.into()));
        let is_blackboard_open = self.round.mode == Mode::Class && self.round.is_over();
        match action {
            CompteAction::Practise(filter) => {
                let deal = self.first_deal(Purpose::Practice, Vec::new(), settings, dice);
                return ask_for(Deal { filter, ..deal });
            }
            CompteAction::Begin(purpose, prepared) => {
                return ask_for(self.first_deal(purpose, prepared, settings, dice));
            }
            CompteAction::Next if self.contest.as_ref().is_some_and(Contest::is_over) => {}
            CompteAction::Next => return ask_for(self.next_deal(settings, dice)),
            CompteAction::ChooseLarge(count) => return ask_for(self.choose_large(count, settings, dice)?),
            CompteAction::Open(game) => {
                *self = *game;
                // Only the first round of a sprint waits for the player.
                if matches!(&self.contest, Some(Contest::Sprint(sprint)) if !sprint.played.is_empty()) {
                    self.round.start();
                }
                return Some(Effect::RoundChanged);
            }
            CompteAction::Play(draw, mode) => return Some(self.play(draw, mode, settings)),
            CompteAction::Retry => {
                let effect = self.replace_round(self.round.retry());
                self.round.start();
                return Some(effect);
            }
            CompteAction::SettingsChanged { before } => return self.follow_settings(&before, settings, dice),
            CompteAction::Improve(best) => self.round.improve(best),
            CompteAction::Start => {
                self.round.allowance = settings.allowance;
                self.round.start();
            }
            CompteAction::Pause => self.round.pause(),
            CompteAction::SetLine(line) => self.round.line = line,
            CompteAction::Enter if is_blackboard_open => {
                return self.blackboard.add(&mut self.round).err().map(Refusal::Illegal).map(Effect::Refuse);
            }
            CompteAction::Enter => return self.round.enter().err().map(Effect::Refuse),
            CompteAction::Undo if is_blackboard_open => self.blackboard.remove_last(),
            CompteAction::Undo => self.round.undo(),
            CompteAction::Uncover if is_blackboard_open => self.blackboard.uncover(&self.round),
            CompteAction::Uncover => {}
            CompteAction::Cover => self.blackboard.cover(),
            CompteAction::Hint => self.round.take_hint(),
            CompteAction::Stop => self.round.stop(),
            CompteAction::GiveUp => self.round.give_up(),
            CompteAction::Reveal => self.round.reveal(),
            CompteAction::ShowSolver(shown) => self.round.show_solver(shown),
            CompteAction::Tick(time) => self.round.tick(time),
        }
        None
    }
}
