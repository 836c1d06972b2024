//! Numbers in large digits with an arrow from each to the next, and a way back from the end of a cycle.

use ratatui::layout::Rect;

use crate::kaprekar::Number;
use crate::tui::draw::canvas::{Canvas, centred, columns, row, rows};
use crate::tui::draw::widgets::{big_digits, big_height, big_width};

/// The rows under the digits that the way back takes.
const WAY_BACK: u16 = 2;
/// A longer chain is wider than any screen.
const MOST_NUMBERS: usize = 24;

pub struct BigChain<'a> {
    pub numbers: &'a [Number],
    /// How many of the first numbers are not on the cycle.
    pub tail: usize,
}

/// Arrows are lighter than the digits that they join.
fn arrow_scale(scale: u16) -> u16 {
    scale.div_ceil(2)
}

/// The columns between two numbers.
fn arrow_room(scale: u16) -> u16 {
    big_width("→", arrow_scale(scale)) + 2 * (scale + 1)
}

impl BigChain<'_> {
    /// The largest scale that fits, or 0 if the chain cannot be drawn.
    pub fn scale(&self, canvas: &Canvas, area: Rect) -> u16 {
        if canvas.is_ascii() || self.numbers.len() > MOST_NUMBERS || self.numbers[0].base().get() > 10 {
            return 0;
        }
        let fits = |&scale: &u16| self.width(scale) <= area.width && Self::height(scale) <= area.height;
        (1..).take_while(fits).last().unwrap_or(0)
    }

    fn height(scale: u16) -> u16 {
        big_height(scale) + WAY_BACK
    }

    fn width(&self, scale: u16) -> u16 {
        let numbers = self.numbers.iter().map(|number| big_width(&number.to_string(), scale));
        let arrows = (self.numbers.len() as u16 - 1) * arrow_room(scale);
        numbers.fold(arrows, u16::saturating_add)
    }

    /// Draws it in the middle of the area.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, scale: u16) {
        let theme = canvas.theme;
        let area = centred(area, self.width(scale), Self::height(scale));
        let (mut rest, _) = rows(area, big_height(scale));

        let mut middles = Vec::new();
        for (index, number) in self.numbers.iter().enumerate() {
            let text = number.to_string();
            let (digits, onwards) = columns(rest, big_width(&text, scale), 0);
            big_digits(
                canvas,
                digits,
                &text,
                scale,
                if index < self.tail { theme.accent } else { theme.good },
            );
            middles.push(digits.x + digits.width / 2);

            if index + 1 < self.numbers.len() {
                let arrow;
                (arrow, rest) = columns(onwards, arrow_room(scale), 0);
                big_digits(canvas, arrow, "→", arrow_scale(scale), theme.dim);
            }
        }

        // A fixed point has nothing to go round.
        if let [first, .., last] = middles[self.tail..] {
            let under = Rect::new(first, area.bottom() - WAY_BACK, last - first + 1, WAY_BACK);
            let between = usize::from(under.width) - 2;
            canvas.text(row(under, 0), &format!("▲{}┃", " ".repeat(between)), theme.good);
            canvas.text(row(under, 1), &format!("┗{}┛", "━".repeat(between)), theme.good);
        }
    }
}
