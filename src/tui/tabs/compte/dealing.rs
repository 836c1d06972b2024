//! Asks the state for another round, after a confirmation if that would abandon something.

use super::current::{game, round};
use crate::compte::{Contest, DealFilter, Draw, Mode, Sprint};
use crate::i18n::t;
use crate::state::{Action, CompteAction, CompteState, Purpose, Tab};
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
pub fn open(game: Box<CompteState>, cx: &mut Context) {
    cx.act(Action::SetAside(Tab::Compte));
    cx.act(CompteAction::Open(game));
}

pub fn practise(filter: DealFilter, cx: &mut Context) {
    replace_round(CompteAction::Practise(filter), cx);
}

pub fn new_sprint() -> Contest {
    Contest::Sprint(Sprint::default())
}

pub fn begin(contest: Contest, prepared: Vec<Draw>, cx: &mut Context) {
    replace_round(CompteAction::Begin(Purpose::Contest(contest), prepared), cx);
}

/// The first round for a class.
pub fn begin_class(cx: &mut Context) {
    replace_round(CompteAction::Begin(Purpose::Class, Vec::new()), cx);
}

pub fn another(cx: &mut Context) {
    replace_round(game(cx).another(), cx);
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
