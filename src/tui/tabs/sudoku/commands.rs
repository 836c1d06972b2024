//! The commands that act on the game as a whole.

use super::playing::{entry_prompt, game, play};
use crate::config::keys::Command;
use crate::i18n::{t, words};
use crate::state::SudokuAction;
use crate::sudoku::{Board, Cell, Edit};
use crate::tui::popups::Menu;
use crate::tui::screen::context::Context;

/// For a game that is neither paused nor solved. Undo and redo take the cursor to the cell that they change.
pub fn run(command: Command, cursor: &mut Cell, cx: &mut Context) {
    match command {
        Command::Undo if !game(cx).can_undo() => cx.say(t!(cx, "nothing-to-undo")),
        Command::Redo if !game(cx).can_redo() => cx.say(t!(cx, "nothing-to-redo")),
        Command::Undo => {
            *cursor = game(cx).last_cell().unwrap_or(*cursor);
            cx.act(SudokuAction::Undo);
        }
        Command::Redo => {
            cx.act(SudokuAction::Redo);
            *cursor = game(cx).last_cell().unwrap_or(*cursor);
        }
        Command::Restart => {
            play(Edit::Restart, cx);
            cx.say(t!(cx, "sudoku-restarted", key = cx.key(Command::Undo)));
        }
        Command::FillMarks => play(game(cx).board().marks_filled(), cx),
        Command::ClearMarks => {
            play(Edit::ClearMarks, cx);
            cx.say(t!(cx, "sudoku-marks-cleared", key = cx.key(Command::Undo)));
        }
        Command::HideMarks => play(Edit::HideMarks, cx),
        Command::ClearColours => play(Edit::ClearColours, cx),
        Command::Checkpoint if game(cx).board().checkpoints() == 0 => play(Edit::SetCheckpoint, cx),
        Command::Checkpoint => cx.open(checkpoint_menu(cx)),
        Command::Check => {
            let digits = game(cx).board().digits();
            let verdict = words::sudoku::check(cx.lang(), digits);
            if digits.clashes().is_empty() { cx.praise(verdict) } else { cx.warn(verdict) }
        }
        Command::EnterCell => cx.open(entry_prompt(cx)),
        Command::Pause => cx.act(SudokuAction::SetPaused(true)),
        _ => {}
    }
}

fn checkpoint_menu(cx: &Context) -> Menu {
    let board = game(cx).board();
    let menu = Menu::new(t!(cx, "checkpoint-title", number = board.checkpoints()))
        .beside_game()
        .item(t!(cx, "checkpoint-back"), String::new(), |cx| play(Edit::DropTrial, cx))
        .item(t!(cx, "checkpoint-keep"), String::new(), |cx| play(Edit::KeepTrial, cx));
    if board.checkpoints() == Board::MOST_CHECKPOINTS {
        return menu;
    }
    menu.item(t!(cx, "checkpoint-another"), String::new(), |cx| play(Edit::SetCheckpoint, cx))
}
