//! Reads a file of rounds, one to a line.

use std::borrow::Cow;

use itertools::Itertools;

use super::cells::{cells, delimiter};
use super::doubts::{self, TargetPlace};
use super::header::Header;
use super::line::{as_written, from_cells, is_bare};
use super::{json, names, numbers};
use crate::compte::rules::{Draw, DrawError, USUAL_TARGETS};
use crate::text;

/// A line that should hold a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundLine {
    /// Counted from 1.
    pub number: usize,
    pub draw: Result<Draw, DrawError>,
}

/// A line of the file, and what it has been read as so far.
struct RoundRow<'a> {
    text: &'a str,
    round: RoundLine,
}

/// Every line but for comments, empty rows, headers, the titles above the first header, and rows of totals.
pub fn read_rounds(text: &str) -> Vec<RoundLine> {
    if let Some(objects) = json::objects(text) {
        return objects
            .into_iter()
            .map(|(number, object)| RoundLine { number, draw: json::draw(object) })
            .collect();
    }
    let records = records(text);
    let lines = records.iter().map(|(number, line)| (*number, without_comment(line)));
    // A spreadsheet may name its delimiter in a first line, `sep=;`, and pasted text may keep its Markdown fence.
    let is_content = |line: &str| {
        line.contains(char::is_alphanumeric) && !line.starts_with("sep=") && !line.starts_with("```")
    };
    let lines = lines.filter(|(_, line)| is_content(line)).collect_vec();
    let read_header = |(at, &(_, line)): (usize, &(usize, &str))| Some((at, header_in(line)?));
    let headers = lines.iter().enumerate().filter_map(read_header).collect_vec();
    let end_before = |header: usize| headers.get(header).map_or(lines.len(), |&(at, _)| at);

    let mut rows = without_header(&lines[..end_before(0)]);
    let are_titles = !headers.is_empty() && rows.iter().all(|row| row.round.draw.is_err());
    if are_titles {
        rows.clear();
    }
    leave_out_totals(&mut rows, cells);
    doubt_targets(&mut rows);
    for (nth, (at, header)) in headers.iter().enumerate() {
        rows.extend(under_header(header, &lines[at + 1..end_before(nth + 1)]));
    }
    rows.into_iter().map(|row| row.round).collect()
}

fn header_in(line: &str) -> Option<Header> {
    if json::is_object(line) { None } else { Header::read(line) }
}

/// The lines with their numbers. A spreadsheet's cell may hold line breaks between its quotes, and such a row is
/// joined into one line. A quote that never closes at the end of a cell joins nothing.
fn records(text: &str) -> Vec<(usize, Cow<'_, str>)> {
    let lines = text::lines(text).collect_vec();
    let is_odd = |line: &str| line.contains('"') && line.matches('"').count() % 2 == 1;
    let is_edge = |beside: Option<char>| beside.is_none_or(|c| [',', ';', '\t'].contains(&c));
    let opens = |line: &str| line.match_indices('"').any(|(at, _)| is_edge(line[..at].chars().next_back()));
    let closes = |line: &str| line.match_indices('"').any(|(at, _)| is_edge(line[at + 1..].chars().next()));
    let (mut records, mut first) = (Vec::with_capacity(lines.len()), 0);
    while let Some(&line) = lines.get(first) {
        let last = (is_odd(line) && opens(line))
            .then(|| (first + 1..lines.len()).find(|&at| is_odd(lines[at])))
            .flatten()
            .filter(|&at| closes(lines[at]));
        records.push((first + 1, last.map_or(line.into(), |last| lines[first..=last].join(" ").into())));
        first = last.unwrap_or(first) + 1;
    }
    records
}

