//! "Show the working": one step as a pupil would program it, line by line, beside a picture of its digits or
//! beside the program itself.

mod algorithm;
mod bars;
mod lines;
mod variables;

use ratatui::layout::Rect;
use strum::IntoEnumIterator;

use self::algorithm::AlgorithmView;
use self::lines::WorkingRow;
use crate::config::keys::Command;
use crate::i18n::words::kaprekar as say;
use crate::i18n::words::kaprekar_listing::Notation;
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
    working: Working,
    entries: Vec<WorkingRow>,
    selection: Selection,
    /// While it is on show, it has the cursor.
    algorithm: Option<AlgorithmView>,
}

/// With a notation, the algorithm is on show from the start.
pub fn open(step: usize, notation: Option<Notation>, cx: &mut Context) {
    match WorkingPopup::at(step, notation, cx) {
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
    fn at(step: usize, notation: Option<Notation>, cx: &Context) -> Option<Self> {
        let number = cx.state().kaprekar.orbit.numbers().get(step)?.clone();
        let settings = &cx.config().kaprekar;
        let working = Working::new(&number, settings.extraction, settings.sorting)?;

        let entries = lines::entries(&working, &number, cx);
        let algorithm = notation.map(|notation| AlgorithmView::new(&working, notation, 0, cx.lang()));
        Some(Self { step, number, working, entries, selection: Selection::at(1), algorithm })
    }

    fn notation(&self) -> Option<Notation> {
        self.algorithm.as_ref().map(|algorithm| algorithm.notation)
    }

    /// Goes from no algorithm to pseudo-code, to Python, and back to none. The place in the working stays.
    fn change_notation(&mut self, cx: &Context) {
        let view = |notation, moment| Some(AlgorithmView::new(&self.working, notation, moment, cx.lang()));
        self.algorithm = match &self.algorithm {
            None if self.selection.index <= 1 => view(Notation::PseudoCode, 0),
            None => view(Notation::PseudoCode, self.entries[self.selection.index].moment),
            Some(shown) if shown.notation == Notation::PseudoCode => view(Notation::Python, shown.moment()),
            Some(shown) => {
                let reached = self.entries.iter().rposition(|entry| entry.moment <= shown.moment());
                self.selection.index = reached.unwrap_or(1);
                None
            }
        };
    }

    fn draw_with_bars(&mut self, canvas: &mut Canvas, inner: Rect) {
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
            Input::Command(Command::Algorithm) => return self.change_notation(cx),
            _ if let Some(algorithm) = &mut self.algorithm => return algorithm.handle(&input, &self.working),
            _ => {
                self.selection.handle(&input, self.entries.len());
                None
            }
        };
        if let Some(other) = step.and_then(|step| Self::at(step, self.notation(), cx)) {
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
        let mut title =
            t!(canvas, "working-title", step = self.step + 1, number = say::short(&self.number, 24));
        if let Some(notation) = self.notation() {
            title = format!("{title} · {}", t!(canvas, "notation-{}", notation));
        }

        let inner = canvas.popup(area, area.width, area.height, &title);
        match &mut self.algorithm {
            Some(algorithm) => algorithm.draw(canvas, inner, &self.working, &self.entries),
            None => self.draw_with_bars(canvas, inner),
        }
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        let next_notation = match self.notation() {
            None => msg!("tip-algorithm"),
            Some(Notation::PseudoCode) => msg!("tip-python"),
            Some(Notation::Python) => msg!("tip-hide-algorithm"),
        };
        vec![
            Tip(UP_DOWN, msg!("tip-line")),
            tip(Command::Algorithm, next_notation),
            Tip(LEFT_RIGHT, msg!("tip-step")),
            tip(Command::Extraction, msg!("tip-extraction")),
            tip(Command::Sorting, msg!("tip-sorting")),
            tip(Command::Close, msg!("tip-close")),
        ]
    }
}
