//! The games being played, with what it takes to change them and to save them.

use std::path::PathBuf;
use std::time::Duration;

use crate::Dice;
use crate::calendar::Calendar;
use crate::config::Config;
use crate::state::{Action, Effect, GameState, World};
use crate::store::PlayerName;
use crate::tui::runtime::autosave::Autosave;

pub struct Session {
    /// Private, so that no change can bypass `act` and go unsaved.
    state: GameState,
    pub dice: Dice,
    pub calendar: Calendar,
    pub autosave: Autosave,
    /// The default player's folder, which holds the others'.
    pub data_folder: Option<PathBuf>,
    /// `None` is the default player.
    pub player: Option<PlayerName>,
    /// As of the last time that the data folder was listed.
    pub has_named_players: bool,
}

impl Session {
    pub fn new(state: GameState, dice: Dice) -> Self {
        Self {
            state,
            dice,
            calendar: Calendar::default(),
            autosave: Autosave::default(),
            data_folder: None,
            player: None,
            has_named_players: false,
        }
    }

    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// Applies an action, notes what will have to be saved, and returns the effects.
    pub(super) fn act(&mut self, action: Action, config: &Config) -> Vec<Effect> {
        let is_only_time = matches!(action, Action::Tick(_) | Action::LookAway);
        let world = World {
            stamp: &|| self.calendar.stamp(),
            shows_mistakes: config.sudoku.show_mistakes,
            solo_points: &config.compte.solo_points,
            rounds: config.compte.round_settings(),
        };
        let effects = self.state.update(action, &world, &mut self.dice);
        if !is_only_time || !effects.is_empty() {
            self.autosave.note_change(&effects);
        }
        effects
    }

    /// Hands the state to the thread that writes it.
    pub fn save(&mut self, now: Duration) {
        self.autosave.save(&self.state, now);
    }
}
