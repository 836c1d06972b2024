//! The options of `chiffres players` and `chiffres stats`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

#[derive(Subcommand)]
pub enum PlayersCommand {
    Add {
        #[arg(value_name = "NAME", required_unless_present = "from", conflicts_with = "from")]
        names: Vec<String>,
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
    },
}

#[derive(Args, Clone, Copy)]
pub struct StatsArgs {
    #[arg(long)]
    pub all_players: bool,
    #[arg(long, requires = "all_players", conflicts_with = "json")]
    pub csv: bool,
    #[arg(long)]
    pub json: bool,
}
