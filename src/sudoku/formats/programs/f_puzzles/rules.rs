//! The rules of f-puzzles, as our clues.

use itertools::Itertools;
use serde_json::Value;

use super::item::{Item, Written};
use super::{DAMAGED, Object, digit, doubts, has};
use crate::sudoku::formats::fault::{Cause, Doubt};
use crate::sudoku::formats::programs::own_json::is_set;
use crate::sudoku::shape::clues::*;
use crate::sudoku::{Cell, Cells, MOST_CLUES, Rules, RulesError, Shape};

/// The rules that are only on or off.
pub const FLAGS: [(&str, Clue); 4] = [
    ("antiknight", Clue::AntiKnight(AntiKnight)),
    ("antiking", Clue::AntiKing(AntiKing)),
    ("disjointgroups", Clue::DisjointGroups(DisjointGroups)),
    ("nonconsecutive", Clue::NonConsecutive(NonConsecutive)),
];
pub const DIAGONALS: [(&str, Diagonal); 2] =
    [("diagonal+", Diagonal::FromTopRight), ("diagonal-", Diagonal::FromTopLeft)];
/// What the list called `negative` may hold.
pub const NEGATIVES: [(&str, Clue); 2] = [("ratio", Clue::AllRatios(AllRatios)), ("xv", Clue::AllXv(AllXv))];

/// f-puzzles has no sign for "greater than". A thermometer of two cells says the same, and this field on it tells us
/// to show it as a sign again.
pub const GREATER_MARK: &str = "isGreaterSign";

type ReadItem = fn(&mut Found, &Item) -> Result<(), Cause>;

/// The rules that are a list of items, in the order in which f-puzzles writes them.
const LISTS: [(&str, ReadItem); 19] = [
    ("extraregion", |found, item| found.add(item, Clue::Different(Different { cells: item.cells()? }))),
    ("odd", |found, item| found.add(item, Clue::Odd(Odd { cells: vec![item.cell()?] }))),
    ("even", |found, item| found.add(item, Clue::Even(Even { cells: vec![item.cell()?] }))),
    ("thermometer", Found::thermometer),
    ("palindrome", |found, item| found.lines(item, 2, |cells| Clue::Palindrome(Palindrome { cells }))),
    ("renban", Found::renban),
    ("whispers", Found::whisper),
    ("regionsumline", Found::region_sum),
    ("killercage", Found::cage),
    ("littlekillersum", Found::little_killer),
    ("sandwichsum", Found::sandwich),
    ("difference", |found, item| {
        found.dot(item, 1, |cells, value| Clue::Difference(Difference { cells, value }))
    }),
    ("ratio", |found, item| found.dot(item, 2, |cells, value| Clue::Ratio(Ratio { cells, value }))),
    ("arrow", Found::arrow),
    ("betweenline", |found, item| found.lines(item, 3, |cells| Clue::Between(Between { cells }))),
    ("minimum", |found, item| item.cell().map(|cell| found.minimums = found.minimums | cell)),
    ("maximum", |found, item| item.cell().map(|cell| found.maximums = found.maximums | cell)),
    ("xv", Found::xv),
    ("quadruple", Found::quadruple),
];

/// Whether this key is one of the rules that we read.
pub fn is_read(key: &str) -> bool {
    let keys = FLAGS.iter().map(|(key, _)| key).chain(DIAGONALS.iter().map(|(key, _)| key));
    key == "negative" || keys.chain(LISTS.iter().map(|(key, _)| key)).any(|own| *own == key)
}

pub fn has_any(puzzle: &Object) -> bool {
    puzzle.iter().any(|(key, value)| is_read(key) && is_set(value))
}

