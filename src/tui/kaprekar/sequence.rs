//! The Sequence view: each step as a written subtraction, then where it all ends.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::card::{Card, Type};
use super::playback::{FRAMES, Playback};
use crate::i18n::t;
use crate::kaprekar::Orbit;
use crate::keys::Command;
use crate::tui::canvas::{Canvas, below, centred, row, width};
use crate::tui::context::Context;
use crate::tui::screen::{Input, LEFT_RIGHT, Spot, Tip, UP_DOWN, tip};
use crate::tui::widgets::Page;
use crate::words;

/// The rows kept below the subtractions.
const SUMMARY: u16 = 9;
/// Numbers longer than this may not fit the screen.
const LONG: usize = 70;

#[derive(Default)]
pub struct Sequence {
    pub playback: Playback,
    /// The first digit in sight, for numbers wider than the screen.
    first_digit: usize,
}

impl Sequence {
    pub fn of(orbit: &Orbit) -> Self {
        Self { playback: Playback::finished(orbit.numbers().len()), first_digit: 0 }
    }

    pub fn handle(&mut self, input: &Input, cx: &Context) {
        let hidden = cx.state().kaprekar.start.len().saturating_sub(LONG);
        match input {
            Input::Command(Command::Select | Command::Pause) => self.playback.toggle(cx.now),
            Input::Command(Command::Right) => self.playback.forward(),
            Input::Command(Command::Left) => self.playback.back(),
            Input::Command(Command::Down) if hidden > 0 => {
                self.first_digit = (self.first_digit + 30).min(hidden)
            }
            Input::Command(Command::Up) if hidden > 0 => {
                self.first_digit = self.first_digit.saturating_sub(30)
            }
            Input::Command(Command::Down) => self.playback.forward(),
            Input::Command(Command::Up) => self.playback.back(),
            Input::Command(Command::First) => self.playback.go_to(0),
            Input::Command(Command::Last) => self.playback.go_to(usize::MAX),
            Input::Click(Spot::Item(step)) => self.playback.go_to(*step),
            _ => {}
        }
    }

    pub fn tips(&self, cx: &Context) -> Vec<Tip> {
        let play = tip(Command::Select, if self.playback.is_playing() { "tip-pause" } else { "tip-animate" });
        let scroll = (cx.state().kaprekar.start.len() > LONG).then_some(Tip(UP_DOWN, "tip-scroll"));
        [play, Tip(LEFT_RIGHT, "tip-step")].into_iter().chain(scroll).collect()
    }

    /// Draws the view, and returns the room that is left below it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, remark: &str) -> Rect {
        let (cx, theme) = (canvas.cx, canvas.theme);
        let orbit = &cx.state().kaprekar.orbit;
        let rest = self.draw_cards(canvas, area, orbit);
        let mut page = Page::new(rest.width);
        if self.playback.is_finished() {
            page.text(&format!("{}{remark}.", words::kaprekar::ending(cx.lang, orbit)), theme.title);
            words::kaprekar::why_zero(cx.lang, orbit).map(|why| page.plain(&why));
            write_loop(&mut page, canvas, orbit);
        } else {
            let step = self.playback.position().0;
            let number = words::kaprekar::short(&orbit.numbers()[step], 24);
            page.plain(&t!(cx, "sequence-step", step = step + 1, number = number));
        }
        page.draw(canvas, rest);
        below(rest, page.height().max(4) + 1)
    }

    fn draw_cards(&self, canvas: &mut Canvas, area: Rect, orbit: &Orbit) -> Rect {
        let (numbers, theme) = (orbit.numbers(), canvas.theme);
        let (len, room) = (numbers[0].len(), area.height.saturating_sub(SUMMARY));
        let grid = |set: Type| {
            (usize::from((area.width + 3) / set.width(len)), usize::from(room / (set.height() + 1)))
        };
        let is_plain = numbers[0].base().get() > 10 || canvas.is_ascii();
        let set = match (grid(Type::BIG), grid(Type::SPACED).0) {
            ((across, down), _) if across * down >= numbers.len() && !is_plain => Type::BIG,
            (_, 2..) => Type::SPACED,
            _ => Type::TIGHT,
        };
        let (across, down) = (grid(set).0.clamp(1, numbers.len()), grid(set).1.max(1));
        let in_sight = len.min(usize::from(area.width - 5));
        let first_digit = self.first_digit.min(len - in_sight);
        let (current, frame) = self.playback.position();
        let first = (current / across + 1).saturating_sub(down) * across;
        let cards = centred(area, (set.width(in_sight) * across as u16).saturating_sub(3), area.height);
        for (slot, step) in (first..=current).enumerate() {
            let (x, y) =
                ((slot % across) as u16 * set.width(in_sight), (slot / across) as u16 * (set.height() + 1));
            let place = Rect::new(cards.x + x, area.y + y, set.width(in_sight), set.height());
            let is_on_cycle = step + 1 >= orbit.tail().len();
            let card = Card {
                number: &numbers[step],
                frame: if step == current { frame } else { FRAMES },
                window: first_digit.min(numbers[step].len() - 1)
                    ..(first_digit + in_sight).min(numbers[step].len()),
                result: if is_on_cycle { theme.good } else { theme.accent },
                sign: if step + 1 == numbers.len() { '↺' } else { '→' },
            };
            card.draw(canvas, place, set);
            canvas.clickable(place, Spot::Item(step));
        }
        let used = numbers.len().div_ceil(across).min(down) as u16 * (set.height() + 1);
        let steps = (first > 0).then(|| t!(canvas, "sequence-steps", first = first + 1, last = current + 1));
        let digits = (in_sight < len).then(|| {
            t!(canvas, "sequence-digits", first = first_digit + 1, last = first_digit + in_sight, all = len)
        });
        canvas.right(row(area, used - 1), &steps.into_iter().chain(digits).join(" · "), theme.dim);
        below(area, used)
    }
}

/// The cycle on one line, with an arrow from its end back to its start.
fn write_loop(page: &mut Page, canvas: &Canvas, orbit: &Orbit) {
    let names = orbit.cycle().iter().take(100).map(|number| words::kaprekar::short(number, 21));
    let mut chain = String::new();
    for name in names {
        let arrow = if chain.is_empty() { "" } else { " → " };
        if width(&chain) + width(&name) + 13 > page.width {
            chain += " → …";
            break;
        }
        chain += &format!("{arrow}{name}");
    }
    let style = canvas.theme.good;
    page.line(Line::styled(format!("╭→ {chain} ─╮"), style));
    page.line(Line::styled(format!("╰{}╯", "─".repeat(usize::from(width(&chain)) + 4)), style));
}
