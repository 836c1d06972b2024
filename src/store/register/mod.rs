//! Reads the names in a class's register: a name a line, or a table saved as CSV.
//!
//! ```text
//! Collège Jean Moulin, 6e B      a title, since it is above the header
//! N°;Nom;Prénom;Né(e) le         the header: the row with the most headings that we know
//! 1;DUPONT;Léa;12/03/2015        the player "Léa DUPONT"
//! Total : 1                      left out, with a remark
//! ```
//!
//! No pupil may go missing in silence. So each row below the header gives a name, a remark or a fault.

mod columns;
mod rows;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::columns::{NameColumns, around_comma, header_score};
use self::rows::{Row, rows};
use self::vocabulary::{Heading, is_caption, is_name, without_numbering};
use super::players::{LONGEST_NAME, PlayerName};
use crate::names;
use crate::text::{self, Joined};

/// In one file: a whole school.
pub const MOST_PUPILS: usize = 2000;
/// In bytes: room for that many pupils with a hundred columns each.
pub const LARGEST_REGISTER: usize = 2 << 20;
/// More than the pupils, to leave room for titles, totals and repeated headers.
const MOST_ROWS: usize = 2 * MOST_PUPILS;
/// Titles take no more rows than this, so a header is not looked for further down.
const MOST_TITLES: usize = 20;
/// A comma comes last, because a file parted by one of the others may have `Dupont, Léa` in a cell.
const DELIMITERS: [u8; 3] = *b"\t;,";

/// Why a register is refused.
#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    NoPupil,
    TooManyPupils,
    /// There are several columns, and nothing says which hold the names.
    NoHeader,
    HeadingTwice(String),
    /// It may head the other half of the names.
    UnclearHeading(String),
    OpenQuote,
    MoreCellsThanHeadings,
    NameMissing,
    /// A first or a last name is alone on its row, where it may as well be a title.
    HalfAName(String),
    NotAName(String),
    TooLong(String),
    /// An earlier line has this name, and differs in something else.
    Namesakes {
        name: String,
        earlier_line: usize,
    },
}

/// What the teacher should know of a line that gave no player.
#[derive(Debug, PartialEq, Eq)]
pub enum Remark {
    LeftOut(String),
    /// It says just what an earlier line does.
    Repeated {
        name: String,
        earlier_line: usize,
    },
}

#[derive(Debug, Default)]
pub struct Register {
    /// In the file's order. They are not to be used if there is any fault.
    pub names: Vec<PlayerName>,
    /// Each with its line.
    pub remarks: Vec<(usize, Remark)>,
    /// Each with its line, unless it is of the whole file.
    pub faults: Vec<(Option<usize>, Fault)>,
}

/// How to read the rows.
#[derive(Clone, Copy)]
struct Layout {
    columns: NameColumns,
    /// The number of cells in the header, if there is one.
    header_width: Option<usize>,
}

impl Register {
    pub fn read(text: &str) -> Self {
        let text = text::lines(text.trim_start_matches('\u{feff}')).joined("\n");
        let (rows, header) = table(&text);
        let mut register = Self::default();

        if let Some(row) = rows.iter().find(|row| row.has_open_quote) {
            register.faults.push((Some(row.line), Fault::OpenQuote));
        } else if rows.len() > MOST_ROWS {
            register.faults.push((None, Fault::TooManyPupils));
        } else if let Err((line, fault)) = register.read_rows(&rows, header) {
            register.faults.push((Some(line), fault));
        } else if register.names.is_empty() && register.faults.is_empty() {
            register.faults.push((None, Fault::NoPupil));
        }
        register
    }

    /// An error is a fault, with its line, after which the rest cannot be read.
    fn read_rows(&mut self, rows: &[Row], header: Option<usize>) -> Result<(), (usize, Fault)> {
        let (titles, body) = rows.split_at(header.unwrap_or(0));
        for title in titles.iter().filter(|title| title.filled().all(is_name)) {
            self.remarks.push((title.line, Remark::LeftOut(title.text())));
        }
        let mut layout = match header {
            Some(header) => Layout::of_header(&rows[header])?,
            None => Layout::of_contents(rows)?,
        };

        let mut rows_by_name: FxHashMap<String, &Row> = FxHashMap::default();
        for row in body {
            // The header may come again, for another page or another class.
            if layout.is_header(row) {
                layout = Layout::of_header(row)?;
                continue;
            }
            match layout.name_in(row) {
                Ok(Some(name)) => {
                    let first_row = rows_by_name.entry(names::identity(name.as_str())).or_insert(row);
                    self.add(name, row, first_row);
                }
                Ok(None) => self.remarks.push((row.line, Remark::LeftOut(row.text()))),
                Err(fault) => self.faults.push((Some(row.line), fault)),
            }
            if self.names.len() > MOST_PUPILS {
                return Err((row.line, Fault::TooManyPupils));
            }
        }
        Ok(())
    }

