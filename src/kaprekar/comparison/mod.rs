//! Compares the table that a student's program printed with the routine.

mod column;
mod field;
mod header;
mod labels;
mod routine;
mod row;
mod table;

use itertools::Itertools;

pub use self::column::Column;
pub use self::routine::Cause;
use self::routine::{Mistake, Routine, value_of};
use self::row::{Cell, Row};
use self::table::Table;
pub use self::table::{MOST_ROWS, TableError};
use super::{Number, Orbit, Size};

pub struct Comparison {
    /// How many different starts the rows hold.
    pub starts: usize,
    /// What the rows say of them.
    pub columns: Vec<Column>,
    pub rows: usize,
    pub wrong: usize,
    pub first_wrong: Option<WrongRow>,
    pub cause: Option<Cause>,
    /// The lines that hold a number and were not taken for rows.
    pub left_out: Vec<usize>,
    pub unknown_columns: Vec<String>,
}

pub struct WrongRow {
    pub line: usize,
    pub fault: Fault,
}

/// What is wrong with a row. An orbit is the right one for its start.
pub enum Fault {
    NoSuchStart,
    /// The column holds no whole number.
    NoNumber(Number, Column),
    /// The row is what comes of dropping the zeros of `number`.
    LostZero {
        start: Number,
        number: Number,
    },
    /// Where K(D) should be, the row has the end of the sequence.
    EndForNext(Number),
    Differs(Orbit, Column),
}

/// The size is one that [`Study::Table`](super::Study) allows.
pub fn compare(size: Size, printout: &str) -> Result<Comparison, TableError> {
    let Table { rows, left_out, unknown_columns } = Table::read(printout, size)?;

    let mut routine = Routine::new(size, None);
    let mut differences = rows.iter().filter_map(|row| Some((row, routine.first_difference(row)?)));
    let first_wrong =
        differences.next().map(|(row, column)| WrongRow { line: row.line, fault: fault(size, row, column) });
    let wrong = usize::from(first_wrong.is_some()) + differences.count();

    let cause = Mistake::ALL.into_iter().find(|&mistake| wrong > 0 && explains(mistake, size, &rows));
    let is_printed = |&column: &Column| rows.iter().any(|row| row.has(column));
    Ok(Comparison {
        starts: rows.iter().map(|row| row.get(Column::Start)).unique().count(),
        columns: Column::ALL[1..].iter().copied().filter(is_printed).collect(),
        rows: rows.len(),
        wrong,
        first_wrong,
        cause: cause.map(Mistake::cause),
        left_out,
        unknown_columns,
    })
}

fn explains(mistake: Mistake, size: Size, rows: &[Row]) -> bool {
    let mut routine = Routine::new(size, Some(mistake));
    rows.iter().all(|row| routine.first_difference(row).is_none())
}

fn fault(size: Size, row: &Row, column: Column) -> Fault {
    let Some(start) = Routine::new(size, None).start(row) else { return Fault::NoSuchStart };
    let Cell::Number(printed) = row.get(column) else { return Fault::NoNumber(start, column) };
    let orbit = Orbit::new(&start, size.zeros);

    for of_start in [true, false] {
        let mut candidates = orbit.numbers().iter().skip(usize::from(!of_start));
        let with_zero = candidates.find(|number| number.digits()[0] == 0 && !number.is_zero());
        if let Some(number) = with_zero.filter(|_| explains(Mistake::DropsZeros { of_start }, size, &[*row]))
        {
            return Fault::LostZero { start, number: number.clone() };
        }
    }
    if column == Column::Next && orbit.cycle().iter().any(|member| value_of(member) == printed) {
        return Fault::EndForNext(start);
    }
    Fault::Differs(orbit, column)
}
