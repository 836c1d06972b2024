//! Makes grids of the rows that stand together, once labels, margins and rules are set aside.

use super::row::{self, Field, Row};
use super::{Cause, Entry};
use crate::sudoku::Digit;

/// Rows with no title between them, each with its line number.
#[derive(Default)]
pub struct Block {
    rows: Vec<(usize, Row)>,
    /// Where blank lines fell, as a count of the rows above.
    gaps: Vec<usize>,
}

impl Block {
    pub fn push(&mut self, line: usize, row: Row) {
        // Some files put the three rows of a band of boxes on one line.
        if row.fields.len() == 27 && row.fields.iter().all(|&field| field.is_cell() && field != Field::Empty)
        {
            self.rows.extend(row.fields.chunks(9).map(|fields| (line, Row { fields: fields.into() })));
        } else {
            self.rows.push((line, row));
        }
    }

    pub fn gap(&mut self) {
        if self.gaps.last().copied().unwrap_or(0) < self.rows.len() {
            self.gaps.push(self.rows.len());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// A blank line or a comment may fall inside a grid; it ends one only from its ninth row on.
    pub fn can_end(&self) -> bool {
        let mut rows = self.rows.iter().filter(|(_, row)| !may_be_filler(row));
        self.rows.len() > 27
            || rows.nth(8).is_some()
            || self.rows.len() >= 9 && grids(&self.rows).iter().all(|(e, _)| e.record.is_ok())
    }

    /// Appends the block's grids. `follows_rows` says that the last entry was made of rows too.
    pub fn finish(self, entries: &mut Vec<Entry>, follows_rows: bool) {
        let mut found = grids(&self.rows);
        // A grid with rows missing must not take rows from the complete grid after the blank line.
        let straddles =
            self.rows.len() > 9 && self.gaps.last().is_some_and(|&gap| self.rows.len() - gap >= 9);
        if straddles && let Some(&gap) = self.gaps.last() {
            found = [grids(&self.rows[..gap]), grids(&self.rows[gap..])].concat();
        }
        let mut has_neighbour = follows_rows;
        for (entry, has_marks) in found {
            let (before, now) = (entries.last().and_then(Entry::classic), entry.classic());
            let repeats = matches!((before, now), (Some(before), Some(now))
                if has_neighbour && !before.is_full() && now.extends(&before) && (has_marks || now.is_solved()));
            if !repeats {
                entries.push(entry);
            } else if let [.., givens, position] = &entries[..]
                && has_marks
                && position
                    .classic()
                    .zip(givens.classic())
                    .is_some_and(|(position, givens)| position.extends(&givens))
            {
                // Givens, then the position reached, then its pencil marks: one puzzle in three views.
                entries.pop();
            }
            has_neighbour = true;
        }
    }
}

/// A row of only dashes or empty fields is a *filler*, a border or a spacer, unless the grid needs a blank row.
fn may_be_filler(row: &Row) -> bool {
    row.fields.iter().all(|field| matches!(field, Field::Empty | Field::Blank('-' | '_' | '*')))
}

/// The grids of these rows, each with whether it shows pencil marks.
fn grids(rows: &[(usize, Row)]) -> Vec<(Entry, bool)> {
    let rows = without_fillers(rows);
    let fault = |line, cause| vec![(Entry::new(line, Err(cause)), false)];
    let Some(&&(first_line, ref first)) = rows.first() else { return Vec::new() };
    let width = first.fields.len();
    if rows.len() == width && ![9, 10].contains(&width) && rows.iter().all(|(_, r)| r.fields.len() == width) {
        return fault(first_line, Cause::Size(width));
    }
    // A lone number, such as an id or a year, is not a damaged grid.
    if rows.len() == 1 && (width < 8 || is_column_labels(first)) {
        return Vec::new();
    }
    let rows = without_column_labels(&rows);
    if !rows.len().is_multiple_of(9) {
        return fault(first_line, Cause::Rows { found: rows.len(), expected: 9 });
    }
    let has_marks = |rows: &[&(usize, Row)]| rows.iter().any(|(_, row)| row.fields.contains(&Field::Marks));
    rows.chunks(9).map(|rows| (nine_rows(rows), has_marks(rows))).collect()
}

fn without_fillers(rows: &[(usize, Row)]) -> Vec<&(usize, Row)> {
    let certain: Vec<_> = rows.iter().filter(|(_, row)| !may_be_filler(row)).collect();
    let is_used = |blank: Field| certain.iter().any(|(_, row)| row.fields.contains(&blank));
    let widths = certain.first().map_or(9..=9, |(_, row)| row.fields.len().min(9)..=row.fields.len().max(9));
    let (dashes, lines, stars) =
        (is_used(Field::Blank('-')), is_used(Field::Blank('_')), is_used(Field::Blank('*')));
    let empties = is_used(Field::Empty);
    let has_no_blanks =
        certain.iter().all(|(_, row)| row.fields.iter().all(|f| matches!(f, Field::Digit(_))));
    // A filler can be a row only if it is spelt as the other rows' blanks are.
    let could_be_row = |row: &Row| {
        let is_spelt_alike = match row.fields[0] {
            Field::Blank('-') => dashes,
            Field::Blank('_') => lines,
            Field::Blank(_) => stars,
            _ => empties,
        };
        widths.contains(&row.fields.len()) && (is_spelt_alike || has_no_blanks)
    };
    let all: Vec<_> = rows.iter().filter(|(_, row)| !may_be_filler(row) || could_be_row(row)).collect();
    let labelled = without_column_labels(&certain).len();
    let mut above = 0;
    let between_bands = all.iter().all(|(_, row)| {
        above += usize::from(!may_be_filler(row));
        !may_be_filler(row) || above.saturating_sub(certain.len() - labelled) % 3 == 0
    });
    if labelled > 0 && labelled.is_multiple_of(9) && (between_bands || labelled == 9)
        || certain.is_empty() && all.len() != 9
    {
        certain
    } else {
        all
    }
}

/// `1 2 … 9`, or `0 1 … 8` as data frames number them.
fn is_column_labels(row: &Row) -> bool {
    let labels = row.fields.iter().copied().filter(|&field| field != Field::Empty && field.is_cell());
    counts_up(labels)
}

fn counts_up(fields: impl Iterator<Item = Field> + Clone) -> bool {
    let from_one = (0..9).map(Digit::nth).map(Field::Digit);
    let from_zero = std::iter::once(Field::Blank('0')).chain(from_one.clone().take(8));
    fields.clone().eq(from_one) || fields.eq(from_zero)
}

/// A first row may really be 1 to 9, so labels are dropped only where there are rows to spare.
fn without_column_labels<'a>(rows: &[&'a (usize, Row)]) -> Vec<&'a (usize, Row)> {
    let is_labels = |at: usize| is_column_labels(&rows[at].1);
    if rows.len().is_multiple_of(10) && (0..rows.len()).step_by(10).all(is_labels) {
        return rows.chunks(10).flat_map(|grid| &grid[1..]).copied().collect();
    }
    match rows.len() {
        10 if is_labels(9) => rows[..9].into(),
        11 if is_labels(0) && is_labels(10) => rows[1..10].into(),
        _ => rows.into(),
    }
}

