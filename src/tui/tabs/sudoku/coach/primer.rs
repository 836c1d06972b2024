//! A lesson that comes before the techniques, a page at a time.

use ratatui::layout::Rect;

use super::lesson::go_on_with_course;
use crate::config::keys::Command;
use crate::i18n::{msg, t, words};
use crate::state::CourseAction;
use crate::sudoku::display::{Annotations, Pen, Role};
use crate::sudoku::{Board, Candidate, Cells, Edit, Exercise, Primer, PrimerPage, Unit};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{Page, Scroll};
use crate::tui::screen::context::Context;
use crate::tui::screen::{ARROWS, Input, Screen, Tip, TipKeys, Typing, tip};
use crate::tui::tabs::sudoku::grid::{Controls, Layout, Response};

pub struct PrimerScreen {
    primer: Primer,
    /// Of the page on show.
    index: usize,
    board: Board,
    controls: Controls,
    scroll: Scroll,
}

impl PrimerScreen {
    pub fn new(primer: Primer) -> Self {
        Self::at(primer, 0)
    }

    fn at(primer: Primer, index: usize) -> Self {
        let (board, controls) = (primer.pages()[index].board(), Controls::at(Primer::cell()));
        Self { primer, index, board, controls, scroll: Scroll::default() }
    }

    fn page(&self) -> PrimerPage {
        self.primer.pages()[self.index]
    }

    fn is_done(&self) -> bool {
        self.page().exercise().is_done(&self.board, self.controls.cursor)
    }

    /// What Enter does.
    fn carry_on(&mut self, cx: &mut Context) {
        if !self.is_done() {
            cx.say(self.what_is_amiss(cx));
        } else if self.index + 1 < self.primer.pages().len() {
            *self = Self::at(self.primer, self.index + 1);
        } else {
            cx.act(CourseAction::Finished(self.primer));
            go_on_with_course(cx);
        }
    }

    fn what_is_amiss(&self, cx: &Context) -> String {
        let (lang, cursor) = (cx.lang(), self.controls.cursor);
        let Exercise::Mark(wanted) = self.page().exercise() else {
            let its_box = Unit::Box(self.board.shape().region(cursor) as u8);
            let (cell, unit) = (words::sudoku::cell(lang, cursor), words::sudoku::unit(lang, its_box));
            return t!(cx, "primer-elsewhere", cell = cell, unit = unit);
        };
        match (self.board.marks(Primer::cell()) - wanted).first() {
            Some(extra) => t!(cx, "primer-extra-mark", digit = extra.to_string()),
            None => t!(cx, "primer-missing-mark"),
        }
    }
}

/// What a page lays over its board.
pub fn annotations_of(page: PrimerPage) -> Annotations {
    let pointed_out = page.pointed_out();
    let pattern = match page {
        PrimerPage::Cell | PrimerPage::Candidates => Primer::cell().into(),
        _ => Cells::NONE,
    };
    Annotations {
        area: page.area(),
        pattern: pointed_out.iter().fold(pattern, |cells, entry| cells | entry.cell),
        marks: pointed_out.into_iter().map(|entry| (entry, Role::Holds)).collect(),
        ..Annotations::default()
    }
}

impl Screen for PrimerScreen {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let exercise = self.page().exercise();
        match self.controls.handle(&input, &self.board, None, cx) {
            Response::Digit(digit) | Response::Mark(digit) if matches!(exercise, Exercise::Mark(_)) => {
                self.board.play(&Edit::ToggleCandidate(Candidate::new(Primer::cell(), digit)).into());
            }
            Response::Ignored => match input {
                Input::Command(Command::Confirm) => self.carry_on(cx),
                Input::Command(Command::Close) => cx.close(),
                _ => _ = self.scroll.handle(&input),
            },
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let layout = Layout::over(canvas, area, self.board.shape());
        let (theme, text, shown) = (canvas.theme, layout.text(canvas), annotations_of(self.page()));
        let shown = match self.page().exercise() {
            Exercise::Read => shown,
            Exercise::GoTo(_) => self.controls.annotate(shown, &self.board, None),
            Exercise::Mark(_) => Annotations { cursor: Some(Primer::cell()), pen: Pen::Candidate, ..shown },
        };
        layout.draw(canvas, &self.board, &shown, cx);
        let mut page = Page::new(text.width);
        page.text(&t!(cx, "primer-name-{}", self.primer), theme.accent);
        page.text(
            &t!(cx, "primer-place", number = self.index + 1, total = self.primer.pages().len()),
            theme.dim,
        );
        page.gap().plain(&t!(cx, "primer-page-{}", self.page()));
        if self.page() == PrimerPage::LastMark {
            let keys =
                t!(cx, "primer-keys", marks = cx.key(Command::Marks), fill = cx.key(Command::FillMarks));
            page.gap().text(&keys, theme.title);
        }
        if self.page().exercise() != Exercise::Read && self.is_done() {
            page.gap().text(&t!(cx, "drill-right"), theme.good);
        }
        page.draw_scrolled(canvas, text, &mut self.scroll);
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        let own = match self.page().exercise() {
            Exercise::Read => None,
            Exercise::GoTo(_) => Some(Tip(ARROWS, msg!("tip-move"))),
            Exercise::Mark(_) => Some(Tip(TipKeys::Digits, msg!("tip-marks"))),
        };
        let others = [tip(Command::Confirm, msg!("tip-carry-on")), tip(Command::Close, msg!("tip-close"))];
        self.controls.tips().unwrap_or_else(|| own.into_iter().chain(others).collect())
    }

    fn typing(&self, _: &Context) -> Typing {
        Typing::Grid
    }
}
