//! Finds the columns of a register that hold the names.

use itertools::Itertools;

use super::Fault;
use super::rows::Row;
use super::vocabulary::{Heading, is_name, may_head_names, suggests_names, without_numbering};

/// A table wider than this is not searched for its names: it needs a header.
const MOST_COLUMNS: usize = 100;

/// Counted from 0.
#[derive(Clone, Copy)]
pub enum NameColumns {
    Whole(usize),
    /// In the order in which they are said, which is the first name first wherever we can tell.
    Parts(usize, usize),
}

/// How many of a row's cells are headings, or 0 if none of them heads names.
pub fn header_score(row: &Row) -> usize {
    let headings = row.filled().unique().filter_map(Heading::of).collect_vec();
    if headings.iter().all(|&heading| heading == Heading::Other) { 0 } else { headings.len() }
}

impl NameColumns {
    /// The row's `header_score` must not be 0.
    pub fn of_header(row: &Row) -> Result<Self, Fault> {
        let headings = row.cells.iter().map(|cell| Heading::of(cell)).collect_vec();
        let find = |heading| headings.iter().position(|&found| found == Some(heading));
        let [first, last, full, name] =
            [Heading::FirstName, Heading::LastName, Heading::FullName, Heading::Name].map(find);

        let columns = match (first, last, full, name) {
            (Some(first), Some(last), _, _) => Self::Parts(first, last),
            (_, _, Some(full), None) => Self::Whole(full),
            (Some(first), None, _, Some(last)) | (None, Some(last), _, Some(first)) => {
                Self::Parts(first, last)
            }
            _ => Self::Whole(name.or(first).or(last).ok_or(Fault::NoHeader)?),
        };

        // Going on would give the whole class half of their names.
        let is_half = full.is_none() && matches!(columns, Self::Whole(column) if Some(column) != name);
        if let Some(heading) = row.filled().find(|cell| is_half && may_head_names(cell)) {
            return Err(Fault::UnclearHeading(heading.into()));
        }

        // Two lists may stand side by side, or a parent's name beside the child's.
        let is_repeated = |&column: &usize| {
            row.cells.iter().filter(|cell| cell.to_lowercase() == row.cell(column).to_lowercase()).count() > 1
        };
        match columns.indices().into_iter().find(is_repeated) {
            Some(column) => Err(Fault::HeadingTwice(row.cell(column).into())),
            None => Ok(columns),
        }
    }

    /// With no header, the names are in the one column that looks like names, or in two such side by side.
    pub fn of_contents(rows: &[&Row]) -> Result<Self, Fault> {
        let cells_of = |column: usize| {
            let cells = rows.iter().map(|row| without_numbering(row.cell(column)));
            cells.filter(|cell| !cell.is_empty()).collect_vec()
        };
        let holds_names = |&column: &usize| {
            let cells = cells_of(column);
            2 * cells.iter().filter(|cell| suggests_names(cell)).count() > cells.len()
        };
        // A town or a teacher comes back on row after row, and a column of whole names is no half of one.
        let holds_halves = |column: usize| {
            let cells = cells_of(column);
            2 * cells.iter().unique().count() > cells.len() && !cells.iter().all(|cell| cell.contains(' '))
        };
        let is_in_capitals =
            |column: usize| cells_of(column).iter().all(|cell| !cell.contains(char::is_lowercase));

        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if width > MOST_COLUMNS {
            return Err(Fault::NoHeader);
        }
        match (0..width).filter(holds_names).collect_vec()[..] {
            [] if width <= 1 => Ok(Self::Whole(0)),
            [column] => Ok(Self::Whole(column)),
            [left, right] if right == left + 1 && holds_halves(left) && holds_halves(right) => {
                let is_surname_first = is_in_capitals(left) && !is_in_capitals(right);
                Ok(if is_surname_first { Self::Parts(right, left) } else { Self::Parts(left, right) })
            }
            _ => Err(Fault::NoHeader),
        }
    }

    pub fn indices(self) -> Vec<usize> {
        match self {
            Self::Whole(column) => vec![column],
            Self::Parts(first, last) => vec![first, last],
        }
    }
}

/// The first and the last name in `Dupont, Léa`.
pub fn around_comma(cell: &str) -> Option<(&str, &str)> {
    let (last, first) = cell.split(',').map(str::trim).collect_tuple()?;
    (is_name(last) && suggests_names(first)).then_some((first, last))
}
