//! A number's digits as upright bars, so that sorting them can be seen.

use ratatui::layout::Rect;

use crate::kaprekar::{Number, digit_character};
use crate::tui::draw::canvas::{Canvas, centred, row, rows};
use crate::tui::draw::widgets::{big_digits, big_height, big_scale};

const WIDEST_PITCH: u16 = 20;
const TALLEST: u16 = 30;

/// `digits` are those taken out of `number` so far, and the others stand as question marks.
pub fn draw(canvas: &mut Canvas, area: Rect, number: &Number, digits: &[u8], lit: &[usize]) {
    let theme = canvas.theme;
    let pitch = (area.width / number.len() as u16).min(WIDEST_PITCH);
    if pitch == 0 || area.height < 6 {
        return;
    }
    let area = centred(area, pitch * number.len() as u16, (area.height - 1).min(TALLEST));
    let thickness = if pitch > 1 { pitch - pitch.div_ceil(4) } else { 1 };
    let has_big_digits = number.base().get() <= 10;
    let scale = if has_big_digits { big_scale("0", Rect::new(0, 0, thickness, area.height / 4)) } else { 0 };
    let label_height = big_height(scale) + 1;
    for place in 0..number.len() {
        let column = Rect { x: area.x + place as u16 * pitch, width: thickness, ..area };
        let (bar, foot) = rows(column, area.height - label_height - 1);
        let style = if lit.contains(&place) { theme.accent } else { theme.dim };
        let (symbol, height, label) = match digits.get(place) {
            Some(&digit) => (
                "█",
                (u16::from(digit) + 1) * bar.height / u16::from(number.base().get()),
                digit_character(digit),
            ),
            None => ("░", 1, '?'),
        };
        for up in 1..=height.max(1) {
            canvas.text(row(bar, bar.height - up), &symbol.repeat(thickness.into()), style);
        }
        let (label_area, pointer) = rows(foot, label_height);
        big_digits(canvas, label_area, &label.to_string(), scale, style);
        canvas.centre(pointer, if lit.contains(&place) { "▲" } else { "" }, style);
    }
}
