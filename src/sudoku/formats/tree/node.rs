//! What a value of a JSON or XML document turns out to be.

use std::borrow::Cow;

use itertools::Itertools;

use crate::job::Progress;
use crate::sudoku::formats::cells::{Row, Token};
use crate::sudoku::formats::collection::Entry;
use crate::sudoku::formats::draft::Draft;
use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::gather::Found;
use crate::sudoku::formats::plain::read_text;
use crate::sudoku::formats::reading::Reading;
use crate::sudoku::formats::runs::SHORTEST_PUZZLE;
use crate::sudoku::formats::triples::{self, Triple};

/// The side of the smallest grid.
const FEWEST_ROWS: usize = 4;
/// A list of cells that is no grid is a damaged 9×9 one if it has about as many, and otherwise some other list.
const ABOUT_81: std::ops::RangeInclusive<usize> = 63..=99;

pub enum Node {
    /// A cell, a row as a string, or any other text.
    Text(String),
    /// A list of cells, too short to be a whole 9×9 grid.
    Row(Vec<Token>),
    /// A cell that knows its row and its column.
    Located(Triple),
    Grids(Vec<Found>),
    Other,
}

pub struct Member {
    /// In lower case, with letters and figures only. An item of a list has none.
    pub name: String,
    pub line: usize,
    pub node: Node,
}

impl Member {
    pub fn new(name: &str, line: usize, node: Node) -> Self {
        Self { name: name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), ""), line, node }
    }

    pub fn text(&self) -> Option<&str> {
        if let Node::Text(text) = &self.node { Some(text) } else { None }
    }

    /// Its cells, if it is a list of them or a string of them.
    pub fn row(&self) -> Option<Vec<Token>> {
        match &self.node {
            Node::Row(tokens) => Some(tokens.clone()),
            Node::Text(text) => {
                Some(Row::of(text)).filter(|row| row.is_of_a_grid(text)).map(|row| row.tokens)
            }
            _ => None,
        }
    }
}

impl Node {
    /// A string may hold whole grids, in any plain layout.
    pub fn of_text(text: &str, line: usize) -> Self {
        let trimmed = text.trim();
        let is_one_row = || {
            !text.contains('\n') && trimmed.len() < 64 && (11..=17).contains(&Row::of(trimmed).tokens.len())
        };
        if trimmed.len() < SHORTEST_PUZZLE && !text.contains('\n') || is_one_row() {
            return Self::Text(text.trim_matches(['\n', '\r']).into());
        }
        // Spaces may be the blanks of a puzzle in one string.
        let is_spaced_out =
            text.len() == 81 && text.bytes().all(|byte| byte == b' ' || (b'1'..=b'9').contains(&byte));
        let text = if is_spaced_out { text.replace(' ', ".").into() } else { Cow::from(text) };
        let entries = read_text(&text, &Progress::default()).entries;
        let is_lone_row =
            matches!(&entries[..], [entry] if matches!(entry.record, Err(Cause::Rows { found: 1, .. })));
        if entries.is_empty() || is_lone_row {
            return Self::Text(trimmed.into());
        }
        let found =
            |entry: Entry| Found { line, reading: entry.record.map(Reading::Puzzle), label: entry.label };
        Self::Grids(entries.into_iter().map(found).collect())
    }

    pub fn of_list(items: Vec<Member>, line: usize) -> Self {
        if items.iter().any(|item| matches!(item.node, Self::Grids(_))) {
            return Self::Grids(items.into_iter().flat_map(grids_of_item).collect());
        }
        let located =
            |item: &Member| if let Self::Located(triple) = &item.node { Some(triple.clone()) } else { None };
        if let Some(triples) =
            items.iter().map(located).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
        {
            return Self::of_triples(triples);
        }
        let texts: Option<Vec<&str>> = items.iter().map(Member::text).collect();
        let is_row_text = |item: &&Member| {
            item.text().is_some_and(|text| text.len() >= items.len().min(8)) && item.row().is_some()
        };
        let are_rows = items.len() <= 17
            && 2 * items.iter().filter(is_row_text).count() > items.len()
            && items.len() >= FEWEST_ROWS;
        match texts {
            Some(texts) if texts.iter().all(|text| text.len() == 16) && !texts.is_empty() => {
                // They are the rows of a 16×16 grid or 4×4 puzzles, and the reader of rows tells which.
                Self::of_text(&(texts.join("\n") + "\n"), line)
            }
            Some(texts) if !are_rows => Self::of_cells(&texts, line),
            _ => Self::of_rows(&items, line),
        }
    }

