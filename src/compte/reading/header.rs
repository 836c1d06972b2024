//! A row that names a file's columns, in English or in French.

use itertools::Itertools;

use super::cells::{Cell, cells, delimiter};
use super::numbers;
use crate::compte::rules::{Draw, DrawError};

/// Names that a column may have. Capitals do not matter.
#[derive(Clone, Copy)]
enum Names {
    /// One of these words, or its plural, anywhere in the cell: `Nombre à trouver`.
    Words(&'static [&'static str]),
    /// One of these words alone, then a number: `t1`.
    Numbered(&'static [&'static str]),
    /// One of these words alone.
    Alone(&'static [&'static str]),
}

/// The names of each kind of column come in ranks, the surest first. A rank counts only if no column has a name of
/// an earlier one: beside `tiles`, a column called `tirage` only numbers the rounds.
type Ranks = &'static [&'static [Names]];

const TARGET_NAMES: Ranks = &[
    &[Names::Words(&["target", "cible"])],
    &[Names::Words(&["total", "goal", "but", "objectif", "compte", "result", "résultat", "trouver"])],
];
const TILE_NAMES: Ranks = &[
    &[Names::Words(&["tile", "plaque", "jeton", "carte", "card"])],
    &[
        Names::Numbered(&["t", "p", "n", "number", "nombre"]),
        Names::Words(&["numbers", "nombres", "chiffres", "selection", "large", "small"]),
    ],
    &[Names::Words(&["tirage", "draw"]), Names::Alone(&["a", "b", "c", "d", "e", "f", "g", "h"])],
];

impl Names {
    fn fit(self, cell: &str) -> bool {
        let cell = cell.to_lowercase();
        let words = cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect_vec();
        let is_alone_among = |names: &[&str]| matches!(words[..], [word] if names.contains(&word));
        match self {
            Self::Words(names) => words.iter().any(|word| {
                names.contains(word)
                    || word.strip_suffix('s').is_some_and(|singular| names.contains(&singular))
            }),
            Self::Numbered(names) => is_alone_among(names) && cell.ends_with(|c: char| c.is_ascii_digit()),
            Self::Alone(names) => is_alone_among(names),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Target,
    Tiles,
    Unnamed,
    /// A name, a date or anything else that is no part of the round.
    Other,
}

pub struct Header(Vec<Column>);

/// The columns that have a name of the surest rank found, among those that have no role yet. `None` if none has.
fn named_columns(cells: &[Cell], columns: &[Column], ranks: Ranks) -> Option<Vec<usize>> {
    let free = (0..cells.len()).filter(|&at| columns[at] == Column::Other);
    ranks.iter().find_map(|rank| {
        let is_named = |&at: &usize| rank.iter().any(|names| names.fit(&cells[at]));
        let places = free.clone().filter(is_named).collect_vec();
        (!places.is_empty()).then_some(places)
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
        let [target] = named_columns(&cells, &columns, TARGET_NAMES)?[..] else { return None };
        columns[target] = Column::Target;
        for at in named_columns(&cells, &columns, TILE_NAMES)? {
            columns[at] = Column::Tiles;
        }
        // Words parted by spaces, with others among them, are a sentence.
        let is_sentence = delimiter(&line).is_none() && columns.contains(&Column::Other);
        (!is_sentence).then_some(Self(columns))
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
        for column in after.iter_mut().take_while(|column| **column == Column::Unnamed) {
            *column = Column::Tiles;
        }
        // The extra cells might as well belong to a later column, such as one of remarks.
        if extra > 0 && after.contains(&Column::Other) {
            return None;
        }
        columns.splice(first..first, vec![Column::Tiles; extra]);
        Some(columns)
    }
}
