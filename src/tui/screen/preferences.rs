//! How the player wants the game to look, speak and behave.

use crate::config::{Config, SettingsFile};
use crate::i18n::Lang;
use crate::tui::draw::theme::{Look, Theme};

pub struct Preferences {
    /// The settings in force: those of the file, overridden by the command line.
    pub config: Config,
    /// The file that the settings screen edits.
    pub settings: SettingsFile,
    pub lang: Lang,
    pub look: Look,
}

impl Preferences {
    pub fn theme(&self) -> &Theme {
        self.look.theme(&self.config)
    }

    pub fn is_ascii(&self) -> bool {
        self.look.is_ascii(&self.config)
    }
}
