//! One step of the routine as a written subtraction.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::playback::FRAMES;
use crate::kaprekar::{Number, Zeros, digit_character};
use crate::tui::draw::canvas::{Canvas, after, row, rows};
use crate::tui::draw::widgets::big_digits;

/// The size of a subtraction's digits: the columns from one digit to the next, and the rows of each.
#[derive(Clone, Copy)]
pub struct Font {
    pub pitch: u16,
    pub rows: u16,
}

impl Font {
    pub const SPACED: Self = Self { pitch: 2, rows: 1 };
    pub const TIGHT: Self = Self { pitch: 1, rows: 1 };
    pub const LARGEST_SCALE: u16 = 4;

    pub fn big(scale: u16) -> Self {
        Self { pitch: 4 * scale, rows: 3 * scale }
    }

    /// The columns before the digits, where the minus sign is as large as they are.
    fn indent(self) -> u16 {
        self.pitch.max(2)
    }

    /// Draws one digit or sign, with its top left corner here.
    fn put(self, canvas: &mut Canvas, (x, y): (u16, u16), symbol: char, style: Style) {
        if self.rows > 1 {
            big_digits(
                canvas,
                Rect::new(x, y, self.rows, self.rows),
                &symbol.to_string(),
                self.rows / 3,
                style,
            );
        } else {
            canvas.put(x, y, symbol, style);
        }
    }

    /// A card's width, with its minus sign and the arrow to the next card.
    pub fn width(self, digits: usize) -> u16 {
        (digits as u16).saturating_mul(self.pitch).saturating_add(self.indent() + 5)
    }

    pub fn height(self) -> u16 {
        3 * self.rows + 1
    }
}

/// The lines of a subtraction that a quiz keeps hidden.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hidden {
    Nothing,
    Difference,
    Everything,
}

pub struct Card<'a> {
    pub number: &'a Number,
    /// How far its animation has gone, from 0 to `FRAMES`.
    pub frame: usize,
    /// The digits in sight.
    pub window: Range<usize>,
    pub result: Style,
    /// What follows the subtraction: an arrow, or a loop.
    pub sign: Option<char>,
    pub hidden: Hidden,
    pub zeros: Zeros,
}

/// The first `placed` digits of `sorted`, then the others in the order that they had. With one digit
/// placed, 5295 on its way to 9552 reads 9525.
fn part_sorted(digits: &[u8], sorted: &Number, placed: usize) -> Vec<u8> {
    let front = &sorted.digits()[..placed];
    let mut others = digits.to_vec();
    for moved in front {
        if let Some(place) = others.iter().position(|digit| digit == moved) {
            others.remove(place);
        }
    }
    [front, &others].concat()
}

impl<'a> Card<'a> {
    pub fn finished(number: &'a Number, window: Range<usize>, result: Style) -> Self {
        Self {
            number,
            frame: FRAMES,
            window,
            result,
            sign: Some('→'),
            hidden: Hidden::Nothing,
            zeros: Zeros::Kept,
        }
    }

    /// How many leading zeros of one of its lines are left blank.
    fn blanks(&self, line: &Number) -> usize {
        line.len() - line.under(self.zeros).len()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, font: Font) {
        let (theme, step, len) = (canvas.theme, self.number.subtraction(), self.number.len());
        // Each of the three lines takes a third of the frames.
        let done =
            |line: usize| (self.frame.saturating_sub(line * FRAMES / 3) * len).div_ceil(FRAMES / 3).min(len);
        let (falling, rest) = rows(after(area, font.indent()), font.rows);
        let (rising, rest) = rows(rest, font.rows);
        let (rule, difference) = rows(rest, 1);
        for (line, sorted, place) in [(0, &step.falling, falling), (1, &step.rising, rising)] {
            let digits = part_sorted(self.number.digits(), sorted, done(line));
            // The digit that has just moved stands out.
            let is_moving = self.frame <= (line + 1) * FRAMES / 3;
            let digit = |at: usize| match at {
                _ if self.hidden == Hidden::Everything => ('?', theme.dim),
                _ if at + 1 == done(line) && is_moving => (digit_character(digits[at]), theme.warning),
                _ => (digit_character(digits[at]), if at < done(line) { Style::new() } else { theme.dim }),
            };
            // A dropped zero is still seen to move to the front, and goes once its line is in order.
            let blanks = if is_moving || self.hidden == Hidden::Everything { 0 } else { self.blanks(sorted) };
            self.draw_digits(canvas, place, font, |at| (at >= blanks).then(|| digit(at)));
        }
        let span = self.window.len() as u16 * font.pitch - (font.pitch / 4).max(u16::from(font.pitch > 1));
        font.put(canvas, (area.x, rising.y), '−', Style::new());
        let bar = if font.rows > 3 { "▀" } else { "─" };
        canvas.text(rule, &bar.repeat(span.into()), theme.frame);
        let first_written = (len - done(2)).max(self.blanks(&step.difference));
        let written = |at: usize| match self.hidden {
            Hidden::Nothing => {
                (at >= first_written).then(|| (digit_character(step.difference.digits()[at]), self.result))
            }
            Hidden::Difference | Hidden::Everything => Some(('?', theme.warning)),
        };
        self.draw_digits(canvas, difference, font, written);
        if let Some(sign) = self.sign.filter(|_| self.frame == FRAMES) {
            let (line, gap, style) =
                if sign == '→' { (rising, 2, theme.dim) } else { (difference, 1, self.result) };
            canvas.text(after(row(line, font.rows / 2), span + gap), &sign.to_string(), style);
        }
    }

    fn draw_digits(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        font: Font,
        digit: impl Fn(usize) -> Option<(char, Style)>,
    ) {
        for (column, at) in (0..).zip(self.window.clone()).filter(|_| !area.is_empty()) {
            let Some((digit, style)) = digit(at) else { continue };
            font.put(canvas, (area.x + column * font.pitch, area.y), digit, style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kaprekar::Base;

    #[test]
    fn digits_move_into_place_one_by_one() {
        let number = Number::parse("5295", Base::TEN).unwrap();
        let frames =
            [0, 1, 2, 4].map(|placed| part_sorted(number.digits(), &number.subtraction().falling, placed));
        assert_eq!(frames, [[5, 2, 9, 5], [9, 5, 2, 5], [9, 5, 2, 5], [9, 5, 5, 2]]);
    }
}
