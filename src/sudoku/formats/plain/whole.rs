//! The layouts in which no single line looks like a row, so that only the whole text shows them.

use crate::sudoku::formats::cells::{Token, split_comment};
use crate::sudoku::formats::fault::{Cause, Doubt, Fault};
use crate::sudoku::formats::grids::located::{self, Located};
use crate::sudoku::formats::grids::{self, Neighbours, Square};
use crate::sudoku::formats::names::{About, Meaning};
use crate::sudoku::formats::proposal::{Proposal, Writing};
use crate::text::lines;

/// A layout is known by the first so many lines.
const SAMPLE: usize = 200;
/// Fewer givens than this are a small grid or stray numbers.
const FEWEST_TRIPLES: usize = 5;
/// No 9×9 puzzle with one solution has fewer.
const FEWEST_GIVENS: usize = 17;
/// Most of a grid, whatever stands around it.
const FEWEST_LONE_CELLS: usize = 60;

/// `None` for a text in any other layout.
pub fn read(text: &str, about: &mut About) -> Option<Vec<Proposal>> {
    spaces_for_blanks(text).or_else(|| list_of_givens(text, about)).or_else(|| one_cell_a_line(text))
}

/// Nine rows in which a blank is a space, with or without a space between cells.
fn spaces_for_blanks(text: &str) -> Option<Vec<Proposal>> {
    let numbered =
        (1..).zip(lines(text)).take(SAMPLE).filter(|(_, line)| !line.contains(char::is_alphabetic));
    let mut rows: Vec<(usize, &str)> = numbered.collect();
    while rows.len() > 9 && rows.last()?.1.trim().is_empty() {
        rows.pop();
    }
    let is_row = |(_, row): &(usize, &str)| row.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    let width = rows.iter().map(|(_, row)| row.trim_end().len()).max()?;
    let pitch = if width > 9 { 2 } else { 1 };
    let margin = usize::from(width == 18);
    if rows.len() != 9 || !rows.iter().all(is_row) || ![9, 17, 18].contains(&width) {
        return None;
    }
    let cell = |row: &str, column: usize| {
        Token::of_word(row.get(margin + column * pitch..).and_then(|rest| rest.get(..1)).unwrap_or(""))
    };
    let tokens: Vec<Token> =
        rows.iter().flat_map(|(_, row)| (0..9).map(|column| cell(row, column))).collect();
    let digits: usize = rows.iter().map(|(_, row)| row.bytes().filter(u8::is_ascii_digit).count()).sum();
    let blanks = tokens.iter().filter(|token| token.is_blank()).count();
    // With a blank or two, these are full rows that have lost a digit.
    if digits + blanks != 81 || blanks < 9 {
        return None;
    }
    let mut grid =
        Square { tokens, lines: rows.iter().map(|(line, _)| *line).collect() }.propose(Writing::Rows);
    grid.raise(Doubt::Spaces);
    Some(vec![grid])
}

/// The words of `5 3 7`, `(5, 3, 7)` or `r5c3=7`. `None` for a line that does not start with a number.
fn numbers(line: &str) -> Option<Vec<Token>> {
    let is_separator = |c: char| c.is_whitespace() || ",;:=|()[]{}\"rclRCL".contains(c);
    let words: Vec<&str> =
        split_comment(line).0.split(is_separator).filter(|word| !word.is_empty()).collect();
    let starts_with_number = words.first()?.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    starts_with_number.then(|| words.into_iter().map(Token::of_word).collect())
}

fn is_triple(line: &str) -> bool {
    // Three digits among the empty fields or the bars of a row are not one.
    let is_row = [",,", ";;", "\t\t"].iter().any(|gap| line.contains(gap))
        || line.matches([',', ';', '\t']).count() > 3
        || line.matches('|').count() > 2 && line.contains("   ");
    !is_row
        && numbers(line).is_some_and(|words| words.len() == 3 && words.iter().all(|w| w.number().is_some()))
}

