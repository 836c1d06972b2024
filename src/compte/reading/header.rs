//! A row that names a file's columns, in English or in French.

use itertools::Itertools;

use super::cells::{Cell, cells, delimiter};
use super::numbers;
use crate::compte::rules::{Draw, DrawError};

/// For each kind of column, the sure names, then those that count only where there is no sure one: beside
/// `tiles`, a column called `tirage` or `number` only numbers the rounds.
const TARGET_NAMES: [&[&str]; 2] =
    [&["target", "cible"], &["total", "goal", "but", "objectif", "compte", "result", "résultat", "trouver"]];
const TILE_NAMES: [&[&str]; 3] = [
    &["tile", "plaque", "jeton", "carte", "card"],
    &[
        "t#",
        "p#",
        "n#",
        "number#",
        "nombre#",
        "numbers",
        "nombres",
        "chiffres",
        "selection",
        "large",
        "small",
    ],
    &["tirage", "draw", "a", "b", "c", "d", "e", "f", "g", "h"],
];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Target,
    Tiles,
    Unnamed,
    /// A name, a date or anything else that is no part of the round.
    Other,
}

pub struct Header(Vec<Column>);

/// Whether a word of the cell is among the names, or is the plural of one. In a name, `#` stands for a number.
fn is_named(cell: &str, names: &[&str]) -> bool {
    let (cell, is_numbered) = (cell.to_lowercase(), cell.ends_with(|c: char| c.is_ascii_digit()));
    let words = cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect_vec();
    names.iter().any(|name| match name.strip_suffix('#') {
        Some(stem) => is_numbered && words == [stem],
        None if name.len() == 1 => words == [*name],
        None => words.iter().any(|word| word == name || word.strip_suffix('s') == Some(name)),
    })
}

impl Header {
    /// `None` unless the line names one column for the target and at least one for tiles.
    pub fn read(line: &str) -> Option<Self> {
        if !line.contains(char::is_alphabetic) {
            return None;
        }
        let line = if delimiter(line).is_some() { line.into() } else { line.replace([':', '='], " ") };
        let cells = cells(&line);
        let mut columns = cells
            .iter()
            .map(|cell| if cell.is_empty() { Column::Unnamed } else { Column::Other })
            .collect_vec();
        for (kind, ranks) in [(Column::Target, &TARGET_NAMES[..]), (Column::Tiles, &TILE_NAMES[..])] {
            let named = |names| {
                (0..cells.len())
                    .filter(|&at| columns[at] == Column::Other && is_named(&cells[at], names))
                    .collect_vec()
            };
            let places = ranks.iter().map(|names| named(names)).find(|places| !places.is_empty())?;
            places.into_iter().for_each(|at| columns[at] = kind);
        }
        // Words parted by spaces, with others among them, are a sentence.
        let is_sentence = delimiter(&line).is_none() && columns.contains(&Column::Other);
        let has_one_target = columns.iter().filter(|&&column| column == Column::Target).count() == 1;
        (has_one_target && !is_sentence).then_some(Self(columns))
    }

    pub fn draw(&self, line: &str) -> Result<Draw, DrawError> {
        let cells = cells(line);
        if !self.0.contains(&Column::Other) && line.contains([':', '=']) {
            return Draw::parse(line);
        }
        let columns = self.stretched(cells.len()).ok_or(DrawError::ExtraCells)?;
        let under = |kind| {
            cells.iter().zip(&columns).filter(move |(_, column)| **column == kind).map(|(cell, _)| cell)
        };
        let target = numbers::target(under(Column::Target).next().ok_or(DrawError::NoTarget)?)?;
        let mut tiles: Vec<&Cell> = under(Column::Tiles).collect();
        while tiles.pop_if(|cell| cell.is_empty()).is_some() {}
        numbers::draw(target, &tiles)
    }

    /// The columns of a row of `count` cells. Where a single column is named for the tiles, it also covers the
    /// unnamed ones after it, and the cells by which the row is longer than the header.
    fn stretched(&self, count: usize) -> Option<Vec<Column>> {
        let (mut columns, extra) = (self.0.clone(), count.saturating_sub(self.0.len()));
        let Ok(first) = self.0.iter().positions(|&column| column == Column::Tiles).exactly_one() else {
            return (extra == 0).then_some(columns);
        };
        let after = &mut columns[first + 1..];
        after.iter_mut().take_while(|column| **column == Column::Unnamed).for_each(|it| *it = Column::Tiles);
        if extra > 0 && after.contains(&Column::Other) {
            return None;
        }
        columns.splice(first..first, vec![Column::Tiles; extra]);
        Some(columns)
    }
}
