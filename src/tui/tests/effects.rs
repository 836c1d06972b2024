//! Screens learn of a change to the state from its effects, whoever made the change.

use super::*;
use crate::state::KaprekarAction;

fn trace(player: &mut Headless, digits: &str) {
    player.app.cx.act(KaprekarAction::Trace(Number::parse(digits, Base::TEN).unwrap()));
    player.wait(Duration::ZERO);
}

#[test]
fn a_hidden_tab_follows_a_change_made_from_another() {
    let mut player = Headless::new("", number("5294"));
    player.press("tab");
    trace(&mut player, "2111");
    assert_eq!(player.press("shift-tab").screen(), Headless::new("", number("2111")).screen());
}

#[test]
fn the_cursor_of_the_map_goes_to_a_new_start() {
    let mut player = Headless::new("", number("5294"));
    player.press("pageup right down");
    trace(&mut player, "2111");
    player.sees("[Map]").sees("2111 reaches the");
}
