//! What the help says while the editor is open.

use super::{ADD_CLUE, REPEAT_CLUE};
use crate::config::keys::Command;
use crate::i18n::{msg, t};
use crate::tui::screen::HelpTopic;
use crate::tui::screen::context::Context;

pub fn topic(cx: &Context) -> HelpTopic {
    let sections = vec![
        (msg!("editor-about-givens"), t!(cx, "editor-help", blank = cx.key(Command::Select))),
        (msg!("editor-about-rules"), t!(cx, "editor-about-rules-text", pick = cx.key(Command::SelectCell))),
    ];
    let keys = vec![
        (Command::Confirm, msg!("editor-key-confirm")),
        (ADD_CLUE, msg!("editor-key-add")),
        (REPEAT_CLUE, msg!("editor-key-repeat")),
        (Command::Erase, msg!("editor-key-erase")),
        (Command::Undo, msg!("editor-key-undo")),
        (Command::Marks, msg!("editor-key-marks")),
        (Command::GridSize, msg!("editor-key-size")),
        (Command::New, msg!("editor-key-new")),
    ];
    HelpTopic { title: t!(cx, "editor-title"), sections, keys }
}
