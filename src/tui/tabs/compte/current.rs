//! Short ways to the game that the tab shows.

use crate::compte::Round;
use crate::i18n::t;
use crate::i18n::words::compte::closeness;
use crate::i18n::words::players;
use crate::state::CompteState;
use crate::tui::screen::context::Context;

pub fn game(cx: &Context) -> &CompteState {
    &cx.state().compte
}

pub fn round(cx: &Context) -> &Round {
    &game(cx).round
}

/// The count of a person alone, and how far it is from the target.
pub fn own_count(cx: &Context) -> String {
    let round = round(cx);
    round.count().map_or_else(|| t!(cx, "value-none"), |count| closeness(cx.lang(), &round.draw, count))
}

/// The name of the player at this place in the contest.
pub fn player_name(player: usize, cx: &Context) -> String {
    let player = game(cx).contest.as_ref().and_then(|contest| contest.players().get(player));
    player.map(|player| players::name(cx.lang(), player)).unwrap_or_default()
}
