//! A short list of things to do.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::config::keys::Command;
use crate::tui::draw::canvas::{Canvas, below, rows, width};
use crate::tui::draw::widgets::{Chosen, Page, Selection};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, tips_for_choosing};

struct MenuItem {
    label: String,
    detail: String,
    run: Box<dyn FnOnce(&mut Context)>,
}

pub struct Menu {
    title: String,
    intro: String,
    items: Vec<MenuItem>,
    selection: Selection,
    key: Option<Command>,
    is_beside_game: bool,
}

impl Menu {
    pub fn new(title: String) -> Self {
        Self {
            title,
            intro: String::new(),
            items: Vec::new(),
            selection: Selection::default(),
            key: None,
            is_beside_game: false,
        }
    }

    /// Asks before something that cannot be undone. The harmless answer comes first, and `cost` says
    /// what the other would lose.
    pub fn confirm(
        title: String,
        no: String,
        (yes, cost): (String, String),
        run: impl FnOnce(&mut Context) + 'static,
    ) -> Self {
        Self::new(title).item(no, String::new(), |_| {}).item(yes, cost, run)
    }

    pub fn intro(self, intro: String) -> Self {
        Self { intro, ..self }
    }

    pub fn item(self, label: String, detail: String, run: impl FnOnce(&mut Context) + 'static) -> Self {
        self.with(MenuItem { label, detail, run: Box::new(run) })
    }

    fn with(mut self, item: MenuItem) -> Self {
        self.items.push(item);
        self
    }

    pub fn opened_by(self, key: Command) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Draws the menu where notices go, so that the game stays in sight. Its labels must be short.
    pub fn beside_game(self) -> Self {
        Self { is_beside_game: true, ..self }
    }

    pub fn selected(self, index: usize) -> Self {
        Self { selection: Selection::at(index), ..self }
    }
}

impl Screen for Menu {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let chosen = match input {
            Input::Command(Command::Close) => return cx.close(),
            Input::Command(command) if let Some(digit) = command.digit() => usize::from(digit).checked_sub(1),
            _ => (self.selection.handle(&input, self.items.len()) != Chosen::No)
                .then_some(self.selection.index),
        };
        if let Some(index) = chosen.filter(|&index| index < self.items.len()) {
            cx.close();
            (self.items.remove(index).run)(cx);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let widest =
            |text: fn(&MenuItem) -> &str| self.items.iter().map(|item| width(text(item))).max().unwrap_or(0);
        let labels = widest(|item| &item.label) + 2;
        let usual_width = (labels + widest(|item| &item.detail) + 6).clamp(44, 76);
        let mut intro = Page::new(if self.is_beside_game { canvas.aside.width - 4 } else { usual_width });
        intro.line("");
        if !self.intro.is_empty() {
            intro.plain(&self.intro).gap();
        }
        let height = intro.height() + self.items.len() as u16 + 1;
        let inner = if self.is_beside_game {
            canvas.panel_aside(height, &self.title)
        } else {
            canvas.popup(area, intro.width, height, &self.title)
        };
        intro.draw(canvas, inner);
        let (list, _) = rows(below(inner, intro.height()), self.items.len() as u16);
        let theme = canvas.theme;
        self.selection.draw(canvas, list, self.items.len(), |index| {
            let MenuItem { label, detail, .. } = &self.items[index];
            let number = if index < 9 { format!("{}  ", index + 1) } else { "   ".into() };
            let label = format!("{label:<0$}", usize::from(labels));
            Line::from(vec![Span::styled(number, theme.key), label.into(), Span::styled(detail, theme.dim)])
        });
    }

    fn is_beside_game(&self) -> bool {
        self.is_beside_game
    }

    fn opened_by(&self) -> Option<Command> {
        self.key
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        tips_for_choosing()
    }
}
