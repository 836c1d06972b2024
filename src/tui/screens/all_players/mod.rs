//! The table of all players: a row a pupil, with a page for all the games and one for each.

mod card;
mod layout;

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use self::layout::PlacedColumn;
use crate::config::keys::Command;
use crate::i18n::words::class_table::{Cell, ClassTable, Column, Value};
use crate::i18n::{msg, t};
use crate::state::Tab;
use crate::store::{self, Pupil};
use crate::tui::draw::canvas::{Canvas, after, below, centred, row, rows, width};
use crate::tui::draw::theme::Theme;
use crate::tui::draw::widgets::Selection;
use crate::tui::popups::{busy, save_file};
use crate::tui::screen::context::Context;
use crate::tui::screen::{HelpTopic, Input, LEFT_RIGHT, OwnTabs, Screen, Spot, Tip, tip};

/// `None` is the page of all the games.
const PAGES: [Option<Tab>; 4] = [None, Some(Tab::Sudoku), Some(Tab::Compte), Some(Tab::Kaprekar)];
/// The columns that the list keeps on its left for its cursor, and on its right for the arrows that say there is more.
const CURSOR: u16 = 2;
const MARGIN: u16 = 2;
/// A small table is still this wide, for the sentences above and beneath it.
const LEAST_WIDTH: u16 = 80;
/// From this height, there is room for blank lines between the parts.
const AIRY_HEIGHT: u16 = 30;
/// Shares of successes, in per cent, that are coloured: below the first, and from the second.
const LOW_SHARE: usize = 40;
const HIGH_SHARE: usize = 75;

/// Reads the folders on another thread, then shows the table.
pub fn open(cx: &mut Context) {
    let Some(root) = cx.session().data_folder.clone() else { return cx.warn(t!(cx, "store-unsaved")) };
    let (lang, today) = (cx.lang(), cx.session().calendar.today());
    let work = move |_: &mut _, progress: &_| {
        let pupils = store::read_pupils(&root, today, progress)?;
        let table = ClassTable::new(lang, &pupils);
        Some(AllPlayers::new(pupils, table))
    };
    busy::run(cx, msg!("busy-reading"), work, |screen, cx| {
        if screen.pupils.is_empty() { cx.say(t!(cx, "pupils-none")) } else { cx.open(screen) }
    });
}

struct AllPlayers {
    pupils: Vec<Pupil>,
    table: Arc<ClassTable>,
    /// One for each page.
    headlines: [String; PAGES.len()],
    page: usize,
    sorted_by: Column,
    is_falling: bool,
    /// The pupil on each line.
    order: Vec<usize>,
    selection: Selection,
    /// What fitted in the last drawing.
    columns: Vec<PlacedColumn>,
}

impl AllPlayers {
    fn new(pupils: Vec<Pupil>, table: ClassTable) -> Self {
        Self {
            headlines: PAGES.map(|game| table.headline(game)),
            page: 0,
            sorted_by: Column::Name,
            is_falling: false,
            order: table.order(Column::Name, false),
            selection: Selection::default(),
            columns: layout::place(&table, PAGES[0], LEAST_WIDTH - CURSOR - MARGIN),
            pupils,
            table: Arc::new(table),
        }
    }

    fn sort(&mut self, column: Column, is_falling: bool) {
        (self.sorted_by, self.is_falling) = (column, is_falling);
        self.order = self.table.order(column, is_falling);
        self.selection = Selection::default();
    }

    /// Text starts from A, and figures from the largest. Asking for the same column again reverses it.
    fn sort_by_column_at(&mut self, place: usize) {
        let column = self.columns[place % self.columns.len()].column;
        self.sort(column, if column == self.sorted_by { !self.is_falling } else { !column.is_text() });
    }

    /// The order stays, so that the same pupils can be followed from game to game.
    fn turn_to(&mut self, page: usize) {
        self.page = page % PAGES.len();
    }

    fn save(&self, cx: &mut Context) {
        let table = self.table.clone();
        busy::run(
            cx,
            msg!("busy-writing"),
            move |_: &mut _, _: &_| Some(table.csv()),
            |bytes, cx| {
                save_file(&t!(cx, "pupils-file"), bytes, cx);
            },
        );
    }

    /// Each game's columns, if the page has several games and more than a column for each.
    fn games(&self) -> Vec<(Tab, &[PlacedColumn])> {
        let runs = self.columns.chunk_by(|a, b| a.column.game() == b.column.game());
        let wide_runs = runs.filter(|run| PAGES[self.page].is_none() && run.len() > 1);
        wide_runs.filter_map(|run| Some((run[0].column.game()?, run))).collect()
    }

    fn draw_games(&self, canvas: &mut Canvas, line: Rect) {
        for (tab, run) in self.games() {
            let area = run[0].within(line).union(run[run.len() - 1].within(line));
            card::draw_rule(canvas, area);
            let name = t!(canvas, "tab-{}", tab);
            let space = if width(&name) < area.width { " " } else { "" };
            canvas.text(area, &(name + space), canvas.theme.accent);
        }
    }

