//! A page on each method, which leads to rounds that need it, and the way in to the quick drills.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use strum::IntoEnumIterator;

use super::quick_drill::QuickDrillScreen;
use crate::compte::{DealFilter, Method, QuickDrill};
use crate::config::keys::Command;
use crate::i18n::words::capitalised;
use crate::i18n::{msg, t};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{Page, Scroll};
use crate::tui::popups::Menu;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, tip};
use crate::tui::tabs::compte::dealing::practise;

const WIDTH: u16 = 74;

struct MethodLesson {
    method: Method,
    scroll: Scroll,
}

pub fn menu(cx: &Context) -> Menu {
    let mut menu = Menu::new(t!(cx, "train-lessons"));
    for method in Method::iter() {
        let name = capitalised(&t!(cx, "compte-method-{}", method));
        let open = move |cx: &mut Context| cx.open(MethodLesson { method, scroll: Scroll::default() });
        menu = menu.item(name, t!(cx, "compte-example-{}", method), open);
    }
    for drill in QuickDrill::iter() {
        menu = menu.item(t!(cx, "quick-{}", drill), t!(cx, "quick-about"), move |cx| {
            let screen = QuickDrillScreen::new(drill, cx);
            cx.open(screen);
        });
    }
    menu
}

/// A line of a lesson that has no word in it is a calculation.
fn is_calculation(line: &str) -> bool {
    !line.contains(char::is_alphabetic)
}

impl Screen for MethodLesson {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(Command::Close) => cx.close(),
            Input::Command(Command::Confirm) => {
                cx.close();
                practise(DealFilter::drill(self.method), cx);
            }
            _ => _ = self.scroll.handle(&input),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let mut page = Page::new(WIDTH);
        for line in t!(cx, "method-lesson-{}", self.method).lines() {
            match line {
                "" => page.gap(),
                _ if is_calculation(line) => {
                    page.line(Span::styled(format!("    {line}"), canvas.theme.accent))
                }
                _ => page.plain(line),
            };
        }
        let title = capitalised(&t!(cx, "compte-method-{}", self.method));
        let inner = canvas.popup(area, WIDTH, page.height() + 2, &title).inner(Margin::new(0, 1));
        page.draw_scrolled(canvas, inner, &mut self.scroll);
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![tip(Command::Confirm, msg!("tip-drill-method")), tip(Command::Close, msg!("tip-close"))]
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::compte::Expr;
    use crate::i18n::Lang;

    #[test]
    fn every_calculation_of_the_lessons_is_true() {
        for (lang, method) in itertools::iproduct!([Lang::En, Lang::Fr], Method::iter()) {
            let lesson = t!(lang, "method-lesson-{}", method);
            let lines =
                lesson.lines().filter(|line| is_calculation(line) && line.contains('=')).collect_vec();
            assert!(lines.len() >= 2);
            for line in lines {
                let value = |side: &str| Expr::try_from(side.to_string()).unwrap().value();
                assert!(line.split('=').map(value).all_equal(), "{line}");
            }
        }
    }
}
