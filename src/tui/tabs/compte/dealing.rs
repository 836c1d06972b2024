//! Asks the state for another round, after a confirmation if that would abandon something.

use std::num::NonZeroU8;

use super::current::{game, round};
use crate::compte::{Contest, DealFilter, Draw, Match, Mode, Round, Sprint, Strength};
use crate::i18n::t;
use crate::state::{Action, CompteAction, Tab};
use crate::tui::popups::Menu;
use crate::tui::screen::context::Context;

/// Shows the tab with this draw as a single round. Where the mode is `Daily` or `Review`, the solver is
/// hidden until the round ends. A round that is already on the table is left as it is.
pub fn challenge(draw: Draw, mode: Mode, cx: &mut Context) {
    cx.act(Action::Show(Tab::Compte));
    let current = round(cx);
    if current.is_over() || (&current.draw, current.mode) != (&draw, mode) {
        replace_round(CompteAction::Play(draw, mode), cx);
    }
}

/// Opens a round from the command line. An unfinished game that it replaces goes to the shelf.
pub fn open(round: Box<Round>, filter: DealFilter, cx: &mut Context) {
    cx.act(Action::SetAside(Tab::Compte));
    cx.act(CompteAction::Open(round, filter));
}

pub fn practise(filter: DealFilter, cx: &mut Context) {
    replace_round(CompteAction::Practise(filter), cx);
}

pub fn new_match(strength: Strength, length: NonZeroU8, cx: &Context) -> Contest {
    let settings = &cx.config().compte;
    let (rules, clock) = (settings.rules, settings.clock().unwrap_or_default());
    Contest::Match(Match { strength, length, rules, scale: settings.scale(rules), clock, played: Vec::new() })
}

pub fn new_sprint() -> Contest {
    Contest::Sprint(Sprint::default())
}

pub fn begin(contest: Contest, cx: &mut Context) {
    replace_round(CompteAction::Begin(contest), cx);
}

/// Asks first if something is under way. A round that is given up still counts.
fn replace_round(action: CompteAction, cx: &mut Context) {
    let Some(what) = game(cx).under_way() else { return cx.act(action) };
    let give_up = (t!(cx, "compte-give-up"), t!(cx, "compte-give-up-{}", what));
    cx.open(Menu::confirm(t!(cx, "compte-leave-{}", what), t!(cx, "compte-keep-playing"), give_up, |cx| {
        cx.act(CompteAction::GiveUp);
        cx.act(action);
    }));
}
