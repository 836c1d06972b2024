//! What is wrong with a config or theme file, and where.

use std::ops::Range;

use toml_edit::Document;

use super::expected::Expected;
use super::keys::Clash;
use crate::files::FileError;

#[derive(Debug)]
pub enum Problem {
    File(FileError),
    TooLarge,
    /// Not TOML.
    Syntax,
    /// A table or key that does not exist, with the names that could stand there.
    Unknown(Vec<String>),
    Expected(Expected),
    Clash(Clash),
}

#[derive(Debug)]
pub struct ConfigError {
    /// The line, from 1, and the key; or the line's text, where no key can be made out.
    pub place: Option<(usize, String)>,
    pub problem: Problem,
}

/// The number of the line where a span starts, and that line.
fn line_of(text: &str, span: Option<Range<usize>>) -> (usize, &str) {
    let before = &text.as_bytes()[..span.map_or(0, |span| span.start).min(text.trim_end().len())];
    let index = memchr::memchr_iter(b'\n', before).count();
    (index + 1, text.lines().nth(index).unwrap_or_default())
}

impl ConfigError {
    /// A problem with the whole file, at no one line.
    pub fn whole(problem: Problem) -> Self {
        Self { place: None, problem }
    }

    pub fn syntax(text: &str, span: Option<Range<usize>>) -> Self {
        let (number, line) = line_of(text, span);
        Self { place: Some((number, line.trim().chars().take(60).collect())), problem: Problem::Syntax }
    }

    /// A problem at the key that `path` leads to, such as `["ui", "theme"]`.
    pub fn at(document: &Document<&str>, path: &[&str], problem: Problem) -> Self {
        let (mut item, mut span) = (document.as_item(), None);
        for name in path {
            if let Some((key, inner)) = item.as_table_like().and_then(|table| table.get_key_value(name)) {
                (item, span) = (inner, key.span().or(span));
            }
        }
        Self { place: Some((line_of(document.raw(), span).0, path.join("."))), problem }
    }
}
