//! Hands the elements of an XML text to `node` and `object`, each with its line.

use itertools::Itertools;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::node::{Member, Node};
use super::object;
use crate::job::Progress;
use crate::sudoku::formats::collection::Collection;
use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::gather::{Found, Gather};
use crate::sudoku::formats::notes::{self, About};
use crate::sudoku::formats::programs::open_sudoku;
use crate::sudoku::formats::reading::Reading;

/// No real file nests its elements nearly so deep, and each open one takes memory.
const DEEPEST: usize = 256;

/// An element whose end has not been reached.
#[derive(Default)]
struct Element {
    name: String,
    line: usize,
    /// With its entities still escaped.
    text: String,
    /// Its attributes, then the elements in it.
    members: Vec<Member>,
}

/// `None` for a text that is not XML.
pub fn read(text: &str, progress: &Progress) -> Option<Collection> {
    let start = text.trim_start().strip_prefix('<')?;
    if start.starts_with("?php") || !start.starts_with(|c: char| c.is_alphabetic() || "?!".contains(c)) {
        return None;
    }
    let (mut reader, mut gather) = (Reader::from_str(text), Gather::default());
    let mut open = vec![Element { line: 1, ..Element::default() }];
    let (mut line, mut counted) = (1, 0);
    let is_whole = loop {
        let place = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..place]).count();
        progress.advance((place - std::mem::replace(&mut counted, place)) as u64);
        let (depth, inner) = (open.len(), open.last_mut()?);
        match reader.read_event() {
            _ if depth > DEEPEST || progress.proceed().is_none() => break false,
            Ok(Event::Start(tag)) if let Some(element) = Element::of(&tag, line) => open.push(element),
            Ok(Event::Empty(tag)) if let Some(element) = Element::of(&tag, line) => {
                inner.members.push(element.close(&mut gather.about))
            }
            Ok(Event::End(_)) if depth > 1 => {
                let member = open.pop()?.close(&mut gather.about);
                open.last_mut()?.members.push(member);
            }
            Ok(Event::Text(words)) => inner.text.push_str(words.as_ref()),
            Ok(Event::CData(words)) => inner.text.push_str(words.as_ref()),
            Ok(Event::GeneralRef(name)) => inner.text.push_str(&format!("&{};", name.as_ref() as &str)),
            Ok(Event::Eof) => break depth == 1,
            Ok(Event::Start(_) | Event::Empty(_) | Event::End(_)) | Err(_) => break false,
            Ok(_) => {}
        }
    };
    // Of a broken text, the puzzles that were whole before the break are kept.
    let members = match is_whole {
        true => vec![open.pop()?.close(&mut gather.about)],
        false => open
            .into_iter()
            .flat_map(|element| element.members)
            .filter(|member| !notes::names_solution(&member.name))
            .collect(),
    };
    for member in members {
        if let Node::Grids(grids) = member.node {
            grids.into_iter().for_each(|found| gather.push_block(found));
        }
    }
    if !is_whole {
        gather.push_line(Found::new(line, Err(Cause::Xml)));
    }
    Some(gather.finish())
}

impl Element {
    fn of(tag: &BytesStart, line: usize) -> Option<Self> {
        let mut members = Vec::new();
        for attribute in tag.attributes() {
            let attribute = attribute.ok()?;
            let value = unescape(&attribute.value).ok()?;
            let node = match open_sudoku::read(&value) {
                Some(record) => Node::Grids(vec![Found::new(line, record.map(Reading::Puzzle))]),
                None => Node::of_text(&value, line),
            };
            members.push(Member::new(attribute.key.as_ref(), line, node));
        }
        Some(Self { name: tag.name().as_ref().to_string(), line, text: String::new(), members })
    }

    fn close(self, about: &mut About) -> Member {
        let Self { name, line, text, mut members } = self;
        let text = unescape(&text.replace("&nbsp;", " ")).map_or(text.clone(), String::from);
        if members.is_empty() {
            return Member::new(&name, line, Node::of_text(&text, line));
        }
        if !text.trim().is_empty() {
            members.push(Member::new("", line, Node::of_text(&text, line)));
        }
        // The elements that share a name are a list.
        let names: Vec<String> = members.iter().map(|member| &member.name).unique().cloned().collect();
        let mut groups = members.into_iter().into_group_map_by(|member| member.name.clone());
        let list = |name: String| {
            let mut items = groups.remove(&name)?;
            let line = items.first()?.line;
            if items.len() == 1 {
                items.pop()
            } else {
                Some(Member { name, line, node: Node::of_list(items, line) })
            }
        };
        Member::new(&name, line, object::read(names.into_iter().filter_map(list).collect(), line, about))
    }
}
