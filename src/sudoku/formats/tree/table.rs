//! What a list turns out to be: cells, rows of cells, or grids.
//!
//! A cell may be an object, such as `{"value": 5, "fixed": true, "region": 2}`. Each of its fields then makes a grid
//! of its own, as if the file had one array for the values, one for the flags and one for the regions.

use itertools::Itertools;

use super::member::{Member, Node};
use crate::sudoku::formats::cells::{Row, Token, commonest};
use crate::sudoku::formats::fault::{Cause, Doubt, Fault};
use crate::sudoku::formats::grids::located::{self, Located};
use crate::sudoku::formats::grids::views::{self, Bond};
use crate::sudoku::formats::grids::{self, Neighbours, SHORTEST_RUN, Square};
use crate::sudoku::formats::names::Meaning;
use crate::sudoku::formats::proposal::{Proposal, Writing};

const VALUES: [&str; 12] =
    ["value", "val", "v", "valeur", "digit", "chiffre", "number", "num", "cell", "", "given", "clue"];
pub const ROWS: [&str; 5] = ["row", "r", "y", "line", "ligne"];
pub const COLUMNS: [&str; 5] = ["column", "col", "c", "x", "colonne"];
/// A row and a column together, or a cell's place in reading order.
const PLACES: [&str; 4] = ["position", "pos", "index", "idx"];
/// The side of the smallest grid, and of the largest with a row too many.
const HEIGHTS: std::ops::RangeInclusive<usize> = 4..=17;

pub fn of_list(items: Vec<Member>, line: usize) -> Node {
    if items.iter().any(|item| !item.grids().is_empty()) {
        return Node::Grids(of_grids(items));
    }
    let node = of_texts(&items, line).or_else(|| Some(Node::Grids(grid(&items, line)?)));
    node.unwrap_or(Node::List(items))
}

/// Anything else in a list of grids may be a rule of them all.
fn of_grids(items: Vec<Member>) -> Vec<Proposal> {
    let (mut found, mut others) = (Neighbours::default(), Vec::new());
    for item in items {
        let lost =
            item.parts().iter().find(|part| !part.name.is_empty() && part.meaning() == Meaning::Puzzle);
        match (small_grid(&item), lost.and_then(Member::text)) {
            (Some(grid), _) => found.push(grid),
            _ if !item.grids().is_empty() => item.into_grids().into_iter().for_each(|grid| found.push(grid)),
            // A puzzle that is cut short keeps its place.
            (_, Some(text)) if text.contains(['0', '.']) && text.len() > 8 => {
                let cause = Cause::Cells { found: text.chars().count(), expected: 81 };
                found.push(Proposal::new(item.line, Writing::Run, Err(cause)));
            }
            _ => others.push(item),
        }
    }
    found.close();
    if let Some(other) = others.iter().find(|other| !other.is_harmless()) {
        other.cast_doubt(&mut found.finished);
    }
    found.finished
}

/// A 4×4 or a 5×5 grid in one run, which by itself could not be told from a row.
pub fn small_grid(member: &Member) -> Option<Proposal> {
    let tokens: Vec<Token> = row(member)?.into_iter().map(|cell| cell.value).collect();
    Some(tokens)
        .filter(|all| [16, 25].contains(&all.len()))
        .and_then(|all| grids::of_cells(&all, member.line))
}

/// Strings that are rows, or 4×4 puzzles, read as the lines of a text do.
fn of_texts(items: &[Member], line: usize) -> Option<Node> {
    let texts: Vec<&str> = items.iter().map(Member::text).collect::<Option<_>>()?;
    let rows = texts.iter().filter(|text| text.len() >= items.len().min(8) && text.len() >= 4).count();
    let is_sixteens = texts.iter().all(|text| text.len() == 16);
    let is_spaced_out =
        |text: &&str| text.len() == 9 && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    let blank = if texts.len() == 9 && texts.iter().all(is_spaced_out) { "." } else { " " };
    (is_sixteens || HEIGHTS.contains(&items.len()) && 2 * rows > items.len())
        .then(|| Node::of_lines(&texts.join("\n").replace(' ', blank), line))?
}

/// A cell as it is written.
struct WrittenCell<'a> {
    line: usize,
    value: Token,
    /// Its row and its column, or only its place in reading order.
    place: Option<(Option<usize>, usize)>,
    fields: Vec<(&'a str, Token)>,
}

impl<'a> WrittenCell<'a> {
    fn bare(line: usize, value: Token) -> Self {
        Self { line, value, place: None, fields: Vec::new() }
    }