/// Scripts add rules to f-puzzles all the time, so no list of them would last. But each is a list of items that are
/// set on cells, and any such list that is no drawing is a rule.
pub fn refuse_lacking(puzzle: &Object) -> Result<(), Cause> {
    let is_on_cells = |item: &Value| ["cell", "cells", "lines"].iter().any(|field| item.get(field).is_some());
    let is_lacking = |(key, value): &(&String, &Value)| {
        let is_rule = value.as_array().is_some_and(|items| items.iter().any(is_on_cells));
        is_rule && !is_read(key) && !doubts::DRAWINGS.contains(&key.as_str())
    };
    let lacking = puzzle.iter().filter(is_lacking).map(|(key, _)| key).join(", ");
    if lacking.is_empty() { Ok(()) } else { Err(Cause::unknown_rule(&lacking)) }
}

/// Adds the puzzle's cages and clues to `rules`. A doubt comes with them if some item could mean more than we read in it.
pub fn read(puzzle: &Object, cells: &[&Object], rules: Rules) -> Result<(Rules, Option<Doubt>), Cause> {
    let mut found = Found { rules, minimums: Cells::NONE, maximums: Cells::NONE, doubt: None };

    found.given_marks(cells)?;
    found.general_rules(puzzle)?;
    for (key, read_item) in LISTS {
        for (number, fields) in (1..).zip(list(puzzle, key)?) {
            let item = Item { key, number, fields, side: found.rules.side };
            read_item(&mut found, &item)?;
            if let Some(field) = doubts::unknown_in_item(fields) {
                found.doubt.get_or_insert_with(|| Doubt::unread(&format!("{key} {number}: {field}")));
            }
        }
    }
    found.extremes();

    let Found { mut rules, mut doubt, .. } = found;
    rules.clues = rules.clues.drain(..).unique().collect();
    if is_negative_unclear(&rules.clues) {
        doubt = doubt.or(Some(Doubt::unread("negative: ratio")));
    }
    Ok((rules, doubt))
}

/// With a black dot for 1:3, some programs forbid 1:3 between all the other neighbours, and some forbid 1:2.
pub fn is_negative_unclear(clues: &[Clue]) -> bool {
    let is_unusual = |clue: &Clue| matches!(clue, Clue::Ratio(ratio) if ratio.value != 2);
    clues.contains(&Clue::AllRatios(AllRatios)) && clues.iter().any(is_unusual)
}

fn list<'a>(object: &'a Object, key: &str) -> Result<&'a [Value], Cause> {
    match object.get(key).filter(|value| is_set(value)) {
        None => Ok(&[]),
        Some(Value::Array(items)) if items.len() > MOST_CLUES => {
            Err(RulesError::ClueCount(items.len()).into())
        }
        Some(Value::Array(items)) => Ok(items),
        Some(_) => Err(Cause::UnreadRule(key.into())),
    }
}

fn is_on(puzzle: &Object, flag: &str) -> Result<bool, Cause> {
    match puzzle.get(flag) {
        Some(Value::Bool(true)) => Ok(true),
        _ if has(puzzle, flag) => Err(Cause::UnreadRule(flag.into())),
        _ => Ok(false),
    }
}

/// What has been read so far.
struct Found {
    rules: Rules,
    minimums: Cells,
    maximums: Cells,
    doubt: Option<Doubt>,
}

impl Found {
    fn add(&mut self, item: &Item, clue: Clue) -> Result<(), Cause> {
        self.rules.clues.push(item.checked(clue)?);
        Ok(())
    }

    /// Setters borrow the look of a clue for rules of their own: a dot with a letter, a circle with no arrow.
    fn be_unsure(&mut self, item: &Item) {
        self.doubt.get_or_insert_with(|| Doubt::unread(&format!("{} {}", item.key, item.number)));
    }

    /// Adds the clue, or else the doubt that an item with no plain meaning leaves.
    fn add_if_plain(&mut self, item: &Item, clue: Option<Clue>) -> Result<(), Cause> {
        match clue {
            Some(clue) => self.add(item, clue)?,
            None => self.be_unsure(item),
        }
        Ok(())
    }

