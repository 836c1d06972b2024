//! Large digits, three pixels by five, drawn in half blocks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::draw::canvas::{Canvas, centred};

/// The digits 0 to 9, then `?`. Each octal digit is a row of three pixels, from the top: the zero, 75557,
/// is a full row (111), three rows with a hole (101), and a full row.
const GLYPHS: [u16; 11] =
    [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717, 0o71302];

/// The columns and rows that this many large digits take.
pub fn big_size(digits: usize, scale: u16) -> (u16, u16) {
    ((digits as u16 * 4 - 1) * scale, (5 * scale).div_ceil(2))
}

/// Draws the text in the middle of the area; in ASCII, as plain text.
pub fn big_digits(canvas: &mut Canvas, area: Rect, text: &str, scale: u16, style: Style) {
    if canvas.is_ascii() {
        return canvas.centre(centred(area, area.width, 1), &itertools::join(text.chars(), " "), style);
    }
    let left = centred(area, big_size(text.len(), scale).0, 1).x;
    let top = (area.height * 2).saturating_sub(5 * scale) / 2;
    for (index, character) in (0..).zip(text.chars()) {
        let glyph = GLYPHS[character.to_digit(10).unwrap_or(10) as usize];
        for (x, y) in itertools::iproduct!(0..3 * scale, 0..area.height) {
            let is_lit = |half: u16| {
                let row = (y * 2 + half).checked_sub(top).map(|row| row / scale).filter(|&row| row < 5);
                row.is_some_and(|row| glyph >> (14 - row * 3 - x / scale) & 1 == 1)
            };
            let symbol = [' ', '▀', '▄', '█'][usize::from(is_lit(0)) + 2 * usize::from(is_lit(1))];
            if symbol != ' ' {
                canvas.put(left + index * 4 * scale + x, area.y + y, symbol, style);
            }
        }
    }
}
