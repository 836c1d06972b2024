//! Finds the cells on one line: delimited, between bars, spaced or joined.

use super::Cause;
use crate::sudoku::{ClassicGrid, Digit};

/// The side of the smallest sudoku. Fewer cells are a number in a sentence, not a damaged row.
const FEWEST_CELLS: usize = 4;
/// At least this share of a row's fields are cells. The rest leaves room for a label and a slip.
const CELL_PERCENT: usize = 75;
/// A line with more fields than this is a whole grid, perhaps with cells missing, and not a row.
pub const LONGEST_ROW: usize = 60;
/// A row of nine has eight delimiters. One fewer is allowed, so that a missing cell is reported as such.
const FEWEST_DELIMITERS: usize = 7;
/// The same allowance for a row whose cells are separated by spaces or bars.
const FEWEST_SEPARATE_CELLS: usize = 8;
/// A few cells such as `17` may be typing slips. This many, with no blank anywhere, are pencil marks.
const FEWEST_MARKED_CELLS: usize = 4;
/// Before `=` or `:`, anything this long is a sentence and not the name of a variable.
const SENTENCE_LENGTH: usize = 24;
/// As in `R1:`.
const LONGEST_LABEL: usize = 3;
/// Bars around each of nine cells cut a line into this many parts, counting the two margins.
const FRAMED_PARTS: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Digit(Digit),
    /// A blank, with the character that stands for it.
    Blank(char),
    /// Nothing between two separators.
    Empty,
    /// Pencil marks, such as `239`.
    Marks,
    /// A label or a stray word, with its first odd character.
    Other(char),
}

#[derive(Clone, Debug)]
pub struct Row {
    pub fields: Vec<Field>,
}

impl Field {
    pub fn of(character: char) -> Self {
        // Full-width digits come from East Asian keyboards.
        let value = character.to_digit(10).or_else(|| (character as u32).checked_sub('０' as u32));
        match value.and_then(|value| u8::try_from(value).ok()).filter(|&value| value <= 9) {
            Some(value) => ClassicGrid::digit(value).map_or(Self::Blank('0'), Self::Digit),
            None if "–—−".contains(character) => Self::Blank('-'),
            None if "._-*xXe?·•□".contains(character) => Self::Blank(character),
            None => Self::Other(character),
        }
    }

    pub fn of_word(word: &str) -> Self {
        let word = word.trim();
        // A data frame with missing values writes whole numbers as `5.0`.
        let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| word.strip_suffix(zeros));
        let word = whole.filter(|digit| digit.len() == 1 && *digit != ".").unwrap_or(word);
        let mut characters = word.chars();
        match (characters.next(), characters.next()) {
            (None, _) => Self::Empty,
            (Some(only), None) => Self::of(only),
            _ if ["none", "null", "nil", "nan", "na", "n/a", "-1"]
                .iter()
                .any(|w| word.eq_ignore_ascii_case(w)) =>
            {
                Self::Blank('0')
            }
            _ if word.bytes().all(|b| (b'1'..=b'9').contains(&b))
                && word.as_bytes().is_sorted_by(|a, b| a < b) =>
            {
                Self::Marks
            }
            (Some(first), Some(_)) => {
                Self::Other(word.chars().find(|c| !c.is_ascii_digit()).unwrap_or(first))
            }
        }
    }

    pub fn is_cell(self) -> bool {
        !matches!(self, Self::Other(_))
    }
}

/// 81 fields as a grid.
pub fn grid(fields: &[Field]) -> Result<ClassicGrid, Cause> {
    if let Some(&Field::Other(odd)) = fields.iter().find(|field| !field.is_cell()) {
        return Err(Cause::character(odd));
    }
    match fields.len() {
        81 if fields.contains(&Field::Marks) && !are_pencil_marks(fields) => {
            Err(Cause::Doubt(super::Doubt::Columns))
        }
        81 => Ok(ClassicGrid::from_fn(|index| match fields[index] {
            Field::Digit(digit) => Some(digit),
            _ => None,
        })),
        256 => Err(Cause::Size(16)),
        found => Err(Cause::Cells { found, expected: 81 }),
    }
}

/// A pencil-mark grid has marks in every unsolved cell. One `17` among blanks is a slip of the finger.
fn are_pencil_marks(fields: &[Field]) -> bool {
    fields.iter().all(|field| matches!(field, Field::Digit(_) | Field::Marks))
        && fields.iter().filter(|&&field| field == Field::Marks).count() >= FEWEST_MARKED_CELLS
}

fn is_bar(character: char) -> bool {
    "|!¦│┃║┆┊╎".contains(character)
}