/// Cuts a line at a `#` that is outside quotes, unless that begins a spreadsheet's error such as `#N/A` or `#REF!`.
/// Those stay, so that the line is refused and not read with a tile missing. So does a `#` in a cell that has others
/// after it, as in `#;target;tiles` or `Round #1;118;100;10;4`.
fn without_comment(line: &str) -> &str {
    let is_outside_quotes = |&at: &usize| line[..at].matches('"').count().is_multiple_of(2);
    let Some(at) = line.find('#').filter(is_outside_quotes) else { return line };
    let (before, after) = (&line[..at], &line[at + 1..]);
    let word = after.split([' ', '\t', ',', ';', '"']).next().unwrap_or_default();
    let is_error = word == "N/A" || (word.ends_with(['!', '?']) && !word.contains(char::is_lowercase));
    let is_column = after.starts_with(['\t', ',', ';']) && Header::read(line).is_some();
    let is_in_name = before.trim_end().ends_with(char::is_alphabetic)
        && word.parse::<u32>().is_ok()
        && after[word.len()..].starts_with(['\t', ',', ';']);
    if is_error || is_column || is_in_name { line } else { before }
}

fn under_header<'a>(header: &Header, lines: &[(usize, &'a str)]) -> Vec<RoundRow<'a>> {
    let read = |&(number, text): &(usize, &'a str)| {
        let draw = if json::is_object(text) { json::draw(text) } else { header.draw(text) };
        RoundRow { text, round: RoundLine { number, draw } }
    };
    let mut rows = lines.iter().map(read).collect_vec();
    leave_out_totals(&mut rows, |line| header.cells(line));
    rows
}

fn without_header<'a>(lines: &[(usize, &'a str)]) -> Vec<RoundRow<'a>> {
    let margins = empty_columns(lines.iter().map(|&(_, line)| line));
    let read = |&(number, text): &(usize, &'a str)| {
        let draw = if margins.is_empty() {
            as_written(text)
        } else {
            from_cells(&without_columns(cells(text), &margins))
        };
        RoundRow { text, round: RoundLine { number, draw } }
    };
    lines.iter().map(read).collect()
}

fn draws<'a>(rows: &'a [RoundRow]) -> Vec<&'a Draw> {
    rows.iter().filter_map(|row| row.round.draw.as_ref().ok()).collect()
}

/// Takes out the rows that say that they sum up those above. A last row that adds them up without saying so could
/// be a round by chance, so it is refused.
fn leave_out_totals(rows: &mut Vec<RoundRow>, cells: impl Fn(&str) -> Vec<String>) {
    let (mut count, mut sum) = (0, 0);
    rows.retain(|row| {
        let may_have_label = count > 0
            && row.text.contains(char::is_alphabetic)
            && delimiter(row.text).is_some()
            && !json::is_object(row.text);
        let labels = if may_have_label { cells(row.text) } else { Vec::new() };
        let target = row.round.draw.as_ref().ok().map(Draw::target);
        // "Average" is also a level, so the row must hold the mean, rounded or not.
        let is_mean = target.is_none_or(|target| count > 1 && (target * count).abs_diff(sum) < count);
        let is_summary =
            labels.iter().any(|cell| names::is_total(cell) || (is_mean && names::is_average(cell)));
        if let Some(target) = target.filter(|_| !is_summary) {
            (count, sum) = (count + 1, sum + target);
        }
        !is_summary
    });
    if doubts::ends_with_sums(&draws(rows))
        && let Some(last) = rows.iter_mut().rfind(|row| row.round.draw.is_ok())
        && delimiter(last.text).is_some()
        && !json::is_object(last.text)
    {
        last.round.draw = Err(DrawError::Sums);
    }
}