/// A row, a column and a value on most of the lines of numbers.
fn list_of_givens(text: &str, about: &mut About) -> Option<Vec<Proposal>> {
    let sample = || lines(text).take(SAMPLE);
    let count = sample().filter(|line| is_triple(line)).count();
    if count < FEWEST_TRIPLES || 3 * count < 2 * sample().filter(|line| numbers(line).is_some()).count() {
        return None;
    }
    let mut is_column_first = false;
    // The lines between two blank lines or titles.
    let mut groups: Vec<Vec<Result<Located, Fault>>> = vec![Vec::new()];
    for (number, line) in (1..).zip(lines(text)) {
        let is_first = groups.len() == 1 && groups[0].is_empty();
        match numbers(line).as_deref() {
            // A size or a count may come first.
            Some([_] | [_, _] | [Token::Figure(9), Token::Figure(9), Token::Word(_)]) if is_first => {}
            Some(words) => {
                groups.last_mut()?.push(triple(number, words).map_err(|cause| Fault { line: number, cause }))
            }
            None if is_first => {
                about.absorb(line);
                let name = line.split([',', ';', ' ', '\t']).next().unwrap_or_default();
                is_column_first |= name.eq_ignore_ascii_case("x") || Meaning::of(name) == Meaning::Columns;
            }
            None => groups.push(Vec::new()),
        }
    }
    groups.retain(|group| !group.is_empty());
    let propose =
        |group: &[Result<Located, Fault>]| match group.iter().cloned().collect::<Result<Vec<_>, _>>() {
            Ok(cells) => located::propose(&cells),
            Err(fault) => Proposal::faulty(fault, Writing::Rows),
        };
    // A blank line parts two grids only where each side has enough givens to be one, and they do not make one together.
    let together = propose(Some(&groups.concat()).filter(|all| !all.is_empty())?);
    let is_one_grid = together.readings.is_ok() || groups.iter().any(|group| group.len() < FEWEST_GIVENS);
    let mut grids =
        if is_one_grid { vec![together] } else { groups.iter().map(|group| propose(group)).collect() };
    if is_column_first {
        grids.iter_mut().for_each(|grid| grid.change(&|reading| *reading = reading.transposed()));
    }
    // Rows with three givens each, and spaces for their blanks, look like a list.
    if sample().any(|line| is_triple(line) && line.trim().contains("   ")) {
        grids.iter_mut().for_each(|grid| grid.raise(Doubt::Spaces));
    }
    Some(grids)
}

fn triple(line: usize, words: &[Token]) -> Result<Located, Cause> {
    let [row, column, value] = words else { return Err(Cause::Cells { found: words.len(), expected: 3 }) };
    let number = |word: &Token| word.number().map(usize::from).ok_or_else(|| Cause::symbol(word, 9));
    Ok(Located { line, row: number(row)?, column: number(column)?, value: value.clone() })
}

fn one_cell_a_line(text: &str) -> Option<Vec<Proposal>> {
    let token = |line: &str| {
        Token::of_word(line.trim_matches(|c: char| c.is_whitespace() || "[]{},;\"'".contains(c)))
    };
    let is_cell = |token: &Token| matches!(token, Token::Figure(_) | Token::Blank(_));
    let tokens = || (1..).zip(lines(text).map(token)).filter(|(_, token)| *token != Token::Empty);
    if tokens().take(SAMPLE / 2).filter(|(_, token)| is_cell(token)).count() < FEWEST_LONE_CELLS {
        return None;
    }
    let (mut found, mut run) = (Neighbours::default(), Vec::new());
    // Names may stand between grids. The word at the end closes the last run of cells.
    for (number, token) in tokens().chain([(0, Token::Word("".into()))]) {
        if is_cell(&token) {
            run.push((number, token));
            continue;
        }
        for grid in run.chunks(if run.len().is_multiple_of(81) { 81 } else { run.len() }) {
            let (line, tokens): (_, Vec<Token>) =
                (grid[0].0, grid.iter().map(|(_, token)| token.clone()).collect());
            found.push(grids::of_counted_cells(&tokens, line, 81));
        }
        run.clear();
    }
    found.close();
    Some(found.finished)
}
