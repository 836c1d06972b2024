//! A game's results as a table: a line for each level or kind, without help on the left and with it on the right.

use std::time::Duration;

use super::statistics::has_other_kinds;
use super::{capitalised, clock, kinds};
use crate::i18n::{Lang, t};
use crate::state::{Split, Stats, Tab, Tally};

/// The width of a line's label.
const LABEL: usize = 18;
/// The width of the four figures on each side.
const HALF: usize = 28;

/// A line's label, and its results.
type Group<'a> = (String, &'a Split);

/// Two lines of headings, then a line for each group.
pub fn table(lang: Lang, stats: &Stats, tab: Tab) -> Vec<String> {
    let columns = cells([
        t!(lang, "stats-played"),
        t!(lang, "stats-perfect-{}", tab),
        t!(lang, "stats-best"),
        t!(lang, "stats-median"),
    ]);
    let mut lines = vec![
        format!("{:LABEL$}{:>HALF$} │{:>HALF$}", "", t!(lang, "stats-unaided"), t!(lang, "stats-aided")),
        format!("{:LABEL$}{columns} │{columns}", ""),
    ];
    lines.extend(groups(lang, stats, tab).iter().map(|(label, split)| row(lang, label, split)));
    lines
}

fn groups(lang: Lang, stats: &Stats, tab: Tab) -> Vec<Group<'_>> {
    let mut groups = vec![(t!(lang, "stats-all"), &stats.summary(tab).all)];
    match tab {
        // Times on different kinds do not compare, so no line takes them all together.
        Tab::Sudoku if has_other_kinds(stats) => return groups_by_kind(lang, stats),
        Tab::Sudoku => {
            for (&level, split) in &stats.sudoku.by_level {
                groups.push((t!(lang, "level-{}", level), split));
            }
        }
        Tab::Compte => {
            for (&level, split) in &stats.compte.by_level {
                groups.push((capitalised(&t!(lang, "compte-level-{}", level)), split));
            }
            for (&count, split) in &stats.compte.by_large_tiles {
                groups.push((t!(lang, "stats-large", count = count), split));
            }
            for (&method, split) in &stats.compte.by_method {
                groups.push((t!(lang, "stats-method-{}", method), split));
            }
        }
        Tab::Kaprekar => {
            for (&count, split) in &stats.kaprekar.by_digits {
                groups.push((t!(lang, "stats-digits", count = count), split));
            }
        }
    }
    groups
}

/// Each kind of sudoku, then its levels.
fn groups_by_kind(lang: Lang, stats: &Stats) -> Vec<Group<'_>> {
    let mut groups = Vec::new();
    for played in &stats.sudoku.by_kind {
        groups.push((kinds::kind(lang, played.kind), &played.all));
        for (&level, split) in &played.by_level {
            groups.push((format!("  {}", t!(lang, "level-{}", level)), split));
        }
    }
    groups
}

fn cells([played, perfect, best, median]: [String; 4]) -> String {
    format!("{played:>6}{perfect:>8}{best:>7}{median:>7}")
}

fn row(lang: Lang, label: &str, split: &Split) -> String {
    let time = |ms: Option<u64>| ms.map_or("–".into(), |ms| clock(Duration::from_millis(ms)));
    let tally = |tally: Tally| match tally.played {
        0 => cells(["–".into(), String::new(), String::new(), String::new()]),
        played => {
            let share = t!(lang, "stats-share", share = (tally.perfect * 100 + played / 2) / played);
            cells([played.to_string(), share, time(tally.best_ms), time(tally.median_ms)])
        }
    };
    format!("{label:<LABEL$.LABEL$}{} │{}", tally(split.unaided), tally(split.aided))
}
