//! The language and the settings that a command runs with, and the opening of the game.

use std::io::{ErrorKind, IsTerminal, stdin, stdout};

use super::failure::{Failure, complain};
use crate::config::{Config, SettingsFile};
use crate::i18n::{Lang, t, words};
use crate::store::PlayerName;
use crate::tui::{Abilities, Launch, Look, Opening};

/// What every command is given.
pub struct Setup {
    pub lang: Lang,
    pub config: Config,
    pub settings: SettingsFile,
    pub player: Option<PlayerName>,
}

impl Setup {
    pub fn look(&self) -> Result<Look, Failure> {
        let folder = self.settings.path.as_ref().map(|path| path.with_file_name("themes"));
        Look::load(&self.config.ui.theme, folder.as_deref(), Abilities::detect())
            .map_err(|(path, error)| Failure::Input(words::config_error(self.lang, &path, &error)))
    }

    /// Opens the game. Standard input must be a terminal, unless a puzzle was piped into it (`has_read_stdin`):
    /// keys are then read from the terminal directly.
    pub fn play(self, opening: Opening, has_read_stdin: bool) -> Result<(), Failure> {
        let look = self.look()?;
        if !stdout().is_terminal() || !(stdin().is_terminal() || has_read_stdin) {
            return Err(Failure::Input(t!(self.lang, "cli-no-terminal")));
        }
        if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return Err(Failure::Input(t!(self.lang, "cli-dumb-terminal")));
        }
        let Self { lang, config, settings, player } = self;
        let player = player.map(|name| super::players::meant_by(name, lang)).transpose()?;
        let mut unsaved = None;
        let outcome = Launch { config, settings, lang, look, opening, player }.play(&mut unsaved);
        if let Some(error) = unsaved {
            complain(lang, &t!(lang, "store-cannot-save", why = words::statistics::trouble(lang, &error)));
        }
        match outcome {
            // A worker panicked, and has said why.
            Err(error) if error.kind() == ErrorKind::Interrupted => Err(Failure::Reported),
            outcome => Ok(outcome?),
        }
    }
}
