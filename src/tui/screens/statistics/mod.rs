//! The player's progress: a page for each game, then the history itself.

mod chart;
pub mod daily;

use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::compte::Mode;
use crate::config::keys::Command;
use crate::i18n::words;
use crate::i18n::words::{statistics as say, statistics_table};
use crate::i18n::{msg, t};
use crate::state::{Difficulty, GameRecord, History, Stats, Tab, weak_points};
use crate::tui::draw::canvas::{Canvas, below, centred, row, rows, width};
use crate::tui::draw::theme::Theme;
use crate::tui::draw::widgets::{Chosen, Page, Scroll, Selection, draw_tabs};
use crate::tui::runtime::task::Derived;
use crate::tui::screen::context::{Activity, Context};
use crate::tui::screen::{Input, LEFT_RIGHT, Screen, Spot, Tip, TipKeys, UP_DOWN, tip};

/// A page for each game, then `None` for the history.
const PAGES: [Option<Tab>; 4] = [Some(Tab::Sudoku), Some(Tab::Compte), Some(Tab::Kaprekar), None];
/// Fewer results than this show no trend.
const FEWEST_CHARTED: usize = 3;
const TABLE_WIDTH: u16 = 76;
/// The columns of a row of the history: those that the list keeps for itself, then those of `2026-01-31 ✓ `, then
/// those of a usual task.
const ROW_MARGINS: u16 = 3;
const DATE_AND_MARK: u16 = 13;
const TASK_COLUMN: u16 = 25;
const DRILL_KEYS: [Command; 3] = [Command::Digit1, Command::Digit2, Command::Digit3];

pub struct Statistics {
    page: usize,
    stats: Derived<(History, Date), Stats>,
    weak_points: Vec<Difficulty>,
    scroll: Scroll,
    selection: Selection,
}

impl Statistics {
    pub fn new(cx: &Context) -> Self {
        let page = cx.state().tab as usize;
        Self {
            page,
            stats: Derived::default(),
            weak_points: Vec::new(),
            scroll: Scroll::default(),
            selection: Selection::default(),
        }
    }

    fn stats(&self, tab: Tab) -> Option<&Stats> {
        self.stats.get().filter(|_| PAGES[self.page] == Some(tab))
    }

    /// The techniques that the player finds hardest, each with the key of its drill.
    fn drills(&self) -> impl Iterator<Item = (Command, &Difficulty)> {
        DRILL_KEYS.into_iter().zip(&self.weak_points).filter(|_| self.stats(Tab::Sudoku).is_some())
    }

    fn is_review_due(&self) -> bool {
        self.stats(Tab::Compte).is_some_and(|stats| stats.compte.reviews_due > 0)
    }

    /// The result chosen in the history, if it is of a kind that has a review.
    fn chosen_sudoku<'a>(&self, cx: &'a Context) -> Option<&'a GameRecord> {
        let record = cx.state().history.records().nth_back(self.selection.index)?;
        (PAGES[self.page].is_none() && record.outcome.tab() == Tab::Sudoku).then_some(record)
    }

    fn turn_to(&mut self, page: usize) {
        (self.page, self.scroll) = (page % PAGES.len(), Scroll::default());
    }

    /// What can be done from this page, a line each, with the key that does it.
    fn offers(&self, cx: &Context) -> Vec<(Option<Command>, String)> {
        let drills = self.drills().map(|(key, difficulty)| {
            let (name, why) =
                (t!(cx, "technique-{}", difficulty.technique), say::difficulty(cx.lang(), difficulty));
            (Some(key), t!(cx, "weak-drill", technique = name, why = why))
        });
        let review = self.stats(Tab::Compte).and_then(|stats| say::reviews(cx.lang(), stats));
        drills.chain(review.map(|text| (self.is_review_due().then_some(Command::Confirm), text))).collect()
    }

    fn draw_game(&mut self, canvas: &mut Canvas, area: Rect, tab: Tab, cx: &Context) {
        let Some(stats) = self.stats.get() else {
            return canvas.centre(centred(area, area.width, 1), &t!(cx, "busy-reading"), canvas.theme.dim);
        };
        let (theme, trend) = (canvas.theme, &stats.summary(tab).trend);
        let mut page = Page::new(area.width);
        if trend.is_empty() {
            page.text(&t!(cx, "stats-empty-{}", tab), theme.dim);
            return page.draw(canvas, area);
        }
        let offers = self.offers(cx);
        let (area, foot) = rows(area, area.height - offers.len() as u16 - u16::from(!offers.is_empty()));
        let charted = say::charted_kind(cx.lang(), stats).filter(|_| tab == Tab::Sudoku);
        let intro: Vec<String> = [say::totals(cx.lang(), stats, tab)].into_iter().chain(charted).collect();
        page.plain(&intro.join(" ")).gap();
        let table = statistics_table::table(cx.lang(), stats, tab);
        let spare = area.height.saturating_sub(page.height() + table.len() as u16 + 3);
        if trend.len() >= FEWEST_CHARTED {
            chart::write(&mut page, canvas, trend, tab, spare.clamp(3, 16));
        }
        page.gap();
        for (index, line) in table.into_iter().enumerate() {
            let margin = " ".repeat(usize::from(area.width.saturating_sub(TABLE_WIDTH) / 2));
            let style = match index {
                0 => theme.accent,
                1 => theme.dim,
                2 => theme.title,
                _ => Default::default(),
            };
            page.line(Line::styled(margin + &line, style));
        }
        page.draw_scrolled(canvas, area, &mut self.scroll);
        for (y, (key, text)) in (1..).zip(offers) {
            let name = key.map(|key| cx.key_label(key) + "  ").unwrap_or_default();
            let rest = canvas.text(row(foot, y), &name, theme.key);
            canvas.text(rest, &text, if key.is_some() { theme.title } else { theme.dim });
            key.into_iter().for_each(|key| canvas.clickable(row(foot, y), Spot::Command(key)));
        }
    }

    fn draw_history(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let theme = canvas.theme;
        let history = &cx.state().history;
        if history.len() == 0 {
            return Page::new(area.width).text(&t!(cx, "stats-empty-history"), theme.dim).draw(canvas, area);
        }
        // The chosen result is told again below the list, whole, wherever its row had to leave something out.
        let room = area.width.saturating_sub(ROW_MARGINS);
        let (list, foot) = rows(area, area.height.saturating_sub(2));
        let record = |index| history.records().nth_back(index);
        self.selection.draw(canvas, list, history.len(), |index| {
            record(index).map_or_else(Line::default, |record| history_row(record, room, theme, cx))
        });
        if let Some(GameRecord { outcome, .. }) = record(self.selection.index) {
            let whole = format!("{} · {}", say::task(cx.lang(), outcome), say::verdict(cx.lang(), outcome));
            if width(&whole) + DATE_AND_MARK > room + 2 {
                Page::new(foot.width).text(&whole, theme.dim).draw(canvas, foot);
            }
        }
    }
}

