//! Sets aside what source code puts around cells.

use std::borrow::Cow;

/// Before `=` or `:`, anything this long is a sentence and not the name of a variable.
const SENTENCE_LENGTH: usize = 24;
/// Each is a cell that is wrong, and not the start of a comment.
const SPREADSHEET_ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#VALEUR!"];
const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// A line's body, and its comment with the mark that opens it.
pub fn split_comment(line: &str) -> (&str, &str) {
    let opens_comment = |&at: &usize| match &line[at..=at] {
        "/" => line[at + 1..].starts_with(['/', '*']),
        "#" => {
            !SPREADSHEET_ERRORS.iter().any(|error| line[at..].starts_with(error)) && !has_hash_blanks(line)
        }
        _ => true,
    };
    let mut marks = memchr::memchr3_iter(b'#', b'%', b'/', line.as_bytes());
    line.split_at(marks.find(opens_comment).unwrap_or(line.len()))
}

/// Whether the line is a row or a whole grid such as `53##7####`.
fn has_hash_blanks(line: &str) -> bool {
    let cells = || line.chars().filter(|c| !c.is_whitespace() && !",;|".contains(*c));
    cells().all(|c| matches!(c, '#' | '1'..='9'))
        && [9, 81].contains(&cells().count())
        && cells().filter(|&c| c == '#').count() > 1
}

/// Drops `grid = `, `np.array(`, brackets and quotes. A line with only double quotes keeps them, as CSV needs them.
pub fn without_code(line: &str) -> Cow<'_, str> {
    if !line.bytes().any(|byte| {
        matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')' | b'=' | b':' | b'\'' | b'`' | b'\\')
    }) {
        return line.into();
    }
    // Prolog ends a fact with a full stop.
    let line =
        line.trim_end_matches(' ').strip_suffix(").").filter(|fact| fact.ends_with(']')).unwrap_or(line);
    let nested = nested_arrays(line);
    let value = without_opening(without_name(nested.as_deref().unwrap_or(line)));
    let is_array = value.contains(|c| OPENING.contains(&c) || CLOSING.contains(&c)) && value.contains(',');
    // Rows may follow each other with no comma between their brackets.
    let value = if is_array { value.replace("][", ",").replace("] [", ",") } else { value.into() };
    let bare = value.replace("vec!", "").replace("\\hline", "").replace(|c| "[]{}()\"'`\\".contains(c), "");
    // After a closing bracket, a comma separates rows and not cells.
    if is_array && line.trim_end().trim_end_matches([',', ';']).ends_with(CLOSING) {
        return bare.trim_end().trim_end_matches([',', ';']).to_owned().into();
    }
    bare.into()
}

/// Drops `grid = ` or `"puzzle": `.
fn without_name(line: &str) -> &str {
    let Some((name, value)) = line.rsplit_once(['=', ':']) else { return line };
    let starts_value = value.trim_start().starts_with(['[', '{', '(', '"', '\'']);
    let is_short_name = name.len() < SENTENCE_LENGTH && value.contains(|c: char| c.is_ascii_digit());
    if name.contains(char::is_alphabetic) && (starts_value || is_short_name) { value } else { line }
}

/// Drops what opens an array: `new int[][] {`, YAML's `- [`, or MiniZinc's `array2d(1..9, 1..9, [`.
fn without_opening(value: &str) -> &str {
    let after_ranges = value.find('[').filter(|_| value.trim_start().starts_with("array"));
    match after_ranges.or_else(|| value.find(OPENING)) {
        Some(open) if value[..open].contains(char::is_alphabetic) || value[..open].trim() == "-" => {
            &value[open..]
        }
        _ => value,
    }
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