    fn of(member: &'a Member) -> Option<Self> {
        let Node::Object(parts) = &member.node else { return Some(Self::bare(member.line, token(member)?)) };
        let is_flag = |part: &Member| matches!(part.text(), Some("true" | "false"));
        let value = VALUES.iter().find_map(|name| member.part(&[name]).filter(|part| !is_flag(part)));
        let (row, column, place) = (member.part(&ROWS), member.part(&COLUMNS), member.part(&PLACES));
        let coordinates = || match (row, column, place) {
            (Some(row), Some(column), _) => Some((Some(row.number()?), column.number()?)),
            (.., Some(place)) if let [row, column] = place.parts() => {
                let [row, column] =
                    [(&ROWS, row), (&COLUMNS, column)].map(|(names, part)| place.part(names).unwrap_or(part));
                Some((Some(row.number()?), column.number()?))
            }
            (_, column, place) => Some((None, column.or(place)?.number()?)),
        };
        let is_read = |part: &&Member| {
            [value, row, column, place].into_iter().flatten().any(|read| std::ptr::eq(read, *part))
        };
        let field = |part: &'a Member| (part.name.as_str(), token(part).unwrap_or(Token::Word("…".into())));
        Some(Self {
            line: member.line,
            value: value.map_or(Some(Token::Empty), token)?,
            place: coordinates(),
            fields: parts.iter().filter(|part| !is_read(part)).map(field).collect(),
        })
    }
}

/// A list of digits is a cell's pencil marks.
fn token(member: &Member) -> Option<Token> {
    match &member.node {
        Node::Text(text) => Some(Token::of_word(text)),
        Node::List(marks) => {
            let marks: Option<String> =
                marks.iter().map(|mark| mark.text().filter(|text| text.len() == 1)).collect();
            Some(Token::of_word(&marks?))
        }
        _ => None,
    }
}

/// A list of cells, a string of them, or an object around one of those: `<row id="1">…</row>`.
fn row(member: &Member) -> Option<Vec<WrittenCell<'_>>> {
    match &member.node {
        Node::List(cells) => cells.iter().map(WrittenCell::of).collect(),
        Node::Text(text) => {
            let tokens = Some(Row::of(text)).filter(|row| row.is_of_a_grid(text))?.tokens;
            Some(tokens.into_iter().map(|token| WrittenCell::bare(member.line, token)).collect())
        }
        Node::Object(parts) => {
            let holders = parts.iter().filter(|part| part.meaning() != Meaning::PencilMarks);
            let mut cells = holders.filter_map(row).exactly_one().ok()?;
            // Cells that know their column take their row from the object.
            let number =
                member.part(&ROWS).or(member.part(&["id", "index", "n", "number"])).and_then(Member::number);
            for place in cells.iter_mut().filter_map(|cell| cell.place.as_mut()) {
                place.0 = place.0.or(number);
            }
            // Anything else in the object is one more field of each cell.
            for part in parts
                .iter()
                .filter(|part| !part.is_harmless() && part.number() != number && row(part).is_none())
            {
                cells.iter_mut().for_each(|cell| cell.fields.push((&part.name, Token::Word("…".into()))));
            }
            Some(cells)
        }
        Node::Grids(_) => None,
    }
}

pub fn is_row(member: &Member) -> bool {
    row(member).is_some_and(|cells| cells.len() >= if member.text().is_some() { 8 } else { 4 })
}

