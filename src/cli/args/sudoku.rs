//! The arguments of `chiffres sudoku`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use strum::IntoEnumIterator;

use super::values::{named, seed, size, within};
use crate::cli::batch::Jobs;
use crate::cli::pdf_output::Printer;
use crate::sudoku::formats::{Format, ReadOptions};
use crate::sudoku::{Level, MAX_SIDE, Technique, Variant};

/// Takes the name of any technique that a puzzle can be made to need.
fn technique() -> impl TypedValueParser<Value = Technique> {
    let names = Technique::iter().filter(|technique| !technique.levels().is_empty()).map(<&str>::from);
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Technique>())
}

/// Takes the name of any variant of which puzzles are made.
fn variant() -> impl TypedValueParser<Value = Variant> {
    let names = Variant::iter().filter(|variant| !variant.sides().is_empty()).map(<&str>::from);
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Variant>())
}

/// Takes the one variant that needs nothing from the file.
fn added_variant() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new([<&str>::from(Variant::Diagonal)]).map(|_| Variant::Diagonal)
}

/// What the user says of a file that the file does not.
#[derive(Args, Clone, Copy, Default)]
pub struct ReadingArgs {
    #[arg(long, requires = "file")]
    pub as_read: bool,
    #[arg(id = "added", long = "variant", value_name = "VARIANT", requires = "file", value_parser = added_variant())]
    pub variant: Option<Variant>,
}

impl ReadingArgs {
    pub fn options(self) -> ReadOptions {
        ReadOptions { as_read: self.as_read, diagonals: self.variant == Some(Variant::Diagonal) }
    }
}

#[derive(Args)]
pub struct Puzzles {
    pub file: PathBuf,
    #[command(flatten)]
    pub reading: ReadingArgs,
    #[command(flatten)]
    pub jobs: Jobs,
}

#[derive(Args, Default, PartialEq)]
pub struct PlaySudoku {
    #[arg(conflicts_with_all = ["level", "size", "seed"])]
    pub file: Option<PathBuf>,
    #[arg(long, requires = "file")]
    pub as_read: bool,
    #[command(flatten)]
    pub new: NewSudoku,
}

#[derive(Args, Default, PartialEq)]
pub struct NewSudoku {
    #[arg(long, value_parser = named::<Level>())]
    pub level: Option<Level>,
    #[arg(long, value_name = "N", value_parser = size(4, MAX_SIDE as u64))]
    pub size: Option<usize>,
    #[arg(long, value_parser = variant())]
    pub variant: Option<Variant>,
    #[arg(long, value_name = "N", value_parser = seed())]
    pub seed: Option<u64>,
}

#[derive(Subcommand)]
pub enum SudokuCommand {
    Convert {
        #[command(flatten)]
        puzzles: Puzzles,
        #[arg(long, value_name = "FORMAT", default_value = "line", value_parser = named::<Format>())]
        to: Format,
    },
    Print(PrintSudoku),
    Solve {
        #[command(flatten)]
        puzzles: Puzzles,
    },
    Count {
        #[command(flatten)]
        puzzles: Puzzles,
        #[arg(long, value_name = "N", default_value = "1000", value_parser = within(1, u64::MAX))]
        limit: u64,
    },
    Check {
        #[command(flatten)]
        puzzles: Puzzles,
        #[arg(long)]
        json: bool,
    },
    Grade {
        #[command(flatten)]
        puzzles: Puzzles,
        #[arg(long)]
        json: bool,
    },
    Explain {
        #[command(flatten)]
        puzzles: Puzzles,
        #[arg(long)]
        json: bool,
    },
    Steps {
        #[command(flatten)]
        puzzles: Puzzles,
        #[arg(long, value_parser = named::<Technique>())]
        technique: Option<Technique>,
        #[arg(long)]
        json: bool,
    },
    Generate(GenerateSudoku),
}

#[derive(Args)]
pub struct GenerateSudoku {
    #[command(flatten)]
    pub new: NewSudoku,
    #[arg(long, value_parser = technique(), conflicts_with_all = ["size", "variant"])]
    pub technique: Option<Technique>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = size(0, u32::MAX.into()))]
    pub count: usize,
    #[command(flatten)]
    pub jobs: Jobs,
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
