//! The Kaprekar tab.

mod card;
mod playback;
mod sequence;

use std::time::Duration;

use ratatui::layout::{Margin, Rect};

use self::sequence::Sequence;
use super::canvas::{Canvas, below, centred, row};
use super::context::Context;
use super::screen::{Input, Screen, Spot, Tip, TipKeys, Typing, tip};
use super::widgets::Field;
use crate::i18n::t;
use crate::kaprekar::{Number, Zeros};
use crate::keys::Command;
use crate::state::KaprekarAction;
use crate::words;

#[derive(Default)]
pub struct KaprekarTab {
    /// The start being typed.
    field: Option<Field>,
    sequence: Sequence,
    /// The start that the views show.
    shown: Option<(Number, Zeros)>,
}

pub fn status(cx: &Context) -> String {
    let state = &cx.state().kaprekar;
    let zeros = if state.zeros == Zeros::Kept { t!(cx, "zeros-kept") } else { t!(cx, "zeros-dropped") };
    t!(cx, "kaprekar-status", base = state.start.base().get(), digits = state.start.len(), zeros = zeros)
}

impl KaprekarTab {
    /// Starts from this number, and plays its sequence.
    fn trace(&mut self, start: Number, cx: &mut Context) {
        cx.act(KaprekarAction::Trace(start));
        self.shown = None;
        self.refresh(cx);
        if cx.config.ui.motion {
            self.sequence.playback.toggle(cx.now);
        }
    }

    fn edit(&mut self, mut field: Field, input: &Input, cx: &mut Context) {
        match input {
            Input::Command(Command::Close) => return,
            Input::Command(Command::Confirm) => {
                match Number::parse(field.text(), cx.state().kaprekar.start.base()) {
                    Ok(start) => return self.trace(start, cx),
                    Err(error) => cx.warn(words::sentence(&words::kaprekar::number_error(cx.lang, &error))),
                }
            }
            _ => drop(field.edit(input)),
        }
        self.field = Some(field);
    }
}

impl Screen for KaprekarTab {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        if let Some(field) = self.field.take() {
            return self.edit(field, &input, cx);
        }
        let start = cx.state().kaprekar.start.clone();
        match input {
            Input::Command(command) if let Some(digit) = command.digit() => {
                self.field = Some(Field::new(&digit.to_string()))
            }
            Input::Command(Command::EditNumber) => self.field = Some(Field::default()),
            Input::Paste(_) => self.edit(Field::default(), &input, cx),
            Input::Command(Command::New) => {
                self.trace(Number::random(start.len(), start.base(), &mut cx.dice), cx)
            }
            _ => self.sequence.handle(&input, cx),
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        let state = &cx.state().kaprekar;
        if self.shown.as_ref().is_none_or(|(start, zeros)| (start, *zeros) != (&state.start, state.zeros)) {
            self.shown = Some((state.start.clone(), state.zeros));
            self.sequence = Sequence::of(&state.orbit);
        }
        self.sequence.playback.advance(cx.now, cx.config.kaprekar.speed, cx.config.ui.motion);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = centred(area, 180, 60).inner(Margin::new(1, 0));
        let field =
            canvas.text(row(area, 1), &format!("{} ", t!(canvas, "kaprekar-start")), canvas.theme.dim);
        canvas.clickable(field, Spot::Command(Command::EditNumber));
        match &self.field {
            Some(typed) => typed.draw(canvas, field),
            None => {
                let start = words::kaprekar::short(&canvas.cx.state().kaprekar.start, field.width.into());
                canvas.text(field, &start, canvas.theme.accent);
            }
        }
        self.sequence.draw(canvas, below(area, 3), "");
    }

    fn tips(&self, cx: &Context) -> Vec<Tip> {
        if self.field.is_some() {
            return vec![tip(Command::Confirm, "tip-trace"), tip(Command::Close, "tip-cancel")];
        }
        [vec![Tip(TipKeys::Digits, "tip-number"), tip(Command::New, "tip-random")], self.sequence.tips(cx)]
            .concat()
    }

    fn typing(&self, _: &Context) -> Typing {
        if self.field.is_some() { Typing::Numbers } else { Typing::Nothing }
    }

    fn next_change(&self, cx: &Context) -> Option<Duration> {
        self.sequence.playback.next_change(cx.now)
    }
}