/// The grid that a list of rows or of cells makes, if it is nearly one.
pub fn grid(items: &[Member], line: usize) -> Option<Vec<Proposal>> {
    let rows: Option<Vec<Vec<WrittenCell>>> = Some(items)
        .filter(|items| HEIGHTS.contains(&items.len()))
        .and_then(|items| items.iter().map(row).collect());
    let rows = rows
        .filter(|rows| rows.iter().flatten().count() > 3 * rows.len() || is_located(rows.iter().flatten()));
    let shape = rows.as_ref().map(|rows| rows.iter().map(Vec::len).collect_vec());
    let cells: Vec<WrittenCell> = match rows {
        Some(rows) => rows.into_iter().flatten().collect(),
        None if items.len() < 16 => return None,
        None => {
            items.iter().map(|item| triple(item).or_else(|| WrittenCell::of(item))).collect::<Option<_>>()?
        }
    };

    let lay_out = |tokens: Vec<Token>| -> Option<Proposal> {
        if is_located(cells.iter()) {
            let locate = |(cell, value): (&WrittenCell, Token)| {
                let (row, column) = cell.place?;
                Some(Located { line: cell.line, row: row?, column, value })
            };
            return Some(located::propose(&cells.iter().zip(tokens).filter_map(locate).collect_vec()));
        }
        let Some(widths) = &shape else { return of_cells(&cells, tokens, line) };
        let lines = items.iter().map(|item| item.line).collect_vec();
        Some(match check_rows(widths, &lines)? {
            Ok(()) => Square { tokens, lines }.propose(Writing::Rows),
            Err(fault) => Proposal::faulty(fault, Writing::Rows),
        })
    };
    let values = cells.iter().map(|cell| cell.value.clone()).collect_vec();
    let names = cells.iter().flat_map(|cell| &cell.fields).map(|(name, _)| *name).unique();
    let names: Vec<&str> = names.filter(|name| Meaning::of(name) != Meaning::Harmless).collect();
    // Objects with no value are some other list, unless they are the cells of a killer.
    let has_groups = names.iter().any(|name| Meaning::of(name) == Meaning::Groups) && cells.len() == 81;
    if !names.is_empty() && !has_groups && values.iter().all(|value| *value == Token::Empty) {
        return None;
    }
    let mut views = vec![Proposal { meaning: Meaning::Puzzle, ..lay_out(values)? }];
    for &name in names.iter().take(views::MOST_VIEWS - 1) {
        let field = |cell: &WrittenCell| {
            cell.fields.iter().find(|(own, _)| *own == name).map(|(_, token)| token.clone())
        };
        let tokens: Vec<Token> = cells.iter().map(|cell| field(cell).unwrap_or(Token::Empty)).collect();
        let meaning =
            Some(Meaning::of(name)).filter(|meaning| *meaning > Meaning::Level).unwrap_or(Meaning::Unknown);
        let view = lay_out(tokens).map(|view| Proposal { meaning, label: Some(name.into()), ..view });
        views[0].raise((meaning == Meaning::Unknown || view.is_none()).then(|| Doubt::unread(name)));
        views.extend(view);
    }
    Some(views::join(views, Bond::Fields).into_iter().take(1).collect())
}

/// `[row, column, value]`
fn triple(item: &Member) -> Option<WrittenCell<'_>> {
    let (Node::List(_), [row, column, value]) = (&item.node, item.parts()) else { return None };
    let place = Some((Some(row.number()?), column.number()?));
    Some(WrittenCell { place, ..WrittenCell::bare(item.line, token(value)?) })
}

/// The cells of one row or of one box may know their places too, but they are too few for a grid.
fn is_located<'a>(mut cells: impl Iterator<Item = &'a WrittenCell<'a>> + Clone) -> bool {
    let is_tiny =
        |cell: &WrittenCell| cell.place.is_some_and(|(row, column)| row.max(Some(column)) <= Some(4));
    let count = cells.clone().count();
    (count > 16 || count == 16 && cells.clone().all(is_tiny))
        && cells.all(|cell| matches!(cell.place, Some((Some(_), _))))
}

/// Cells in reading order, or each with its place in that order.
fn of_cells(cells: &[WrittenCell], tokens: Vec<Token>, line: usize) -> Option<Proposal> {
    let places: Option<Vec<usize>> = cells.iter().map(|cell| Some(cell.place?.1)).collect();
    if let Some(places) = places.filter(|places| places.iter().all_unique() && places.len() <= 81) {
        let side =
            Some(places.len().isqrt()).filter(|side| places.iter().all(|&at| at <= side * side)).unwrap_or(9);
        let first = usize::from(places.contains(&(side * side)));
        let locate = |(at, value): (&usize, Token)| {
            let at = at.checked_sub(first)?;
            Some(Located { line, row: at / side, column: at % side, value })
        };
        return Some(located::propose(&places.iter().zip(tokens).map(locate).collect::<Option<Vec<_>>>()?));
    }
    let proposal =
        Some(tokens).filter(|all| all.len() >= SHORTEST_RUN).and_then(|all| grids::of_cells(&all, line))?;
    Some(Proposal { layout: Writing::Rows, ..proposal })
}

/// `None` if rows of these widths are nothing like a square.
fn check_rows(widths: &[usize], lines: &[usize]) -> Option<Result<(), Fault>> {
    let (height, (width, alike)) = (widths.len(), commonest(widths)?);
    if height.abs_diff(width) > width / 4 || 3 * alike < 2 * height {
        return None;
    }
    let side = if height == 9 || width == 9 { 9 } else { width };
    Some(match widths.iter().position(|&found| found != side) {
        Some(odd) => {
            Err(Fault { line: lines[odd], cause: Cause::Cells { found: widths[odd], expected: side } })
        }
        None if height != side => {
            Err(Fault { line: lines[0], cause: Cause::Rows { found: height, expected: side } })
        }
        None => Ok(()),
    })
}