    fn of_triples(triples: Vec<Triple>) -> Self {
        // The cells of one row may each repeat that row's number.
        if triples.len() <= 16 && triples.iter().map(|triple| triple.place[0]).all_equal() {
            let is_whole =
                triples.windows(2).all(|pair| pair[0].place[1].checked_add(1) == Some(pair[1].place[1]));
            return if is_whole {
                Self::Row(triples.into_iter().map(|triple| triple.value).collect())
            } else {
                Self::Other
            };
        }
        if triples.len() < triples::FEWEST { Self::Other } else { Self::Grids(vec![triples::grid(&triples)]) }
    }

    fn of_cells(texts: &[&str], line: usize) -> Self {
        let tokens: Vec<Token> = texts.iter().map(|text| Token::of_word(text)).collect();
        let cells = tokens.iter().filter(|token| token.is_cell() || token.is_large_digit()).count();
        if tokens.is_empty() || 4 * cells < 3 * tokens.len() {
            return Self::Text(texts.join(" "));
        }
        if tokens.len() < SHORTEST_PUZZLE {
            return Self::Row(tokens);
        }
        match Reading::of_run(&tokens) {
            Err(_) if !ABOUT_81.contains(&tokens.len()) => Self::Other,
            reading => Self::Grids(vec![Found::new(line, reading)]),
        }
    }

    pub fn of_rows(items: &[Member], line: usize) -> Self {
        let row = |item: &Member| item.row().or_else(|| Some(Row::of(item.text()?).tokens));
        let Some(rows) = items.iter().map(row).collect::<Option<Vec<_>>>() else { return Self::Other };
        let widths = rows.iter().map(Vec::len).counts();
        let width =
            widths.into_iter().max_by_key(|&(width, count)| (count, width)).map_or(0, |(width, _)| width);
        if rows.len() > 16 && rows.iter().all(|row| row.len() == 3) {
            let triple = |(item, row): (&Member, &Vec<Token>)| {
                Some(Triple {
                    line: item.line,
                    place: [row[0].number()?, row[1].number()?],
                    value: row[2].clone(),
                })
            };
            let triples: Option<Vec<Triple>> = items.iter().zip(&rows).map(triple).collect();
            return triples.map_or(Self::Other, Self::of_triples);
        }
        if width < FEWEST_ROWS || rows.len() < FEWEST_ROWS || rows.len().abs_diff(width) > width / 2 {
            return Self::Other;
        }
        let side = if rows.len() == 9 || width == 9 { 9 } else { width };
        let fault = |line, cause| Self::Grids(vec![Found::new(line, Err(cause))]);
        if let Some(odd) = rows.iter().position(|row| row.len() != side) {
            return fault(items[odd].line, Cause::Cells { found: rows[odd].len(), expected: side });
        }
        if rows.len() != side {
            return fault(line, Cause::Rows { found: rows.len(), expected: side });
        }
        match Draft::of(&rows.concat(), side) {
            Ok(draft) => Self::Grids(vec![Found::new(line, Reading::of(draft, false))]),
            Err((place, cause)) => fault(items[place / side].line, cause),
        }
    }
}

/// In a list of grids, a string of 16 cells is a 4×4 one.
fn grids_of_item(item: Member) -> Vec<Found> {
    match item.node {
        Node::Grids(grids) => grids,
        _ => small_grid(&item).into_iter().collect(),
    }
}

/// A 4×4 grid in one run, which by itself could not be told from a row.
pub fn small_grid(member: &Member) -> Option<Found> {
    let draft = Draft::of_run(&member.row()?).ok()?;
    Some(Found::new(member.line, Reading::of(draft, true)))
}