/// Refuses those rows with no header whose first number may not be their target.
fn doubt_targets(rows: &mut [RoundRow]) {
    let unknown_header = unknown_header(rows);
    let draws = draws(rows);
    let is_numbered = doubts::are_numbered(&draws);
    let is_likelier = |place: &TargetPlace| {
        2 * draws.iter().filter(|draw| place.has_likelier_target(draw)).count() >= draws.len()
    };
    let likelier_place = TargetPlace::BOTH.into_iter().find(is_likelier);
    for row in rows {
        let Ok(draw) = &row.round.draw else { continue };
        let doubt = match (&unknown_header, likelier_place) {
            (Some(header), _) => Some(DrawError::Header(header.clone())),
            _ if is_numbered => Some(DrawError::Numbered),
            (_, Some(place)) if !doubts::has_plain_target(draw) => Some(place.doubt(draw)),
            _ => doubts::television_order(draw),
        };
        let Some(doubt) = doubt else { continue };
        let is_open_to_doubt = match doubt {
            DrawError::Header(_) => true,
            // In `2: 952 25 50`, the colon follows the number of the row.
            DrawError::Numbered if row.text.trim_start().starts_with(&format!("{}:", draw.target())) => {
                TargetPlace::BOTH.into_iter().any(|place| place.has_likelier_target(draw))
            }
            _ => is_bare(row.text),
        };
        if is_open_to_doubt {
            row.round.draw = Err(doubt);
        }
    }
}

/// The line of names just above the first round, if it is laid out as a header and does not begin with the target.
/// The rows below it cannot be read without knowing its columns. It gets the same fault as they do.
fn unknown_header(rows: &mut [RoundRow]) -> Option<String> {
    let first_round = rows.iter().position(|row| row.round.draw.is_ok())?;
    let (above, below) = (rows[first_round.checked_sub(1)?].text, rows[first_round].text);
    let names = cells(above);
    let is_name = |cell: &String| cell.is_empty() || cell.starts_with(|c: char| c.is_alphabetic());
    // A single name may stand above all the tiles. But `Numbers round` above `899 3 5 8` is only a title.
    let has_plain_target = rows[first_round].round.draw.as_ref().is_ok_and(doubts::has_plain_target);
    let names_tiles =
        names.iter().any(|name| names::is_tiles(name)) && (delimiter(above).is_some() || !has_plain_target);
    let is_laid_out_alike =
        delimiter(above) == delimiter(below) && (names_tiles || names.len() == cells(below).len());
    let is_header =
        names.len() > 1 && names.iter().all(is_name) && is_laid_out_alike && !json::is_object(below);
    if !is_header || names::is_target(&names[0]) {
        return None;
    }
    let quoted = numbers::quote(above);
    rows[first_round - 1].round.draw = Err(DrawError::Header(quoted.clone()));
    Some(quoted)
}

/// The columns that a spreadsheet left empty for its looks: those that are empty on every line.
///
/// A first column could also be targets that are missing, so it counts only if the next one holds a number too
/// large for a usual tile. Any other column needs two lines to tell it from a missing tile.
fn empty_columns<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Vec<usize> {
    let rows = lines.map(cells);
    let Some(first_row) = rows.clone().next() else { return Vec::new() };
    let mut empty: Vec<usize> = (0..first_row.len()).filter(|&at| first_row[at].is_empty()).collect();
    for row in rows.clone() {
        empty.retain(|&at| row.get(at).is_none_or(|cell| cell.is_empty()));
        if empty.is_empty() {
            return empty;
        }
    }
    // How many columns are empty at the left edge.
    let indent = (0..).zip(&empty).take_while(|(at, column)| at == *column).count();
    let is_target =
        |cell: &String| numbers::target(cell).is_ok_and(|target| target >= *USUAL_TARGETS.start());
    if indent > 0 && !rows.clone().any(|row| row.get(indent).is_some_and(is_target)) {
        return Vec::new();
    }
    if rows.count() == 1 {
        empty.truncate(indent);
    }
    empty
}

/// `columns` are in order.
fn without_columns(cells: Vec<String>, columns: &[usize]) -> Vec<String> {
    (0..).zip(cells).filter(|(at, _)| columns.binary_search(at).is_err()).map(|(_, cell)| cell).collect()
}
