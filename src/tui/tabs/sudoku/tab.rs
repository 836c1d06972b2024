//! The Sudoku tab: the grid, the cursor and the keys that play.

use std::any::Any;
use std::time::Duration;

use ratatui::layout::Rect;

use super::coach::{self, Hint};
use super::grid::GridView;
use super::layout::Layout;
use super::library::{self, Opened};
use super::playing::{entry_prompt, game, write};
use super::{levels, panel};
use crate::config::keys::Command;
use crate::i18n::words;
use crate::i18n::{msg, t};
use crate::state::{Effect, SudokuAction};
use crate::sudoku::{Cell, Cells, Edit, Game};
use crate::tui::draw::canvas::{Canvas, centred, row};
use crate::tui::draw::widgets::Page;
use crate::tui::screen::context::Context;
use crate::tui::screen::{ARROWS, Input, Screen, Spot, Tip, TipKeys, tip};

#[derive(Default)]
pub struct SudokuTab {
    cursor: Cell,
    /// Digits go in as pencil marks.
    is_marking: bool,
    hint: Option<Hint>,
    /// The file of several puzzles that is being played.
    collection: Option<Opened>,
}

impl SudokuTab {
    /// The commands that need a game that is neither paused nor solved.
    fn play(&mut self, command: Command, cx: &mut Context) {
        let shape = game(cx).shape().clone();
        match command {
            _ if let Some(direction) = command.direction() => {
                self.cursor = shape.moved(self.cursor, direction)
            }
            _ if command.digit().is_some() || command == Command::Erase => {
                let digit = command.digit().and_then(|value| shape.digit(value));
                if let Err(reason) = write(self.cursor, digit, self.is_marking, cx) {
                    cx.warn(reason);
                }
            }
            Command::First => self.cursor = Cell::at(self.cursor.row(), 0),
            Command::Last => self.cursor = Cell::at(self.cursor.row(), shape.side() - 1),
            Command::Marks => self.is_marking = !self.is_marking,
            Command::FillMarks => cx.act(SudokuAction::Play(Edit::FillMarks.into())),
            Command::Undo if !game(cx).can_undo() => cx.say(t!(cx, "nothing-to-undo")),
            Command::Redo if !game(cx).can_redo() => cx.say(t!(cx, "nothing-to-redo")),
            Command::Undo => {
                self.cursor = game(cx).last_cell().unwrap_or(self.cursor);
                cx.act(SudokuAction::Undo);
            }
            Command::Redo => {
                cx.act(SudokuAction::Redo);
                self.cursor = game(cx).last_cell().unwrap_or(self.cursor);
            }
            Command::Restart => {
                cx.act(SudokuAction::Play(Edit::Restart.into()));
                cx.say(t!(cx, "sudoku-restarted", key = cx.key(Command::Undo)));
            }
            Command::Check => {
                let digits = game(cx).board().digits();
                let verdict = words::sudoku::check(cx.lang(), digits);
                if digits.clashes().is_empty() { cx.praise(verdict) } else { cx.warn(verdict) }
            }
            Command::EnterCell => cx.open(entry_prompt(cx)),
            Command::Pause => cx.act(SudokuAction::SetPaused(true)),
            Command::Hint => self.hint = Some(Hint::ask(cx)),
            Command::Close if self.hint.is_some() => self.hint = None,
            Command::Close => self.is_marking = false,
            _ => {}
        }
    }
}

/// The cells to mark as wrong, as far as the settings allow. A full grid always says where.
fn faulty_cells(game: &Game, cx: &Context) -> Cells {
    let (settings, digits) = (&cx.config().sudoku, game.board().digits());
    let clashes = if settings.show_conflicts || digits.is_full() { digits.clashes() } else { Cells::NONE };
    let mistakes = digits.entries().filter(|&entry| settings.show_mistakes && game.is_mistake(entry));
    clashes | mistakes.map(|entry| entry.cell).collect::<Cells>()
}

