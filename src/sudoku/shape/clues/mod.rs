//! The clues: all that a puzzle asks beyond its rows, columns and regions.
//!
//! A clue is what a setter draws and a file stores. It implements [`Rule`] in a file here, and has a line in
//! [`Clue`]. It does no reasoning of its own: it says which cells it keeps apart, and puts the rest as a few
//! small [`Condition`]s. A whisper of four cells, for one, is three pairs of cells that differ by 5 or more.

mod arrow;
mod cage;
mod chess;
mod diagonal;
mod digits;
mod dots;
mod drawing;
mod fault;
mod groups;
mod lines;
mod no_dots;
mod outside;
mod quadruple;
#[cfg(test)]
pub mod samples;
mod stencils;
#[cfg(test)]
mod tests;

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub use self::arrow::Arrow;
pub use self::cage::Cage;
pub use self::chess::{AntiKing, AntiKnight};
pub use self::diagonal::Diagonal;
pub use self::digits::{Even, Odd, OneOf};
pub use self::dots::{Difference, Greater, Ratio, Xv};
pub use self::drawing::{
    Badge, ClueDrawing, ClueLine, CornerDigits, LineStyle, Outline, OutsideNumber, Sign, WallSign,
};
pub use self::fault::ClueFault;
pub use self::groups::{Different, DisjointGroups};
pub use self::lines::{Between, Palindrome, RegionSum, Renban, Thermometer, Whisper};
pub use self::no_dots::{AllRatios, AllXv, NonConsecutive};
pub use self::outside::{LittleKiller, Sandwich};
pub use self::quadruple::Quadruple;
pub use self::stencils::{GENERAL_RULES, Making, Stencil};
use super::conditions::Condition;
use super::{Cell, Cells, Shape};

/// Declares `Clue`, with a variant for each of these types, and lets it stand for the one that it holds.
macro_rules! clues {
    ($($(#[$attribute:meta])* $rule:ident),+ $(,)?) => {
        /// A clue of any kind. It has all the methods of its [`Rule`].
        ///
        /// It is stored as `{"rule": "thermometer", "cells": [[7, 1], [6, 1]]}`.
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, strum::VariantNames)]
        #[serde(tag = "rule", rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum Clue {
            $($(#[$attribute])* $rule($rule)),+
        }

        impl Deref for Clue {
            type Target = dyn Rule;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$rule(rule) => rule),+
                }
            }
        }
    };
}

clues! {
    // These two have fields of their own in `Rules`.
    #[serde(skip)] Diagonal,
    #[serde(skip)] Cage,
    AntiKnight,
    AntiKing,
    DisjointGroups,
    Different,
    Odd,
    Even,
    OneOf,
    Greater,
    Difference,
    Ratio,
    Xv,
    NonConsecutive,
    AllRatios,
    AllXv,
    Thermometer,
    Arrow,
    Whisper,
    Renban,
    Palindrome,
    Between,
    RegionSum,
    Quadruple,
    LittleKiller,
    Sandwich,
}

impl Clue {
    /// Such as `cage` or `anti-knight`.
    pub fn kind(&self) -> &'static str {
        self.into()
    }

    /// What a player takes for separate clues: each cell of a list of odd cells, for one. Most are their only part.
    pub fn parts(&self) -> Vec<Self> {
        self.split().unwrap_or_else(|| vec![self.clone()])
    }
}

/// What a clue can be asked. A `side` is the grid's number of rows.
pub trait Rule {
    /// The cells that it is set on, in its own order: a thermometer's bulb is first. A rule of the whole puzzle,
    /// which is only on or off, has none.
    fn path(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// Whether it makes sense, given that its cells are in the grid. The other methods may count on that. One that
    /// no digits can keep does make sense: its puzzle merely has no solution.
    fn check(&self, _side: usize) -> Result<(), ClueFault> {
        Ok(())
    }

    /// All the cells that it has a say in.
    fn cells(&self, side: usize) -> Cells {
        if self.is_general() { Cells::square(side) } else { self.path().into_iter().collect() }
    }

    /// The other cells that cannot hold the same digit as this one, which is one of its own. The shape has its
    /// regions, but may not have all its peers yet.
    fn peers(&self, _cell: Cell, _shape: &Shape) -> Cells {
        Cells::NONE
    }

    /// Its groups of cells that hold every digit once. The techniques treat them as they do a row.
    fn units(&self, _shape: &Shape) -> Vec<Cells> {
        Vec::new()
    }

    /// All that it asks but for keeping its peers apart. The shape has all its peers.
    fn conditions(&self, _shape: &Shape) -> Vec<Condition> {
        Vec::new()
    }

    /// The same clue on each of its cells alone, if they have nothing to do with each other.
    fn split(&self) -> Option<Vec<Clue>> {
        None
    }

    /// Adds what the player sees of it on the grid.
    fn draw(&self, _side: usize, _drawing: &mut ClueDrawing) {}

    /// Whether it is a rule of the whole puzzle, and not a clue that is set on some cells.
    fn is_general(&self) -> bool {
        false
    }
}
