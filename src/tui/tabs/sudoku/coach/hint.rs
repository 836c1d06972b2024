//! The hint beside the game. The player can move and play under it, and it goes when it is out of date.

use std::time::Duration;

use ratatui::layout::Rect;

use super::text::write_step;
use crate::config::keys::Command;
use crate::i18n::words;
use crate::i18n::{msg, t};
use crate::state::SudokuAction;
use crate::sudoku::coach::Step;
use crate::sudoku::{
    Advice, Board, Candidate, Cell, Cells, Edit, Hinted, Mistake, Solutions, Technique, advise,
};
use crate::tui::draw::canvas::{Canvas, rows};
use crate::tui::draw::widgets::{Page, Scroll};
use crate::tui::runtime::task::Task;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Tip, UP_DOWN, tip};
use crate::tui::tabs::sudoku::grid::{Annotations, Layout};
use crate::tui::tabs::sudoku::panel;
use crate::tui::tabs::sudoku::playing::{game, placing};

/// How long a key typed ahead waits for the hint that it is meant for.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Where = 1,
    How,
    Whole,
}

pub struct Hint {
    /// The board that it was asked on.
    board: Board,
    task: Task<Advice>,
    advice: Option<Advice>,
    stage: Stage,
    scroll: Scroll,
    /// As of the last drawing. The arrows then scroll, and no longer move the cursor up and down.
    overflows: bool,
}

impl Hint {
    pub fn ask(cx: &Context) -> Self {
        let game = game(cx).clone();
        Self {
            board: game.board().clone(),
            task: cx.workers().spawn(move |_| advise(&game)),
            advice: None,
            stage: Stage::Where,
            scroll: Scroll::default(),
            overflows: false,
        }
    }

    /// Takes the advice if it has come. Returns whether the hint still fits the game.
    pub fn refresh(&mut self, cx: &mut Context) -> bool {
        self.receive(Duration::ZERO, cx);
        let now = game(cx).board();
        // Its eliminations may be made by hand, one by one.
        let targets = self.step().map_or(&[][..], Step::eliminated);
        let others =
            |board: &Board| board.struck().filter(|gone| !targets.contains(gone)).collect::<Vec<_>>();
        let is_done =
            !targets.is_empty() && !targets.iter().any(|at| now.candidates(at.cell).contains(at.digit));
        game(cx).is_running()
            && now.digits() == self.board.digits()
            && others(now) == others(&self.board)
            && !is_done
    }

    fn receive(&mut self, patience: Duration, cx: &mut Context) {
        if self.advice.is_some() {
            return;
        }
        self.advice = self.task.wait(patience);
        if let Some(Advice::Mistake(_)) = self.advice {
            cx.act(SudokuAction::MarkAssisted);
        } else if let Some(step) = self.step() {
            cx.act(SudokuAction::NoteHint(Hinted {
                technique: step.technique,
                step: step.to_move(Edit::Place),
            }));
        }
    }

    /// The step, unless it is a guess.
    fn step(&self) -> Option<&Step> {
        match &self.advice {
            Some(Advice::Step(step)) if step.technique != Technique::Guess => Some(step),
            _ => None,
        }
    }

    /// Whether the input was for it.
    pub fn handle(&mut self, input: &Input, cursor: &mut Cell, cx: &mut Context) -> bool {
        let Input::Command(command) = *input else { return false };
        if matches!(command, Command::Hint | Command::Confirm) {
            self.receive(PATIENCE, cx);
        }
        match command {
            Command::Confirm if self.step().is_none() || self.stage == Stage::Whole => self.apply(cursor, cx),
            Command::Hint | Command::Confirm => {
                self.stage = if self.stage == Stage::Where { Stage::How } else { Stage::Whole };
            }
            Command::Up | Command::Down | Command::PageUp | Command::PageDown if self.overflows => {
                return self.scroll.handle(input);
            }
            _ => return false,
        }
        true
    }

    fn apply(&self, cursor: &mut Cell, cx: &mut Context) {
        match &self.advice {
            Some(Advice::Step(step)) => {
                if step.technique == Technique::Guess {
                    cx.act(SudokuAction::MarkAssisted);
                }
                *cursor = step.targets().next().map_or(*cursor, |target| target.cell);
                cx.act(SudokuAction::Play(step.to_move(|entry| placing(entry, cx))));
            }
            Some(Advice::Mistake(mistake)) => {
                *cursor = mistake.cell.unwrap_or(*cursor);
                cx.act(SudokuAction::Rewind(mistake.keep));
                cx.say(t!(cx, "hint-rewound", key = cx.key(Command::Redo)));
            }
            Some(Advice::Unsolvable) | None => {}
        }
    }