    fn given_marks(&mut self, cells: &[&Object]) -> Result<(), Cause> {
        let side = self.rules.side;
        for (cell, written) in Cells::square(side).into_iter().zip(cells) {
            let marks =
                list(written, "givenPencilMarks")?.iter().map(|mark| digit(mark, side).ok_or(DAMAGED));
            let digits: Vec<_> = marks.try_collect()?;
            // Setters leave such marks behind on cells that they later make givens, where they say nothing.
            let given =
                written.get("value").filter(|_| has(written, "given")).and_then(|value| digit(value, side));
            if !digits.is_empty() && !given.is_some_and(|given| digits.contains(&given)) {
                let digits = digits.into_iter().unique().collect();
                self.rules.clues.push(Clue::OneOf(OneOf { cells: vec![cell], digits }));
            }
        }
        Ok(())
    }

    fn general_rules(&mut self, puzzle: &Object) -> Result<(), Cause> {
        let mut diagonals = Vec::new();
        for (flag, diagonal) in DIAGONALS {
            diagonals.extend(is_on(puzzle, flag)?.then_some(diagonal));
        }
        self.rules.diagonals = diagonals.len() == 2;
        if let [only] = diagonals[..] {
            self.rules.clues.push(Clue::Different(Different { cells: only.cells(self.rules.side).into() }));
        }

        for (flag, clue) in FLAGS {
            self.rules.clues.extend(is_on(puzzle, flag)?.then_some(clue));
        }
        for name in list(puzzle, "negative")? {
            let known = NEGATIVES.into_iter().find(|(own, _)| name == own);
            let (_, clue) = known.ok_or_else(|| Cause::unknown_rule(&format!("negative: {name}")))?;
            self.rules.clues.push(clue);
        }
        Ok(())
    }

    /// Each line of an item is a clue of its own, which is how a thermometer branches. With fewer than `shortest`
    /// cells it says nothing.
    fn lines(&mut self, item: &Item, shortest: usize, clue: impl Fn(Vec<Cell>) -> Clue) -> Result<(), Cause> {
        for cells in item.lines()? {
            self.add_if_plain(item, (cells.len() >= shortest).then(|| clue(cells)))?;
        }
        Ok(())
    }

    fn thermometer(&mut self, item: &Item) -> Result<(), Cause> {
        self.lines(item, 2, |cells| match cells[..] {
            [lesser, greater] if item.has(GREATER_MARK) => {
                Clue::Greater(Greater { cells: vec![greater, lesser] })
            }
            _ => Clue::Thermometer(Thermometer { cells }),
        })
    }

    fn renban(&mut self, item: &Item) -> Result<(), Cause> {
        // Lines that meet may be meant as one that branches.
        let lines = item.lines()?;
        if !lines.iter().flat_map(|line| line.iter().unique()).all_unique() {
            self.be_unsure(item);
        }
        self.lines(item, 2, |cells| Clue::Renban(Renban { cells }))
    }

    fn whisper(&mut self, item: &Item) -> Result<(), Cause> {
        match item.value_or(item.side.div_ceil(2)) {
            Some(value) => self.lines(item, 2, |cells| Clue::Whisper(Whisper { cells, value })),
            None => self.add_if_plain(item, None),
        }
    }

    fn region_sum(&mut self, item: &Item) -> Result<(), Cause> {
        let bare = Shape::new(Rules { regions: self.rules.regions.clone(), ..Rules::of_side(item.side) })?;
        let region = |cell: &Cell| bare.region(*cell);
        self.lines(item, 2, |mut cells| {
            // A loop is cut open where it enters a region, so that each stretch stays whole.
            if cells.first() == cells.last() {
                cells.pop();
                let entry = cells.iter().position(|cell| region(cell) != region(&cells[0]));
                cells.rotate_left(entry.unwrap_or(0));
            }
            Clue::RegionSum(RegionSum { cells })
        })
    }