fn nine_rows(rows: &[&(usize, Row)]) -> Entry {
    let mut table: Vec<&[Field]> = rows.iter().map(|(_, row)| &row.fields[..]).collect();
    if let Err(cause) = trim_margins(&mut table) {
        return Entry::new(rows[0].0, Err(cause));
    }
    // Where most rows share a wrong width, the odd one out is still the likeliest slip.
    let width_count = |width: usize| table.iter().filter(|fields| fields.len() == width).count();
    let odd_width = (0..9).filter(|&at| table[at].len() != 9).min_by_key(|&at| width_count(table[at].len()));
    if let Some(at) = odd_width {
        return Entry::new(rows[at].0, Err(Cause::Cells { found: table[at].len(), expected: 9 }));
    }
    let grid = row::grid(&table.concat());
    let is_suspect = |field: &Field| {
        !field.is_cell() || grid == Err(Cause::Doubt(super::Doubt::Columns)) && *field == Field::Marks
    };
    let at = table.iter().position(|fields| fields.iter().any(is_suspect));
    Entry::new(rows[at.unwrap_or(0)].0, grid)
}

/// Drops row labels and empty columns from both sides, until nine columns are left.
fn trim_margins(table: &mut [&[Field]]) -> Result<(), Cause> {
    let mut has_labels = false;
    while table.iter().all(|fields| fields.len() > 9) {
        let left = table.iter().map(|fields| fields[0]);
        let right = table.iter().map(|fields| fields[fields.len() - 1]);
        let is_labels = |column: &[Field]| counts_up(column.iter().copied()) || is_lettered(column);
        let is_empty = |column: &[Field]| column.iter().all(|&field| field == Field::Empty);
        let (left, right): (Vec<_>, Vec<_>) = (left.collect(), right.collect());
        let spare = table[0].len() - 9;
        let from_left = match (is_empty(&left), is_empty(&right)) {
            // The grid's own first or last column may be the empty one.
            (true, true) if spare == 1 && !has_labels => return Err(Cause::Doubt(super::Doubt::Columns)),
            (false, true) if spare == 1 && counts_up(left.iter().copied()) && !has_labels => {
                return Err(Cause::Doubt(super::Doubt::Columns));
            }
            _ if is_labels(&left) && !has_labels => {
                has_labels = true;
                true
            }
            (_, true) => false,
            (true, _) if !has_labels => true,
            _ if is_labels(&right) => false,
            _ => break,
        };
        for fields in table.iter_mut() {
            *fields = if from_left { &fields[1..] } else { &fields[..fields.len() - 1] };
        }
    }
    // The last row of an array has no comma after it.
    if table.iter().all(|fields| fields.len() < 9 || !fields[..9].contains(&Field::Empty)) {
        for fields in table.iter_mut().filter(|fields| fields.len() == 10 && fields[9] == Field::Empty) {
            *fields = &fields[..9];
        }
    }
    Ok(())
}

/// `A` to `I`, or `R1` to `R9`. The fifth letter reads as a blank.
fn is_lettered(column: &[Field]) -> bool {
    column.iter().filter(|field| !field.is_cell()).count() >= 8
}