    fn draw_headings(&self, canvas: &mut Canvas, line: Rect) {
        for (place, placed) in self.columns.iter().enumerate() {
            let (area, heading) = (placed.within(line), placed.column.heading(canvas.lang));
            let is_sorted = placed.column == self.sorted_by;
            let style = if is_sorted { canvas.theme.accent } else { canvas.theme.title };
            draw_aligned(canvas, area, placed.column, &heading, style);
            canvas.clickable(area, Spot::Choice(place));

            if is_sorted {
                let end = if placed.column.is_text() { area.x + width(&heading) } else { area.right() };
                canvas.put(end, area.y, if self.is_falling { '↓' } else { '↑' }, style);
            }
        }
    }

    fn draw_pupils(&mut self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let in_sight = self.selection.draw(canvas, area, self.order.len(), |_| Line::default());
        for (y, index) in (0..).zip(in_sight) {
            let (line, pupil) = (row(area, y), self.order[index]);
            let is_selected = index == self.selection.index;

            if self.pupils[pupil].trouble.is_some() && !is_selected {
                canvas.put(line.x, line.y, '!', theme.warning);
            }
            for placed in &self.columns {
                let cell = self.table.cell(pupil, placed.column);
                let style = if is_selected { Style::new() } else { cell_style(cell, theme) };
                draw_aligned(canvas, placed.within(after(line, CURSOR)), placed.column, &cell.text, style);
            }
        }
    }
}

fn draw_aligned(canvas: &mut Canvas, area: Rect, column: Column, text: &str, style: Style) {
    if column.is_text() {
        canvas.text(area, text, style);
    } else {
        canvas.right(area, text, style);
    }
}

fn cell_style(cell: &Cell, theme: &Theme) -> Style {
    match cell.value {
        None | Some(Value::Number(0) | Value::Day(_)) => theme.dim,
        Some(Value::Percent(..LOW_SHARE)) => theme.warning,
        Some(Value::Percent(HIGH_SHARE..)) => theme.good,
        Some(_) => Style::new(),
    }
}

impl Screen for AllPlayers {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let sorted = self.columns.iter().position(|placed| placed.column == self.sorted_by).unwrap_or(0);
        match input {
            Input::Command(Command::Close) => cx.close(),
            Input::Command(Command::NextTab) => self.turn_to(self.page + 1),
            Input::Command(Command::PreviousTab) => self.turn_to(self.page + PAGES.len() - 1),
            Input::Click(Spot::View(page)) => self.turn_to(page),
            Input::Command(Command::Right) => self.sort_by_column_at(sorted + 1),
            Input::Command(Command::Left) => self.sort_by_column_at(sorted + self.columns.len() - 1),
            Input::Click(Spot::Choice(place)) => self.sort_by_column_at(place),
            Input::Command(Command::Select) => self.sort(self.sorted_by, !self.is_falling),
            Input::Command(Command::Confirm) => self.save(cx),
            _ => _ = self.selection.handle(&input, self.order.len()),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        canvas.clear(area);
        canvas.aside = below(area, area.height - 3);
        self.columns = layout::place(&self.table, PAGES[self.page], area.width - CURSOR - MARGIN);
        let table_width = self.columns.last().map_or(0, |last| CURSOR + last.offset + last.width + MARGIN);
        let headline = &self.headlines[self.page];
        let page_width = table_width.max(LEAST_WIDTH).max(CURSOR + width(headline));

        let air = u16::from(area.height >= AIRY_HEIGHT);
        let body = below(centred(area, page_width, area.height), 2 * air);
        let (top, body) = rows(body, 2 + air);
        canvas.text(after(top, CURSOR), headline, canvas.theme.dim);
        self.draw_games(canvas, after(row(top, top.height - 1), CURSOR));

        let (headings, body) = rows(body, 1 + air);
        self.draw_headings(canvas, after(row(headings, 0), CURSOR));
        card::draw_rule(canvas, row(headings, 1));

        let room = body.height - card::HEIGHT - air;
        let (list, body) = rows(body, room.min(self.order.len() as u16));
        // The arrows that say there is more go just outside the list.
        self.draw_pupils(canvas, Rect { width: list.width.min(area.width - 1), ..list });
        card::draw(canvas, below(body, air), &self.pupils[self.order[self.selection.index]]);
    }

    fn own_tabs(&self, cx: &Context) -> Option<OwnTabs> {
        let name = |game: Option<Tab>| game.map_or_else(|| t!(cx, "stats-all"), |tab| t!(cx, "tab-{}", tab));
        Some(OwnTabs { title: t!(cx, "pupils-title"), names: PAGES.map(name).into(), chosen: self.page })
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![
            Tip(LEFT_RIGHT, msg!("pupils-tip-sort")),
            tip(Command::Select, msg!("pupils-tip-reverse")),
            tip(Command::Confirm, msg!("pupils-tip-save")),
            tip(Command::NextTab, msg!("pupils-tip-page")),
            tip(Command::Close, msg!("tip-close")),
        ]
    }

    fn help(&self, cx: &Context) -> Option<HelpTopic> {
        Some(HelpTopic {
            title: t!(cx, "pupils-title"),
            sections: vec![
                (msg!("pupils-success"), t!(cx, "pupils-help-success")),
                (msg!("pupils-weakness"), t!(cx, "pupils-help-weakness")),
            ],
            keys: vec![
                (Command::Right, msg!("pupils-help-sort")),
                (Command::Select, msg!("pupils-help-reverse")),
                (Command::NextTab, msg!("pupils-help-page")),
                (Command::Confirm, msg!("pupils-help-save")),
            ],
        })
    }

    fn opened_by(&self) -> Option<Command> {
        Some(Command::AllPlayers)
    }
}
