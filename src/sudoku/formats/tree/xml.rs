//! Hands the elements of an XML text to `list` and `object`, each with its line.

use itertools::Itertools;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::member::{Member, Node};
use super::{list, object};
use crate::job::Progress;
use crate::sudoku::formats::fault::{Cause, Doubt};
use crate::sudoku::formats::names::{About, Meaning};
use crate::sudoku::formats::programs::{k_sudoku, open_sudoku};
use crate::sudoku::formats::proposal::Proposal;

/// No real file nests its elements nearly so deep, and each open one takes memory.
const DEEPEST: usize = 256;

/// Whose file it is, by the name of its root.
#[derive(Clone, Copy, PartialEq)]
enum Program {
    OpenSudoku,
    KSudoku,
    Any,
}

impl Program {
    fn of(root: &str) -> Self {
        match root {
            "opensudoku" => Self::OpenSudoku,
            "ksudoku" => Self::KSudoku,
            _ => Self::Any,
        }
    }
}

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
pub fn read(text: &str, about: &mut About, progress: &Progress) -> Option<Vec<Proposal>> {
    let start = text.trim_start().strip_prefix('<')?;
    if start.starts_with("?php") || !start.starts_with(|c: char| c.is_alphabetic() || "?!".contains(c)) {
        return None;
    }
    let mut reader = Reader::from_str(text);
    let mut open = vec![Element { line: 1, ..Element::default() }];
    let (mut line, mut counted) = (1, 0);
    let is_whole = loop {
        let place = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..place]).count();
        progress.advance((place - std::mem::replace(&mut counted, place)) as u64);
        let program = open.get(1).map_or(Program::Any, |root| Program::of(&root.name));
        let (depth, inner) = (open.len(), open.last_mut()?);
        match reader.read_event() {
            _ if depth > DEEPEST || progress.proceed().is_none() => break false,
            Ok(Event::Start(tag)) if let Some(element) = Element::of(&tag, line) => open.push(element),
            Ok(Event::Empty(tag)) if let Some(element) = Element::of(&tag, line) => {
                inner.members.push(element.close(program, about))
            }
            Ok(Event::End(_)) if depth > 1 => {
                let member = open.pop()?.close(program, about);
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
    let program = open.get(1).map_or(Program::Any, |root| Program::of(&root.name));
    let (mut members, broken) = (open.into_iter().flat_map(|element| element.members), Err(Cause::Xml));
    if is_whole {
        let root = members.find(Member::has_grids);
        // The root may have any name, unless that could be a rule's.
        let is_known = |root: &Member| Program::of(&root.name) != Program::Any;
        let node =
            root.map(|root| if is_known(&root) { root.node } else { object::read(vec![root], 1, about) });
        return Some(
            node.map(|node| Member { name: String::new(), line, node }.into_grids()).unwrap_or_default(),
        );
    }
    // Of a broken text, the puzzles that were whole before the break are kept. Their rules may have come after it.
    let whole = members.filter(|member| member.meaning() != Meaning::Solution).flat_map(Member::into_grids);
    let mut puzzles: Vec<Proposal> = whole.collect();
    if let Some(last) = puzzles.last_mut().filter(|_| program == Program::Any) {
        last.raise(Doubt::unread(&text[counted..]));
    }
    puzzles.push(Proposal::named(line, broken));
    Some(puzzles)
}

impl Element {
    fn of(tag: &BytesStart, line: usize) -> Option<Self> {
        let mut members = Vec::new();
        for attribute in tag.attributes() {
            let attribute = attribute.ok()?;
            let value = unescape(&attribute.value).ok()?;
            let node = match open_sudoku::read(&value) {
                Some(reading) => Node::Grids(vec![Proposal::named(line, reading)]),
                None => Node::of_text(&value, line),
            };
            members.push(Member { name: attribute.key.as_ref().into(), line, node });
        }
        Some(Self { name: tag.name().as_ref().to_string(), line, text: String::new(), members })
    }

    fn close(self, program: Program, about: &mut About) -> Member {
        let Self { name, line, text, mut members } = self;
        let text = unescape(&text.replace("&nbsp;", " ")).map_or(text.clone(), String::from);
        if members.is_empty() {
            let node =
                if program == Program::KSudoku { Node::Text(text) } else { Node::of_text(&text, line) };
            return Member { name, line, node };
        }
        if !text.trim().is_empty() {
            members.push(Member { name: String::new(), line, node: Node::of_text(&text, line) });
        }
        match program {
            Program::OpenSudoku => {
                members.retain(|member| open_sudoku::FIELDS.contains(&member.name.as_str()))
            }
            Program::KSudoku if let Some(puzzle) = k_sudoku_puzzle(&members) => {
                return Member { name, line, node: Node::Grids(vec![puzzle]) };
            }
            Program::KSudoku if name != "graph" => members.retain(Member::has_grids),
            _ => {}
        }
        // The elements that share a name are a list.
        let names: Vec<String> = members.iter().map(|member| &member.name).unique().cloned().collect();
        let mut groups = members.into_iter().into_group_map_by(|member| member.name.clone());
        let as_one = |name: String| {
            let mut items = groups.remove(&name)?;
            let line = items.first()?.line;
            if items.len() == 1 {
                return items.pop();
            }
            items.iter_mut().for_each(|item| item.name.clear());
            Some(Member { name, line, node: list::read(items, line) })
        };
        let node = object::read(names.into_iter().filter_map(as_one).collect(), line, about);
        Member { name, line, node }
    }
}

fn k_sudoku_puzzle(members: &[Member]) -> Option<Proposal> {
    let [graph, values] = ["graph", "values"].map(|name| members.iter().find(|member| member.name == name));
    let kind = graph?.part(&["specific-type", "type"]).and_then(Member::text).unwrap_or_default();
    Some(Proposal::named(values?.line, k_sudoku::read(kind, values?.text()?.trim())))
}
