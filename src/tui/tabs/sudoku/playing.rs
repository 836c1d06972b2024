//! Reads the game being played, and writes in its cells. Whatever is done to several cells is one move.

use super::grid::Pen;
use crate::config::keys::Command;
use crate::i18n::{t, words};
use crate::state::{Help, SudokuAction};
use crate::sudoku::coach::Step;
use crate::sudoku::{Board, Candidate, Cell, Cells, Colour, Digit, Digits, Edit, Game, Move};
use crate::tui::popups::Prompt;
use crate::tui::screen::Typing;
use crate::tui::screen::context::Context;

pub fn game(cx: &Context) -> &Game {
    &cx.state().sudoku.game
}

pub fn play(edits: impl Into<Move>, cx: &mut Context) {
    cx.act(SudokuAction::Play(edits.into()));
}

/// The edit that places a digit, as the settings have it.
fn placing(entry: Candidate, cx: &Context) -> Edit {
    if cx.config().sudoku.clear_marks { Edit::Place(entry) } else { Edit::PlaceOnly(entry) }
}

/// Plays one of the coach's steps, which counts as help.
pub fn take_step(step: &Step, cx: &mut Context) {
    cx.act(SudokuAction::Helped(Help::Taken(step.clone())));
    play(step.to_move(|entry| placing(entry, cx)), cx);
}

fn those(cells: Cells, test: impl Fn(Cell) -> bool) -> Cells {
    cells.into_iter().filter(|&cell| test(cell)).collect()
}

fn in_each(cells: Cells, edit: impl Fn(Cell) -> Edit) -> Move {
    Move(cells.into_iter().map(edit).collect())
}

fn refuse_given(cells: Cells, cx: &Context) -> Result<(), String> {
    match cells.single().filter(|&cell| game(cx).board().is_given(cell)) {
        Some(cell) => {
            let name = words::sudoku::cell(cx.lang(), cell);
            Err(t!(cx, "sudoku-locked", cell = name, key = cx.key(Command::Select)))
        }
        None => Ok(()),
    }
}

/// Places or pencils a digit, or says why not. In several cells, a digit can only be meant as a mark.
pub fn write(cells: Cells, digit: Digit, pen: Pen, cx: &mut Context) -> Result<(), String> {
    refuse_given(cells, cx)?;
    if let (Pen::Digit, Some(cell)) = (pen, cells.single()) {
        play(placing(Candidate::new(cell, digit), cx), cx);
        return Ok(());
    }
    let board = game(cx).board();
    let blanks = those(cells, |cell| board.digits()[cell].is_none());
    if blanks.is_empty() {
        return Err(t!(cx, "sudoku-mark-on-digit"));
    }
    type MarksOf = fn(&Board, Cell) -> Digits;
    let (blanks, marks, toggle): (_, MarksOf, fn(_) -> _) = match pen {
        Pen::BoxMark => {
            let allowing = those(blanks, |cell| board.digits().allowed(cell).contains(digit));
            (allowing, Board::box_marks, Edit::ToggleBoxMark)
        }
        Pen::Digit | Pen::Candidate => (blanks, Board::marks, Edit::ToggleCandidate),
    };
    if blanks.is_empty() {
        return Err(t!(cx, "sudoku-box-mark-ruled-out"));
    }
    // The mark goes only when every cell has it.
    let lacking = those(blanks, |cell| !marks(board, cell).contains(digit));
    let changed = if lacking.is_empty() { blanks } else { lacking };
    play(in_each(changed, |cell| toggle(Candidate::new(cell, digit))), cx);
    Ok(())
}

/// Erases the cells' digits or, if there are none, their marks or, if there are none either, their colours.
pub fn erase(cells: Cells, cx: &mut Context) -> Result<(), String> {
    let board = game(cx).board();
    let own = those(cells, |cell| !board.is_given(cell));
    let filled = those(own, |cell| board.digits()[cell].is_some());
    let marked = those(own, |cell| !(board.marks(cell) | board.box_marks(cell)).is_empty());
    let coloured = those(cells, |cell| board.colours().of_cell(cell).is_some());
    let edits = if !filled.is_empty() {
        in_each(filled, Edit::Erase)
    } else if marked.is_empty() && !coloured.is_empty() {
        in_each(coloured, |cell| Edit::ColourCell(cell, None))
    } else {
        refuse_given(cells, cx)?;
        in_each(own, Edit::Erase)
    };
    play(edits, cx);
    Ok(())
}

/// Colours the cells, or one candidate in each of them.
pub fn colour(cells: Cells, digit: Option<Digit>, colour: Option<Colour>, cx: &mut Context) {
    let Some(digit) = digit else { return play(in_each(cells, |cell| Edit::ColourCell(cell, colour)), cx) };
    let board = game(cx).board();
    let holding = those(cells, |cell| (board.open_digits(cell) | board.marks(cell)).contains(digit));
    if holding.is_empty() {
        return cx.warn(t!(cx, "sudoku-no-such-candidate"));
    }
    play(in_each(holding, |cell| Edit::ColourCandidate(Candidate::new(cell, digit), colour)), cx);
}

pub fn entry_prompt(cx: &Context) -> Prompt {
    let submit = |text: &str, cx: &mut Context| {
        let (cell, digit) = game(cx)
            .shape()
            .parse_entry(text)
            .map_err(|error| words::sudoku::entry_error(cx.lang(), &error))?;
        match digit {
            Some(digit) => write(cell.into(), digit, Pen::Digit, cx),
            None => erase(cell.into(), cx),
        }
    };
    Prompt::new(t!(cx, "entry-title"), t!(cx, "entry-shape"), Typing::Numbers, submit).beside_game()
}
