//! The page with which a puzzle opens: its title, its setter and its rules.

use ratatui::layout::Rect;

use super::grid::Layout;
use crate::config::keys::Command;
use crate::i18n::{msg, t, words};
use crate::sudoku::{Game, Puzzle};
use crate::tui::draw::canvas::{Canvas, centred};
use crate::tui::draw::widgets::{Page, Scroll};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Tip, UP_DOWN, tip};

const COLUMN: u16 = 72;

/// It stands beside the grid if it fits there. The first key then closes it and does its usual work too, so a player
/// who knows the rules loses nothing. A longer page covers the grid.
#[derive(Default)]
pub struct RulesPage {
    place: Place,
    scroll: Scroll,
}

/// Where it was last drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    BesideGrid,
    OverGrid,
    OverGridAndScrolling,
}

impl RulesPage {
    /// A game that is taken up again goes straight on.
    pub fn of(game: &Game) -> Option<Self> {
        let is_new = game.is_running() && !game.is_under_way();
        (is_new && has_page_of_rules(&game.log().puzzle)).then(Self::default)
    }

    /// Whether the input scrolled the page, which then stays open.
    pub fn scrolls(&mut self, input: &Input) -> bool {
        self.place == Place::OverGridAndScrolling && self.scroll.handle(input)
    }

    /// Whether the input that closes the page does nothing else: no digit is written in a grid that is out of sight.
    pub fn takes(&self, input: &Input) -> bool {
        let writes = match input {
            Input::Command(command) => command.digit().is_some() || *command == Command::Select,
            _ => matches!(input, Input::Typed(_)),
        };
        writes && self.covers_grid()
    }

    pub fn covers_grid(&self) -> bool {
        self.place != Place::BesideGrid
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, layout: &Layout, puzzle: &Puzzle, cx: &Context) {
        let (beside, start) = (layout.text(canvas), t!(cx, "opening-start", key = cx.key(Command::Help)));
        let page_of = |width: u16| {
            let mut page = Page::new(width);
            write_rules(&mut page, canvas, puzzle, &first_sentence(puzzle, cx));
            page
        };

        let notice_rows = cx.notice().map_or(0, |(_, text)| Page::new(beside.width).plain(text).height());
        let mut page = page_of(beside.width);
        if page.gap().text(&start, canvas.theme.dim).height().saturating_add(notice_rows) <= beside.height {
            self.place = Place::BesideGrid;
            return page.draw(canvas, beside);
        }

        let mut page = page_of(COLUMN);
        page.gap().text(&t!(cx, "opening-reminder", key = cx.key(Command::Help)), canvas.theme.dim);
        let inner = canvas.popup(area, COLUMN + 2, page.height(), &t!(cx, "help-rules"));
        self.place = if page.height() > inner.height { Place::OverGridAndScrolling } else { Place::OverGrid };
        page.draw_scrolled(canvas, centred(inner, COLUMN, inner.height), &mut self.scroll);
    }

    /// Beside the grid, the game's own tips stay.
    pub fn tips(&self) -> Option<Vec<Tip>> {
        let play = tip(Command::Confirm, msg!("tip-play"));
        match self.place {
            Place::BesideGrid => None,
            Place::OverGrid => Some(vec![play]),
            Place::OverGridAndScrolling => Some(vec![play, Tip(UP_DOWN, msg!("tip-scroll"))]),
        }
    }
}

/// Whether it has clues, or is some other variant whose setter has something to say.
pub fn has_page_of_rules(puzzle: &Puzzle) -> bool {
    let shape = puzzle.givens.shape();
    let is_signed = puzzle.setter.is_some() || puzzle.ruleset.is_some();
    !shape.rules().clues.is_empty() || (is_signed && !shape.is_classic())
}

fn first_sentence(puzzle: &Puzzle, cx: &Context) -> String {
    let shape = puzzle.givens.shape();
    if shape.is_jigsaw() { words::kinds::basic_rule(cx.lang(), shape) } else { t!(cx, "opening-usual") }
}

/// The title and the setter, a first sentence about rows and columns, our words for each clue, then the setter's own.
pub fn write_rules(page: &mut Page, canvas: &Canvas, puzzle: &Puzzle, first_sentence: &str) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    if let Some(title) = &puzzle.title {
        page.text(title, theme.title);
    }
    if let Some(setter) = &puzzle.setter {
        page.text(&t!(lang, "opening-setter", setter = setter), theme.dim);
    }

    if puzzle.title.is_some() || puzzle.setter.is_some() {
        page.gap();
    }
    page.plain(first_sentence);
    for paragraph in words::clue_rules::paragraphs(lang, puzzle.givens.shape(), canvas.medium()) {
        page.entry("•".into(), 0, paragraph.into());
    }

    if let Some(own_words) = &puzzle.ruleset {
        page.gap().text(&t!(lang, "opening-own-words"), theme.accent).plain(own_words);
    }
}
