//! Hands the values of a JSON text to `node` and `object`, each with its line.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::node::{Member, Node};
use super::object;
use crate::job::Progress;
use crate::sudoku::formats::collection::Collection;
use crate::sudoku::formats::gather::{Found, Gather};
use crate::sudoku::formats::notes::{self, About};
use crate::sudoku::formats::programs::{f_puzzles, own_json};
use crate::sudoku::formats::reading::Reading;

/// Each level of nesting is parsed once more than the one above. No real file comes near this many.
const DEEPEST: usize = 16;
/// The name of an object's first member ends within this many characters.
const LONGEST_OPENING: usize = 200;

/// `None` unless the text is one JSON value. An array that JSON does not allow may be another language's.
pub fn read_document(text: &str, progress: &Progress) -> Option<Collection> {
    let value: &RawValue =
        text.trim_start().starts_with(['[', '{']).then(|| serde_json::from_str(text).ok())??;
    let mut gather = Gather::default();
    let node = Walk { text, counted: 0, line: 1, about: &mut gather.about, progress }.node(value, 0);
    match node {
        Node::Row(tokens) => {
            let member = Member::new("", 1, Node::Row(tokens));
            super::node::small_grid(&member).into_iter().for_each(|found| gather.push_line(found));
        }
        node => hand_over(node, &mut gather),
    }
    Some(gather.finish())
}

/// Whether the text starts as only JSON does: `{"name":`, perhaps in a list.
pub fn starts_object(text: &str) -> bool {
    let opening: String = text.chars().take(LONGEST_OPENING).filter(|c| !c.is_whitespace()).collect();
    let name = opening.trim_start_matches('[').strip_prefix("{\"").and_then(|rest| rest.split_once('"'));
    name.is_some_and(|(_, rest)| rest.starts_with(':'))
}

/// Reads the value that starts the text, which is at this line, and any that follow on the line where it ends. It
/// returns the length of what it has dealt with.
pub fn read_values(text: &str, line: usize, gather: &mut Gather, progress: &Progress) -> usize {
    let (mut end, mut line, mut counted) = (0, line, 0);
    loop {
        let mut values = serde_json::Deserializer::from_str(&text[end..]).into_iter::<&RawValue>();
        let mut walk = Walk { text, counted, line, about: &mut gather.about, progress };
        match values.next() {
            Some(Ok(value)) => {
                let node = walk.node(value, 0);
                (line, counted) = (walk.line, walk.counted);
                hand_over(node, gather);
                gather.separate();
            }
            Some(Err(error)) => {
                let (first_line, length) = (walk.line_at(end), end + broken_length(&text[end..]));
                // The parser may have run on into the next value before it gave up.
                let line = (first_line + error.line().saturating_sub(1))
                    .min(walk.line_at(text[..length].trim_end().len()));
                gather.push_line(Found::new(line, Err(own_json::cause(&error))));
                gather.separate();
                return length;
            }
            None => return text.len(),
        }
        end += values.byte_offset();
        end = text.len() - text[end..].trim_start_matches([' ', '\t', ',']).len();
        if !text[end..].starts_with('{') {
            return end;
        }
    }
}

/// A broken value runs up to the next line that is not indented and can start a value or a puzzle.
fn broken_length(text: &str) -> usize {
    let starts_afresh = |rest: &str| {
        let is_puzzle =
            rest.bytes().take(16).filter(|byte| byte.is_ascii_alphanumeric() || *byte == b'.').count() == 16;
        is_puzzle || rest.starts_with('{') && !text.starts_with('[')
    };
    text.match_indices('\n')
        .map(|(at, _)| at + 1)
        .find(|&at| starts_afresh(&text[at..]))
        .unwrap_or(text.len())
}

fn hand_over(node: Node, gather: &mut Gather) {
    if let Node::Grids(grids) = node {
        grids.into_iter().for_each(|found| gather.push_block(found));
    }
}

/// Visits values in the order of the text, so that lines are counted once.
struct Walk<'a> {
    text: &'a str,
    /// The place up to which lines have been counted, and the line there.
    counted: usize,
    line: usize,
    about: &'a mut About,
    progress: &'a Progress,
}

impl Walk<'_> {
    fn line_at(&mut self, place: usize) -> usize {
        if place > self.counted {
            self.line += memchr::memchr_iter(b'\n', &self.text.as_bytes()[self.counted..place]).count();
            self.counted = place;
        }
        self.line
    }

    fn line_of(&mut self, value: &RawValue) -> usize {
        self.line_at(value.get().as_ptr().addr() - self.text.as_ptr().addr())
    }

    fn members<'v>(
        &mut self,
        values: impl Iterator<Item = (&'v str, &'v RawValue)>,
        depth: usize,
    ) -> Vec<Member> {
        values
            .map(|(name, value)| Member::new(name, self.line_of(value), self.node(value, depth + 1)))
            .collect()
    }

    fn node(&mut self, value: &RawValue, depth: usize) -> Node {
        let (json, line) = (value.get(), self.line_of(value));
        let node = match json.as_bytes()[0] {
            _ if depth > DEEPEST || self.progress.proceed().is_none() => Ok(Node::Other),
            b'[' => serde_json::from_str(json).map(|items: Vec<&RawValue>| {
                Node::of_list(self.members(items.into_iter().map(|item| ("", item)), depth), line)
            }),
            b'{' => serde_json::from_str(json).map(|members| self.object(json, &members, line, depth)),
            b'"' => serde_json::from_str(json).map(|text: String| Node::of_text(&text, line)),
            b'n' => Ok(Node::Text(String::new())),
            _ => Ok(Node::of_text(json, line)),
        };
        node.unwrap_or_else(|error| Node::Grids(vec![Found::new(line, Err(own_json::cause(&error)))]))
    }

    fn object(
        &mut self,
        json: &str,
        members: &BTreeMap<String, &RawValue>,
        line: usize,
        depth: usize,
    ) -> Node {
        if let Some((record, title)) =
            own_json::read(json, members).or_else(|| f_puzzles::read_object(json, members))
        {
            let label = title.as_deref().and_then(notes::title);
            return Node::Grids(vec![Found { line, reading: record.map(Reading::Puzzle), label }]);
        }
        let mut in_order: Vec<_> = members.iter().map(|(name, value)| (name.as_str(), *value)).collect();
        in_order.sort_by_key(|(_, value)| value.get().as_ptr());
        let members = self.members(in_order.into_iter(), depth);
        object::read(members, line, self.about)
    }
}
