//! The command line: opens the game, or does one job and exits.

mod args;
mod batch;
mod coach;
mod compte;
mod help;
mod kaprekar;
mod manual;
mod print;
mod stats;
mod sudoku;

use std::ffi::OsString;
use std::io::{self, ErrorKind, IsTerminal, Write, stderr, stdin, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::FromArgMatches;

use self::args::{Cli, Top};
use crate::config::{self, Config, SettingsFile};
use crate::i18n::words;
use crate::i18n::{Lang, t};
use crate::tui::{Abilities, Launch, Look, Opening};

enum Failure {
    /// Exit code 1.
    Input(String),
    /// Exit code 1, with the reason already given.
    Reported,
    /// Exit code 2.
    Usage(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Standard error may be closed too, and `eprintln!` would panic.
fn complain(text: &str) {
    let _ = writeln!(stderr(), "chiffres: {text}");
}

/// What every command is given.
struct Setup {
    lang: Lang,
    config: Config,
    settings: SettingsFile,
}

/// Runs `chiffres` with this process's arguments, and returns its exit code.
pub fn run() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    // The help and the usage errors need the language, so these two are read ahead of the parser.
    let named_path = early_option(&arguments, "--config").map(PathBuf::from);
    let config_path = named_path.clone().or_else(config::usual_path);
    let text = match (&named_path, &config_path) {
        (Some(path), _) => config::read(path),
        (None, path) => path.as_deref().map_or(Ok(String::new()), config::read_if_any),
    };
    let config = text.and_then(|text| Ok((Config::parse(&text)?, text)));
    let asked = early_option(&arguments, "--lang").and_then(|code| code.to_str()?.parse().ok());
    let lang = asked
        .unwrap_or_else(|| config.as_ref().map_or_else(|_| Lang::of_system(), |(config, _)| config.lang()));
    let shown_path = config_path.clone().unwrap_or_default();
    let setup = config.map(|(config, text)| Setup {
        lang,
        config,
        settings: SettingsFile { path: config_path, text, is_unwritten: false },
    });
    let setup = setup.map_err(|error| Failure::Input(words::config_error(lang, &shown_path, &error)));

    let parsed =
        help::command(lang).try_get_matches_from(arguments).and_then(|found| Cli::from_arg_matches(&found));
    let outcome = match parsed {
        Ok(cli) => dispatch(cli, setup, lang, &shown_path),
        Err(error) if error.use_stderr() => Err(Failure::Usage(help::usage_error(lang, &error))),
        Err(help) => help.print().map_err(Failure::from),
    };
    let (code, complaint) = match outcome {
        Ok(()) => (0, None),
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => (0, None),
        Err(Failure::Output(error)) => {
            (1, Some(t!(lang, "cli-cannot-write", cause = words::io_error(lang, &error))))
        }
        Err(Failure::Reported) => (1, None),
        Err(Failure::Input(reason)) => (1, Some(reason)),
        Err(Failure::Usage(reason)) => (2, Some(reason)),
    };
    complaint.inspect(|complaint| complain(complaint));
    ExitCode::from(code)
}

fn early_option(arguments: &[OsString], name: &str) -> Option<OsString> {
    let options = arguments.iter().take_while(|&argument| argument != "--");
    let value = |(at, argument): (usize, &OsString)| match argument.to_str()?.strip_prefix(name)? {
        "" => arguments.get(at + 1).cloned(),
        joined => joined.strip_prefix('=').map(OsString::from),
    };
    options.enumerate().filter_map(value).last()
}

/// A wrong config stops only the commands that would read it.
fn dispatch(cli: Cli, setup: Result<Setup, Failure>, lang: Lang, config_path: &Path) -> Result<(), Failure> {
    let mixed = || Err(Failure::Usage(t!(lang, "usage-options-after-command")));
    let Some(command) = cli.command else {
        return sudoku::play(
            args::PlaySudoku { file: cli.file, ..Default::default() },
            Opening::WhereLeft,
            setup?,
        );
    };
    match command {
        _ if cli.file.is_some() => mixed(),
        Top::Sudoku { play, command: None } => {
            sudoku::play(play, Opening::Tab(crate::state::Tab::Sudoku), setup?)
        }
        Top::Compte { play, command: None } => compte::play(play, setup?),
        Top::Kaprekar { play, command: None } => kaprekar::play(play, setup?),
        Top::Sudoku { play, command: Some(command) } if play == Default::default() => {
            sudoku::run(command, &setup?)
        }
        Top::Compte { play, command: Some(command) } if play == Default::default() => {
            compte::run(command, &setup?)
        }
        Top::Kaprekar { play, command: Some(command) } if play == Default::default() => {
            kaprekar::run(command, setup?.lang)
        }
        Top::Sudoku { .. } | Top::Compte { .. } | Top::Kaprekar { .. } => mixed(),
        Top::Completions { shell } => Ok(manual::completions(shell, lang)?),
        Top::Stats { json } => stats::run(json, lang),
        Top::Man => Ok(manual::man(lang)?),
        Top::Config { check: true, .. } => {
            setup?.look()?;
            let verdict =
                if config_path.exists() { t!(lang, "config-valid") } else { t!(lang, "config-absent") };
            Ok(writeln!(stdout(), "{}", words::located(lang, config_path, None, &verdict))?)
        }
        Top::Config { path: true, .. } => Ok(writeln!(stdout(), "{}", config_path.display())?),
        Top::Config { .. } => Ok(stdout().write_all(config::DEFAULTS.as_bytes())?),
    }
}

impl Setup {
    fn look(&self) -> Result<Look, Failure> {
        let folder = self.settings.path.as_ref().map(|path| path.with_file_name("themes"));
        Look::load(&self.config.ui.theme, folder.as_deref(), Abilities::detect())
            .map_err(|(path, error)| Failure::Input(words::config_error(self.lang, &path, &error)))
    }

    /// `has_read_stdin` excuses a piped standard input: keys then come from the terminal itself.
    fn play(self, opening: Opening, has_read_stdin: bool) -> Result<(), Failure> {
        let look = self.look()?;
        if !stdout().is_terminal() || !(stdin().is_terminal() || has_read_stdin) {
            return Err(Failure::Input(t!(self.lang, "cli-no-terminal")));
        }
        let Self { lang, config, settings } = self;
        let mut unsaved = None;
        let outcome = Launch { config, settings, lang, look, opening }.play(&mut unsaved);
        if let Some(trouble) = unsaved {
            complain(&t!(lang, "store-cannot-save", why = words::statistics::trouble(lang, &trouble)));
        }
        match outcome {
            // A worker panicked, and has said why.
            Err(error) if error.kind() == ErrorKind::Interrupted => Err(Failure::Reported),
            outcome => Ok(outcome?),
        }
    }
}
