//! A cell of a JSON or XML grid: a bare value, or an object such as `{"row": 1, "col": 3, "value": 5, "fixed": true}`.

use itertools::Itertools;

use super::member::{Member, Node};
use crate::sudoku::formats::cells::{Row, Token};
use crate::sudoku::formats::names::Meaning;

/// An XML element's own text has the empty name.
const VALUES: [&str; 12] =
    ["value", "val", "v", "valeur", "digit", "chiffre", "number", "num", "cell", "", "given", "clue"];
const ROWS: [&str; 5] = ["row", "r", "y", "line", "ligne"];
const COLUMNS: [&str; 5] = ["column", "col", "c", "x", "colonne"];
/// A row and a column together, or a cell's place in reading order.
const PLACES: [&str; 4] = ["position", "pos", "index", "idx"];

/// Counted from 0 or from 1, as the file has it.
#[derive(Clone, Copy)]
pub enum Whereabouts {
    Unsaid,
    /// Among the cells of its row, or of the whole grid.
    Index(usize),
    RowAndColumn([usize; 2]),
}

pub struct WrittenCell<'a> {
    pub line: usize,
    pub value: Token,
    pub place: Whereabouts,
    /// Its other fields, by their names.
    pub fields: Vec<(&'a str, Token)>,
}

impl<'a> WrittenCell<'a> {
    fn bare(line: usize, value: Token) -> Self {
        Self { line, value, place: Whereabouts::Unsaid, fields: Vec::new() }
    }

    pub fn of(member: &'a Member) -> Option<Self> {
        let Node::Object(parts) = &member.node else { return Some(Self::bare(member.line, token(member)?)) };
        // `given` may be the digit or a flag.
        let is_flag = |part: &&Member| matches!(part.text(), Some("true" | "false"));
        let value = VALUES.iter().find_map(|name| member.part(&[name]).filter(|part| !is_flag(part)));
        let place = member.part(&PLACES);
        let index = || member.part(&COLUMNS).or(place)?.number().map(Whereabouts::Index);
        let row_and_column = named_row_and_column(member).or_else(|| row_and_column(place?));

        let is_read = |part: &&Member| {
            let name = part.name.to_lowercase();
            value.is_some_and(|value| value.name == part.name)
                || [&ROWS[..], &COLUMNS, &PLACES].iter().any(|names| names.contains(&name.as_str()))
        };
        let field = |part: &'a Member| (part.name.as_str(), token(part).unwrap_or_else(unreadable));
        Some(Self {
            line: member.line,
            value: value.map_or(Some(Token::Empty), token)?,
            place: row_and_column
                .map(Whereabouts::RowAndColumn)
                .or_else(index)
                .unwrap_or(Whereabouts::Unsaid),
            fields: parts.iter().filter(|part| !is_read(part)).map(field).collect(),
        })
    }

    /// `[row, column, value]`
    pub fn of_triple(member: &'a Member) -> Option<Self> {
        let (Node::List(_), [row, column, value]) = (&member.node, member.parts()) else { return None };
        let place = Whereabouts::RowAndColumn([row.number()?, column.number()?]);
        Some(Self { place, ..Self::bare(member.line, token(value)?) })
    }

    /// A list of cells, a string of them, or an object around one of those: `<row id="1">…</row>`.
    pub fn row(member: &'a Member) -> Option<Vec<Self>> {
        match &member.node {
            Node::List(cells) => cells.iter().map(Self::of).collect(),
            Node::Text(text) => {
                let row = Some(Row::of(text)).filter(|row| row.is_of_a_grid(text))?;
                Some(row.tokens.into_iter().map(|token| Self::bare(member.line, token)).collect())
            }
            Node::Object(_) => Self::wrapped_row(member),
            Node::Grids(_) => None,
        }
    }

    fn wrapped_row(member: &'a Member) -> Option<Vec<Self>> {
        let parts = || member.parts().iter().filter(|part| part.meaning() != Meaning::PencilMarks);
        let mut cells = parts().filter_map(Self::row).exactly_one().ok()?;
        let number =
            member.part(&ROWS).or(member.part(&["id", "index", "n", "number"])).and_then(Member::number);
        let is_unread = |part: &&Member| !part.is_harmless() && (number.is_none() || part.number() != number);
        let unread = parts().filter(is_unread).find(|part| Self::row(part).is_none());
        for cell in &mut cells {
            if let (Some(row), Whereabouts::Index(column)) = (number, cell.place) {
                cell.place = Whereabouts::RowAndColumn([row, column]);
            }
            cell.fields.extend(unread.map(|part| (part.name.as_str(), unreadable())));
        }
        Some(cells)
    }

    pub fn field(&self, name: &str) -> Token {
        self.fields.iter().find(|(own, _)| *own == name).map_or(Token::Empty, |(_, token)| token.clone())
    }
}

/// `{"row": 1, "col": 3}`, `[1, 3]` or `"r1c3"`.
pub fn row_and_column(member: &Member) -> Option<[usize; 2]> {
    match (&member.node, member.parts()) {
        (Node::List(_), [row, column]) => Some([row.number()?, column.number()?]),
        (Node::Text(name), _) => {
            let (row, column) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some([row.parse().ok()?, column.parse().ok()?])
        }
        _ => named_row_and_column(member),
    }
}

fn named_row_and_column(member: &Member) -> Option<[usize; 2]> {
    Some([member.part(&ROWS)?.number()?, member.part(&COLUMNS)?.number()?])
}

/// A list of digits is a cell's pencil marks.
fn token(member: &Member) -> Option<Token> {
    match &member.node {
        Node::Text(text) => Some(Token::of_word(text)),
        Node::List(marks) => {
            let digits = marks.iter().map(|mark| mark.text().filter(|text| text.len() == 1));
            Some(Token::of_word(&digits.collect::<Option<String>>()?))
        }
        Node::Object(_) | Node::Grids(_) => None,
    }
}

/// Stands for a field that is there, and is no single value.
fn unreadable() -> Token {
    Token::Word("…".into())
}
