//! All the distinct best solutions of a draw, to browse.

use ratatui::layout::{Margin, Rect};

use crate::compte::{DistinctSolutions, Draw, solutions};
use crate::config::keys::Command;
use crate::i18n::words::compte::{self as words, closeness, solution_count};
use crate::i18n::{msg, t};
use crate::tui::draw::canvas::{Canvas, columns, rows};
use crate::tui::draw::widgets::{Page, Selection};
use crate::tui::popups::busy;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, UP_DOWN, tip};
use crate::tui::tabs::compte::panels::panel::Panel;
use crate::tui::tabs::compte::panels::review::write_solution;

struct SolutionList {
    draw: Draw,
    solutions: DistinctSolutions,
    selection: Selection,
}

pub fn open(draw: Draw, cx: &mut Context) {
    busy::run(
        cx,
        msg!("busy-listing-solutions"),
        move |_, progress| Some((solutions(&draw, progress)?, draw)),
        |(solutions, draw), cx| cx.open(SolutionList { draw, solutions, selection: Selection::default() }),
    );
}

impl Screen for SolutionList {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.selection.handle(&input, self.solutions.list.len());
        if let Input::Command(Command::Close | Command::Solutions) = input {
            cx.close();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (lang, theme, list) = (canvas.lang, canvas.theme, &self.solutions.list);
        canvas.clear(area);
        let area = area.inner(Margin::new(1, 0));
        let (left, right) = columns(area, area.width * 5 / 8, 1);

        let inner = canvas.panel(left, &words::draw(lang, &self.draw));
        let mut heading = Page::new(inner.width);
        heading.text(&solution_count(lang, &self.solutions), theme.accent);
        heading.text(&t!(lang, "solutions-order"), theme.dim).gap();
        let (top, rest) = rows(inner, heading.height());
        heading.draw(canvas, top);
        self.selection.draw(canvas, rest, list.len(), |index| list[index].to_string().into());

        let Some(expr) = list.get(self.selection.index) else { return };
        let title = t!(lang, "solutions-place", number = self.selection.index + 1, count = list.len());
        let mut panel = Panel::new(canvas, right, &title);
        panel.page.text(&closeness(lang, &self.draw, expr.value()), theme.title).gap();
        write_solution(&mut panel, canvas, expr);
        panel.draw(canvas);
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![Tip(UP_DOWN, msg!("tip-move")), tip(Command::Close, msg!("tip-close"))]
    }
}