/// The task's column narrows to make room for a long verdict. If that is not enough, the kinds of help that the
/// player had are put as one word.
fn history_row(record: &GameRecord, room: u16, theme: &Theme, cx: &Context) -> Line<'static> {
    let (lang, outcome) = (cx.lang(), &record.outcome);
    let (mark, style) = if outcome.is_perfect() { ("✓ ", theme.good) } else { ("· ", theme.dim) };
    let task = say::task(lang, outcome);
    let beside = |verdict: &String| room.saturating_sub(DATE_AND_MARK + width(verdict) + 1);
    let verdict = Some(say::verdict(lang, outcome))
        .filter(|verdict| beside(verdict) >= width(&task))
        .unwrap_or_else(|| say::short_verdict(lang, outcome));
    let column = usize::from(beside(&verdict).min(TASK_COLUMN));
    Line::from(vec![
        Span::styled(words::date(lang, record.stamp.at.date()) + " ", theme.dim),
        Span::styled(mark, style),
        format!("{task:<column$} ").into(),
        verdict.into(),
    ])
}

impl Screen for Statistics {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let drill = self.drills().find(|&(key, ..)| input == Input::Command(key));
        let review = self
            .stats
            .get()
            .and_then(|stats| stats.compte.next_review.as_ref())
            .filter(|_| self.is_review_due());
        match input {
            Input::Command(Command::Close) => cx.close(),
            Input::Command(Command::Left) => self.turn_to(self.page + PAGES.len() - 1),
            Input::Command(Command::Right) => self.turn_to(self.page + 1),
            Input::Click(Spot::View(page)) => self.turn_to(page),
            Input::Command(Command::Confirm) if let Some(review) = review => {
                cx.close();
                cx.start(Activity::Round(review.draw.clone(), Mode::Review));
            }
            _ if let Some((_, difficulty)) = drill => {
                cx.close();
                cx.start(Activity::Drill(difficulty.technique));
            }
            _ if PAGES[self.page].is_none() => {
                if self.selection.handle(&input, cx.state().history.len()) == Chosen::Confirmed
                    && let Some(record) = self.chosen_sudoku(cx)
                {
                    cx.start(Activity::Review(Box::new(record.clone())));
                }
            }
            _ => drop(self.scroll.handle(&input)),
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.weak_points = weak_points(&cx.state().history, &cx.state().course);
        let key = (cx.state().history.clone(), cx.session().calendar.today());
        self.stats.follow(key, cx.workers(), |(history, today), _| Some(Stats::of(history, *today)));
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let theme = canvas.theme;
        let inner = canvas.popup(area, 130, 46, &t!(cx, "key-progress"));
        let name =
            |tab: Option<Tab>| tab.map_or_else(|| t!(cx, "stats-history"), |tab| t!(cx, "tab-{}", tab));
        let tabs = PAGES.into_iter().map(name).zip((0..).map(Spot::View));
        draw_tabs(canvas, row(inner, 0), tabs, Spot::View(self.page), theme.selected);
        let body = below(inner, 2);
        match PAGES[self.page] {
            Some(tab) => self.draw_game(canvas, body, tab, cx),
            None => self.draw_history(canvas, body, cx),
        }
    }

    fn tips(&self, cx: &Context) -> Vec<Tip> {
        let drill = self.drills().next().map(|_| Tip(TipKeys::Commands(&DRILL_KEYS), msg!("tip-drill-it")));
        let review = self.is_review_due().then_some(tip(Command::Confirm, msg!("tip-review-it")));
        let replay = self.chosen_sudoku(cx).map(|_| tip(Command::Confirm, msg!("tip-review")));
        let moves = [Tip(LEFT_RIGHT, msg!("tip-page")), Tip(UP_DOWN, msg!("tip-scroll"))];
        itertools::chain!(moves, drill, review, replay, [tip(Command::Close, msg!("tip-close"))]).collect()
    }

    fn opened_by(&self) -> Option<Command> {
        Some(Command::Progress)
    }
}
