//! The list of techniques to drill, each with its explanation.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use strum::IntoEnumIterator;

use super::drill::open_drill;
use super::text::write_lesson;
use crate::config::keys::Command;
use crate::i18n::words;
use crate::i18n::{msg, t};
use crate::sudoku::{Level, Technique};
use crate::tui::draw::canvas::{Canvas, columns};
use crate::tui::draw::widgets::{Chosen, Page, Selection};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, UP_DOWN, tip};
use crate::tui::tabs::sudoku::playing::game;

const LIST_WIDTH: u16 = 31;
const WIDEST: u16 = 110;

pub struct Techniques {
    all: Vec<Technique>,
    selection: Selection,
}

impl Techniques {
    /// It opens on the technique of the last hint.
    pub fn new(cx: &Context) -> Self {
        let all: Vec<Technique> =
            Technique::iter().filter(|&technique| technique != Technique::Guess).collect();
        let hinted = game(cx).log().hints().last().and_then(|last| all.iter().position(|&each| each == last));
        Self { all, selection: Selection::at(hinted.unwrap_or(0)) }
    }
}

impl Screen for Techniques {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        if matches!(input, Input::Command(Command::Close | Command::Train)) {
            cx.close();
        } else if self.selection.handle(&input, self.all.len()) == Chosen::Confirmed {
            open_drill(self.all[self.selection.index], cx);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inner = canvas.popup(area, WIDEST, self.all.len() as u16, &t!(cx, "drill-choose"));
        let (list, about) = columns(inner, LIST_WIDTH, 2);
        self.selection.draw(canvas, list, self.all.len(), |index| {
            let rating = words::coach::rating(lang, self.all[index].rating());
            Line::from(vec![
                Span::styled(format!("{rating}  "), theme.dim),
                t!(lang, "technique-{}", self.all[index]).into(),
            ])
        });
        let about = about.inner(Margin::new(u16::from(about.width > 50), u16::from(about.height > 22)));
        let technique = self.all[self.selection.index];
        let mut page = Page::new(about.width);
        page.text(&t!(lang, "technique-{}", technique), theme.accent);
        page.text(&t!(lang, "level-{}", Level::of(technique.rating())), theme.dim);
        write_lesson(&mut page, canvas, technique);
        page.gap().text(&t!(cx, "drill-terms"), theme.dim);
        page.draw(canvas, about);
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![
            Tip(UP_DOWN, msg!("tip-move")),
            tip(Command::Confirm, msg!("tip-drill")),
            tip(Command::Close, msg!("tip-close")),
        ]
    }
}
