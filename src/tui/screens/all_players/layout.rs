//! Which columns of the table of all players fit on the screen, and where they go.

use ratatui::layout::Rect;

use crate::i18n::words::class_table::{ClassTable, Column};
use crate::state::Tab;

/// The room between two columns. The arrow of the sorted column stands in it.
const LEAST_GAP: u16 = 2;
const WIDEST_GAP: u16 = 4;
/// Names are cut short down to this width before a column is given up.
const NARROWEST_NAME: u16 = 20;

#[derive(Clone, Copy)]
pub struct PlacedColumn {
    pub column: Column,
    /// From the left of the table.
    pub offset: u16,
    pub width: u16,
}

impl PlacedColumn {
    /// Its part of a line of the table.
    pub fn within(self, line: Rect) -> Rect {
        Rect { x: line.x + self.offset, width: self.width, ..line }.intersection(line)
    }
}

/// The sets of columns for one game's page, or for that of all games. The fullest comes first.
fn choices(game: Option<Tab>) -> Vec<Vec<Column>> {
    use Column::*;
    let all_but = |is_left_out: fn(Column) -> bool| {
        let is_on_page = |column: &Column| match column.game() {
            Some(tab) => game.is_none_or(|game| game == tab),
            None => *column != MainWeakness,
        };
        Column::ALL.into_iter().filter(is_on_page).filter(|&column| !is_left_out(column)).collect()
    };
    match game {
        Some(_) => vec![
            all_but(|column| column == LastPlayed),
            all_but(|column| matches!(column, LastPlayed | Median(_))),
            all_but(|column| matches!(column, LastPlayed | Median(_) | Unaided(_))),
        ],
        None => vec![
            all_but(|column| matches!(column, Unaided(_) | Median(_))),
            Column::SUMMARY.into(),
            vec![
                Name,
                LastPlayed,
                Played(Tab::Sudoku),
                Played(Tab::Compte),
                Played(Tab::Kaprekar),
                MainWeakness,
            ],
            vec![Name, Played(Tab::Sudoku), Played(Tab::Compte), Played(Tab::Kaprekar), MainWeakness],
        ],
    }
}

/// The fullest set of columns that fits in the room.
pub fn place(table: &ClassTable, game: Option<Tab>, room: u16) -> Vec<PlacedColumn> {
    let full_width = |column| table.width(column) as u16;
    let gaps = |columns: &[Column]| columns.len() as u16 - 1;
    // The name is the first column of every set.
    let beside_name =
        |columns: &[Column]| columns[1..].iter().map(|&column| full_width(column) + LEAST_GAP).sum::<u16>();
    let narrowest_name = full_width(Column::Name).min(NARROWEST_NAME);

    let choices = choices(game);
    let fitting = choices.iter().find(|columns| narrowest_name + beside_name(columns) <= room);
    let columns = fitting.unwrap_or(&choices[choices.len() - 1]);

    let left_over = room.saturating_sub(beside_name(columns));
    let name_width = left_over.clamp(narrowest_name, full_width(Column::Name));
    let gap = WIDEST_GAP.min(LEAST_GAP + left_over.saturating_sub(name_width) / gaps(columns));

    let mut offset = 0;
    let mut placed = Vec::new();
    for &column in columns {
        let wanted = if column == Column::Name { name_width } else { full_width(column) };
        let width = wanted.min(room.saturating_sub(offset));
        placed.push(PlacedColumn { column, offset, width });
        offset += width + gap;
    }
    placed
}
