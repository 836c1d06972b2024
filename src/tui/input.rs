//! What the player can do to a screen: give a command, type, paste or click.

use crate::config::keys::{Command, Key};

/// Something on the screen that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Command(Command),
    /// One of the games in the header, counted from the left.
    Tab(usize),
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
    /// A click on an item with Ctrl held.
    CtrlClick(Spot),
    RightClick(Spot),
    /// The pointer has moved onto this spot with the left button held.
    Drag(Spot),
}
