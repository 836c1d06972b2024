//! The table of all players, a row each: for the screen, as text and as CSV.

mod column;
mod weakness;

use std::cmp::Reverse;

use itertools::Itertools;
use strum::IntoEnumIterator;
use unicode_width::UnicodeWidthStr;

pub use self::column::{Column, Value};
pub use self::weakness::Weakness;
use super::statistics;
use crate::i18n::{Lang, t};
use crate::sorting::sorted_by;
use crate::state::Tab;
use crate::store::{Pupil, StoreError};
use crate::text::Joined;

/// Between two columns of the table as text.
const GAP: &str = "  ";

pub struct Cell {
    /// `None` where there is nothing to say yet, or the pupil's files cannot be read.
    pub value: Option<Value>,
    pub text: String,
}

/// Every cell is put into words once, so that drawing and sorting have little to do.
pub struct ClassTable {
    lang: Lang,
    /// A cell for each of `Column::ALL`, for each pupil.
    rows: Vec<[Cell; Column::ALL.len()]>,
    widths: [usize; Column::ALL.len()],
}

/// Why a pupil's figures are missing or incomplete.
pub fn trouble(lang: Lang, error: &StoreError) -> String {
    match error {
        StoreError::Damaged(path) => {
            t!(lang, "pupils-damaged", file = path.file_name().unwrap_or_default().to_string_lossy())
        }
        _ => statistics::trouble(lang, error),
    }
}

impl Cell {
    fn new(lang: Lang, pupil: &Pupil, column: Column) -> Self {
        let value = column.value(lang, &pupil.label, pupil.results.as_ref());
        let text = match &value {
            Some(value) => value.for_people(lang),
            None if column.is_text() => String::new(),
            None if pupil.results.is_none() => "?".into(),
            None => "–".into(),
        };
        Self { value, text }
    }
}

impl ClassTable {
    pub fn new(lang: Lang, pupils: &[Pupil]) -> Self {
        let rows =
            pupils.iter().map(|pupil| Column::ALL.map(|column| Cell::new(lang, pupil, column))).collect_vec();
        let widths = Column::ALL.map(|column| {
            let cells = rows.iter().map(|row| row[column.index()].text.width());
            cells.fold(column.heading(lang).width(), usize::max)
        });
        Self { lang, rows, widths }
    }

    pub fn cell(&self, row: usize, column: Column) -> &Cell {
        &self.rows[row][column.index()]
    }

    /// That of the column's heading or of its widest cell.
    pub fn width(&self, column: Column) -> usize {
        self.widths[column.index()]
    }

    /// The rows in the order of a column. Empty cells come last either way, and equal ones stay in the order of names.
    pub fn order(&self, column: Column, is_falling: bool) -> Vec<usize> {
        let index = column.index();
        let compare = |&a: &usize, &b: &usize| match (&self.rows[a][index].value, &self.rows[b][index].value)
        {
            (Some(a), Some(b)) if is_falling => b.cmp(a),
            (Some(a), Some(b)) => a.cmp(b),
            (a, b) => a.is_none().cmp(&b.is_none()),
        };
        sorted_by((0..self.rows.len()).collect(), &compare)
    }

    /// How many have played one game or any, and the weakness that most of them share there.
    pub fn headline(&self, game: Option<Tab>) -> String {
        let games = Tab::iter().filter(|&tab| game.is_none_or(|game| game == tab)).collect_vec();
        let rows = 0..self.rows.len();
        let has_played =
            |&row: &usize| games.iter().any(|&tab| self.cell(row, Column::Success(tab)).value.is_some());
        let active = rows.clone().filter(has_played).count();
        let count = t!(self.lang, "pupils-active", count = active, total = self.rows.len());

        let cells =
            games.iter().cartesian_product(rows).map(|(&tab, row)| self.cell(row, Column::Weakness(tab)));
        let weaknesses = cells.filter(|cell| cell.value.is_some()).counts_by(|cell| cell.text.as_str());
        match weaknesses.into_iter().max_by_key(|&(what, pupils)| (pupils, Reverse(what))) {
            Some((what, pupils @ 2..)) => {
                format!("{count} {}", t!(self.lang, "pupils-shared", what = what, count = pupils))
            }
            _ => count,
        }
    }

    /// A line of games, a line of headings, then a line for each pupil.
    pub fn lines(&self) -> Vec<String> {
        let games = Column::SUMMARY.chunk_by(|a, b| a.game() == b.game()).map(|run| {
            let width = run.iter().map(|&column| self.width(column) + GAP.len()).sum::<usize>() - GAP.len();
            let game = run[0].game().map(|tab| t!(self.lang, "tab-{}", tab)).unwrap_or_default();
            format!("{game:width$}")
        });
        let mut lines =
            vec![games.joined(GAP).trim_end().into(), self.line(&|column| column.heading(self.lang))];
        lines
            .extend((0..self.rows.len()).map(|row| self.line(&|column| self.cell(row, column).text.clone())));
        lines
    }

    fn line(&self, text_of: &dyn Fn(Column) -> String) -> String {
        let cells = Column::SUMMARY.into_iter().map(|column| {
            let text = text_of(column);
            let padding = " ".repeat(self.width(column) - text.width());
            if column.is_text() { text + &padding } else { padding + &text }
        });
        cells.joined(GAP).trim_end().into()
    }

    /// For a spreadsheet of this language. Without the byte order mark, Excel would garble the accents.
    pub fn csv(&self) -> Vec<u8> {
        let has_decimal_comma = t!(self.lang, "decimal-separator") == ",";
        let mut writer = csv::WriterBuilder::new()
            .delimiter(if has_decimal_comma { b';' } else { b',' })
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));

        let columns = Column::ALL.into_iter().filter(|&column| column != Column::MainWeakness);
        let mut write = |text_of: &dyn Fn(Column) -> String| {
            writer.write_record(columns.clone().map(text_of)).expect("rows of one length, written to memory");
        };
        write(&|column| column.full_heading(self.lang));
        for row in 0..self.rows.len() {
            write(&|column| {
                let value = self.cell(row, column).value.as_ref();
                value.map(|value| value.for_spreadsheet(self.lang)).unwrap_or_default()
            });
        }
        writer.into_inner().expect("written to memory")
    }
}
