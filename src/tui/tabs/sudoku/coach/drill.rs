//! A drill, on a board of its own: find one technique's step.

use ratatui::layout::Rect;

use super::text::{write_lesson, write_step};
use crate::config::keys::Command;
use crate::i18n::words;
use crate::i18n::{msg, t};
use crate::state::{Action, Tab};
use crate::sudoku::coach::Step;
use crate::sudoku::{Candidate, Cell, Digit, Drill, Technique, Verdict};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{Page, Scroll};
use crate::tui::popups::busy;
use crate::tui::screen::context::Context;
use crate::tui::screen::{ARROWS, Input, Screen, Tip, TipKeys, Typing, UP_DOWN, tip};
use crate::tui::tabs::sudoku::grid::{Annotations, Controls, Layout, Response};

/// The positions finished, and those found at the first try with no hint.
#[derive(Clone, Copy, Default)]
struct Score {
    found: u32,
    finished: u32,
}

enum Phase {
    Searching,
    Focused,
    Found(Step),
    Shown,
}

struct DrillScreen {
    drill: Drill,
    phase: Phase,
    has_slipped: bool,
    score: Score,
    controls: Controls,
    scroll: Scroll,
}

/// From any screen. It shows the Sudoku tab, whose keys a drill uses.
pub fn open_drill(technique: Technique, cx: &mut Context) {
    cx.act(Action::Show(Tab::Sudoku));
    deal(technique, cx, |drill, cx| cx.open(DrillScreen::new(drill, Score::default())));
}

fn deal(technique: Technique, cx: &mut Context, show: impl FnOnce(Drill, &mut Context) + 'static) {
    if technique != Technique::Guess {
        busy::run(cx, msg!("busy-drill"), move |dice, progress| Drill::new(technique, dice, progress), show);
    }
}

impl DrillScreen {
    fn new(drill: Drill, score: Score) -> Self {
        Self {
            drill,
            phase: Phase::Searching,
            has_slipped: false,
            score,
            controls: Controls::at(Cell::at(4, 4)),
            scroll: Scroll::default(),
        }
    }

    fn technique(&self) -> Technique {
        self.drill.easiest().technique
    }

    /// The step on show, once the position is finished.
    fn answer(&self) -> Option<&Step> {
        match &self.phase {
            Phase::Found(step) => Some(step),
            Phase::Shown => Some(self.drill.easiest()),
            Phase::Searching | Phase::Focused => None,
        }
    }

    fn finish(&mut self, phase: Phase) {
        self.score.found += u32::from(matches!(self.phase, Phase::Searching) && !self.has_slipped);
        self.score.finished += 1;
        (self.phase, self.scroll) = (phase, Scroll::default());
    }

    fn check(&mut self, digit: Digit, cx: &mut Context) {
        let (board, cell) = (&self.drill.board, words::sudoku::cell(cx.lang(), self.controls.cursor));
        let (is_candidate, places) =
            (board.candidates(self.controls.cursor).contains(digit), self.drill.asks_to_place());
        let complaint = match self.drill.check(Candidate::new(self.controls.cursor, digit)) {
            Verdict::Right(step) => return self.finish(Phase::Found(step.clone())),
            _ if board.digits()[self.controls.cursor].is_some() => {
                return cx.say(t!(cx, "drill-filled", cell = cell));
            }
            _ if !is_candidate && !places => {
                return cx.say(t!(cx, "drill-no-candidate", cell = cell, digit = digit.get()));
            }
            Verdict::Unproven => t!(cx, "drill-unproven"),
            Verdict::Wrong if places => t!(cx, "drill-wrong-digit", cell = cell, digit = digit.get()),
            Verdict::Wrong => t!(cx, "drill-wrong-mark", cell = cell, digit = digit.get()),
        };
        self.has_slipped = true;
        cx.warn(complaint);
    }

    fn deal_next(&self, cx: &mut Context) {
        let score = self.score;
        deal(self.technique(), cx, move |drill, cx| {
            cx.close();
            cx.open(Self::new(drill, score));
        });
    }

    fn write_question(&self, page: &mut Page, canvas: &Canvas, cx: &Context) -> Annotations {
        let (theme, step) = (canvas.theme, self.drill.easiest());
        page.text(&t!(cx, "technique-{}", step.technique), theme.accent);
        page.text(
            &t!(cx, if self.drill.asks_to_place() { msg!("drill-place") } else { msg!("drill-remove") }),
            theme.title,
        );
        let mut annotations = Annotations::before(step);
        if matches!(self.phase, Phase::Focused) {
            page.gap()
                .text(&words::coach::focus(cx.lang(), &step.focus(self.drill.board.shape())), theme.warning);
            annotations = Annotations::of_focus(&self.drill.board, step);
        }
        write_lesson(page, canvas, step.technique);
        annotations
    }
}

impl Screen for DrillScreen {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let is_open = self.answer().is_none();
        if is_open {
            match self.controls.handle(&input, &self.drill.board, cx) {
                Response::Digit(digit) | Response::Mark(digit) => return self.check(digit, cx),
                Response::Done => return,
                Response::Ignored => {}
            }
        }
        let Input::Command(command) = input else { return };
        match command {
            Command::Close => cx.close(),
            Command::New => self.deal_next(cx),
            Command::Confirm | Command::Select if !is_open => self.deal_next(cx),
            Command::Hint if matches!(self.phase, Phase::Searching) => {
                (self.phase, self.scroll) = (Phase::Focused, Scroll::default())
            }
            Command::Hint if is_open => self.finish(Phase::Shown),
            _ => _ = self.scroll.handle(&input),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (theme, board) = (canvas.theme, &self.drill.board);
        let layout = Layout::over(canvas, area, board.shape());
        let text = layout.text(canvas);
        let mut page = Page::new(text.width);
        let Score { found, finished } = self.score;
        page.text(&t!(canvas, "drill-score", found = found, finished = finished), theme.dim);
        if let Some(step) = self.answer() {
            if matches!(self.phase, Phase::Found(_)) {
                page.text(&t!(canvas, "drill-right"), theme.good);
            }
            let annotations = Annotations::of_step(board, step);
            write_step(&mut page, canvas, board, step, &annotations);
            annotations.draw(canvas, &layout, board, cx);
        } else {
            let annotations = self.write_question(&mut page, canvas, cx);
            self.controls.annotate(annotations, board).draw(canvas, &layout, board, cx);
        }
        page.draw_scrolled(canvas, text, &mut self.scroll);
    }

    fn typing(&self, _: &Context) -> Typing {
        Typing::Grid
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        if let Some(tips) = self.controls.tips() {
            return tips;
        }
        let close = tip(Command::Close, msg!("tip-close"));
        if self.answer().is_some() {
            return vec![tip(Command::Confirm, msg!("tip-another")), close, Tip(UP_DOWN, msg!("tip-scroll"))];
        }
        vec![
            Tip(
                TipKeys::Digits,
                if self.drill.asks_to_place() { msg!("tip-place") } else { msg!("tip-remove") },
            ),
            tip(
                Command::Hint,
                if matches!(self.phase, Phase::Searching) {
                    msg!("tip-where")
                } else {
                    msg!("tip-show-step")
                },
            ),
            tip(Command::New, msg!("tip-another")),
            close,
            tip(Command::Filter, msg!("tip-filter")),
            Tip(ARROWS, msg!("tip-move")),
        ]
    }
}
