//! Typing a number, as a start or as the answer to a quiz.

use crate::config::keys::Command;
use crate::i18n::words;
use crate::kaprekar::{Number, NumberError};
use crate::tui::draw::widgets::Field;
use crate::tui::screen::Input;
use crate::tui::screen::context::Context;

/// A field to type in, if this input begins a number: a digit, a paste, or the key that edits the number.
pub fn opened_field(input: &Input) -> Option<Field> {
    let mut field = Field::default();
    match input {
        Input::Command(command) if let Some(digit) = command.digit() => Some(Field::new(&digit.to_string())),
        Input::Command(Command::EditNumber) => Some(field),
        Input::Paste(_) => field.edit(input).then_some(field),
        _ => None,
    }
}

/// The field's number. If it holds none, a warning tells the player why.
pub fn read_number(field: &Field, cx: &mut Context) -> Option<Number> {
    or_warn(Number::parse(field.text(), cx.state().kaprekar.start.base()), cx)
}

/// The same for a field that may hold several starts.
pub fn read_starts(field: &Field, cx: &mut Context) -> Option<Vec<Number>> {
    let state = &cx.state().kaprekar;
    or_warn(Number::parse_beside(field.text(), &state.start, state.zeros), cx)
}

fn or_warn<T>(read: Result<T, NumberError>, cx: &mut Context) -> Option<T> {
    read.map_err(|error| cx.warn(words::sentence(&words::kaprekar::number_error(cx.lang(), &error)))).ok()
}
