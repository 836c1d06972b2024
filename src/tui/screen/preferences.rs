//! How the player wants the game to look, speak and behave.

use crate::config::keys::{Command, Key, Keyboard};
use crate::config::{Config, GridLook, SettingsFile};
use crate::figure::Rgb;
use crate::i18n::Lang;
use crate::state::Tab;
use crate::tui::draw::colours::palette;
use crate::tui::draw::picture::Easel;
use crate::tui::draw::theme::{Look, Theme};
use crate::tui::runtime::terminal::Answers;

pub struct Preferences {
    /// The settings in force: those of the file, overridden by the command line.
    pub config: Config,
    /// The file that the settings screen edits.
    pub settings: SettingsFile,
    pub lang: Lang,
    pub look: Look,
    /// The locale, or a key that was typed, suggests an AZERTY keyboard.
    pub seems_azerty: bool,
    /// What the terminal has said of itself.
    pub terminal: Answers,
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

    /// `None` if the grid is to be text.
    pub fn easel(&self) -> Option<Easel> {
        self.easel_for(self.config.ui.grid)
    }

    /// The same, were the setting this.
    pub fn easel_for(&self, look: GridLook) -> Option<Easel> {
        let is_wanted = match look {
            GridLook::Auto => !self.is_ascii() && !self.terminal.is_multiplexed,
            GridLook::Picture => true,
            GridLook::Text => false,
        };
        let character =
            self.terminal.character.filter(|_| is_wanted && self.terminal.graphics().is_some())?;
        // The theme's colours must stand out, even where the player has said that the background is another.
        let is_light = self.look.is_light(&self.config);
        let told = self.terminal.background.filter(|background| background.is_light() == is_light);
        let paper = told.unwrap_or(Rgb::hex(if is_light { 0xffffff } else { 0x161616 }));
        Some(Easel { character, palette: palette(self.look.picture_theme(&self.config), paper) })
    }
}
