//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::row::{self, Field};
use super::{Cause, Collection, Entry};
use crate::job::Progress;
use crate::sudoku::ClassicGrid;

/// `None` for a text that is not XML with games in it.
pub fn read(text: &str, progress: &Progress) -> Option<Collection> {
    if !text.trim_start().starts_with('<') {
        return None;
    }
    let (mut reader, mut collection) = (Reader::from_str(text), Collection::default());
    let (mut line, mut counted, mut depth) = (1, 0, 0);
    while progress.proceed().is_some() {
        let start = reader.buffer_position() as usize;
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..start]).count();
        progress.advance((start - counted) as u64);
        counted = start;
        let event = reader.read_event();
        depth +=
            i64::from(matches!(event, Ok(Event::Start(_)))) - i64::from(matches!(event, Ok(Event::End(_))));
        match event {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.name().as_ref() == "game" => {
                let grid = attribute(&tag, "data").ok_or(Cause::Xml).and_then(|data| givens(&data));
                collection.entries.push(Entry::new(line, grid));
            }
            Ok(Event::Start(tag)) => {
                let rest = &text[reader.buffer_position() as usize..];
                let words = attribute(&tag, "name").map(|name| ("name".into(), name)).or_else(|| {
                    Some((
                        tag.name().as_ref().to_string(),
                        unescape(rest.split('<').next()?).ok()?.into_owned(),
                    ))
                });
                if let Some((key, value)) = words.filter(|_| collection.entries.is_empty()) {
                    collection.about.set(&key, &value);
                }
            }
            Ok(Event::Eof) if depth == 0 => break,
            Ok(Event::Eof) | Err(_) => {
                if !collection.entries.is_empty() {
                    collection.entries.push(Entry::new(line, Err(Cause::Xml)));
                }
                break;
            }
            Ok(_) => {}
        }
    }
    (!collection.entries.is_empty()).then_some(collection)
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

/// 81 characters; or, from a backup, a version and then `value|notes|editable|` for each cell.
fn givens(data: &str) -> Result<ClassicGrid, Cause> {
    let fields: Vec<Field> = match data.strip_prefix("version:") {
        None => data.chars().filter(|c| !c.is_whitespace()).map(Field::of).collect(),
        Some(rest) => {
            let parts: Vec<&str> =
                rest.trim_start().trim_start_matches(char::is_numeric).split('|').collect();
            let field = |cell: &[&str]| match cell[0].trim().parse() {
                Ok(value) if cell[2].trim() == "0" => Field::of(value),
                Ok(_) => Field::Empty,
                Err(_) => Field::Other('|'),
            };
            parts.chunks_exact(3).map(field).collect()
        }
    };
    row::grid(&fields)
}
