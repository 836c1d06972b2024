//! A row, a column and a value on each line.

use crate::sudoku::formats::cells::{Token, split_comment};
use crate::sudoku::formats::collection::Collection;
use crate::sudoku::formats::fault::{Cause, Fault};
use crate::sudoku::formats::gather::{Found, Gather};
use crate::sudoku::formats::soundness::FEWEST_GIVENS;
use crate::sudoku::formats::triples::{self, FEWEST, Triple};

/// The layout is known by the first so many lines.
const SAMPLE: usize = 200;

/// The words of `5 3 7`, `(5, 3, 7)` or `r5c3=7`. `None` for a line that does not start with a number.
fn words(line: &str) -> Option<Vec<Token>> {
    let body = split_comment(line).0;
    let is_separator = |c: char| c.is_whitespace() || ",;:=|()[]{}\"rclRCL".contains(c);
    let words: Vec<&str> = body.split(is_separator).filter(|word| !word.is_empty()).collect();
    let starts_with_number = words.first()?.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    starts_with_number.then(|| words.into_iter().map(Token::of_word).collect())
}

fn is_triple(line: &str) -> bool {
    // Three digits among the empty fields or the bars of a row are not one.
    let is_row = line.contains(",,")
        || line.contains(";;")
        || line.contains("\t\t")
        || line.matches([',', ';', '\t']).count() > 3
        || line.matches('|').count() > 2 && line.contains("   ");
    !is_row
        && words(line)
            .is_some_and(|words| words.len() == 3 && words.iter().all(|word| word.number().is_some()))
}

/// `None` unless most lines of numbers are triples.
pub fn read(text: &str) -> Option<Collection> {
    let sample = || crate::text::lines(text).take(SAMPLE);
    let count = sample().filter(|line| is_triple(line)).count();
    if count < FEWEST || 3 * count < 2 * sample().filter(|line| words(line).is_some()).count() {
        return None;
    }
    let mut gather = Gather::default();
    // The lines between two blank lines or titles.
    let mut groups: Vec<Vec<Result<Triple, Fault>>> = vec![Vec::new()];
    for (number, line) in (1..).zip(crate::text::lines(text)) {
        let is_first = groups.len() == 1 && groups[0].is_empty();
        let group = groups.last_mut()?;
        match words(line).as_deref() {
            // A size or a count may come first.
            Some([_] | [_, _]) if is_first => {}
            Some([Token::Figure(9), Token::Figure(9), Token::Word(_)]) if is_first => {}
            Some(words) => group.push(triple(number, words).map_err(|cause| Fault { line: number, cause })),
            None if is_first => drop(gather.about.absorb(line)),
            None if group.is_empty() => {}
            None => groups.push(Vec::new()),
        }
    }
    groups.retain(|group| !group.is_empty());
    // A blank line parts two grids only where each side has enough givens to be one, and they do not make one together.
    let is_one_grid =
        groups.iter().map(Vec::len).sum::<usize>() <= 81 && grid(&groups.concat()).reading.is_ok();
    if is_one_grid || groups.iter().any(|group| group.len() < FEWEST_GIVENS) {
        groups = vec![groups.concat()];
    }
    groups.iter().for_each(|group| gather.push_line(grid(group)));
    Some(gather.finish())
}

fn triple(line: usize, words: &[Token]) -> Result<Triple, Cause> {
    let [row, column, value] = words else { return Err(Cause::Cells { found: words.len(), expected: 3 }) };
    let number = |word: &Token| {
        word.number().ok_or_else(|| Cause::Symbol { symbol: word.to_string().into(), side: 9 })
    };
    Ok(Triple { line, place: [number(row)?, number(column)?], value: value.clone() })
}

fn grid(group: &[Result<Triple, Fault>]) -> Found {
    match group.iter().cloned().collect::<Result<Vec<_>, _>>() {
        Ok(triples) => triples::grid(&triples),
        Err(Fault { line, cause }) => Found::new(line, Err(cause)),
    }
}
