//! A whole solution, step by step, on a board of its own.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use strum::IntoEnumIterator;

use super::viewer::StepViewer;
use super::way;
use crate::config::keys::Command;
use crate::i18n::words;
use crate::i18n::{msg, t};
use crate::job::Progress;
use crate::state::{Help, SudokuAction};
use crate::sudoku::coach::{Moment, steps_before_a_digit, walkthrough};
use crate::sudoku::display::Annotations;
use crate::sudoku::{Alphabet, Board, Edit, Effort, Solutions, Technique, try_complete};
use crate::tui::draw::canvas::{Canvas, below, row, rows};
use crate::tui::draw::widgets::{Page, Scroll, Selection};
use crate::tui::popups::Menu;
use crate::tui::popups::busy;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, LEFT_RIGHT, Screen, Spot, Tip, tip};
use crate::tui::tabs::sudoku::grid::Layout;
use crate::tui::tabs::sudoku::playing::game;

/// A panel lists the steps in what it has beyond this height.
const TEXT_HEIGHT: u16 = 38;

struct Walkthrough {
    moments: Vec<Moment>,
    solved: Board,
    alphabet: Alphabet,
    /// One past the last step shows the solved grid.
    steps: Selection,
    /// Of the step that is chosen.
    shown: Option<StepViewer>,
    scroll: Scroll,
}

/// Asks first, as a slip of the finger must not spoil a game's record.
pub fn offer_walkthrough(cx: &mut Context) {
    let (game, start) = (game(cx), Board::new(game(cx).givens().clone()));
    if *game.solutions() == Solutions::None {
        return cx.warn(t!(cx, "sudoku-no-solution"));
    }
    if game.is_solved() {
        return open(start, cx);
    }
    let mut menu = Menu::new(t!(cx, "walk-title")).intro(t!(cx, "walk-intro"));
    menu = menu.item(t!(cx, "walk-from-start"), String::new(), |cx| open(start, cx));
    if game.can_undo() && game.is_under_way() {
        let board = game.board().clone();
        menu = menu.item(t!(cx, "walk-from-here"), String::new(), |cx| open(board, cx));
    }
    cx.open(menu);
}

fn open(start: Board, cx: &mut Context) {
    let is_unique = *game(cx).solutions() != Solutions::Several;
    let alphabet = game(cx).log().puzzle.alphabet;
    // Its result is `Some(None)` for a board that holds a mistake.
    let work = move |_: &mut _, progress: &Progress| {
        let effort = Effort::UntilCancelled(progress);
        let Some(solution) = try_complete(start.digits(), start.struck(), effort)? else { return Some(None) };
        let moments = walkthrough(&start, &solution, is_unique, progress)?;
        Some(Some(Walkthrough::new(moments, start, alphabet)))
    };
    busy::run(cx, msg!("busy-solving"), work, |walkthrough, cx| {
        cx.act(SudokuAction::Helped(Help::Steps));
        match walkthrough {
            Some(walkthrough) => cx.open(walkthrough),
            None => cx.warn(t!(cx, "walk-mistake", key = cx.key(Command::Hint))),
        }
    });
}

impl Walkthrough {
    fn new(moments: Vec<Moment>, mut solved: Board, alphabet: Alphabet) -> Self {
        moments.iter().for_each(|moment| solved.play(&moment.step.to_move(Edit::Place)));
        let mut walkthrough = Self {
            moments,
            solved,
            alphabet,
            steps: Selection::default(),
            shown: None,
            scroll: Scroll::default(),
        };
        walkthrough.go_to(0);
        walkthrough
    }

    fn go_to(&mut self, index: usize) {
        self.steps.index = index;
        self.shown =
            self.moments.get(index).map(|Moment { board, step }| StepViewer::new(board, step, self.alphabet));
    }

    /// The next step that is more than a single.
    fn next_notable(&self) -> Option<usize> {
        let singles = [Technique::LastCell, Technique::HiddenSingle, Technique::NakedSingle];
        (self.steps.index + 1..self.moments.len())
            .find(|&index| !singles.contains(&self.moments[index].step.technique))
    }