impl Screen for SudokuTab {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(Command::New) => cx.open(levels::menu(cx)),
            Input::Command(Command::Train) => cx.open(coach::Techniques::new(cx)),
            Input::Command(Command::Walkthrough) => coach::offer_walkthrough(cx),
            _ if let Some(hint) = &mut self.hint
                && hint.handle(&input, &mut self.cursor, cx) => {}
            _ if library::handle(&input, self.collection.as_ref(), cx) => {}
            Input::Command(Command::Pause | Command::Confirm | Command::Select) if game(cx).log().paused => {
                cx.act(SudokuAction::SetPaused(false));
            }
            Input::Command(command) if game(cx).is_running() => self.play(command, cx),
            Input::Click(Spot::Item(index)) => self.cursor = game(cx).shape().nth(index),
            _ => {}
        }
    }

    fn receive(&mut self, value: Box<dyn Any>) {
        if let Ok(opened) = value.downcast::<Opened>() {
            self.collection = Some(*opened).filter(Opened::has_several);
        }
    }

    fn on_effect(&mut self, effect: &Effect, cx: &mut Context) {
        if *effect == Effect::PuzzleChanged {
            let collection = self.collection.take().filter(|opened| opened.is_at(game(cx).givens()));
            *self = Self { collection, ..Self::default() };
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.hint.take_if(|hint| !hint.refresh(cx));
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let layout = Layout::fit(area, game(cx).shape());
        let game = game(cx);
        let cursor = Some(self.cursor).filter(|_| !game.is_solved());
        let grid = GridView { cursor, faulty: faulty_cells(game, cx), ..GridView::of(game.board()) };
        if let Some(hint) = &mut self.hint {
            return hint.draw(canvas, &layout, grid, cx);
        }
        let text = layout.text(canvas);
        let mut page = Page::new(text.width);
        panel::heading(&mut page, canvas, game, cx);
        panel::details(&mut page, canvas, game, self.is_marking, cx);
        page.draw(canvas, text);
        if game.log().paused {
            layout.draw_frame(canvas);
            let inner = canvas.panel(centred(layout.frame, 33, 5), &t!(cx, "paused"));
            canvas.centre(
                row(inner, 1),
                &t!(cx, "paused-resume", key = cx.key(Command::Pause)),
                canvas.theme.accent,
            );
            canvas.clickable(layout.frame, Spot::Command(Command::Pause));
        } else {
            grid.draw(canvas, &layout, cx);
        }
    }

    fn tips(&self, cx: &Context) -> Vec<Tip> {
        let (new, open) = (tip(Command::New, msg!("tip-new")), tip(Command::Open, msg!("tip-open")));
        let (walk, drill) =
            (tip(Command::Walkthrough, msg!("tip-walkthrough")), tip(Command::Train, msg!("tip-drill")));
        let shelf = (!cx.state().shelf.0.is_empty()).then_some(tip(Command::Shelf, msg!("tip-shelf")));
        let others = library::tips(self.collection.as_ref()).into_iter().chain([new, open]).chain(shelf);
        match game(cx) {
            game if game.log().paused => {
                [tip(Command::Pause, msg!("tip-resume"))].into_iter().chain(others).collect()
            }
            game if game.is_solved() => {
                others.chain([tip(Command::Progress, msg!("tip-progress")), walk, drill]).collect()
            }
            _ => {
                let first = [
                    Tip(
                        TipKeys::Digits,
                        if self.is_marking { msg!("tip-pencil") } else { msg!("tip-place") },
                    ),
                    tip(Command::Marks, if self.is_marking { msg!("tip-digits") } else { msg!("tip-marks") }),
                    tip(Command::Hint, msg!("tip-hint")),
                    tip(Command::Undo, msg!("tip-undo")),
                ];
                if let Some(hint) = &self.hint {
                    return [&hint.tips(), &first[..2]].concat();
                }
                let last = [
                    tip(Command::FillMarks, msg!("tip-fill-marks")),
                    drill,
                    walk,
                    tip(Command::Check, msg!("tip-check")),
                    tip(Command::Pause, msg!("tip-pause")),
                    Tip(ARROWS, msg!("tip-move")),
                ];
                first.into_iter().chain(others).chain(last).collect()
            }
        }
    }

    fn next_change(&self, cx: &Context) -> Option<Duration> {
        let game = game(cx);
        let to_next_second = Duration::from_millis((1000 - game.log().elapsed.subsec_millis()).into());
        (game.is_running() && cx.config().sudoku.show_clock).then_some(to_next_second)
    }
}