/// The fields of a line that looks like a row, even a damaged one. `None` for any other line.
pub fn parse(line: &str) -> Option<Row> {
    let line = without_code(line);
    if is_rule(&line) || is_date(&line) {
        return None;
    }
    let fields = if line.matches(is_bar).count() >= 2 { barred(&line) } else { delimited(&line) };
    let cells = fields.iter().filter(|field| field.is_cell()).count();
    let is_padded_text = cells < fields.len() && !fields.iter().any(|field| matches!(field, Field::Digit(_)));
    let is_labelled_blank_row = fields.len() == 10 && fields[1..].iter().all(|field| field.is_cell());
    let is_mostly_cells = cells >= FEWEST_CELLS && cells * 100 >= fields.len() * CELL_PERCENT;
    // A 16×16 grid writes up to seven of its digits as letters. Its rows are kept, to refuse it by its size.
    let is_row_of_sixteen = fields.len() == 16 && cells >= fields.len() / 2;
    let is_row = is_mostly_cells || is_row_of_sixteen;
    // A line such as `on 12 03 2024` has enough digits to pass for a damaged row. So a line with a word in it is
    // a row only if it has exactly nine separate cells, or is long enough to be a whole grid.
    let has_word =
        fields.windows(2).any(|pair| pair.iter().all(|f| matches!(f, Field::Other(c) if c.is_lowercase())));
    let is_row = is_row
        && (!has_word || cells == 9 && line.split_whitespace().count() >= 9 || fields.len() > LONGEST_ROW);
    (is_row && (!is_padded_text || is_labelled_blank_row && is_short_label(&line))).then_some(Row { fields })
}

fn is_short_label(line: &str) -> bool {
    line.trim_start().chars().take_while(|c| c.is_alphabetic()).count() == 1
}

/// Drops what source code puts around cells: `grid = `, brackets and quotes.
fn without_code(line: &str) -> String {
    let starts_value = |rest: &str| rest.trim_start().starts_with(['[', '{', '(', '"', '\'']);
    // Prolog ends a fact with a full stop.
    let line =
        line.trim_end_matches(' ').strip_suffix(").").filter(|fact| fact.ends_with(']')).unwrap_or(line);
    let nested = nested_arrays(line);
    let mut rest = nested.as_deref().unwrap_or(line);
    if let Some((name, value)) = rest.rsplit_once(['=', ':'])
        && name.contains(char::is_alphabetic)
        && (starts_value(value)
            || value.contains(|c: char| c.is_ascii_digit()) && name.len() < SENTENCE_LENGTH)
    {
        rest = value;
    }
    // What opens the array goes too: `np.array(`, `new int[][] {`, `vec!`.
    if let Some(open) = rest.find(['[', '{', '('])
        && rest[..open].contains(char::is_alphabetic)
    {
        rest = &rest[open..];
    }
    let is_code = rest.contains(['[', ']', '{', '}', '(', ')']) && rest.contains(',');
    let rest = rest.replace("vec!", "").replace("\\hline", "").replace(|c| "[]{}()\"'`\\".contains(c), "");
    // After a closing bracket, a comma separates rows and not cells.
    if is_code && line.trim_end().trim_end_matches([',', ';']).ends_with([']', '}', ')']) {
        return rest.trim_end().trim_end_matches([',', ';']).into();
    }
    rest
}

/// From the start of an array of rows to the end of the last one, without the names between them.
fn nested_arrays(line: &str) -> Option<String> {
    let mut brackets = [("[[", "]]"), ("{{", "}}"), ("((", "))")].into_iter();
    let (start, close) = brackets.find_map(|(open, close)| Some((line.find(open)?, close)))?;
    // In `[[u8; 9]; 9] = …` they hold a type.
    let arrays = Some(&line[start..]).filter(|arrays| !arrays.contains('='))?;
    let arrays = arrays.rfind(close).map_or(arrays, |end| &arrays[..end]);
    Some(itertools::join(arrays.split(',').filter_map(|part| part.rsplit(':').next()), ","))
}

/// Whether the line is a border, such as `+---+---+`. Dashes alone may be a row of blanks: `block` decides.
pub fn is_rule(line: &str) -> bool {
    let is_drawing = |c: char| ('\u{2500}'..='\u{257f}').contains(&c) && !is_bar(c) || "+=~".contains(c);
    let has_stroke =
        line.contains(is_drawing) || line.contains("----") && line.contains(['*', '.', ':', '|', '\'']);
    has_stroke
        && !line.contains(char::is_alphanumeric)
        && (line.contains(['-', '=', '~']) || !line.contains('.'))
}

fn is_date(line: &str) -> bool {
    let parts: Vec<&str> = line.trim().trim_end_matches([',', ';']).splitn(4, ['-', '.', '/']).collect();
    let is_year = |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_day = |part: &str| part.len() == 2 && part <= "31";
    parts.iter().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()))
        && matches!(parts[..], [a, b, c] if is_day(b) && (is_year(a) && is_day(c) || is_day(a) && is_year(c)))
}

