//! Cuts a line into the cells of a spreadsheet's row.

use std::cell::RefCell;
use std::io::{Cursor, SeekFrom};

use rustc_hash::FxHashMap;

/// A comma comes last, because a file parted by one of the others may have commas inside its numbers.
const DELIMITERS: [char; 3] = ['\t', ';', ','];

thread_local! {
    /// A reader for each delimiter. Making one takes longer than solving a round, so they are used again.
    static READERS: RefCell<FxHashMap<char, csv::Reader<Cursor<String>>>> = RefCell::default();
}

/// The delimiters that the line has outside quotes, the likeliest first.
pub fn delimiters(line: &str) -> impl Iterator<Item = char> {
    let outside_quotes = || line.split('"').step_by(2);
    DELIMITERS.into_iter().filter(move |&delimiter| outside_quotes().any(|part| part.contains(delimiter)))
}

/// What parts the line's cells, if anything but spaces does.
pub fn delimiter(line: &str) -> Option<char> {
    delimiters(line).next()
}

pub fn cells(line: &str) -> Vec<String> {
    cells_parted_by(delimiter(line), line)
}

/// The trimmed cells, without the empty ones at the end. With no delimiter, spaces part them.
pub fn cells_parted_by(delimiter: Option<char>, line: &str) -> Vec<String> {
    let mut cells = match delimiter {
        None if !line.contains('"') => words(line).map(String::from).collect(),
        _ => csv_record(line.trim_matches(' '), delimiter.unwrap_or(' ')),
    };
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

fn csv_record(line: &str, delimiter: char) -> Vec<String> {
    // People put a space after the delimiter, and CSV would then take the quote for part of the text.
    let line = match line.contains('"') {
        true => line.replace(&format!("{delimiter} \""), &format!("{delimiter}\"")),
        false => line.into(),
    };
    READERS.with_borrow_mut(|readers| {
        let reader = readers.entry(delimiter).or_insert_with(|| {
            let mut format = csv::ReaderBuilder::new();
            format.has_headers(false).flexible(true).delimiter(delimiter as u8).from_reader(Cursor::default())
        });
        *reader.get_mut() = Cursor::new(line);
        let mut record = csv::StringRecord::with_capacity(64, 8);
        reader
            .seek_raw(SeekFrom::Start(0), csv::Position::new())
            .and_then(|()| reader.read_record(&mut record))
            .expect("text in memory, with any number of cells");
        record.iter().map(|cell| cell.trim().into()).collect()
    })
}

/// Splits at spaces. Beside ordinary spaces, a no-break space groups thousands and so stays in its word.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let has_plain_space = text.trim().contains([' ', '\t']);
    let is_gap = move |c: char| if has_plain_space { c.is_ascii_whitespace() } else { c.is_whitespace() };
    text.split(is_gap).map(str::trim).filter(|word| !word.is_empty())
}
