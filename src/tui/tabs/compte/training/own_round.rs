//! Asks for the tiles and the target of a round, and shows what it understands of them as they are typed.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::compte::{Draw, DrawError, Mode, draw_from_fields};
use crate::config::keys::Command;
use crate::i18n::{Message, msg, t, words};
use crate::text::Joined;
use crate::tui::draw::canvas::{Canvas, after, below, row};
use crate::tui::draw::widgets::{Field, Page};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Spot, Tip, Typing, UP_DOWN, tip};
use crate::tui::tabs::compte::current::round;
use crate::tui::tabs::compte::dealing::challenge;

const LABELS: [Message; 2] = [msg!("own-tiles"), msg!("own-target")];
const LABEL_WIDTH: u16 = 10;
const TILES: usize = 0;
const TARGET: usize = 1;

/// The tiles come first, as they do on television.
#[derive(Default)]
pub struct OwnRound {
    fields: [Field; 2],
    focus: usize,
    /// A fault is only a remark while the player types, and an error once they have pressed Enter.
    is_refused: bool,
}

impl OwnRound {
    /// A whole round that is pasted in the first field is read too, if `:` or `=` marks its target.
    fn read(&self) -> Result<Draw, DrawError> {
        let [tiles, target] = self.fields.each_ref().map(|field| field.text().trim());
        match target {
            "" if tiles.contains([':', '=']) => tiles.parse::<Draw>(),
            "" => Err(DrawError::NoTarget),
            _ => draw_from_fields(target, tiles),
        }
    }

    fn submit(&mut self, cx: &mut Context) {
        let has_target = !self.fields[TARGET].text().trim().is_empty();
        match self.read() {
            Ok(draw) => {
                cx.close();
                challenge(draw, if round(cx).mode == Mode::Class { Mode::Class } else { Mode::Own }, cx);
            }
            Err(_) => {
                let are_tiles_right = self.tiles().is_ok();
                // Enter after the tiles only moves on to the target.
                self.is_refused = has_target || self.focus == TARGET || !are_tiles_right;
                self.focus = if are_tiles_right { TARGET } else { TILES };
            }
        }
    }

    /// The tiles alone, read with a stand-in for the target.
    fn tiles(&self) -> Result<Draw, DrawError> {
        draw_from_fields("1", self.fields[TILES].text())
    }

    fn understood(&self, canvas: &Canvas) -> (String, Style) {
        let (lang, theme) = (canvas.lang, canvas.theme);
        let fault = |error| words::sentence(&words::compte::draw_error(lang, &error));
        let list = |draw: &Draw| {
            t!(
                lang,
                "own-understood-tiles",
                count = draw.tiles().len(),
                tiles = draw.tiles().iter().joined("  ")
            )
        };
        match (self.read(), self.tiles()) {
            (Ok(draw), _) => (
                t!(lang, "own-understood", tiles = list(&draw), target = draw.target().to_string()),
                theme.good,
            ),
            (Err(DrawError::NoTarget), Err(error)) | (Err(error), _) if self.is_refused => {
                (fault(error), theme.bad)
            }
            (Err(DrawError::NoTarget), Ok(draw)) => (list(&draw), theme.accent),
            (_, Err(DrawError::TileCount(0 | 1))) => (t!(lang, "own-help"), theme.dim),
            (Err(DrawError::NoTarget), Err(error)) | (Err(error), _) => (fault(error), theme.warning),
        }
    }
}

impl Screen for OwnRound {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(Command::Close) => cx.close(),
            Input::Command(Command::Confirm) => self.submit(cx),
            Input::Command(Command::Up) => self.focus = TILES,
            Input::Command(Command::Down) => self.focus = TARGET,
            Input::Click(Spot::Item(field)) => self.focus = field,
            _ if self.fields[self.focus].edit(&input) => self.is_refused = false,
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (text, style) = self.understood(canvas);
        let mut page = Page::new(66);
        page.text(&text, style);
        let inner = canvas.popup(area, page.width, page.height().max(2) + 6, &t!(canvas, "train-own"));
        let inner = inner.inner(Margin::new(0, 1));
        for (index, (field, label)) in self.fields.iter().zip(LABELS).enumerate() {
            let (place, has_focus) = (row(inner, 2 * index as u16), index == self.focus);
            canvas.text(
                place,
                &t!(canvas, label),
                if has_focus { canvas.theme.title } else { canvas.theme.dim },
            );
            if has_focus {
                field.draw(canvas, after(place, LABEL_WIDTH));
            } else {
                canvas.text(after(place, LABEL_WIDTH + 2), field.text(), Style::new());
            }
            canvas.clickable(place, Spot::Item(index));
        }
        page.draw(canvas, below(inner, 4));
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![
            tip(Command::Confirm, msg!("tip-confirm")),
            Tip(UP_DOWN, msg!("tip-move")),
            tip(Command::Close, msg!("tip-cancel")),
        ]
    }

    fn typing(&self, _: &Context) -> Typing {
        Typing::Numbers
    }
}
