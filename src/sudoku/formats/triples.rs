//! Lists of givens: a row, a column and a value on each line.

use super::{Cause, Collection, Entry, line};
use crate::sudoku::{Cell, ClassicGrid};

/// Fewer lines than this are a small grid or stray numbers.
const FEWEST: usize = 5;

#[derive(Clone, Copy)]
struct Triple {
    line: usize,
    place: [u8; 2],
    value: u8,
}

/// The numbers of `5 3 7`, `(5, 3, 7)` or `r5c3=7`. `None` for a line with other words or none.
fn numbers(line: &str) -> Option<Vec<u8>> {
    let words = line.split(|c: char| c.is_whitespace() || ",;:=|()[]{}\"rclRCL".contains(c));
    let numbers = words.filter(|word| !word.is_empty()).take(10).map(|word| word.parse::<u8>().ok());
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
}

/// `None` unless most lines of numbers are triples.
pub fn read(text: &str) -> Option<Collection> {
    let mut collection = Collection::default();
    // The lines between two blank lines or titles.
    let mut groups: Vec<Vec<Result<Triple, Entry>>> = vec![Vec::new()];
    let (mut triples, mut others) = (0, 0);
    for (number, line) in (1..).zip(crate::text::lines(text)) {
        let body = line::split_comment(line).0;
        let fault = |cause| Err(Entry::new(number, Err(cause)));
        let item = match numbers(body).as_deref() {
            Some(&[row @ 0..=9, column @ 0..=9, value @ 0..=9]) => {
                Ok(Triple { line: number, place: [row, column], value })
            }
            // A size or a count may come first.
            Some([_] | [_, _] | [9, 9, _]) if groups.last().is_some_and(Vec::is_empty) && triples == 0 => {
                continue;
            }
            Some([_, _, _]) => fault(Cause::OffTheGrid),
            Some(numbers) => fault(Cause::Cells { found: numbers.len(), expected: 3 }),
            None if body.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '.')
                && triples > 0 =>
            {
                fault(Cause::character(
                    body.chars().find(|c| !c.is_ascii_digit() && !" \t,;".contains(*c)).unwrap_or('0'),
                ))
            }
            None => {
                if triples == 0 {
                    collection.about.absorb(line);
                }
                groups.extend(groups.last().is_some_and(|group| !group.is_empty()).then(Vec::new));
                continue;
            }
        };
        *if item.is_ok() { &mut triples } else { &mut others } += 1;
        if others > triples + FEWEST {
            return None;
        }
        groups.last_mut()?.push(item);
    }
    groups.retain(|group| !group.is_empty());
    if triples < FEWEST.max(others * 2) {
        return None;
    }
    // A blank line separates two grids only where each side has enough givens to be one.
    if groups.iter().any(|group| group.len() < 17) || triples <= 81 && entry(&groups.concat()).record.is_ok()
    {
        groups = vec![groups.concat()];
    }
    collection.entries = groups.iter().map(|group| entry(group)).collect();
    Some(collection)
}

fn entry(group: &[Result<Triple, Entry>]) -> Entry {
    match group.iter().cloned().collect::<Result<Vec<_>, _>>() {
        Ok(triples) => grid(&triples).map_or_else(
            |(line, cause)| Entry::new(line, Err(cause)),
            |grid| Entry::new(triples[0].line, Ok(grid)),
        ),
        Err(fault) => fault,
    }
}

fn grid(triples: &[Triple]) -> Result<ClassicGrid, (usize, Cause)> {
    let with = |number: u8| triples.iter().filter(move |triple| triple.place.contains(&number));
    let has_value = |value: u8| triples.iter().any(|triple| triple.value == value);
    // A 0 or a 9 tells whether places count from 0 or from 1. Values may count from 0 too, unless there is a 9.
    let first = match (with(0).next(), with(9).next()) {
        (None, Some(_)) => 1,
        (Some(_), None) if has_value(9) || !has_value(0) => 0,
        (Some(zero), Some(nine)) => {
            let odd_one = if with(0).count() < with(9).count() { zero } else { nine };
            return Err((odd_one.line, Cause::OffTheGrid));
        }
        _ => return Err((triples[0].line, Cause::Origin)),
    };
    let mut grid = ClassicGrid::EMPTY;
    for &Triple { line, place: [row, column], value } in triples {
        let cell = Cell::at(usize::from(row - first), usize::from(column - first));
        if std::mem::replace(&mut grid[cell], ClassicGrid::digit(value))
            .is_some_and(|before| before.get() != value)
        {
            return Err((line, Cause::CellTwice));
        }
    }
    Ok(grid)
}
