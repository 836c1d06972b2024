//! "Show the working": one step as a pupil would program it, line by line, beside a picture of its digits.

mod bars;
mod lines;

use ratatui::layout::Rect;
use strum::IntoEnumIterator;

use self::lines::WorkingRow;
use crate::config::keys::Command;
use crate::i18n::words::kaprekar as say;
use crate::i18n::{msg, t};
use crate::kaprekar::{Extraction, Number, Sorting, Working};
use crate::tui::draw::canvas::{Canvas, centred, columns, rows};
use crate::tui::draw::widgets::{Selection, big_digits, big_scale};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, LEFT_RIGHT, Screen, Tip, UP_DOWN, tip};

/// From this height there is room to write the selected line in large digits.
const TALL: u16 = 30;

struct WorkingPopup {
    step: usize,
    number: Number,
    entries: Vec<WorkingRow>,
    selection: Selection,
}

pub fn open(step: usize, cx: &mut Context) {
    match WorkingPopup::at(step, cx) {
        Some(popup) => cx.open(popup),
        None => cx.warn(t!(cx, "working-limit", most = Working::MOST_DIGITS)),
    }
}

/// Goes on to the next way of taking digits out or of sorting them, if the command is for that.
pub fn change_method(command: Command, cx: &mut Context) {
    let digits = cx.state().kaprekar.size().digits;
    let settings = cx.kaprekar_settings();
    match command {
        Command::Extraction => settings.extraction = after(settings.extraction, Extraction::iter()),
        Command::Sorting => {
            settings.sorting = after(settings.sorting, Sorting::iter().filter(|way| way.suits(digits)))
        }
        _ => {}
    }
}

/// The choice after `current`, going round.
fn after<T: Copy + PartialEq>(current: T, choices: impl Iterator<Item = T>) -> T {
    let choices: Vec<T> = choices.collect();
    let place = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(place + 1) % choices.len()]
}

impl WorkingPopup {
    fn at(step: usize, cx: &Context) -> Option<Self> {
        let number = cx.state().kaprekar.orbit.numbers().get(step)?.clone();
        let entries = lines::entries(&number, cx)?;
        Some(Self { step, number, entries, selection: Selection::at(1) })
    }
}

impl Screen for WorkingPopup {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let step = match input {
            Input::Command(Command::Close | Command::Working | Command::Confirm) => return cx.close(),
            Input::Command(Command::Left) => self.step.checked_sub(1),
            Input::Command(Command::Right) => Some(self.step + 1),
            Input::Command(Command::Select) => return self.handle(Input::Command(Command::Down), cx),
            Input::Command(command @ (Command::Extraction | Command::Sorting)) => {
                change_method(command, cx);
                Some(self.step)
            }
            _ => {
                self.selection.handle(&input, self.entries.len());
                None
            }
        };
        if let Some(other) = step.and_then(|step| Self::at(step, cx)) {
            *self = other;
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        // A quiz can be started from elsewhere, and this would give its answers away.
        if cx.state().kaprekar.quiz.is_some() {
            cx.close();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let title = t!(canvas, "working-title", step = self.step + 1, number = say::short(&self.number, 24));
        let inner = canvas.popup(area, area.width, area.height, &title);
        // A heading shows the picture of the line below it.
        let picture = self.entries[self.selection.index..].iter().find_map(|entry| entry.picture.as_ref());
        let is_large = inner.height >= TALL && self.number.base().get() <= 10;
        let (headline, rest) = rows(inner, if is_large { inner.height * 2 / 5 } else { 0 });
        let needed = self.entries.iter().map(|entry| entry.text.width()).max().unwrap_or(0) as u16 + 4;
        let (list, side) = columns(rest, needed.max(rest.width * 2 / 5), 1);
        let list = centred(list, needed, self.entries.len() as u16);
        self.selection.draw(canvas, list, self.entries.len(), |index| self.entries[index].text.clone());
        let Some(picture) = picture else { return };
        if is_large {
            let scale = big_scale(&picture.headline, Rect { height: headline.height - 4, ..headline });
            big_digits(canvas, headline, &picture.headline, scale, canvas.theme.accent);
        }
        bars::draw(canvas, side, &self.number, &picture.digits, &picture.lit);
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![
            Tip(UP_DOWN, msg!("tip-line")),
            Tip(LEFT_RIGHT, msg!("tip-step")),
            tip(Command::Extraction, msg!("tip-extraction")),
            tip(Command::Sorting, msg!("tip-sorting")),
            tip(Command::Close, msg!("tip-close")),
        ]
    }
}
