//! Builds the player's next step, from typed characters or from picked tiles.

use crate::compte::{DigitRow, Op, Round, Value};
use crate::config::keys::Command;
use crate::i18n::t;
use crate::state::CompteAction;
use crate::text::printable;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Spot};
use crate::tui::tabs::compte::current::round;

/// Where the picking cursor is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    /// An index among the free tiles.
    Tile(usize),
    Operator(usize),
}

#[derive(Default)]
pub struct StepEntry {
    /// Hidden until an arrow or a click asks for it.
    pub cursor: Option<Pick>,
    /// The free tile that was picked to begin the line.
    pub first: Option<usize>,
}

fn digit_row(cx: &Context) -> DigitRow {
    if cx.preferences().is_azerty() { DigitRow::Azerty } else { DigitRow::Plain }
}

impl StepEntry {
    pub fn is_typed(&self, round: &Round) -> bool {
        !round.line.is_empty() && self.first.is_none()
    }

    pub fn refresh(&mut self, round: &Round) {
        if round.line.is_empty() {
            self.first = None;
        }
        if let Some(Pick::Tile(index)) = &mut self.cursor {
            *index = (*index).min(round.hand().free().len() - 1);
        }
    }

    /// Returns whether it used the input.
    pub fn handle(&mut self, input: &Input, cx: &mut Context) -> bool {
        let (has_line, is_typed) = (!round(cx).line.is_empty(), self.is_typed(round(cx)));
        match *input {
            Input::Typed(key) => self.append(&key.character().into_iter().collect::<String>(), cx),
            Input::Paste(ref text) => self.append(&printable(text.lines().next().unwrap_or_default()), cx),
            Input::Command(Command::Select) if is_typed => self.append(" ", cx),
            Input::Command(Command::Erase) if is_typed => cx.act(CompteAction::Erase),
            Input::Command(Command::Close | Command::Erase | Command::Undo) if has_line => {
                cx.act(CompteAction::SetLine(String::new()));
            }
            Input::Command(Command::Undo) if round(cx).steps().is_empty() => {
                cx.say(t!(cx, "nothing-to-undo"))
            }
            Input::Command(Command::Undo) => cx.act(CompteAction::Undo),
            Input::Command(Command::Confirm)
                if is_typed || !round(cx).is_thinking() && self.cursor.is_none() =>
            {
                cx.act(CompteAction::Enter(digit_row(cx)));
            }
            Input::Command(Command::Confirm) if self.cursor.is_none() => {}
            Input::Command(Command::Select | Command::Confirm) => {
                self.pick(self.cursor.unwrap_or(Pick::Tile(0)), cx)
            }
            Input::Click(Spot::Item(index)) => self.pick(Pick::Tile(index), cx),
            Input::Click(Spot::Choice(index)) => self.pick(Pick::Operator(index), cx),
            Input::Command(command) if let Some(direction) = command.direction().filter(|_| !is_typed) => {
                self.move_cursor(direction, round(cx).hand().free().len());
            }
            _ => return false,
        }
        true
    }

    fn append(&mut self, text: &str, cx: &mut Context) {
        *self = Self::default();
        cx.act(CompteAction::Type(text.into(), digit_row(cx)));
    }

    fn move_cursor(&mut self, (rows, columns): (isize, isize), tiles: usize) {
        let moved = |index: usize, len: usize| (index as isize + columns).rem_euclid(len as isize) as usize;
        self.cursor = Some(match self.cursor.unwrap_or(Pick::Tile(0)) {
            Pick::Tile(_) if rows != 0 => Pick::Operator(0),
            Pick::Operator(_) if rows != 0 => Pick::Tile(0),
            Pick::Tile(index) => Pick::Tile(moved(index, tiles)),
            Pick::Operator(index) => Pick::Operator(moved(index, Op::ALL.len())),
        });
    }

    /// The player picks a tile, then an operator, then a second tile, which plays the step.
    fn pick(&mut self, pick: Pick, cx: &mut Context) {
        let (free, line): (Vec<Value>, _) = (round(cx).hand().free(), round(cx).line.clone());
        let first = self.first.and_then(|index| free.get(index));
        let has_operator = first.is_some() && line.ends_with(|c| Op::of(c).is_some());
        match (pick, first) {
            (Pick::Operator(_), None) => cx.say(t!(cx, "pick-tile-first")),
            (Pick::Operator(index), Some(first)) => {
                cx.act(CompteAction::SetLine(format!("{first}{}", Op::ALL[index].sign())));
                self.cursor = Some(Pick::Tile(usize::from(self.first == Some(0))));
            }
            (Pick::Tile(index), _) if index >= free.len() => {}
            (Pick::Tile(index), _) if has_operator => {
                cx.act(CompteAction::SetLine(format!("{line}{}", free[index])));
                cx.act(CompteAction::Enter(DigitRow::Plain));
                // The cursor goes to the new result: `refresh` clamps it to the last tile. It stays if the step was illegal.
                let has_played = round(cx).line.is_empty();
                self.cursor = Some(Pick::Tile(if has_played { usize::MAX } else { index }));
                cx.act(CompteAction::SetLine(String::new()));
            }
            (Pick::Tile(index), _) => {
                cx.act(CompteAction::SetLine(free[index].to_string()));
                *self = Self { cursor: Some(Pick::Operator(0)), first: Some(index) };
            }
        }
    }
}
