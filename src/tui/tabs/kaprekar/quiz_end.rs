//! The screen that ends a quiz: its time, its mistakes, and the numbers found.

use ratatui::layout::Rect;

use crate::config::keys::Command;
use crate::i18n::words::{self, kaprekar as say};
use crate::i18n::{msg, t};
use crate::state::QuizOutcome;
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::Page;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, tip};

const WIDTH: u16 = 70;

pub struct QuizEnd {
    pub outcome: QuizOutcome,
    /// Starts a quiz on another number.
    pub another: fn(&mut Context),
}

impl Screen for QuizEnd {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(Command::Close | Command::Confirm) => cx.close(),
            Input::Command(Command::New | Command::Train) => {
                cx.close();
                (self.another)(cx);
            }
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (theme, orbit) = (canvas.theme, &cx.state().kaprekar.orbit);
        let QuizOutcome { steps, wrong, revealed, elapsed, .. } = self.outcome;
        let (time, mut page) = (words::clock(elapsed), Page::new(WIDTH));
        let (verdict, style) = if revealed {
            (
                t!(cx, "quiz-finished-with-help", steps = steps, wrong = wrong, time = time.clone()),
                theme.title,
            )
        } else {
            (t!(cx, "quiz-finished", steps = steps, wrong = wrong, time = time.clone()), theme.good)
        };
        let mut found = vec![orbit.numbers()[0].clone()];
        found.extend((0..steps).map(|step| orbit.after(step).clone()));
        page.text(&verdict, style).gap();
        page.text(&say::chain(&found, 2 * usize::from(WIDTH)), theme.accent).gap();
        if !orbit.cycle().is_empty() {
            page.plain(&format!("{}.", say::ending(cx.lang(), orbit)));
        }
        let inner = canvas.popup(area, area.width, area.height, &t!(cx, "quiz-title"));
        canvas.aside = inner;
        page.draw_under(canvas, inner, &time, style, inner.height * 2 / 5);
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![tip(Command::New, msg!("tip-another-quiz")), tip(Command::Confirm, msg!("tip-see-sequence"))]
    }
}
