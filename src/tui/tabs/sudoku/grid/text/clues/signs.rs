//! The signs in the walls, the digits on corners, the numbers of outlines, and the badges of single cells.

use std::cmp::Ordering;

use itertools::Itertools;
use ratatui::layout::Position;

use super::{ClueLayer, NO_ROOM, Source};
use crate::sudoku::{Alphabet, Badge, Cell, Digits, Sign, WallSign};
use crate::tui::draw::canvas::width;

/// What stands before a cell's digit or marks. A brace recalls the digits that the cell showed while it was empty.
pub fn badge_sign(badge: Badge, is_ascii: bool) -> char {
    match badge {
        Badge::Odd if is_ascii => 'o',
        Badge::Even if is_ascii => 'e',
        Badge::Odd => '●',
        Badge::Even => '■',
        Badge::OneOf(_) => '{',
    }
}

/// The only digits that a cell takes, as `{248}`, or `{1-5}` for a run of four or more.
pub fn allowed_digits(digits: Digits, alphabet: Alphabet) -> String {
    let digits = digits.into_iter().collect_vec();
    let runs = digits.chunk_by(|one, next| one.index() + 1 == next.index()).map(|run| match run {
        [first, _, _, .., last] => format!("{}-{}", alphabet.symbol(*first), alphabet.symbol(*last)),
        _ => run.iter().map(|&digit| alphabet.symbol(digit)).collect(),
    });
    let runs = runs.collect_vec();
    let comma = if runs.iter().any(|run| run.contains('-')) { "," } else { "" };
    format!("{{{}}}", runs.join(comma))
}

fn sign_text(&WallSign { cells: [first, second], sign }: &WallSign) -> String {
    let dot = |dot: char, number: Option<usize>| format!("{dot}{}", number.iter().join(""));
    match sign {
        Sign::Greater => match (first.row().cmp(&second.row()), first.column() < second.column()) {
            (Ordering::Less, _) => "∨",
            (Ordering::Greater, _) => "∧",
            (Ordering::Equal, true) => ">",
            (Ordering::Equal, false) => "<",
        }
        .into(),
        Sign::WhiteDot(number) => dot('○', number),
        Sign::BlackDot(number) => dot('●', number),
        Sign::Letter(letter) => letter.into(),
    }
}

impl ClueLayer<'_> {
    /// The places in the wall between two neighbours, the middle one first.
    pub(super) fn wall_between(&self, one: Cell, other: Cell) -> Vec<Position> {
        let (area, middle) = (self.layout.cell(one.max(other)), self.layout.middle(one.max(other)));
        if one.row() == other.row() {
            let rows = (area.y..area.bottom()).sorted_by_key(|y| y.abs_diff(middle.y));
            rows.map(|y| Position::new(area.x - 1, y)).collect()
        } else {
            let columns = (area.x..area.right()).rev().sorted_by_key(|x| x.abs_diff(middle.x));
            columns.map(|x| Position::new(x, area.y - 1)).collect()
        }
    }

    pub(super) fn add_wall_signs(&mut self) {
        for sign in &self.layout.shape.drawing().signs {
            let (source, [one, other]) = (Source::Sign(sign), sign.cells);
            let mut starts = self.wall_between(one, other);
            // An upright wall of one row holds one sign, so a second stands just before it.
            starts.push(Position { x: starts[0].x - 1, ..starts[0] });

            if !self.write(&sign_text(sign), source, starts) {
                sign.cells.into_iter().for_each(|cell| self.flag(cell, source));
            }
        }
    }

    pub(super) fn add_corner_digits(&mut self) {
        let layout = self.layout;
        for corner in &layout.shape.drawing().corners {
            let (source, area) = (Source::Corner(corner), layout.cell(corner.top_left));
            let digits: String = corner.digits.iter().map(|&digit| layout.alphabet.symbol(digit)).collect();

            // The middles of the walls on either side stay free, for signs and lines and to part two corners.
            let texts = [format!("({digits})"), digits, NO_ROOM.into()];
            for text in texts.iter().filter(|text| width(text) <= layout.cell_width.max(4)) {
                let starts = [width(text) / 2, (width(text) - 1) / 2];
                let starts = starts.map(|before| Position::new(area.right() - before, area.bottom()));
                if self.write(text, source, starts) {
                    break;
                }
            }
        }
    }

    /// A number stands in its cell's corner or, if the cell has only one row, on the line above.
    pub(super) fn add_outline_numbers(&mut self) {
        let layout = self.layout;
        for outline in &layout.shape.drawing().outlines {
            let (Some(first), Some(number)) = (outline.cells.first(), outline.number) else { continue };
            let (source, area, text) = (Source::Outline(outline), layout.cell(first), number.to_string());

            let y = if layout.has_numbers_in_cells() { area.y } else { area.y - 1 };
            let starts = (area.x..=area.right() - width(&text)).map(|x| Position::new(x, y));
            if !self.write(&text, source, starts) {
                self.flag(first, source);
            }
        }
    }
}
