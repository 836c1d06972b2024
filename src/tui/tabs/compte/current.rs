//! Short ways to the game that the tab shows.

use crate::compte::Round;
use crate::state::CompteState;
use crate::tui::screen::context::Context;

pub fn game(cx: &Context) -> &CompteState {
    &cx.state().compte
}

pub fn round(cx: &Context) -> &Round {
    &game(cx).round
}