    fn write_summary(&self, page: &mut Page, canvas: &Canvas) {
        let (lang, theme) = (canvas.lang, canvas.theme);
        page.text(&t!(lang, "walk-done", steps = self.moments.len()), theme.good).gap();
        for technique in Technique::iter().rev() {
            let uses = self.moments.iter().filter(|moment| moment.step.technique == technique).count();
            if uses > 0 {
                page.entry(
                    Span::styled(format!("{uses:2}"), theme.dim),
                    3,
                    t!(lang, "technique-{}", technique).into(),
                );
            }
        }
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect) {
        let (lang, theme) = (canvas.lang, canvas.theme);
        self.steps.draw(canvas, area, self.moments.len() + 1, |index| match self.moments.get(index) {
            Some(Moment { step, .. }) => Line::from(vec![
                Span::styled(format!("{:3}  ", index + 1), theme.dim),
                words::coach::title(lang, step).into(),
            ]),
            None => format!("     {}", t!(lang, "check-solved")).into(),
        });
    }
}

impl Screen for Walkthrough {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let (index, end) = (self.steps.index, self.moments.len());
        let chosen = match input {
            _ if self.shown.as_mut().is_some_and(|shown| shown.handle(&input)) => return,
            Input::Command(Command::Close | Command::Walkthrough) => return cx.close(),
            Input::Command(Command::Export) if let Some(shown) = &self.shown => return shown.export(cx),
            Input::Command(Command::Confirm) if index == end => return cx.close(),
            Input::Command(Command::Right | Command::Confirm) => end.min(index + 1),
            Input::Command(Command::Left) => index.saturating_sub(1),
            Input::Command(Command::Select) => self.next_notable().unwrap_or(end),
            Input::Command(Command::First) => 0,
            Input::Command(Command::Last) => end,
            Input::Click(Spot::Item(index)) => index,
            _ => {
                match &mut self.shown {
                    Some(shown) => shown.handle_with_arrows(&input),
                    None => self.scroll.handle(&input),
                };
                return;
            }
        };
        self.go_to(chosen);
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let layout = Layout::over(canvas, area, self.solved.shape()).with(self.alphabet);
        let text = layout.text(canvas);
        let (number, total) = (self.steps.index + 1, self.moments.len());
        let mut page = Page::new(text.width);
        let has_list = text.height > TEXT_HEIGHT + 4;
        let (words, list) = rows(below(text, 1), if has_list { TEXT_HEIGHT } else { text.height });
        if let Some(shown) = &mut self.shown {
            shown.draw_grid(canvas, &layout, cx);
            let left =
                steps_before_a_digit(self.moments[self.steps.index..].iter().map(|moment| &moment.step));
            page.text(&t!(canvas, "walk-step", number = number, total = total), canvas.theme.dim);
            way::write_steps_left(&mut page, canvas, left);
            shown.draw_panel(canvas, words, page, cx);
        } else {
            layout.draw(canvas, &self.solved, &Annotations::default(), cx);
            self.write_summary(&mut page, canvas);
            page.draw_scrolled(canvas, words, &mut self.scroll);
        }
        // Covers the cells' own spots.
        canvas.clickable(layout.frame, Spot::Command(Command::Right));
        canvas.gauge(row(text, 0), self.steps.index as f64 / total.max(1) as f64, canvas.theme.accent);
        if has_list {
            self.draw_list(canvas, below(list, 1));
        }
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        let skip =
            if self.next_notable().is_some() { msg!("tip-skip-singles") } else { msg!("tip-to-the-end") };
        let (steps, close) = (Tip(LEFT_RIGHT, msg!("tip-step")), tip(Command::Close, msg!("tip-close")));
        match &self.shown {
            Some(shown) if shown.is_followed() => {
                shown.tips_with(tip(Command::Confirm, msg!("tip-step")), [])
            }
            Some(shown) => shown.tips_with(steps, [close, tip(Command::Select, skip)]),
            None => vec![steps, close],
        }
    }
}
