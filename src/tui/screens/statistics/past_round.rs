//! The review of a round in the history. It shows in place of the list, so that looking leaves the
//! round on the table as it is.

use jiff::civil::Date;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::compte::{Draw, Expr, Mode, easiest_within};
use crate::config::keys::Command;
use crate::i18n::t;
use crate::i18n::words::{self, capitalised, statistics as say};
use crate::state::{Outcome, RoundOutcome};
use crate::text::Joined;
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{Page, Scroll, big_lines, big_width};
use crate::tui::runtime::task::Derived;
use crate::tui::screen::Input;
use crate::tui::screen::context::{Activity, Context};

/// The width of the page for each unit of the digits' scale.
const WIDTH: u16 = 60;
/// The rows that the page needs for its text, and for each unit of scale to show five steps in large digits.
const TEXT_ROWS: u16 = 15;
const LARGE_ROWS: u16 = 18;

pub struct PastRound {
    date: Date,
    round: RoundOutcome,
    solution: Derived<Draw, Expr>,
    scroll: Scroll,
}

impl PastRound {
    pub fn new(date: Date, round: RoundOutcome) -> Self {
        Self { date, round, solution: Derived::default(), scroll: Scroll::default() }
    }

    fn write_result(&self, page: &mut Page, canvas: &Canvas, scale: u16) {
        let (lang, theme, draw) = (canvas.lang, canvas.theme, &self.round.draw);
        write_large(
            page,
            &draw.target().to_string(),
            if canvas.is_ascii() { 0 } else { scale.max(1) },
            theme.accent,
        );
        page.text(&draw.tiles().iter().joined("   "), theme.title);
        let outcome = Outcome::Compte(self.round.clone());
        let level = t!(lang, "compte-level-{}", self.round.level);
        page.gap().text(&format!("{} · {level}", t!(lang, "compte-mode-{}", self.round.mode)), theme.dim);
        page.text(
            &say::verdict(lang, &outcome),
            if outcome.is_perfect() { theme.good } else { theme.warning },
        );
    }

    fn write_solution(&self, page: &mut Page, canvas: &Canvas, scale: u16) {
        let (lang, theme) = (canvas.lang, canvas.theme);
        let Some(solution) = self.solution.get() else {
            page.text(&t!(lang, "busy-solving"), theme.dim);
            return;
        };
        page.text(&t!(lang, "review-easiest"), theme.title);
        if scale > 0 {
            page.gap();
        }
        for step in solution.steps() {
            write_large(page, &step.to_string(), scale, Style::new());
        }
        page.text(&format!("{solution} = {}", solution.value()), theme.accent);
        if let Some(methods) = words::compte::methods(lang, solution) {
            page.plain(&capitalised(&methods));
        }
    }

    pub fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(Command::Confirm) => {
                cx.close();
                // The solution has just been seen, so this try must not count.
                cx.start(Activity::Round(self.round.draw.clone(), Mode::Retry));
            }
            _ => _ = self.scroll.handle(&input),
        }
    }

    pub fn refresh(&mut self, cx: &mut Context) {
        self.solution.follow(self.round.draw.clone(), cx.workers(), |draw, progress| {
            easiest_within(draw.goal(), draw.tiles(), draw.tiles().len(), progress)
        });
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let fitting = (area.width / WIDTH).min(area.height.saturating_sub(TEXT_ROWS) / LARGE_ROWS);
        let scale = if canvas.is_ascii() { 0 } else { fitting };
        let mut page = Page::new(WIDTH * scale.max(1));
        self.write_result(&mut page, canvas, scale);
        self.write_solution(page.gap(), canvas, scale);
        let title = t!(cx, "stats-past-round", date = words::date(cx.lang(), self.date));
        let inner = canvas.popup(area, page.width, page.height() + 2, &title).inner(Margin::new(0, 1));
        page.draw_scrolled(canvas, inner, &mut self.scroll);
    }
}

/// As plain text at scale 0, or where large digits would not fit.
fn write_large(page: &mut Page, text: &str, scale: u16, style: Style) {
    if scale == 0 || big_width(text, scale) > page.width {
        page.text(text, style);
    } else {
        for line in big_lines(text, scale) {
            page.line(Line::styled(line, style));
        }
    }
}
