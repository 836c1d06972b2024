//! `chiffres stats`

use std::io::{Write, stdout};
use std::path::PathBuf;

use serde::Serialize;
use strum::IntoEnumIterator;

use super::args::StatsArgs;
use super::batch::{Report, watch};
use super::failure::{Failure, complain};
use crate::calendar::Calendar;
use crate::i18n::words::class_table::{self, ClassTable};
use crate::i18n::words::statistics as words;
use crate::i18n::words::statistics_table::Table;
use crate::i18n::{Lang, t};
use crate::state::{Stats, Tab};
use crate::store::{self, PlayerName, Pupil, StoreError};
use crate::text::Joined;

/// How many of the most hinted techniques are named: as many as fit on about one line.
const HINTED_TECHNIQUES_SHOWN: usize = 5;

pub fn run(options: StatsArgs, player: Option<PlayerName>, lang: Lang) -> Result<(), Failure> {
    match (options.all_players, player) {
        (false, player) => of_one_player(options.json, player, lang),
        (true, None) => of_all_players(options, lang),
        (true, Some(_)) => {
            Err(Failure::Usage(t!(lang, "usage-conflict", arg = "--all-players", other = "--player")))
        }
    }
}

/// A line of `--all-players --json`.
#[derive(Serialize)]
struct PlayerStats<'a> {
    player: &'a str,
    #[serde(flatten)]
    stats: Option<&'a Stats>,
    /// In place of the figures. It is for programs, and so in English.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl<'a> PlayerStats<'a> {
    fn of(pupil: &'a Pupil) -> Self {
        let error = pupil.trouble.as_ref().filter(|_| pupil.results.is_none());
        Self {
            player: pupil.name.as_str(),
            stats: pupil.results.as_ref().map(|results| &results.stats),
            error: error.map(|error| class_table::trouble(Lang::En, error)),
        }
    }
}

fn of_all_players(options: StatsArgs, lang: Lang) -> Result<(), Failure> {
    let read =
        |root: PathBuf| watch(|progress| store::read_pupils(&root, Calendar::default().today(), progress));
    let pupils = store::usual_folder().map(read).unwrap_or_default();

    let mut report = Report::default();
    if options.json {
        pupils.iter().for_each(|pupil| report.json(&PlayerStats::of(pupil)));
    } else if options.csv {
        stdout().write_all(&ClassTable::new(lang, &pupils).csv())?;
    } else if !pupils.is_empty() {
        ClassTable::new(lang, &pupils).lines().iter().for_each(|line| report.line(line));
    }
    if pupils.iter().any(|pupil| pupil.results.is_none()) {
        report.fail();
    }
    let printed = report.print();

    if pupils.is_empty() {
        complain(lang, &t!(lang, "pupils-none"));
    }
    for pupil in &pupils {
        if let Some(error) = &pupil.trouble {
            let cause = class_table::trouble(lang, error);
            complain(lang, &t!(lang, "pupils-trouble", name = pupil.label, cause = cause));
        }
    }
    printed
}

fn of_one_player(json: bool, player: Option<PlayerName>, lang: Lang) -> Result<(), Failure> {
    let (mut errors, mut report) = (Vec::new(), Report::default());
    let player = player.map(|name| super::players::meant_by(name, lang)).transpose()?;
    let folder = store::usual_folder().map(|root| match player {
        Some(name) => {
            if !store::players(&root).contains(&name) {
                complain(lang, &t!(lang, "players-unknown", name = name.as_str().to_owned()));
            }
            name.folder(&root)
        }
        None => root,
    });
    let history = folder.map(|folder| store::read_history(&folder, &mut errors));
    for error in errors {
        match error {
            StoreError::Damaged(_) => complain(lang, &words::trouble(lang, &error)),
            // Going on would print zeros, which could be mistaken for the player's figures.
            _ => return Err(Failure::Input(words::trouble(lang, &error))),
        }
    }
    let stats = Stats::of(&history.unwrap_or_default(), Calendar::default().today());
    if json {
        report.json(&stats);
        return report.print();
    }
    for tab in Tab::iter() {
        report.line(format!("{}\n{}", t!(lang, "tab-{}", tab), words::totals(lang, &stats, tab)));
        if let Some(trend) = stats.compte.rating.filter(|_| tab == Tab::Compte) {
            report.line(words::rating(lang, trend));
        }
        for table in Table::all(lang, &stats, tab) {
            report.line("");
            table.lines(table.least_width()).iter().for_each(|line| report.line(line));
        }
        match tab {
            Tab::Sudoku if stats.sudoku.hints > 0 => report.line(most_hinted(&stats, lang)),
            Tab::Compte => words::reviews(lang, &stats).into_iter().for_each(|line| report.line(line)),
            _ => {}
        }
        report.line("");
    }
    report.line(format!("{}\n{}", t!(lang, "key-daily"), words::streaks(lang, &stats.daily)));
    report.line(words::sudoku_streaks(lang, &stats.daily_sudoku));
    report.print()
}

fn most_hinted(stats: &Stats, lang: Lang) -> String {
    let techniques = stats.sudoku.hinted_techniques.iter().take(HINTED_TECHNIQUES_SHOWN);
    let list = techniques
        .map(|hinted| format!("{} ({})", t!(lang, "technique-{}", hinted.technique), hinted.hints))
        .joined(", ");
    format!("{} {list}", t!(lang, "stats-hinted"))
}
