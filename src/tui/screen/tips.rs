//! The entries of the footer, which name the keys that a screen answers to.

use crate::config::keys::Command;
use crate::i18n::{Message, msg};

/// The keys of one entry in the footer.
#[derive(Clone, Copy)]
pub enum TipKeys {
    Commands(&'static [Command]),
    Command(Command),
    Digits,
    /// The first and last of a run of characters.
    Range(char, char),
    None,
}

/// An entry in the footer, with the id of its label.
#[derive(Clone, Copy)]
pub struct Tip(pub TipKeys, pub Message);

pub const ARROWS: TipKeys = TipKeys::Commands(&[Command::Left, Command::Up, Command::Down, Command::Right]);
pub const UP_DOWN: TipKeys = TipKeys::Commands(&[Command::Up, Command::Down]);
pub const LEFT_RIGHT: TipKeys = TipKeys::Commands(&[Command::Left, Command::Right]);

pub fn tip(command: Command, label: Message) -> Tip {
    Tip(TipKeys::Command(command), label)
}

/// For a list that asks for one choice.
pub fn tips_for_choosing() -> Vec<Tip> {
    vec![
        Tip(UP_DOWN, msg!("tip-move")),
        tip(Command::Confirm, msg!("tip-choose")),
        tip(Command::Close, msg!("tip-cancel")),
    ]
}
