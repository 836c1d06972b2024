//! The arguments of `chiffres compte`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::shared::{Jobs, MOST_PRINTED, Printer};
use super::values::{named, seed, size, within};
use crate::compte::{Level, MOST_LARGE, Method, Rules};

#[derive(Args, Default, PartialEq)]
pub struct Dealing {
    #[arg(long, value_parser = named::<Rules>())]
    pub rules: Option<Rules>,
    #[arg(long, value_name = "K", value_parser = size(0, MOST_LARGE as u64))]
    pub large: Option<usize>,
    #[arg(long, value_parser = named::<Level>())]
    pub level: Option<Level>,
    #[arg(long, value_parser = named::<Method>())]
    pub method: Option<Method>,
    #[arg(long, value_name = "N", value_parser = seed())]
    pub seed: Option<u64>,
}

#[derive(Args, Default, PartialEq)]
pub struct PlayCompte {
    #[arg(long, value_name = "N", requires = "tiles", conflicts_with_all = ["large", "level", "method"])]
    pub target: Option<String>,
    #[arg(long, value_name = "3,5,8,9,9,25", requires = "target")]
    pub tiles: Option<String>,
    #[arg(long, value_name = "S", value_parser = within(0, 3600))]
    pub seconds: Option<u64>,
    #[command(flatten)]
    pub dealing: Dealing,
}

#[derive(Subcommand)]
pub enum Compte {
    Solve {
        #[arg(value_name = "TARGET TILE", required_unless_present = "batch")]
        numbers: Vec<String>,
        #[arg(long, value_name = "FILE", conflicts_with = "numbers")]
        batch: Option<PathBuf>,
        #[arg(long, conflicts_with = "batch")]
        all: bool,
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        jobs: Jobs,
    },
    Check {
        #[arg(value_name = "TARGET TILE", required = true)]
        numbers: Vec<String>,
        #[arg(long, value_name = "EXPRESSION", allow_hyphen_values = true)]
        answer: String,
        #[arg(long)]
        json: bool,
    },
    Count {
        #[arg(value_name = "TARGET TILE", required = true)]
        numbers: Vec<String>,
        #[arg(long)]
        list: bool,
        #[arg(long)]
        json: bool,
    },
    Deal {
        #[command(flatten)]
        dealing: Dealing,
        #[arg(long, value_name = "N", default_value = "1", value_parser = size(1, 1_000_000_000))]
        count: usize,
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        jobs: Jobs,
    },
    Print(PrintCompte),
    Survey {
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        jobs: Jobs,
    },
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