    /// Draws the panel, and returns what to lay over the grid.
    pub fn draw(&mut self, canvas: &mut Canvas, layout: &Layout, cx: &Context) -> Annotations {
        let (theme, area) = (canvas.theme, layout.text(canvas));
        let mut page = Page::new(area.width);
        let mut annotations = Annotations::default();
        match &self.advice {
            _ if let Some(step) = self.step() => annotations = self.write_stage(&mut page, canvas, step, cx),
            Some(Advice::Mistake(mistake)) => {
                annotations.faulty = self.write_mistake(&mut page, canvas, mistake, cx)
            }
            Some(Advice::Step(_)) => {
                let id = if *game(cx).solutions() == Solutions::Several {
                    msg!("hint-open-choice")
                } else {
                    msg!("hint-no-logic")
                };
                page.text(&t!(cx, id), theme.warning).gap();
                page.plain(&t!(cx, "hint-reveal", key = cx.key(Command::Confirm)));
            }
            Some(Advice::Unsolvable) => _ = page.text(&t!(cx, "hint-unsolvable"), theme.bad),
            None => _ = page.text(&t!(cx, "hint-thinking"), theme.dim),
        }
        self.draw_panel(canvas, area, &page, cx);
        annotations
    }

    fn draw_panel(&mut self, canvas: &mut Canvas, area: Rect, page: &Page, cx: &Context) {
        let mut heading = Page::new(area.width);
        panel::level_and_clock(&mut heading, canvas, game(cx), cx);
        let (top, rest) = rows(area, heading.gap().height());
        heading.draw(canvas, top);
        self.overflows = page.height() > rest.height;
        page.draw_scrolled(canvas, rest, &mut self.scroll);
    }

    fn write_stage(&self, page: &mut Page, canvas: &Canvas, step: &Step, cx: &Context) -> Annotations {
        let theme = canvas.theme;
        page.text(&t!(cx, "hint-stage", stage = self.stage as u8), theme.dim);
        if self.stage == Stage::Whole {
            let annotations = Annotations::of_step(&self.board, step);
            write_step(page, canvas, &self.board, step, &annotations);
            return annotations;
        }
        let annotations = Annotations::of_focus(&self.board, step);
        page.text(&words::coach::focus(cx.lang(), &step.focus(self.board.shape())), theme.title).gap();
        if self.stage == Stage::How {
            page.text(&t!(cx, "technique-{}", step.technique), theme.accent);
            page.plain(&t!(cx, "idea-{}", step.technique));
        } else if annotations.shows_candidates {
            page.plain(&t!(cx, "hint-candidates"));
        }
        let key = cx.key(Command::Hint);
        let next = if self.stage == Stage::How {
            t!(cx, "hint-next-whole", key = key)
        } else {
            t!(cx, "hint-next-how", key = key)
        };
        page.gap().text(&next, theme.dim);
        annotations
    }

    /// Returns the cells to mark, once the player has asked where.
    fn write_mistake(&self, page: &mut Page, canvas: &Canvas, mistake: &Mistake, cx: &Context) -> Cells {
        let (theme, Mistake { wrong, struck, keep, cell }) = (canvas.theme, mistake);
        page.text(&t!(cx, "mistake-title"), theme.bad);
        let mut cells = Cells::NONE;
        if self.stage == Stage::Where {
            page.plain(&t!(
                cx,
                if wrong.is_empty() && !struck.is_empty() {
                    msg!("mistake-some-mark")
                } else {
                    msg!("mistake-some-digit")
                }
            ));
        } else {
            let name = |cell| words::sudoku::cell(cx.lang(), cell);
            for &Candidate { cell, digit } in wrong {
                page.plain(&t!(cx, "mistake-digit", cell = name(cell), digit = digit.get()));
                cells = cells | cell;
            }
            for &Candidate { cell, .. } in struck {
                page.plain(&t!(cx, "mistake-mark", cell = name(cell)));
                cells = cells | cell;
            }
            if let Some(cell) = cell.filter(|_| cells.is_empty()) {
                page.plain(&t!(cx, "mistake-together", cell = name(cell)));
                cells = cell.into();
            }
        }
        let moves = game(cx).log().moves().len().saturating_sub(*keep);
        page.gap().plain(&t!(cx, "mistake-rewind", key = cx.key(Command::Confirm), moves = moves));
        if self.stage == Stage::Where {
            page.gap().text(&t!(cx, "mistake-where", key = cx.key(Command::Hint)), theme.dim);
        }
        cells
    }

    pub fn tips(&self) -> Vec<Tip> {
        let confirm = |label| tip(Command::Confirm, label);
        let mut tips = match &self.advice {
            _ if self.step().is_some() && self.stage == Stage::Whole => vec![confirm(msg!("tip-apply"))],
            _ if self.step().is_some() => vec![tip(Command::Hint, msg!("tip-more"))],
            Some(Advice::Mistake(_)) if self.stage == Stage::Where => {
                vec![confirm(msg!("tip-rewind")), tip(Command::Hint, msg!("tip-where"))]
            }
            Some(Advice::Mistake(_)) => vec![confirm(msg!("tip-rewind"))],
            Some(Advice::Step(_)) => vec![confirm(msg!("tip-reveal-cell"))],
            Some(Advice::Unsolvable) | None => Vec::new(),
        };
        tips.extend(self.overflows.then_some(Tip(UP_DOWN, msg!("tip-scroll"))));
        tips.push(tip(Command::Close, msg!("tip-close")));
        tips
    }
}
