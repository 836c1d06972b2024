//! The language that the coach speaks, and how it names digits, cells and units within a sentence.

use std::ops::Deref;

use super::clues;
use crate::i18n::words::sudoku;
use crate::i18n::{Lang, t};
use crate::sudoku::coach::{Claim, Step, places};
use crate::sudoku::{Alphabet, Board, Candidate, Cell, Cells, Digit, Shape, Unit};

/// A grid of sixteen may show its twelfth digit as `C`, `B` or `L`, and the words must agree with the grid. In all
/// else a voice is its language.
#[derive(Clone, Copy)]
pub struct Voice {
    pub lang: Lang,
    pub alphabet: Alphabet,
}

/// What a list in a sentence is made of.
pub trait Spoken {
    fn said_by(self, voice: Voice) -> String;
}

impl Spoken for Digit {
    fn said_by(self, voice: Voice) -> String {
        voice.digit(self)
    }
}

impl Spoken for String {
    fn said_by(self, _: Voice) -> String {
        self
    }
}

impl From<Lang> for Voice {
    fn from(lang: Lang) -> Self {
        Self { lang, alphabet: Alphabet::default() }
    }
}

impl Deref for Voice {
    type Target = Lang;

    fn deref(&self) -> &Lang {
        &self.lang
    }
}

impl Voice {
    pub fn digit(self, digit: Digit) -> String {
        self.alphabet.symbol(digit).into()
    }

    /// `a, b and c`
    pub fn list(self, items: impl IntoIterator<Item: Spoken>) -> String {
        self.lang.list(self.said(items))
    }

    /// `a, b or c`
    pub fn choices(self, items: impl IntoIterator<Item: Spoken>) -> String {
        self.lang.choices(self.said(items))
    }

    /// The same after a negation, where French has `a, b ni c`.
    pub fn none_of(self, items: impl IntoIterator<Item: Spoken>) -> String {
        match &self.said(items)[..] {
            [others @ .., last] if !others.is_empty() => {
                t!(self, "list-nor", others = others.join(", "), last = last.as_str())
            }
            alone => alone.concat(),
        }
    }

    fn said(self, items: impl IntoIterator<Item: Spoken>) -> Vec<String> {
        items.into_iter().map(|item| item.said_by(self)).collect()
    }

    pub fn cell(self, cell: Cell) -> String {
        sudoku::cell(self.lang, cell)
    }

    pub fn unit(self, unit: Unit) -> String {
        sudoku::unit(self.lang, unit)
    }

    pub fn units(self, units: &[Unit]) -> String {
        sudoku::units(self.lang, units.iter().copied())
    }

    /// `r1c2=5`
    pub fn entry(self, entry: Candidate) -> String {
        format!("{}={}", self.cell(entry.cell), self.digit(entry.digit))
    }

    /// `r1c2=5`, `r1c2≠5`, or `r1c2/r1c3=5` for a group
    pub fn stated(self, claim: &Claim) -> String {
        let cells = claim.cells.into_iter().map(|each| self.cell(each)).collect::<Vec<_>>().join("/");
        format!("{cells}{}{}", if claim.holds { '=' } else { '≠' }, self.digit(claim.digit))
    }

    /// `r1c2 and r1c3`
    pub fn all_of(self, cells: Cells) -> String {
        self.list(cells.into_iter().map(|each| self.cell(each)))
    }

    /// `r1c2 or r1c3`
    pub fn one_of(self, cells: Cells) -> String {
        self.choices(cells.into_iter().map(|each| self.cell(each)))
    }

    /// `So r1c5 or r5c1 is 3. r5c5 sees both, and so cannot be 3.`
    pub fn one_holds(self, shape: &Shape, holders: Cells, digit: Digit, targets: Cells) -> String {
        let conclusion = t!(
            self,
            "pattern-one-holds",
            cells = self.one_of(holders),
            holders = holders.len(),
            digit = self.digit(digit),
            targets = self.all_of(targets),
            count = targets.len()
        );
        [vec![conclusion], clues::sights(self, shape, targets, holders)].concat().join(" ")
    }
}

/// A voice that is telling one step, on the board where that step is taken.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub voice: Voice,
    pub board: &'a Board,
    pub step: &'a Step,
}

impl Deref for Teller<'_> {
    type Target = Voice;

    fn deref(&self) -> &Voice {
        &self.voice
    }
}

impl Teller<'_> {
    /// Why the step takes the digit from other cells, given that one of these holds it.
    pub fn one_holds(self, holders: Cells, digit: Digit) -> String {
        self.voice.one_holds(self.board.shape(), holders, digit, self.step.cells_losing(digit))
    }

    /// Those of the cells that have the digit as a candidate.
    pub fn places(self, cells: Cells, digit: Digit) -> Cells {
        places(self.board, cells, digit)
    }
}
