//! Starts the full-screen game, on whatever the command line asked for.

use std::io;
use std::sync::mpsc;

use super::app::App;
use super::draw::theme::Look;
use super::event_loop::{self, Exit};
use super::runtime::task::Workers;
use super::runtime::terminal::{Answers, Terminal};
use super::saving;
use super::screen::context::Context;
use super::screen::preferences::Preferences;
use super::screen::session::Session;
use super::source::Source;
use super::tabs::{compte, sudoku};
use crate::Dice;
use crate::compte::{Mode, Round};
use crate::config::Config;
use crate::config::keys::Keyboard;
use crate::i18n::{Lang, system_locales, t};
use crate::kaprekar::{Base, Number};

use crate::state::{Action, CompteState, GameState, KaprekarAction, KaprekarState, SudokuState, Tab};
use crate::store::{self, PlayerName, StoreError};
use crate::sudoku::formats::Collection;
use crate::sudoku::{Puzzle, generate};

/// What to show first.
pub enum Opening {
    WhereLeft,
    Tab(Tab),
    Puzzle(Puzzle),
    File(Source, Collection),
    Round(Box<CompteState>),
    /// Starts for Kaprekar's routine. The last is shown, and all join the table.
    Numbers(Vec<Number>),
    /// A quiz on this start.
    Quiz(Number),
}

pub struct Launch {
    pub config: Config,
    pub settings: crate::config::SettingsFile,
    pub lang: Lang,
    pub look: Look,
    pub opening: Opening,
    pub player: Option<PlayerName>,
}

/// The games that a new player finds.
pub fn first_state(config: &Config, dice: &mut Dice) -> GameState {
    let puzzle = generate(config.sudoku.level, dice);
    let draw = config.compte.deal_request().draw(dice);
    let round = Round::new(draw, Mode::Practice, config.compte.clock(), config.compte.show_solver);
    let number = Number::random(3, Base::TEN, dice);
    GameState {
        tab: Tab::Sudoku,
        extras: Default::default(),
        course: Default::default(),
        shelf: Default::default(),
        history: Default::default(),
        sudoku: SudokuState::new(puzzle),
        compte: CompteState::new(round),
        kaprekar: KaprekarState::blank(number),
    }
}

impl Opening {
    pub(super) fn apply(self, cx: &mut Context) {
        let tab = match &self {
            Self::WhereLeft => cx.state().tab,
            Self::Tab(tab) => *tab,
            Self::Puzzle(_) | Self::File(..) => Tab::Sudoku,
            Self::Round(..) => Tab::Compte,
            Self::Numbers(_) | Self::Quiz(_) => Tab::Kaprekar,
        };
        cx.act(Action::Show(tab));
        match self {
            Self::WhereLeft | Self::Tab(_) => {}
            Self::Puzzle(puzzle) => cx.act(Action::StartSudoku(puzzle)),
            Self::File(source, collection) => sudoku::open_file(source, collection, cx),
            Self::Round(game) => compte::dealing::open(game, cx),
            Self::Numbers(starts) => {
                cx.act(Action::SetAside(Tab::Kaprekar));
                starts.into_iter().for_each(|start| cx.act(KaprekarAction::Trace(start)));
            }
            Self::Quiz(start) => {
                cx.act(Action::SetAside(Tab::Kaprekar));
                cx.act(KaprekarAction::SetQuiz(start));
            }
        }
    }
}

impl Launch {
    /// Runs until the player quits. If the last save failed, the reason is left in `unsaved`.
    pub fn play(self, unsaved: &mut Option<StoreError>) -> io::Result<()> {
        let (sender, events) = mpsc::channel();
        let mut terminal = Terminal::take(&sender)?;
        let Self { config, settings, lang, look, opening, player } = self;
        let seems_azerty = Keyboard::locales_suggest_azerty(&system_locales(), lang == Lang::Fr);
        let preferences =
            Preferences { config, settings, lang, look, seems_azerty, terminal: Answers::default() };
        let mut app = start(preferences, player, opening, Workers(Some(sender)));
        let outcome = loop {
            let exit = event_loop::run(&mut app, &mut terminal, &events);
            saving::save_now(&mut app.cx);
            match exit {
                // The games would be lost. The header already says that they cannot be saved.
                Ok(Exit::Switch(_)) if app.cx.session().autosave.failure.is_some() => {
                    app.cx.warn(t!(app.cx, "players-unsaved"));
                }
                Ok(Exit::Switch(player)) => {
                    let tab = app.cx.state().tab;
                    let (preferences, workers) = app.cx.end_session();
                    app = start(preferences, player, Opening::Tab(tab), workers);
                }
                _ => break exit.map(drop),
            }
        };
        *unsaved = app.cx.session_mut().autosave.failure.take();
        outcome
    }
}

/// The game, as a player left it.
fn start(preferences: Preferences, player: Option<PlayerName>, opening: Opening, workers: Workers) -> App {
    let mut dice = crate::seeded(rand::random());
    let state = first_state(&preferences.config, &mut dice);
    let mut cx = Context::new(Session::new(state, dice), preferences, workers);
    let errors = match store::usual_folder() {
        Some(root) => saving::restore(&root, player, &mut cx),
        None => vec![StoreError::Io("XDG_DATA_HOME".into(), io::ErrorKind::NotFound.into())],
    };
    opening.apply(&mut cx);
    let mut app = App::new(cx);
    saving::report(&errors, &mut app.cx);
    app
}
