//! What a tab or a popup is to the shell.

pub mod context;

use std::time::Duration;

use ratatui::layout::Rect;

use super::draw::canvas::Canvas;
use super::screen::context::Context;
use crate::config::keys::{Command, Key};

/// Which keys a screen takes as text, before the key table sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Nothing,
    /// The characters of a sum.
    Sum,
    /// Everything, with the AZERTY row as digits.
    Numbers,
    Text,
}

/// Something on the screen that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Command(Command),
    Tab(crate::state::Tab),
    /// A cell, a tile or a line of a list.
    Item(usize),
    /// A second kind of item, on a screen that has two.
    Choice(usize),
    /// One of a tab's views.
    View(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Command(Command),
    Typed(Key),
    Paste(String),
    Click(Spot),
}

/// The keys of one entry in the footer.
#[derive(Clone, Copy)]
pub enum TipKeys {
    Commands(&'static [Command]),
    Command(Command),
    Digits,
    None,
}

/// An entry in the footer, with the id of its label.
#[derive(Clone, Copy)]
pub struct Tip(pub TipKeys, pub &'static str);

pub const ARROWS: TipKeys = TipKeys::Commands(&[Command::Left, Command::Up, Command::Down, Command::Right]);
pub const UP_DOWN: TipKeys = TipKeys::Commands(&[Command::Up, Command::Down]);
pub const LEFT_RIGHT: TipKeys = TipKeys::Commands(&[Command::Left, Command::Right]);

pub fn tip(command: Command, label: &'static str) -> Tip {
    Tip(TipKeys::Command(command), label)
}

pub trait Screen {
    fn handle(&mut self, input: Input, cx: &mut Context);

    fn draw(&self, canvas: &mut Canvas, area: Rect);

    /// The keys that matter now, the most needed first.
    fn tips(&self, cx: &Context) -> Vec<Tip>;

    fn typing(&self, _cx: &Context) -> Typing {
        Typing::Nothing
    }

    /// Catches up with the state, the time and any workers. It runs after every event.
    fn refresh(&mut self, _cx: &mut Context) {}

    /// How soon it will look different with no event.
    fn next_change(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// A chance to finish work that is nearly done, so that a key typed ahead meets its result.
    fn before_key(&mut self, _cx: &mut Context) {}

    /// For a popup that one key opens from anywhere, that key's command.
    fn opened_by(&self) -> Option<Command> {
        None
    }

    /// For a popup: whether the game beneath stays in sight, with its clock running.
    fn is_beside_game(&self) -> bool {
        false
    }
}
