//! The arguments of `chiffres kaprekar`.

use std::path::PathBuf;

use clap::builder::TypedValueParser;
use clap::{Args, Subcommand};

use super::values::{named, seed, size, within};
use crate::cli::batch::Jobs;
use crate::cli::pdf_output::Printer;
use crate::kaprekar::{Base, Extraction, Proof, Sorting, Working};

fn base() -> impl TypedValueParser<Value = Base> {
    within(2, 36).try_map(|base| Base::try_from(base as u8))
}

/// Any length: the limit depends on the base, so the command checks it.
fn length(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "1, 2, 3…")
}

#[derive(Args, Default, PartialEq)]
pub struct PlayKaprekar {
    pub number: Vec<String>,
    #[arg(long, value_name = "B", value_parser = base())]
    pub base: Option<Base>,
    #[arg(long, requires = "number")]
    pub quiz: bool,
}

#[derive(Args, Clone, Copy)]
pub struct Routine {
    #[arg(long, value_name = "B", default_value = "10", value_parser = base())]
    pub base: Base,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct PrintKaprekar {
    #[command(flatten)]
    pub printer: Printer,
    #[arg(long, value_name = "N", default_value = "3", value_parser = size(*Proof::DIGITS.start() as u64, *Proof::DIGITS.end() as u64))]
    pub digits: usize,
    #[arg(long, value_name = "N", value_parser = seed())]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct ShowAlgorithm {
    #[arg(value_parser = size(1, Working::MOST_DIGITS as u64))]
    pub digits: usize,
    #[arg(long)]
    pub python: bool,
    #[arg(long, value_name = "METHOD", value_parser = named::<Extraction>())]
    pub extraction: Option<Extraction>,
    #[arg(long, value_name = "METHOD", value_parser = named::<Sorting>())]
    pub sorting: Option<Sorting>,
    #[arg(long, value_name = "B", default_value = "10", value_parser = base())]
    pub base: Base,
}

#[derive(Subcommand)]
pub enum KaprekarCommand {
    Trace {
        #[arg(required = true)]
        number: Vec<String>,
        #[arg(long, value_name = "N", value_parser = size(1, 1000))]
        digits: Option<usize>,
        #[arg(long)]
        drop_zeros: bool,
        #[command(flatten)]
        routine: Routine,
    },
    Census {
        #[arg(value_parser = length)]
        digits: usize,
        #[arg(long)]
        drop_zeros: bool,
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        #[command(flatten)]
        routine: Routine,
        #[command(flatten)]
        jobs: Jobs,
    },
    Table {
        #[arg(value_parser = length)]
        digits: usize,
        #[arg(long)]
        drop_zeros: bool,
        #[arg(long, value_name = "FILE", conflicts_with = "csv")]
        compare: Option<PathBuf>,
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        #[command(flatten)]
        routine: Routine,
        #[command(flatten)]
        jobs: Jobs,
    },
    Print(PrintKaprekar),
    Algorithm(ShowAlgorithm),
    Cycles {
        #[arg(value_parser = length)]
        digits: usize,
        #[command(flatten)]
        routine: Routine,
        #[command(flatten)]
        jobs: Jobs,
    },
}
