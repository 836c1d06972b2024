//! The arguments of `chiffres compte`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::values::{named, seed, size, within};
use crate::cli::batch::Jobs;
use crate::cli::pdf_output::{MOST_PRINTED, Printer};
use crate::compte::{
    DealFilter, DealRequest, Draw, MOST_LARGE, Method, Operations, Preset, RoundLevel, RoundRules, Scoring,
    TARGETS, TILE_COUNTS, Value,
};
use crate::config;

#[derive(Args, Default, PartialEq)]
pub struct Dealing {
    #[arg(long, value_parser = named::<RoundRules>())]
    pub rules: Option<RoundRules>,
    #[arg(long, value_name = "K", value_parser = size(0, MOST_LARGE as u64))]
    pub large: Option<usize>,
    #[arg(long, value_parser = named::<RoundLevel>())]
    pub level: Option<RoundLevel>,
    #[arg(long, value_parser = named::<Method>())]
    pub method: Option<Method>,
    #[arg(long, value_parser = named::<Preset>())]
    pub preset: Option<Preset>,
    #[arg(long, value_name = "N", value_parser = size(*TILE_COUNTS.start() as u64, *TILE_COUNTS.end() as u64))]
    pub draw: Option<usize>,
    #[arg(long, value_name = "10-99", value_parser = target_range)]
    pub targets: Option<RangeInclusive<Value>>,
    #[arg(long, value_name = "+-x/", allow_hyphen_values = true)]
    pub operations: Option<Operations>,
    #[arg(long, value_name = "N", value_parser = seed())]
    pub seed: Option<u64>,
}

impl Dealing {
    pub fn filter(&self) -> DealFilter {
        DealFilter { level: self.level, method: self.method, large: self.large, ..DealFilter::default() }
    }

    /// What the flags ask for and, where they are silent, the settings.
    pub fn request(&self, settings: &config::CompteSettings) -> DealRequest {
        let usual = match self.preset {
            Some(preset) => {
                let DealRequest { rules, bag, .. } = settings.deal_request();
                DealRequest { rules, bag, ..DealRequest::standard() }.with_preset(preset)
            }
            None => settings.deal_request(),
        };
        DealRequest {
            rules: self.rules.unwrap_or(usual.rules),
            tiles: self.draw.unwrap_or(usual.tiles),
            targets: self.targets.clone().unwrap_or(usual.targets.clone()),
            operations: self.operations.unwrap_or(usual.operations),
            filter: self.filter(),
            ..usual
        }
    }

    /// A round that the teacher prepared, with the operations that the flags allow. A preset gives way to those
    /// that the round names itself.
    pub fn restrict(&self, draw: Draw) -> Draw {
        let preset = self.preset.filter(|_| draw.operations().are_all());
        let of_preset = preset.map(|preset| DealRequest::standard().with_preset(preset).operations);
        match self.operations.or(of_preset) {
            Some(operations) => draw.allowing(operations),
            None => draw,
        }
    }

    /// Makes the flags hold for every round of a session.
    pub fn apply(&self, settings: &mut config::CompteSettings) {
        if self.preset.is_some() || self.draw.is_some() || self.targets.is_some() || self.operations.is_some()
        {
            settings.deal_as(&self.request(settings));
        }
        settings.rules = self.rules.unwrap_or(settings.rules);
    }
}

/// Reads `10-99`, or one target. The error is the widest range, which reads the same in both languages.
fn target_range(text: &str) -> Result<RangeInclusive<Value>, String> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    let end = |text: &str| text.trim().parse().ok().filter(|end| TARGETS.contains(end));
    let range = end(least).zip(end(most)).map(|(least, most)| least..=most);
    range.filter(|range| !range.is_empty()).ok_or(format!("{}-{}", TARGETS.start(), TARGETS.end()))
}

#[derive(Args, Default, PartialEq)]
pub struct PlayCompte {
    #[arg(long, value_name = "N", requires = "tiles", conflicts_with_all = ["large", "level", "method", "draw", "targets", "preset"])]
    pub target: Option<String>,
    #[arg(long, value_name = "3,5,8,9,9,25", requires = "target")]
    pub tiles: Option<String>,
    #[arg(long, value_name = "S", value_parser = within(0, 3600))]
    pub seconds: Option<u64>,
    #[arg(long, value_name = "FILE", conflicts_with = "target")]
    pub rounds: Option<PathBuf>,
    #[arg(long, value_name = "Ana,Ben")]
    pub players: Option<String>,
    #[arg(long, value_parser = named::<Scoring>())]
    pub scoring: Option<Scoring>,
    #[arg(long, conflicts_with_all = ["players", "scoring"])]
    pub class: bool,
    #[command(flatten)]
    pub dealing: Dealing,
}

#[derive(Subcommand)]
pub enum CompteCommand {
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
    Grade {
        #[arg(value_name = "TARGET TILE", required_unless_present = "batch")]
        numbers: Vec<String>,
        #[arg(long, value_name = "FILE", conflicts_with = "numbers")]
        batch: Option<PathBuf>,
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
        #[arg(long, value_name = "FILE", conflicts_with = "list")]
        compare: Option<PathBuf>,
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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "rules", "large", "level", "method", "draw", "targets", "seed"])]
    pub rounds: Option<PathBuf>,
    #[command(flatten)]
    pub dealing: Dealing,
    #[command(flatten)]
    pub jobs: Jobs,
}
