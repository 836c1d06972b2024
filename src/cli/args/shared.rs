//! The options that commands of several games have in common.

use std::path::PathBuf;

use clap::Args;

use super::values::{named, size};
use crate::config::Paper;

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
