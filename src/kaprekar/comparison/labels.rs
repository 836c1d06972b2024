//! Gives each number of a line its column, from the words around it and otherwise from its place.

use super::column::{Column, words};
use super::field::{Field, whole_number};
use super::reading::{CountPlace, Reading};
use super::row::{Origin, Row};
use crate::kaprekar::{Number, Size, Zeros};

const TALLIED: [&str; 7] = ["nombres", "departs", "valeurs", "cas", "numbers", "starts", "values"];

/// More numbers than we can tell apart.
pub struct Unclear;

#[derive(Clone, Copy)]
struct Labelled<'a> {
    text: &'a str,
    column: Option<Column>,
}

/// The fields, less the line's own number in `12) 634 297`, and the repeated start in `634: K(634) = 297`.
pub fn without_asides(mut fields: Vec<Field<'_>>) -> Vec<Field<'_>> {
    if let [first, _, _, ..] = fields[..] {
        let is_marked =
            first.before.trim().is_empty() && [") ", ". "].iter().any(|mark| first.after.starts_with(mark));
        let names = ["ligne", "line", "test", "essai", "cas", "case", "solution"];
        if is_marked || words(first.before).any(|word| names.contains(&word.as_str())) {
            fields.remove(0);
        }
    }
    let is_argument = |field: &Field| field.before.ends_with('(') && field.after.starts_with(')');
    let mut place = 1;
    while place + 1 < fields.len() {
        let is_repeat = is_argument(&fields[place]) && fields[place].text == fields[0].text;
        if is_repeat && Column::named_in(fields[place].before).is_some() {
            let repeat = fields.remove(place);
            fields[place].before = repeat.before;
        }
        place += 1;
    }
    fields
}

/// The fields of `Il faut 6 étapes pour 100`, with the start moved to the front, where it usually is.
pub fn with_start_first(mut fields: Vec<Field<'_>>) -> Vec<Field<'_>> {
    let unit_length = steps_unit_length(&fields[0]);
    if unit_length == 0 {
        return fields;
    }

    let label = |place: usize| {
        fields[place].before.get(if place == 1 { unit_length } else { 0 }..).unwrap_or_default()
    };
    // In `6 étapes pour 51 nombres`, the 51 counts starts and is none.
    let is_a_tally =
        |field: &Field| words(field.after).next().is_some_and(|word| TALLIED.contains(&word.as_str()));
    let is_start = |&place: &usize| {
        matches!(Column::named_in(label(place)), None | Some(Column::Start)) && !is_a_tally(&fields[place])
    };
    if let Some(place) = (1..fields.len()).find(is_start) {
        let start = Field { before: label(place), ..fields[place] };
        fields.remove(place);
        fields.insert(0, start);
    }
    fields
}

/// The rows that a line holds: one, or one for each link if the program `prints_sequences`.
pub fn rows(
    line: usize,
    fields: &[Field],
    size: Size,
    prints_sequences: bool,
    reading: Reading,
) -> Result<Vec<Row>, Unclear> {
    let mut labelled = labelled(fields);
    let mut row = Row::new(line);
    if labelled.len() > fields.len() {
        row.origin = Origin::Subtraction;
    }
    if let (Reading::Counted(place), true) = (reading, prints_sequences) {
        label_count(&mut labelled, place);
    }

    let mut loose = Vec::new();
    for Labelled { text, column } in labelled {
        match column {
            Some(column) if !row.has(column) => row.set(column, text, size.base),
            _ => loose.push(text),
        }
    }

    if prints_sequences && !row.has(Column::Next) {
        // A sequence may begin by repeating its start, as in `634: [634, 297, …]`.
        let repeats_start = loose.len() > 1 && loose[0] == fields[0].text;
        return Ok(links(row, &loose[usize::from(repeats_start)..], size));
    }

    let is_sorted = |text: &&str| has_same_digits(text, fields[0].text, size);
    let is_whole_table = loose.len() > 2 && loose[..2].iter().any(is_sorted);
    let order: &[Column] = match &reading {
        Reading::Columns(order) => order,
        _ if is_whole_table => &Column::ALL,
        _ => &[Column::Next, Column::Steps],
    };
    let free: Vec<Column> = order.iter().copied().filter(|&column| !row.has(column)).collect();
    if loose.len() > free.len() {
        return Err(Unclear);
    }
    free.into_iter().zip(loose).for_each(|(column, text)| row.set(column, text, size.base));
    Ok(vec![row])
}

/// Takes the number at this place of a sequence's line for its steps, unless a name says otherwise.
fn label_count(labelled: &mut [Labelled], place: CountPlace) {
    if labelled.iter().any(|field| field.column == Some(Column::Steps)) {
        return;
    }
    match (place, labelled) {
        (CountPlace::First, [count, start @ Labelled { column: None, .. }, ..]) => {
            (count.column, start.column) = (Some(Column::Steps), Some(Column::Start));
        }
        (CountPlace::AfterStart, [_, count, ..]) | (CountPlace::Last, [_, .., count]) => {
            count.column.get_or_insert(Column::Steps);
        }
        _ => {}
    }
}

fn links(mut first: Row, later: &[&str], size: Size) -> Vec<Row> {
    if let Some(next) = later.first() {
        first.set(Column::Next, next, size.base);
    }
    let link = |pair: &[&str]| {
        let mut row = Row::new(first.line);
        row.origin = Origin::Link;
        row.set(Column::Start, pair[0], size.base);
        row.set(Column::Next, pair[1], size.base);
        row
    };
    std::iter::once(first).chain(later.windows(2).map(link)).collect()
}

/// Whether the line is a whole sequence, such as `634 -> 297 -> 693 -> 594`.
pub fn is_a_sequence(fields: &[Field], size: Size) -> bool {
    let numbers: Vec<Option<Number>> = fields.iter().take(6).map(|field| number(field.text, size)).collect();
    let leads_to = |pair: &[Option<Number>]| match pair {
        [Some(before), Some(after)] => !after.is_zero() && before.next(Zeros::Kept) == *after,
        _ => false,
    };
    numbers.windows(4).any(|four| four.windows(2).all(leads_to))
}

/// The number that a text spells, if it is one of the starts.
pub fn number(text: &str, size: Size) -> Option<Number> {
    let value = u128::try_from(whole_number(text, size.base.get())?).ok()?;
    (value < size.all_starts()).then(|| size.start(value))
}

fn has_same_digits(text: &str, other: &str, size: Size) -> bool {
    let sorted = |text| number(text, size).map(|number| number.subtraction().rising);
    sorted(text).is_some_and(|digits| Some(digits) == sorted(other))
}

fn labelled<'a>(fields: &[Field<'a>]) -> Vec<Labelled<'a>> {
    let mut labelled = Vec::with_capacity(fields.len());
    let mut unit = "";
    for field in fields {
        let before = field.before.strip_prefix(unit).unwrap_or(field.before);
        unit = &field.after[..steps_unit_length(field)];
        let column = if !unit.is_empty() { Some(Column::Steps) } else { Column::named_in(before) };
        labelled.push(Labelled { text: field.text, column });
    }

    // In `643 - 346 = 297` the signs are the labels.
    let is_subtraction =
        |three: &[Field]| ["-", "−", "–"].contains(&three[1].before.trim()) && three[2].before.trim() == "=";
    if let Some(place) = fields.windows(3).position(is_subtraction) {
        let columns = [Column::Largest, Column::Smallest, Column::Next];
        labelled[place..].iter_mut().zip(columns).for_each(|(field, column)| field.column = Some(column));
        if place == 0 {
            labelled.insert(0, Labelled { text: fields[0].text, column: Some(Column::Start) });
        }
    }

    // The start comes first unless it is named. In `K(634) = 297` or `steps for 634: 4`, the name is the next number's.
    let is_start_named = labelled.iter().any(|field| field.column == Some(Column::Start));
    let first_is_named = fields[0].before.trim_end_matches([' ', '"', '\'']).ends_with([':', '=']);
    if !(is_start_named && first_is_named)
        && let [first, second, ..] = &mut labelled[..]
    {
        let name = first.column.replace(Column::Start).filter(|&name| name != Column::Start);
        second.column = second.column.filter(|&column| column != Column::Start).or(name);
    }
    labelled
}

/// The length of ` étapes` after the 4 of `4 étapes`, or 0. In `297 étapes: 4` that word is the next number's.
fn steps_unit_length(field: &Field) -> usize {
    let unit = field.after.trim_start();
    let (word, rest) = unit.split_at(unit.find(|c: char| !c.is_alphabetic()).unwrap_or(unit.len()));
    if word.is_empty() || Column::named_in(word) != Some(Column::Steps) {
        return 0;
    }
    let leads_to_a_number =
        rest.trim_start_matches([' ', ':', '=']).starts_with(|c: char| c.is_ascii_digit());
    let is_a_duration = words(field.before)
        .last()
        .is_some_and(|word| ["en", "in", "apres", "after"].contains(&word.as_str()));
    if leads_to_a_number && !is_a_duration { 0 } else { field.after.len() - rest.len() }
}
