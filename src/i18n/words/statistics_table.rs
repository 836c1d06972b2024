//! A game's results as tables: one of those without help, and one of those with it.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::{capitalised, clock, kinds};
use crate::i18n::{Lang, t};
use crate::state::{Split, Stats, Tab, Tally};
use crate::sudoku::Kind;

/// The least room between two columns, which keeps a heading of two words apart from the next one.
const GAP: usize = 3;

/// A line's label, and its results.
type Group<'a> = (String, &'a Split);
/// A label and four figures.
type Row = [String; 5];

/// A row of headings, then a row for each level or kind that was played.
pub struct Table {
    rows: Vec<Row>,
    /// The widths of the columns, which are the same in both tables of a game.
    widths: [usize; 5],
}

impl Table {
    /// A table with no result is left out.
    pub fn all(lang: Lang, stats: &Stats, tab: Tab) -> Vec<Self> {
        let groups = groups(lang, stats, tab);
        let rows = |title: String, side: fn(&Split) -> Tally| {
            let played = groups.iter().filter(|(_, split)| side(split).played > 0);
            let mut rows = vec![headings(lang, title, tab)];
            rows.extend(played.map(|(label, split)| row(lang, label, side(split))));
            rows
        };
        let mut tables = vec![
            rows(capitalised(&t!(lang, "stats-unaided")), |split| split.unaided),
            rows(capitalised(&t!(lang, "stats-aided")), |split| split.aided),
        ];
        tables.retain(|rows| rows.len() > 1);
        let widest = |column: usize| tables.iter().flatten().map(|row| row[column].width()).max();
        let widths = std::array::from_fn(|column| widest(column).unwrap_or(0));
        tables.into_iter().map(|rows| Self { rows, widths }).collect()
    }

    pub fn least_width(&self) -> usize {
        self.widths.iter().sum::<usize>() + GAP * (self.widths.len() - 1)
    }

    /// The columns move apart to fill the width.
    pub fn lines(&self, width: usize) -> Vec<String> {
        let [label_width, figure_widths @ ..] = self.widths;
        let spare = width.saturating_sub(self.least_width());
        let gap = GAP + spare / figure_widths.len();
        let label_width = label_width + spare % figure_widths.len();
        let line = |[label, figures @ ..]: &Row| {
            let cells =
                figures.iter().zip(figure_widths).map(|(text, width)| format!("{text:>0$}", width + gap));
            format!("{label:label_width$}{}", cells.collect::<String>())
        };
        self.rows.iter().map(line).collect()
    }
}

fn groups(lang: Lang, stats: &Stats, tab: Tab) -> Vec<Group<'_>> {
    let mut groups = vec![(t!(lang, "stats-all"), &stats.summary(tab).all)];
    match tab {
        // Times on different kinds do not compare, so no line takes them all together.
        Tab::Sudoku if stats.sudoku.by_kind.iter().any(|played| played.kind != Kind::CLASSIC) => {
            return groups_by_kind(lang, stats);
        }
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
                groups.push((capitalised(&t!(lang, "compte-method-{}", method)), split));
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

fn headings(lang: Lang, title: String, tab: Tab) -> Row {
    let perfect = t!(lang, "stats-perfect-{}", tab);
    [title, t!(lang, "stats-played"), perfect, t!(lang, "stats-best"), t!(lang, "stats-median")]
}

fn row(lang: Lang, label: &str, Tally { played, perfect, best_ms, median_ms }: Tally) -> Row {
    let time = |ms: Option<u64>| ms.map_or("–".into(), |ms| clock(Duration::from_millis(ms)));
    let share = t!(lang, "stats-share", share = (perfect * 100 + played / 2) / played);
    [label.into(), played.to_string(), share, time(best_ms), time(median_ms)]
}