    fn cage(&mut self, item: &Item) -> Result<(), Cause> {
        let cells: Vec<Cell> = item.cells()?.into_iter().unique().collect();
        if cells.is_empty() {
            return self.add_if_plain(item, None);
        }
        let different = item.checked(Clue::Different(Different { cells: cells.clone() }))?;
        let caged: Cells = self.rules.cages.iter().map(|cage| cage.cells).collect();
        match item.value() {
            Written::Nothing => self.add(item, different),
            Written::Number(0) | Written::Other => {
                self.be_unsure(item);
                self.add(item, different)
            }
            // Our cages never overlap, but two clues say the same.
            Written::Number(value) if caged.meets(cells.clone().into()) => {
                self.add(item, different)?;
                self.add(item, Clue::LittleKiller(LittleKiller { cells, value }))
            }
            Written::Number(sum) => {
                self.rules.cages.push(Cage { sum, cells: cells.into() });
                Ok(())
            }
        }
    }

    fn little_killer(&mut self, item: &Item) -> Result<(), Cause> {
        let Written::Number(value @ 1..) = item.value() else { return self.add_if_plain(item, None) };
        let listed = if item.has("cells") { Some(item.cells()?) } else { None };
        let cells = match (item.diagonal_ahead(), listed) {
            (Some(ahead), Some(listed)) if Cells::from(ahead.clone()) != Cells::from(listed.clone()) => {
                return Err(item.unreadable("direction"));
            }
            (ahead, listed) => ahead.or(listed).ok_or_else(|| item.unreadable("cells"))?,
        };
        self.add(item, Clue::LittleKiller(LittleKiller { cells, value }))
    }

    fn sandwich(&mut self, item: &Item) -> Result<(), Cause> {
        let Written::Number(value) = item.value() else { return self.add_if_plain(item, None) };
        self.add(item, Clue::Sandwich(Sandwich { cells: item.line_ahead()?, value }))
    }

    fn dot(&mut self, item: &Item, usual: usize, clue: fn(Vec<Cell>, usize) -> Clue) -> Result<(), Cause> {
        let cells = item.cells()?;
        self.add_if_plain(item, item.value_or(usual).map(|value| clue(cells, value)))
    }

    fn xv(&mut self, item: &Item) -> Result<(), Cause> {
        let cells = item.cells()?;
        let value = match (item.fields["value"].as_str(), item.value()) {
            (Some("X" | "x"), _) => Some(10),
            (Some("V" | "v"), _) => Some(5),
            (_, Written::Number(value)) => Some(value),
            _ => None,
        };
        self.add_if_plain(item, value.map(|value| Clue::Xv(Xv { cells, value })))
    }

    /// Each line starts in the circle, and adds up to it by itself.
    fn arrow(&mut self, item: &Item) -> Result<(), Cause> {
        if !item.has("lines") {
            return self.add_if_plain(item, None);
        }
        // Solvers read a pill in the order of its cells, and players from the left or from the top.
        let circle = item.cells()?;
        if !circle.is_sorted() {
            self.be_unsure(item);
        }
        if item.lines()?.iter().filter_map(|line| line.first()).any(|start| !circle.contains(start)) {
            return Err(item.unreadable("lines"));
        }
        self.lines(item, 2, |line| Clue::Arrow(Arrow { circle: circle.clone(), cells: line[1..].to_vec() }))
    }

    fn quadruple(&mut self, item: &Item) -> Result<(), Cause> {
        if !item.has("values") {
            return self.add_if_plain(item, None);
        }
        self.add(item, Clue::Quadruple(Quadruple { cells: item.cells()?, digits: item.digits()? }))
    }

    /// A maximum is greater than each neighbour that is not one too, and a minimum is less.
    fn extremes(&mut self) {
        let grid = Cells::square(self.rules.side);
        let edges = |cells: Cells| {
            let around = move |cell: Cell| (Cells::from(cell).neighbours() & grid) - cells;
            cells.into_iter().flat_map(move |cell| around(cell).into_iter().map(move |other| (cell, other)))
        };
        let above_minimums = edges(self.minimums).map(|(minimum, other)| (other, minimum));
        for (greater, lesser) in above_minimums.chain(edges(self.maximums)) {
            self.rules.clues.push(Clue::Greater(Greater { cells: vec![greater, lesser] }));
        }
    }
}
