//! Types in a puzzle from a newspaper, and says as it grows how many solutions it has.

use ratatui::layout::Rect;

use super::opened::load;
use super::rating::rate_and_start;
use super::source::Source;
use crate::config::keys::Command;
use crate::i18n::words;
use crate::i18n::{msg, t};
use crate::state::ExtrasAction;
use crate::sudoku::{Board, Cell, Digit, Grid, Shape, Solutions, solve};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::Page;
use crate::tui::runtime::task::Derived;
use crate::tui::screen::context::Context;
use crate::tui::screen::{ARROWS, Input, Screen, Spot, Tip, TipKeys, tip};
use crate::tui::tabs::sudoku::grid::{Annotations, Layout};

/// The grid itself is in the state, so that it outlasts the editor.
#[derive(Default)]
pub struct Editor {
    cursor: Cell,
    earlier: Vec<(Grid, Cell)>,
    solutions: Derived<Grid, Solutions>,
}

impl Editor {
    /// Undo brings back the grid that was there.
    pub fn replacing_draft(grid: Grid, cx: &mut Context) -> Self {
        let (mut editor, cursor) = (Self::default(), grid.clashes().first().unwrap_or_default());
        editor.change(grid, cx);
        Self { cursor, ..editor }
    }

    fn change(&mut self, grid: Grid, cx: &mut Context) {
        self.earlier.push((cx.state().extras.draft.clone(), self.cursor));
        cx.act(ExtrasAction::Draft(grid));
    }

    fn write(&mut self, digit: Option<Digit>, cx: &mut Context) {
        let mut grid = cx.state().extras.draft.clone();
        grid[self.cursor] = digit;
        self.change(grid, cx);
    }

    /// Moves in reading order.
    fn advance(&mut self, by: isize, shape: &Shape) {
        let index = shape.index_of(self.cursor).saturating_add_signed(by);
        self.cursor = shape.nth(index.min(shape.cells().len() - 1));
    }

    fn play(cx: &mut Context) {
        let draft = cx.state().extras.draft.clone();
        if draft.filled() == 0 || solve(&draft) == Solutions::None {
            return cx.warn(t!(cx, "editor-refused"));
        }
        cx.close();

        rate_and_start(draft, None, cx);
    }

    /// A pasted grid takes the draft's place, and can be undone.
    fn paste(&mut self, text: &str, cx: &mut Context) {
        self.earlier.push((cx.state().extras.draft.clone(), self.cursor));
        load(Source::of_paste(text), cx, |opened, cx| {
            opened
                .collection
                .first_grid()
                .into_iter()
                .for_each(|(_, grid)| cx.act(ExtrasAction::Draft(grid.givens())));
        });
    }
}

impl Screen for Editor {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let shape = cx.state().extras.draft.shape().clone();
        let command = match input {
            Input::Command(command) => command,
            Input::Paste(text) => return self.paste(&text, cx),
            Input::Click(Spot::Item(index)) => return self.cursor = shape.nth(index),
            _ => return,
        };
        match command {
            _ if let Some(direction) = command.direction() => {
                self.cursor = shape.moved(self.cursor, direction)
            }
            _ if command.digit().is_some() || command == Command::Select => {
                self.write(command.digit().and_then(|value| shape.digit(value)), cx);
                self.advance(1, &shape);
            }
            Command::Erase => {
                if cx.state().extras.draft[self.cursor].is_none() {
                    self.advance(-1, &shape);
                }
                self.write(None, cx);
            }
            Command::Undo => match self.earlier.pop() {
                Some((grid, cursor)) => {
                    self.cursor = cursor;
                    cx.act(ExtrasAction::Draft(grid));
                }
                None => cx.say(t!(cx, "nothing-to-undo")),
            },
            Command::Restart | Command::New => {
                self.change(Grid::empty(&shape), cx);
                self.cursor = Cell::default();
            }
            Command::Confirm => Self::play(cx),
            Command::Close => cx.close(),
            _ => {}
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.solutions.follow(cx.state().extras.draft.clone(), cx.workers(), |grid, _| Some(solve(grid)));
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let draft = &cx.state().extras.draft;
        let (theme, layout) = (canvas.theme, Layout::fit(area, draft.shape()));
        canvas.clear(area);
        let board = Board::new(draft.clone());
        Annotations { cursor: Some(self.cursor), faulty: draft.clashes(), ..Annotations::default() }
            .draw(canvas, &layout, &board, cx);
        let text = layout.text(canvas);
        let mut page = Page::new(text.width);
        page.text(&t!(cx, "editor-title"), theme.accent).plain(&t!(
            cx,
            "collection-givens",
            count = draft.filled()
        ));
        page.gap().text(&t!(cx, "editor-help", blank = cx.key(Command::Select)), theme.dim).gap();
        match self.solutions.get() {
            _ if !draft.clashes().is_empty() => page.text(&words::sudoku::check(cx.lang(), draft), theme.bad),
            Some(Solutions::None) => page.text(&t!(cx, "editor-none"), theme.bad),
            Some(Solutions::One(_)) => {
                page.text(&t!(cx, "editor-one", key = cx.key(Command::Confirm)), theme.good)
            }
            Some(Solutions::Several) if draft.filled() > 0 => {
                page.text(&t!(cx, "editor-several"), theme.warning)
            }
            _ => &page,
        };
        page.draw(canvas, text);
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![
            Tip(TipKeys::Digits, msg!("tip-given")),
            tip(Command::Confirm, msg!("tip-play")),
            tip(Command::Undo, msg!("tip-undo")),
            tip(Command::New, msg!("tip-clear")),
            tip(Command::Close, msg!("tip-close")),
            Tip(ARROWS, msg!("tip-move")),
        ]
    }
}
