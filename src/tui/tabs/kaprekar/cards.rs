//! A sequence's subtractions side by side, scrolled down to the current step, and sideways if the numbers
//! are wider than the screen.

use ratatui::layout::Rect;

use super::card::{Card, Font};
use crate::config::keys::Command;
use crate::i18n::t;
use crate::kaprekar::Number;
use crate::text::Joined;
use crate::tui::draw::canvas::{Canvas, below, centred, row};
use crate::tui::screen::{Input, Spot};

/// The names of a card's three lines, as the classroom writes them.
const NAMES: [&str; 3] = ["G", "P", "K(D)"];
const NAMES_WIDTH: u16 = 6;

/// Which cards must be in sight together, which decides how large they can be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardsShown {
    All,
    /// The current one and the one before.
    Latest,
}

/// Where the cards go.
pub struct CardRoom {
    pub area: Rect,
    /// How many of its rows they may take.
    pub rows: u16,
    pub fit: CardsShown,
}

#[derive(Default)]
pub struct Cards {
    /// The first digit in sight, for numbers wider than the screen.
    first_digit: usize,
    /// How many digits were out of sight in the last drawing.
    hidden_digits: usize,
    /// The scale of the digits in the last drawing, which is 0 for plain text.
    scale: u16,
}

impl Cards {
    pub fn scale(&self) -> u16 {
        self.scale
    }

    pub fn can_scroll(&self) -> bool {
        self.hidden_digits > 0
    }

    /// Moves along the digits, and returns whether the input did so.
    pub fn scroll(&mut self, input: &Input) -> bool {
        const STRIDE: usize = 30;
        let first = self.first_digit;
        self.first_digit = match input {
            _ if !self.can_scroll() => return false,
            Input::Command(Command::Down) => (first + STRIDE).min(self.hidden_digits),
            Input::Command(Command::Up) => first.saturating_sub(STRIDE),
            _ => return false,
        };
        true
    }

    /// Draws the cards up to the `current` one, in the largest font that fits them into the room.
    /// `adjust` may change each card before it is drawn. Returns what is left of the area.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        CardRoom { area, rows, fit }: CardRoom,
        numbers: &[Number],
        current: usize,
        adjust: impl Fn(usize, &mut Card),
    ) -> Rect {
        let len = numbers[0].len();
        let grid = |font: Font| {
            (usize::from((area.width + 3) / font.width(len)), usize::from(rows / (font.height() + 1)))
        };
        let is_plain = numbers[0].base().get() > 10 || canvas.is_ascii();
        let wanted = if fit == CardsShown::All { numbers.len() } else { 2 };
        let holds_all = |&font: &Font| grid(font).0 * grid(font).1 >= wanted && !is_plain;
        let small = if grid(Font::SPACED).0 >= 2 { Font::SPACED } else { Font::TIGHT };
        let font = (1..=Font::LARGEST_SCALE).rev().map(Font::big).find(holds_all).unwrap_or(small);
        let (across, down) = (grid(font).0.clamp(1, numbers.len()), grid(font).1.max(1));
        let in_sight = len.min(usize::from(area.width - 5));
        let first_digit = self.first_digit.min(len - in_sight);
        self.scale = font.rows / 3;
        self.first_digit = first_digit;
        self.hidden_digits = len - in_sight;
        // One row slides along a card at a time, and several scroll a row at a time.
        let first = match down {
            1 => (current + 1).saturating_sub(across),
            _ => (current / across + 1).saturating_sub(down) * across,
        };
        let cards = centred(area, (font.width(in_sight) * across as u16).saturating_sub(3), area.height);
        for (slot, step) in (first..=current).enumerate() {
            let (x, y) =
                ((slot % across) as u16 * font.width(in_sight), (slot / across) as u16 * (font.height() + 1));
            let place = Rect::new(cards.x + x, area.y + y, font.width(in_sight), font.height());
            if x == 0 && cards.x >= area.x + NAMES_WIDTH {
                for (name, line) in NAMES.into_iter().zip([0, font.rows, 2 * font.rows + 1]) {
                    let margin =
                        Rect::new(cards.x - NAMES_WIDTH, place.y + line + font.rows / 2, NAMES_WIDTH - 2, 1);
                    canvas.right(margin, name, canvas.theme.dim);
                }
            }
            let number = &numbers[step];
            let window = first_digit.min(number.len() - 1)..(first_digit + in_sight).min(number.len());
            let mut card = Card::finished(number, window, canvas.theme.accent);
            adjust(step, &mut card);
            card.draw(canvas, place, font);
            canvas.clickable(place, Spot::Item(step));
        }
        let used = numbers.len().div_ceil(across).min(down) as u16 * (font.height() + 1);
        let steps = (first > 0).then(|| t!(canvas, "sequence-steps", first = first + 1, last = current + 1));
        let digits = (in_sight < len).then(|| {
            t!(canvas, "sequence-digits", first = first_digit + 1, last = first_digit + in_sight, all = len)
        });
        canvas.right(row(area, used - 1), &steps.into_iter().chain(digits).joined(" · "), canvas.theme.dim);
        below(area, used)
    }
}
