//! Sudoku in words.

use std::path::Path;

use itertools::Itertools;

use crate::i18n::{Lang, t};
use crate::sudoku::formats::{Cause, Fault};
use crate::sudoku::{Cell, EntryError, Grid, Unit};

/// `r5c3`, or `l5c3` in French.
pub fn cell(lang: Lang, cell: Cell) -> String {
    t!(lang, "cell", row = cell.row() + 1, column = cell.column() + 1)
}

/// `row 5`, or `la ligne 5`.
pub fn unit(lang: Lang, unit: Unit) -> String {
    let (kind, number) = unit.name();
    t!(lang, "unit", kind = kind, number = number)
}

/// `rows 3 and 9 and box 2`
pub fn units(lang: Lang, units: impl IntoIterator<Item = Unit>) -> String {
    let by_kind = units.into_iter().chunk_by(|each| each.name().0);
    lang.list(by_kind.into_iter().map(|(kind, alike)| match alike.exactly_one() {
        Ok(lone) => unit(lang, lone),
        Err(several) => {
            t!(lang, "units", kind = kind, numbers = lang.list(several.map(|each| each.name().1)))
        }
    }))
}

/// Whether a grid obeys the rules, and if not where.
pub fn check(lang: Lang, grid: &Grid) -> String {
    let faulty = grid.faulty_units();
    match faulty.is_empty() {
        true if grid.is_full() => t!(lang, "check-solved"),
        true => t!(lang, "check-clean"),
        false => t!(lang, "check-conflicts", units = units(lang, faulty)),
    }
}

pub fn entry_error(lang: Lang, error: &EntryError) -> String {
    match error {
        EntryError::NotThreeNumbers => t!(lang, "entry-shape"),
        EntryError::Row(row) => t!(lang, "entry-row", typed = row),
        EntryError::Column(column) => t!(lang, "entry-column", typed = column),
        EntryError::Value(value) => t!(lang, "entry-value", typed = value),
    }
}

pub fn fault(lang: Lang, fault: &Fault) -> String {
    let line = fault.line;
    match &fault.cause {
        Cause::Cells { found, expected } => {
            t!(lang, "fault-cells", line = line, found = found, expected = expected)
        }
        Cause::Rows(found) => t!(lang, "fault-rows", line = line, found = found),
        Cause::Size(size) => t!(lang, "fault-size", line = line, size = size),
        Cause::Character(c) => {
            t!(lang, "fault-character", line = line, character = c.escape_debug().to_string())
        }
        Cause::Ambiguous => t!(lang, "fault-ambiguous", line = line),
        Cause::OffTheGrid => t!(lang, "fault-off-the-grid", line = line),
        Cause::Origin => t!(lang, "fault-origin", line = line),
        Cause::CellTwice => t!(lang, "fault-cell-twice", line = line),
        Cause::Xml => t!(lang, "fault-xml", line = line),
        Cause::NoGrid => t!(lang, "fault-no-grid"),
        Cause::GitLfsPointer => t!(lang, "fault-git-lfs"),
    }
}

pub fn fault_in(lang: Lang, path: &Path, found: &Fault) -> String {
    super::located(lang, path, None, &fault(lang, found))
}