    /// `first_row` is the first that has this name.
    fn add(&mut self, name: PlayerName, row: &Row, first_row: &Row) {
        if row.line == first_row.line {
            return self.names.push(name);
        }
        let (name, earlier_line) = (name.as_str().to_owned(), first_row.line);
        if names::identity(&row.text()) == names::identity(&first_row.text()) {
            self.remarks.push((row.line, Remark::Repeated { name, earlier_line }));
        } else {
            self.faults.push((Some(row.line), Fault::Namesakes { name, earlier_line }));
        }
    }
}

/// The rows, and which of them is the header. The delimiter is the one that gives the best header.
fn table(text: &str) -> (Vec<Row>, Option<usize>) {
    let mut readings = Vec::from(DELIMITERS.map(|delimiter| rows(text, delimiter)));
    let mut headers = Vec::new();
    for (reading, rows) in readings.iter().enumerate() {
        for (index, row) in rows.iter().enumerate().take(MOST_TITLES + 1) {
            let merit = (header_score(row), Reverse(row.line), row.cells.len(), Reverse(reading));
            headers.push((merit, reading, index));
        }
    }
    if let Some(((1.., ..), reading, index)) = headers.into_iter().max() {
        return (readings.swap_remove(reading), Some(index));
    }

    // In a list, the comma of `Dupont, Léa` parts no columns, and neither does one in a title.
    let is_one_cell = |row: &Row| {
        let line = without_numbering(row.cell(0));
        !line.contains(',') || is_caption(line) || (line.contains(", ") && around_comma(line).is_some())
    };
    let has_columns = |rows: &Vec<Row>| rows.iter().any(|row| row.cells.len() > 1);
    let reading = match readings.iter().position(has_columns) {
        Some(reading) if DELIMITERS[reading] != b',' || !readings[0].iter().all(is_one_cell) => reading,
        _ => 0,
    };
    (readings.swap_remove(reading), None)
}

/// In a file with no header, whether a row is a title, or headings of which we know none for names.
fn is_title(row: &Row) -> bool {
    let has_heading = row.filled().any(|cell| is_caption(cell) && Heading::of(cell).is_some());
    has_heading || row.filled().next().is_some_and(is_caption) || !row.text().contains(char::is_alphabetic)
}

impl Layout {
    fn of_header(row: &Row) -> Result<Self, (usize, Fault)> {
        let columns = NameColumns::of_header(row).map_err(|fault| (row.line, fault))?;
        Ok(Self { columns, header_width: Some(row.cells.len()) })
    }

    fn of_contents(rows: &[Row]) -> Result<Self, (usize, Fault)> {
        let pupils = rows.iter().filter(|row| !is_title(row)).collect_vec();
        let first_line = pupils.first().map_or(1, |row| row.line);
        let columns = NameColumns::of_contents(&pupils).map_err(|fault| (first_line, fault))?;
        Ok(Self { columns, header_width: None })
    }

    /// One heading is not enough: a column of roles says `Élève` on every row, and a pupil may be called Tom Last.
    fn is_header(self, row: &Row) -> bool {
        let heads_names = |column| Heading::of(row.cell(column)).is_some_and(|found| found != Heading::Other);
        let is_all_headings = row.filled().all(|cell| Heading::of(cell).is_some()) && header_score(row) > 1;
        is_all_headings || self.columns.indices().into_iter().all(heads_names)
    }

    /// `None` for a row that is no pupil's, such as a title or a total.
    fn name_in(self, row: &Row) -> Result<Option<PlayerName>, Fault> {
        let cells = self.columns.indices().into_iter().map(|column| without_numbering(row.cell(column)));
        let parts = cells.filter(|cell| !cell.is_empty()).collect_vec();
        let is_alone = row.filled().count() == 1;

        if self.header_width.is_none() && is_title(row) && !parts.iter().any(|part| part.starts_with('=')) {
            return Ok(None);
        }
        if !parts.iter().any(|part| is_name(part)) {
            // On its own, a date or a number is a title. These signs mean a name that was lost or garbled.
            let is_stray = is_alone && !row.text().contains(['#', ';', '|', '<', '@', '\u{fffd}']);
            return match parts.first() {
                _ if is_stray || row.filled().next().is_some_and(is_caption) => Ok(None),
                Some(&part) if is_caption(part) => Ok(None),
                Some(&part) => Err(Fault::NotAName(part.into())),
                None => Err(Fault::NameMissing),
            };
        }
        if let Some(&part) = parts.iter().find(|part| !is_name(part)) {
            return Err(Fault::NotAName(part.into()));
        }
        if self.header_width.is_some_and(|width| row.cells.iter().skip(width).any(|cell| !cell.is_empty())) {
            return Err(Fault::MoreCellsThanHeadings);
        }

        let text = match (self.columns, &parts[..]) {
            (NameColumns::Parts(..), &[half]) if is_alone => return Err(Fault::HalfAName(half.into())),
            (_, &[whole]) if let Some((first, last)) = around_comma(whole) => format!("{first} {last}"),
            _ => parts.join(" "),
        };
        match PlayerName::new(&text) {
            Some(name) => Ok(Some(name)),
            None if text.chars().count() > LONGEST_NAME => Err(Fault::TooLong(text)),
            None => Err(Fault::NotAName(text)),
        }
    }
}
