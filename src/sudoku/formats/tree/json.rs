//! Hands the values of a JSON text to `list` and `object`, each with its line.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::member::{Member, Node};
use super::{list, object};
use crate::job::Progress;
use crate::sorting::sorted_by;
use crate::sudoku::formats::fault::Doubt;
use crate::sudoku::formats::names::About;
use crate::sudoku::formats::plain::PlainText;
use crate::sudoku::formats::programs::{f_puzzles, ipuz, own_json};
use crate::sudoku::formats::proposal::Proposal;

/// Each level of nesting is parsed once more than the one above. No real file comes near this many.
const DEEPEST: usize = 16;
/// The name of an object's first member ends within this many characters.
const LONGEST_OPENING: usize = 200;

/// `None` unless the text is one JSON value. An array that JSON does not allow may be another language's.
pub fn read_document(text: &str, about: &mut About, progress: &Progress) -> Option<Vec<Proposal>> {
    let value: &RawValue =
        text.trim_start().starts_with(['[', '{']).then(|| serde_json::from_str(text).ok())??;
    let member = Walk { text, counted: 0, line: 1, about, progress }.member("", value, 0);
    Some(list::small_grid(&member).map_or_else(|| member.into_grids(), |grid| vec![grid]))
}

/// Whether the text starts as only JSON does: `{"name":`, perhaps in a list.
pub fn starts_object(text: &str) -> bool {
    let opening: String = text.chars().take(LONGEST_OPENING).filter(|c| !c.is_whitespace()).collect();
    let name = opening.trim_start_matches('[').strip_prefix("{\"").and_then(|rest| rest.split_once('"'));
    name.is_some_and(|(_, rest)| rest.starts_with(':'))
}

/// Reads the value that starts the text, which is at this line, and any that follow on the line where it ends. It
/// returns the length of what it has dealt with.
pub fn read_values(text: &str, line: usize, plain: &mut PlainText, progress: &Progress) -> usize {
    let (mut end, mut line, mut counted) = (0, line, 0);
    loop {
        let mut values = serde_json::Deserializer::from_str(&text[end..]).into_iter::<&RawValue>();
        let mut walk = Walk { text, counted, line, about: &mut plain.about, progress };
        match values.next() {
            Some(Ok(value)) => {
                let member = walk.member("", value, 0);
                (line, counted) = (walk.line, walk.counted);
                if member.is_harmless() {
                    plain.take_apart(member.into_grids())
                } else {
                    plain.raise(Doubt::unread(value.get()))
                }
            }
            Some(Err(error)) => {
                let (first_line, length) = (walk.line_at(end), end + broken_length(&text[end..]));
                // The parser may have run on into the next value before it gave up.
                let line = (first_line + error.line().saturating_sub(1))
                    .min(walk.line_at(text[..length].trim_end().len()));
                plain.take_apart(vec![Proposal::named(line, Err(own_json::cause(&error)))]);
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

/// Fails to parse an object that has one of these twice, where a map would silently keep the second.
#[derive(Deserialize)]
struct RulesOnce {
    #[serde(rename = "clues")]
    _clues: Option<IgnoredAny>,
    #[serde(rename = "cages")]
    _cages: Option<IgnoredAny>,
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

    fn member(&mut self, name: &str, value: &RawValue, depth: usize) -> Member {
        let json = value.get();
        let line = self.line_at(json.as_ptr().addr() - self.text.as_ptr().addr());
        let node = match json.as_bytes()[0] {
            _ if depth > DEEPEST || self.progress.proceed().is_none() => Ok(Node::Text("…".into())),
            b'[' => serde_json::from_str(json).map(|items: Vec<&RawValue>| {
                list::read(items.into_iter().map(|item| self.member("", item, depth + 1)).collect(), line)
            }),
            b'{' => self.object(json, line, depth),
            b'"' => serde_json::from_str(json).map(|text: String| Node::of_text(&text, line)),
            b'n' => Ok(Node::Text(String::new())),
            _ => Ok(Node::of_text(json, line)),
        };
        let broken = |error| Node::Grids(vec![Proposal::named(line, Err(own_json::cause(&error)))]);
        Member { name: name.into(), line, node: node.unwrap_or_else(broken) }
    }

    fn object(&mut self, json: &str, line: usize, depth: usize) -> serde_json::Result<Node> {
        let members: BTreeMap<String, &RawValue> = serde_json::from_str(json)?;
        let has = |name: &str| members.contains_key(name);
        // In a large file of another program, `clues` may be the givens of each puzzle.
        let may_have_our_clues = members.get("clues").is_some_and(|clues| clues.get().contains("\"rule\""));
        if has("size") && (has("givens") || has("grid")) || has("kind") || may_have_our_clues {
            serde_json::from_str::<RulesOnce>(json)?;
            let object: Map<String, Value> = serde_json::from_str(json)?;
            let readers = [own_json::read, f_puzzles::read_object, ipuz::read];
            if let Some(puzzle) = readers.iter().find_map(|read| read(line, &object)) {
                return Ok(Node::Grids(vec![puzzle]));
            }
        }
        let in_order =
            sorted_by(members.iter().collect(), &|(_, a), (_, b)| a.get().as_ptr().cmp(&b.get().as_ptr()));
        let members = in_order.into_iter().map(|(name, value)| self.member(name, value, depth + 1)).collect();
        Ok(object::read(members, line, self.about))
    }
}
