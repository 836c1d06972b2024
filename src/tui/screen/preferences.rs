//! How the player wants the game to look, speak and behave.

use crate::config::keys::{Command, Key, Keyboard};
use crate::config::{Config, SettingsFile};
use crate::i18n::Lang;
use crate::state::Tab;
use crate::tui::draw::theme::{Look, Theme};

pub struct Preferences {
    /// The settings in force: those of the file, overridden by the command line.
    pub config: Config,
    /// The file that the settings screen edits.
    pub settings: SettingsFile,
    pub lang: Lang,
    pub look: Look,
    /// The locale, or a key that was typed, suggests an AZERTY keyboard.
    pub seems_azerty: bool,
}

impl Preferences {
    pub fn theme(&self) -> &Theme {
        self.look.theme(&self.config)
    }

    pub fn is_azerty(&self) -> bool {
        match self.config.ui.keyboard {
            Keyboard::Auto => self.seems_azerty,
            chosen => chosen == Keyboard::Azerty,
        }
    }

    /// The command that a key runs in a game, on the player's keyboard.
    pub fn command(&self, key: Key, tab: Tab) -> Option<Command> {
        let keys = &self.config.keys;
        keys.command(key, tab).filter(|&command| self.is_azerty() || !keys.is_azerty_alias(key, command))
    }

    pub fn is_ascii(&self) -> bool {
        self.look.is_ascii(&self.config)
    }
}
