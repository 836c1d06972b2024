//! The command line's shape. Its help is in the locales, under `about-…` and `arg-…`.

mod compte;
mod kaprekar;
mod sudoku;

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use strum::IntoEnumIterator;

pub use self::compte::*;
pub use self::kaprekar::*;
pub use self::sudoku::*;
use crate::config::Paper;
use crate::i18n::Lang;

/// Takes the name of any variant.
fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: IntoEnumIterator
        + Into<&'static str>
        + FromStr<Err = strum::ParseError>
        + Clone
        + Send
        + Sync
        + 'static,
{
    PossibleValuesParser::new(T::iter().map(Into::<&str>::into)).try_map(|name| name.parse::<T>())
}

/// Unlike clap's own ranges, its error is just the range, which reads the same in both languages.
fn within(least: u64, most: u64) -> impl TypedValueParser<Value = u64> {
    move |text: &str| {
        text.parse().ok().filter(|n| (least..=most).contains(n)).ok_or(format!("{least}–{most}"))
    }
}

fn size(least: u64, most: u64) -> impl TypedValueParser<Value = usize> {
    within(least, most).map(|number| number as usize)
}

fn seed() -> impl TypedValueParser<Value = u64> {
    within(0, u64::MAX)
}

#[derive(Parser)]
#[command(name = "chiffres", version)]
pub struct Cli {
    pub file: Option<PathBuf>,
    #[arg(long, global = true, value_parser = named::<Lang>())]
    pub lang: Option<Lang>,
    #[arg(long, global = true, value_name = "FILE", value_parser = value_parser!(PathBuf))]
    pub config: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Top>,
}

#[derive(Subcommand)]
pub enum Top {
    Sudoku {
        #[command(flatten)]
        play: PlaySudoku,
        #[command(subcommand)]
        command: Option<Sudoku>,
    },
    Compte {
        #[command(flatten)]
        play: PlayCompte,
        #[command(subcommand)]
        command: Option<Compte>,
    },
    Kaprekar {
        #[command(flatten)]
        play: PlayKaprekar,
        #[command(subcommand)]
        command: Option<Kaprekar>,
    },
    Stats {
        #[arg(long)]
        json: bool,
    },
    Config {
        #[arg(long)]
        check: bool,
        #[arg(long, conflicts_with = "check")]
        path: bool,
    },
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
}

#[derive(Args, Clone, Copy)]
pub struct Jobs {
    #[arg(long, value_name = "N", value_parser = size(1, 1024))]
    pub jobs: Option<usize>,
}

/// More than anyone prints, and few enough to rate in moments.
pub const MOST_PRINTED: usize = 1000;

#[derive(Args)]
pub struct Printer {
    #[arg(long, value_name = "X.pdf")]
    pub out: PathBuf,
    #[arg(long, value_parser = named::<Paper>())]
    pub paper: Option<Paper>,
}

#[derive(Args)]
pub struct PrintSudoku {
    #[command(flatten)]
    pub puzzles: Puzzles,
    #[command(flatten)]
    pub printer: Printer,
    #[arg(long, value_name = "N", value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|n| n.parse::<usize>()))]
    pub per_page: Option<usize>,
    #[arg(long)]
    pub solutions: bool,
}

#[derive(Args)]
pub struct PrintCompte {
    #[command(flatten)]
    pub printer: Printer,
    #[arg(long, value_name = "N", default_value = "12", value_parser = size(1, MOST_PRINTED as u64))]
    pub count: usize,
    #[command(flatten)]
    pub dealing: Dealing,
    #[command(flatten)]
    pub jobs: Jobs,
}
