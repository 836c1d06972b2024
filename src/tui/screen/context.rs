//! What a screen can read, and what it can ask of the shell.

use std::time::Duration;

use super::Screen;
use crate::calendar::Calendar;
use crate::config::Config;
use crate::config::keys::Command;
use crate::i18n::{FluentArgs, Lang, t};
use crate::job::Progress;
use crate::state::{Action, Change, Effect, GameState, Tab, World};
use crate::tui::draw::theme::Look;
use crate::tui::popups::Busy;
use crate::tui::runtime::autosave::Saving;
use crate::tui::runtime::task::Workers;

use crate::Dice;
use crate::i18n::words;

/// How long a win sparkles.
const CELEBRATION: Duration = Duration::from_millis(1200);
pub const FRAME: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// A change to the current tab's popups.
pub enum Navigation {
    Open(Box<dyn Screen>),
    Close,
    CloseAll,
}

/// Something that only the loop can do.
#[derive(Debug, PartialEq)]
pub enum Request {
    Ring,
    Copy(String),
    Suspend,
    Quit,
}

pub struct Context {
    state: GameState,
    pub config: Config,
    pub settings: crate::config::SettingsFile,
    pub lang: Lang,
    pub look: Look,
    pub dice: Dice,
    pub workers: Workers,
    pub calendar: Calendar,
    pub saving: Saving,
    /// The file of several puzzles that is being played.
    pub collection: Option<crate::tui::tabs::sudoku::Opened>,
    /// Time since the start, for animations.
    pub now: Duration,
    /// A remark that stays until the next key.
    pub notice: Option<(Tone, String)>,
    won_at: Option<Duration>,
    pub navigation: Vec<Navigation>,
    pub requests: Vec<Request>,
}

impl Context {
    pub fn new(
        state: GameState,
        config: Config,
        lang: Lang,
        look: Look,
        dice: Dice,
        workers: Workers,
    ) -> Self {
        Self {
            state,
            config,
            lang,
            look,
            dice,
            workers,
            calendar: Calendar::default(),
            collection: None,
            saving: Saving::default(),
            settings: Default::default(),
            now: Duration::ZERO,
            notice: None,
            won_at: None,
            navigation: Vec::new(),
            requests: Vec::new(),
        }
    }

    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// The only way to change the state.
    pub fn act(&mut self, action: impl Into<Action>) {
        let action = action.into();
        self.saving.is_dirty |= !matches!(action, Action::Tick(_) | Action::LookAway);
        let world = World { stamp: &|| self.calendar.stamp(), solo_points: &self.config.compte.solo_points };
        for effect in self.state.update(action, &world) {
            self.saving.is_dirty = true;
            match effect {
                Effect::Refuse(illegal) => {
                    self.warn(words::sentence(&words::compte::illegal(self.lang, &illegal)))
                }
                Effect::Store(change) => {
                    if matches!(change, Change::Shelve(_)) {
                        let id = if self.state.tab == Tab::Sudoku {
                            "shelf-shelved"
                        } else {
                            "shelf-shelved-elsewhere"
                        };
                        self.say(t!(self, id, key = self.key(Command::Shelf)));
                    }
                    self.saving.changes.push(change);
                }
                Effect::Resumed => self.say(t!(self, "shelf-resumed")),
                Effect::Celebrate => {
                    self.won_at = Some(self.now).filter(|_| self.config.ui.motion);
                    self.ring();
                }
            }
        }
    }

    /// From 0 to 1 while a win is being celebrated.
    pub fn celebration(&self) -> Option<f32> {
        Some((self.now - self.won_at?).div_duration_f32(CELEBRATION)).filter(|&part| part < 1.0)
    }

    pub fn message(&self, id: &str, args: Option<&FluentArgs>) -> String {
        self.lang.message(id, args)
    }

    /// The key to name in a sentence.
    pub fn key(&self, command: Command) -> String {
        self.config
            .keys
            .keys(command)
            .first()
            .map_or_else(|| format!("[{}]", command.name()), |key| key.label(self.lang))
    }

    pub fn say(&mut self, text: String) {
        self.notice = Some((Tone::Plain, text));
    }

    pub fn praise(&mut self, text: String) {
        self.notice = Some((Tone::Good, text));
    }

    pub fn warn(&mut self, text: String) {
        self.notice = Some((Tone::Bad, text));
    }

    pub fn open(&mut self, popup: impl Screen + 'static) {
        self.navigation.push(Navigation::Open(Box::new(popup)));
    }

    /// Closes the top popup.
    pub fn close(&mut self) {
        self.navigation.push(Navigation::Close);
    }

    /// Shows a game, with no popup over it.
    pub fn reveal(&mut self, tab: Tab) {
        self.act(Action::Show(tab));
        self.navigation.push(Navigation::CloseAll);
    }

    pub fn ring(&mut self) {
        self.requests.extend(self.config.ui.bell.then_some(Request::Ring));
    }

    pub fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
    }

    /// Runs `work` behind a popup that can cancel it, then `finish` with its result.
    pub fn work<T: Send + 'static>(
        &mut self,
        label: &'static str,
        work: impl FnOnce(&mut Dice, &Progress) -> Option<T> + Send + 'static,
        finish: impl FnOnce(T, &mut Self) + 'static,
    ) {
        let mut dice = crate::seeded(rand::RngExt::random(&mut self.dice));
        let task = self.workers.spawn(move |progress| work(&mut dice, progress));
        self.open(Busy::new(label, task, finish, self.now));
    }
}
