//! Whatever the player does, nothing panics, no given changes, and the saved state loads back equal.

use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Position;
use strum::IntoEnumIterator;

use super::*;
use crate::config::Config;
use crate::config::keys::{Command, Key};
use crate::state::{CompteAction, Tab};
use crate::testing::cases;

#[derive(Clone, Debug)]
enum Deed {
    Key(Key),
    Click(u16, u16),
    Paste(String),
    Resize(u16, u16),
    Wait(u64),
}

/// Every bound key, but for those that would touch files outside the data folder.
fn keys() -> Vec<Key> {
    let keymap = Config::default().keys;
    let commands = Command::iter().filter(|command| *command != Command::Export);
    let bound = commands.flat_map(|command| keymap.keys(command).first().copied());
    bound.chain("+ * / ) enter enter enter enter esc esc tab".split(' ').filter_map(Key::parse)).collect()
}

fn deed() -> impl Strategy<Value = Deed> {
    let grid = (0..12usize).prop_map(|blanks| ".".repeat(blanks) + &Grid::textbook().to_string()[blanks..]);
    prop_oneof![
        30 => select(keys()).prop_map(Deed::Key),
        5 => (0..110u16, 0..32u16).prop_map(|(x, y)| Deed::Click(x, y)),
        2 => prop_oneof![grid, "[0-9 +x(]{0,6}", "\\PC{0,9}\x1b"].prop_map(Deed::Paste),
        1 => prop_oneof![8 => (80..170u16, 24..60u16), 1 => (0..90u16, 0..30u16)].prop_map(|(x, y)| Deed::Resize(x, y)),
        3 => select(vec![1, 300, 9_000, 200_000]).prop_map(Deed::Wait),
    ]
}

proptest! {
    #![proptest_config(cases(std::env::var("CHIFFRES_CASES").map_or(24, |count| count.parse().unwrap())))]

    #[test]
    fn any_input_is_safe(tab in select(Tab::iter().collect_vec()), deeds in prop::collection::vec(deed(), 0..250)) {
        let folder = tempfile::tempdir().unwrap();
        let mut player = Headless::with_data("", Opening::Tab(tab), Some(folder.path()));
        for deed in deeds {
            match deed {
                Deed::Key(key) => player.send(Event::Key(key)),
                Deed::Click(x, y) => player.send(Event::Click(Position { x, y })),
                Deed::Paste(text) => player.paste(&text),
                Deed::Resize(width, height) => player.resize(width, height),
                Deed::Wait(millis) => player.wait(Duration::from_millis(millis)),
            };
            let game = &player.state().sudoku.game;
            prop_assert!(game.board().digits().extends(game.givens()));
            prop_assert!(!player.screen().contains(|c: char| c.is_control() && c != '\n'));
        }
        player.app.cx.act(CompteAction::Pause);
        let saved = player.save().state().clone();
        drop(player);
        let reopened = Headless::with_data("", Opening::WhereLeft, Some(folder.path()));
        prop_assert_eq!(reopened.state(), &saved);
    }
}
