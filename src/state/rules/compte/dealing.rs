//! Decides which round comes onto the table.

use crate::Dice;
use crate::compte::{
    Contest, DealFilter, DealRequest, Draw, MOST_LARGE, Mode, Phase, Round, RoundSettings, Rules,
};
use crate::state::effect::Effect;
use crate::state::games::CompteState;

impl CompteState {
    /// Under British rules the player chooses how many large tiles a round has, until it begins.
    pub fn can_choose_large(&self, usual_rules: Rules) -> bool {
        let rules = match (&self.contest, self.round.mode) {
            (Some(Contest::Match(game)), Mode::Match) => game.rules,
            (_, Mode::Practice) => usual_rules,
            _ => return false,
        };
        rules == Rules::Uk && self.round.phase() == Phase::Ready
    }

    /// This ends any contest, unless the round belongs to it or is a retry.
    pub(super) fn replace_round(&mut self, round: Round) {
        self.contest.take_if(|contest| ![contest.mode(), Mode::Retry].contains(&round.mode));
        self.round = round;
    }

    pub(super) fn play(&mut self, draw: Draw, mode: Mode, settings: &RoundSettings) {
        self.replace_round(Round::new(draw, mode, settings.clock, self.round.solver_shown));
    }

    /// Changes nothing if no round passes the filter.
    pub(super) fn practise(
        &mut self,
        filter: DealFilter,
        settings: &RoundSettings,
        dice: &mut Dice,
    ) -> Option<Effect> {
        let request = DealRequest { filter, ..settings.request.clone() };
        let Some(draw) = request.try_draw(dice) else { return Some(Effect::CannotDeal) };
        self.filter = filter;
        self.play(draw, Mode::Practice, settings);
        None
    }

    /// A contest that is over has no next round.
    pub(super) fn deal_next(&mut self, settings: &RoundSettings, dice: &mut Dice) -> Option<Effect> {
        match &self.contest {
            None => return self.practise(self.filter, settings, dice),
            Some(contest) if contest.is_over() => {}
            Some(contest) => self.round = self.contest_round(contest, settings, dice),
        }
        None
    }

    pub(super) fn choose_large(
        &mut self,
        count: usize,
        settings: &RoundSettings,
        dice: &mut Dice,
    ) -> Option<Effect> {
        if !self.can_choose_large(settings.request.rules) || count > MOST_LARGE {
            return None;
        }
        self.filter.large = Some(count);
        self.deal_next(settings, dice)
    }

    /// A new clock or a new way to deal applies at once to a round that has not begun, but never to a contest.
    pub(super) fn follow_settings(
        &mut self,
        before: &RoundSettings,
        now: &RoundSettings,
        dice: &mut Dice,
    ) -> Option<Effect> {
        if now.show_solver != before.show_solver {
            self.round.show_solver(now.show_solver);
        }
        match self.round.mode {
            _ if self.round.phase() != Phase::Ready || self.contest.is_some() => {}
            Mode::Practice if now.request != before.request => return self.practise(self.filter, now, dice),
            mode => self.play(self.round.draw.clone(), mode, now),
        }
        None
    }

    /// The opponent answers as the round is dealt, so that a saved match goes on with the same answer.
    fn contest_round(&self, contest: &Contest, settings: &RoundSettings, dice: &mut Dice) -> Round {
        let usual = settings.request.clone();
        let request = match contest {
            Contest::Match(game) => {
                let large = self.filter.large.filter(|_| game.rules == Rules::Uk);
                DealRequest {
                    rules: game.rules,
                    filter: DealFilter { large, ..DealFilter::default() },
                    ..usual
                }
            }
            // Only exact answers count in a sprint, so each target must have one.
            Contest::Sprint(_) => DealRequest { only_reachable: true, ..usual },
        };
        let mut round =
            Round::new(request.draw(dice), contest.mode(), contest.clock(), self.round.solver_shown);
        if let Contest::Match(game) = contest {
            round.opponent = Some(game.strength.answer(&round.draw, contest.clock(), dice));
        }
        round
    }
}