fn delimited(line: &str) -> Vec<Field> {
    let count = |delimiter: &char| line.matches(*delimiter).count();
    let delimiter = [',', ';', '\t', '&']
        .into_iter()
        .max_by_key(count)
        .filter(|delimiter| count(delimiter) >= FEWEST_DELIMITERS);
    let separators = [',', ';', '/', '+'];
    let Some(delimiter) = delimiter else { return spaced(&line.replace(separators, " ")) };
    let parts = line.trim_end_matches(|c| c != delimiter && ",; ".contains(c)).split(delimiter);
    let fields: Vec<Field> = parts.map(Field::of_word).collect();
    if fields.iter().all(|field| field.is_cell()) && !fields.contains(&Field::Marks) {
        return fields;
    }
    // Rows of nine in one line, or one joined row in a spreadsheet's first column.
    let inner = spaced(&line.replace(separators, " "));
    let is_joined =
        inner.len() == 81 || inner.len() == 9 && fields.iter().filter(|&&f| f != Field::Empty).count() == 1;
    if is_joined && inner.iter().all(|field| field.is_cell()) { inner } else { fields }
}

/// Cells with spaces between all of them, between groups of them, or nowhere.
fn spaced(line: &str) -> Vec<Field> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let by_word: Vec<Field> = words.iter().map(|word| Field::of_word(word)).collect();
    let by_character: Vec<Field> = words.iter().flat_map(|word| word.chars()).map(Field::of).collect();
    let is_grouped = matches!(words[..], [first, ..] if by_character.len() == 81 && first.len() > 2);
    if words.len() >= FEWEST_SEPARATE_CELLS && !is_grouped {
        return by_word;
    }
    // A label such as `R1` or `1.` stands before joined cells.
    match words.split_first() {
        Some((label, rest))
            if label.len() <= LONGEST_LABEL && rest.iter().map(|w| w.chars().count()).sum::<usize>() == 9 =>
        {
            let label = Field::of_word(label.trim_end_matches(['.', ':']));
            std::iter::once(label).chain(by_character[by_character.len() - 9..].iter().copied()).collect()
        }
        _ => by_character,
    }
}

fn barred(line: &str) -> Vec<Field> {
    let mut parts: Vec<&str> = line.split(is_bar).collect();
    // A double bar is one thick bar, unless bars are all that separates the cells.
    if parts.len() > FRAMED_PARTS || parts.iter().any(|part| part.chars().count() > 1) {
        let last = parts.len() - 1;
        parts = (0..=last)
            .filter(|&at| at == 0 || at == last || !parts[at].is_empty())
            .map(|at| parts[at])
            .collect();
    }
    // Outside a frame there are only labels and other text.
    let cells = match parts[..] {
        [_, ref inner @ .., _] if inner.len() == 9 || inner.len() == 3 && is_outside(parts[0]) => inner,
        [label, ref inner @ ..] if inner.len() == 3 && is_outside(label) && !inner[2].trim().is_empty() => {
            inner
        }
        [ref inner @ .., end] if inner.len() == 3 && end.trim().is_empty() => inner,
        [start, ref inner @ .., end]
            if inner.len() > 3 && start.trim().is_empty() && end.trim().is_empty() =>
        {
            inner
        }
        _ => &parts,
    };
    match cells {
        [left, middle, right] => boxes([left, middle, right]),
        _ if cells.len() >= FEWEST_SEPARATE_CELLS
            && cells.iter().all(|part| part.trim().chars().count() < 9 || !part.contains('.')) =>
        {
            let fields: Vec<Field> = cells.iter().map(|part| Field::of_word(part)).collect();
            let all = spaced(&cells.join(" "));
            if all.len() == 81 { all } else { fields }
        }
        _ => spaced(&cells.join(" ")),
    }
}

/// Whether this text beside a frame is at most a short label.
fn is_outside(part: &str) -> bool {
    part.trim().chars().count() <= 2 && part.split_whitespace().count() <= 1
}

/// Three boxes of three cells, where a blank may be just a space.
fn boxes(parts: [&str; 3]) -> Vec<Field> {
    let written = spaced(&parts.join(" ").replace([',', ';'], " "));
    let has_blanks = written.iter().any(|field| matches!(field, Field::Blank(_) | Field::Marks));
    let width = parts[1].chars().count();
    if written.len() >= 9 || has_blanks || width < 3 {
        return written;
    }
    // The middle box has a bar on both sides, so it gives the width of all three.
    let left_width = parts[0].chars().count();
    let mut fields = vec![Field::Empty; 9];
    for (index, part) in parts.into_iter().enumerate() {
        for (offset, character) in part.chars().enumerate().filter(|(_, c)| !c.is_whitespace()) {
            let offset = if index == 0 { (offset + width).checked_sub(left_width) } else { Some(offset) };
            match offset
                .filter(|&offset| is_on_cell(offset, width))
                .map(|offset| index * 3 + offset * 3 / width)
            {
                Some(cell) if fields[cell] == Field::Empty => fields[cell] = Field::of(character),
                _ => return written,
            }
        }
    }
    fields
}

/// In a box of odd width the three cells are centred, so a digit between two of them fits neither.
fn is_on_cell(offset: usize, width: usize) -> bool {
    match width {
        5 => [0, 2, 4].contains(&offset),
        7 => [1, 3, 5].contains(&offset),
        _ => offset < width && (width.is_multiple_of(3) || width > 9),
    }
}
