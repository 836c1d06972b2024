//! Asks for one line of text. A line that is refused stays on screen with the reason, to be corrected.

use ratatui::layout::{Margin, Rect};

use crate::config::keys::Command;
use crate::i18n::msg;
use crate::tui::draw::canvas::{Canvas, below, row};
use crate::tui::draw::widgets::{Field, Page};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, Typing, tip};

/// Takes the line, or says what is wrong with it.
type Submit = dyn Fn(&str, &mut Context) -> Result<(), String>;

pub struct Prompt {
    title: String,
    help: String,
    typing: Typing,
    field: Field,
    error: Option<String>,
    is_beside_game: bool,
    submit: Box<Submit>,
}

impl Prompt {
    pub fn new(
        title: String,
        help: String,
        typing: Typing,
        submit: impl Fn(&str, &mut Context) -> Result<(), String> + 'static,
    ) -> Self {
        let (field, submit) = (Field::default(), Box::new(submit));
        Self { title, help, typing, field, error: None, is_beside_game: false, submit }
    }

    pub fn filled(self, text: &str) -> Self {
        Self { field: Field::new(text), ..self }
    }

    /// Opens with the reason why the line was refused, for a refusal that came after the prompt had closed.
    pub fn refused(self, reason: String) -> Self {
        Self { error: Some(reason), ..self }
    }

    /// Draws the prompt where notices go, so that the game stays in sight.
    pub fn beside_game(self) -> Self {
        Self { is_beside_game: true, ..self }
    }
}

impl Screen for Prompt {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(Command::Close) => cx.close(),
            Input::Command(Command::Confirm) => {
                self.error = (self.submit)(self.field.text(), cx).err();
                if self.error.is_none() {
                    cx.close_first();
                }
            }
            _ if self.field.edit(&input) => self.error = None,
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let mut page = Page::new(if self.is_beside_game { canvas.aside.width - 4 } else { 66 });
        match &self.error {
            Some(error) => page.text(error, canvas.theme.bad),
            None => page.text(&self.help, canvas.theme.dim),
        };
        let inner = if self.is_beside_game {
            canvas.panel_aside(page.height().max(5) + 2, &self.title)
        } else {
            canvas.popup(area, page.width, page.height().max(2) + 4, &self.title).inner(Margin::new(0, 1))
        };
        self.field.draw(canvas, row(inner, 0));
        page.draw(canvas, below(inner, 2));
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![tip(Command::Confirm, msg!("tip-confirm")), tip(Command::Close, msg!("tip-cancel"))]
    }

    fn typing(&self, _: &Context) -> Typing {
        self.typing
    }

    fn is_beside_game(&self) -> bool {
        self.is_beside_game
    }
}
