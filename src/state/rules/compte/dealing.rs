//! Decides which round comes onto the table.

use rand::RngExt;

use crate::Dice;
use crate::compte::{
    Blackboard, Contest, DealFilter, Draw, LargeChoice, MOST_LARGE, Match, Mode, Phase, Round, RoundSettings,
    Rules,
};
use crate::state::effect::Effect;
use crate::state::games::{CompteState, Deal, Purpose};

impl CompteState {
    /// The match whose round is on the table.
    pub fn current_match(&self) -> Option<&Match> {
        match (&self.contest, self.round.mode) {
            (Some(Contest::Match(game)), Mode::Match) => Some(game),
            _ => None,
        }
    }

    /// In a British match the choice of large tiles is made once, before the tiles are seen.
    pub fn awaits_large_choice(&self) -> bool {
        let is_awaited = self.current_match().is_some_and(|game| game.large_choice == LargeChoice::Awaited);
        is_awaited && self.round.phase() == Phase::Ready
    }

    /// In practice under British rules, the player may choose again until the round begins.
    pub fn can_choose_large(&self, usual_rules: Rules) -> bool {
        let is_practice = self.round.mode == Mode::Practice && self.round.phase() == Phase::Ready;
        self.awaits_large_choice() || (is_practice && usual_rules == Rules::Uk)
    }

    /// This ends any contest, unless the round belongs to it or is a retry.
    pub(super) fn replace_round(&mut self, round: Round) -> Effect {
        if round.mode != Mode::Retry {
            self.contest.take_if(|contest| contest.mode() != round.mode);
            if self.round.mode != round.mode {
                self.supply.prepared.clear();
            }
        }
        self.round = round;
        self.blackboard = Blackboard::default();
        Effect::RoundChanged
    }

    pub(super) fn play(&mut self, draw: Draw, mode: Mode, settings: &RoundSettings) -> Effect {
        self.replace_round(Round::new(draw, mode, settings.clock, self.round.solver_shown))
    }

    /// The next round, for the same purpose as the last one and from the same supply.
    pub(super) fn next_deal(&self, settings: &RoundSettings, dice: &mut Dice) -> Deal {
        let purpose = match &self.contest {
            Some(contest) => Purpose::Contest(contest.clone()),
            None if self.round.mode == Mode::Class => Purpose::Class,
            None => Purpose::Practice,
        };
        Deal {
            purpose,
            filter: self.filter,
            supply: self.supply.clone(),
            chosen_large: None,
            settings: RoundSettings { show_solver: self.round.solver_shown, ..settings.clone() },
            luck: dice.random(),
        }
    }

    /// The first round for another purpose, which plays the `prepared` rounds before any is dealt.
    pub(super) fn first_deal(
        &self,
        purpose: Purpose,
        prepared: Vec<Draw>,
        settings: &RoundSettings,
        dice: &mut Dice,
    ) -> Deal {
        let mut deal = Deal { purpose, ..self.next_deal(settings, dice) };
        deal.supply.prepared = prepared.into();
        deal
    }

    pub(super) fn choose_large(
        &self,
        count: usize,
        settings: &RoundSettings,
        dice: &mut Dice,
    ) -> Option<Deal> {
        if !self.can_choose_large(settings.request.rules) || count > MOST_LARGE {
            return None;
        }
        let deal = self.next_deal(settings, dice);
        Some(match self.contest {
            Some(_) => Deal { chosen_large: Some(count), ..deal },
            None => Deal { filter: DealFilter { large: Some(count), ..self.filter }, ..deal },
        })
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
        let was_dealt =
            matches!(self.round.mode, Mode::Practice | Mode::Class) && self.supply.prepared.is_empty();
        if self.round.phase() != Phase::Ready || self.contest.is_some() {
            None
        } else if was_dealt && now.request != before.request {
            Some(Effect::Deal(self.next_deal(now, dice).into()))
        } else {
            Some(self.play(self.round.draw.clone(), self.round.mode, now))
        }
    }
}
