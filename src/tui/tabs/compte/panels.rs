//! The bottom of the tab: the player's steps beside the solver and, given room, a third panel.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use strum::IntoEnumIterator;

use super::dealing::can_choose_large;
use super::insight::Insight;
use super::{game, review, round, score_sheet, solver};
use crate::compte::{Method, Mode, Op, Phase, Round, Step};
use crate::config::keys::Command;
use crate::i18n::words::capitalised;
use crate::i18n::words::compte::solution_count;
use crate::i18n::{Message, t};
use crate::tui::draw::canvas::{Canvas, below, row, rows, width};
use crate::tui::draw::widgets::{Page, Scroll};
use crate::tui::screen::Spot;
use crate::tui::screen::context::Context;

const THREE_PANELS: u16 = 126;
/// A panel this large has a margin above its text, and space between its steps.
const ROOMY: Size = Size::new(36, 20);

/// A titled box and the text that goes in it.
pub struct Panel {
    pub page: Page,
    inner: Rect,
    is_roomy: bool,
}

impl Panel {
    pub fn new(canvas: &mut Canvas, area: Rect, title: &str) -> Self {
        let is_roomy = area.width >= ROOMY.width && area.height >= ROOMY.height;
        let inner = below(canvas.panel(area, title), is_roomy.into());
        Self { page: Page::new(inner.width), inner, is_roomy }
    }

    /// An empty line, if there is room to spare.
    pub fn breathe(&mut self) {
        if self.is_roomy {
            self.page.gap();
        }
    }

    pub fn steps(&mut self, steps: &[Step]) {
        for step in steps {
            self.page.plain(&step.to_string());
            self.breathe();
        }
    }

    pub fn entry(&mut self, canvas: &Canvas, label: Message, text: String, style: Style) {
        self.page.entry(Span::styled(t!(canvas, label), canvas.theme.dim), 15, Span::styled(text, style));
        self.breathe();
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.page.draw(canvas, self.inner);
    }

    /// Its last lines, if not all fit.
    pub fn draw_end(&self, canvas: &mut Canvas) {
        self.page.draw_end(canvas, self.inner);
    }

    pub fn draw_scrolled(&self, canvas: &mut Canvas, scroll: &mut Scroll) {
        self.page.draw_scrolled(canvas, self.inner, scroll);
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, insight: &Insight, scrolls: &mut [Scroll; 2], cx: &Context) {
    let (round, contest) = (round(cx), game(cx).contest.as_ref());
    let count = if area.width >= THREE_PANELS { 3 } else { 2 };
    let places = Layout::horizontal(vec![Constraint::Fill(1); count]).spacing(1).split(area);
    if round.is_over() {
        review::draw_steps(canvas, places[0], insight, &mut scrolls[0], cx);
        review::draw_solution(canvas, places[1], insight, &mut scrolls[1], cx);
    } else {
        draw_steps(canvas, places[0], round, cx);
        match contest.filter(|_| count == 2 && round.mode != Mode::Retry) {
            Some(contest) => score_sheet::draw_panel(canvas, places[1], contest),
            None => solver::draw(canvas, places[1], insight, cx),
        }
    }
    match (places.get(2), contest) {
        (None, _) => {}
        (Some(&third), Some(contest)) => score_sheet::draw_panel(canvas, third, contest),
        (Some(&third), None) if round.is_over() && round.draw.is_usual_size() => {
            draw_others(canvas, third, insight)
        }
        (Some(&third), None) => draw_methods(canvas, third),
    }
}

fn draw_steps(canvas: &mut Canvas, area: Rect, round: &Round, cx: &Context) {
    let theme = canvas.theme;
    if !round.is_running() {
        let mut panel = Panel::new(canvas, area, &t!(cx, "compte-steps"));
        if round.phase() == Phase::Ready {
            if can_choose_large(cx) {
                let (first, last) = (cx.key(Command::Digit0), cx.key(Command::Digit4));
                panel
                    .page
                    .text(&t!(cx, "compte-choose-large", first = first, last = last), theme.accent)
                    .gap();
            }
            panel.page.text(&welcome(canvas, round.mode, cx), theme.dim);
        }
        return panel.draw(canvas);
    }
    let mut panel =
        Panel::new(canvas, area, &t!(cx, "compte-steps-to", target = round.draw.target().to_string()));
    panel.steps(round.steps());
    let (steps, line) = rows(panel.inner, panel.page.height().min(panel.inner.height.saturating_sub(1)));
    panel.page.draw_end(canvas, steps);
    draw_line(canvas, row(line, 0), round);
}

fn welcome(canvas: &Canvas, mode: Mode, cx: &Context) -> String {
    match mode {
        Mode::Match => t!(canvas, "match-welcome"),
        Mode::Sprint => t!(canvas, "sprint-welcome", key = cx.key(Command::Stop)),
        Mode::Own => t!(canvas, "compte-welcome-own", key = cx.key(Command::Stop)),
        _ => t!(canvas, "compte-welcome"),
    }
}

/// The line being typed, with its result as soon as it has one.
fn draw_line(canvas: &mut Canvas, area: Rect, round: &Round) {
    let result = round.hand().read(&round.line).ok().filter(|expr| !expr.steps().is_empty());
    let result = result.map(|expr| format!(" = {}", expr.value())).unwrap_or_default();
    let signs: Vec<char> = round.line.chars().map(|c| Op::of(c).map_or(c, Op::sign)).collect();
    let room = usize::from(area.width.saturating_sub(width(&result) + 3));
    let rest = canvas.text(area, "> ", canvas.theme.key);
    let rest =
        canvas.text(rest, &String::from_iter(&signs[signs.len().saturating_sub(room)..]), canvas.theme.title);
    let rest = canvas.text(rest, " ", Style::new().reversed());
    canvas.text(rest, &result, canvas.theme.accent);
}

/// The start of the list of solutions.
fn draw_others(canvas: &mut Canvas, area: Rect, insight: &Insight) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let title =
        insight.solutions().map_or_else(|| t!(lang, "compte-solutions"), |all| solution_count(lang, all));
    let mut panel = Panel::new(canvas, area, &title);
    for expr in insight.solutions().iter().flat_map(|all| &all.list).take(area.height.into()) {
        panel.page.entry(
            Span::styled(t!(lang, "compte-level-{}", expr.level()), theme.dim),
            11,
            expr.to_string().into(),
        );
        panel.breathe();
    }
    panel.draw(canvas);
    canvas.clickable(area, Spot::Command(Command::Solutions));
}

fn draw_methods(canvas: &mut Canvas, area: Rect) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let mut panel = Panel::new(canvas, area, &t!(lang, "compte-methods"));
    for method in Method::iter() {
        panel.page.gap().text(&capitalised(&t!(lang, "compte-method-{}", method)), theme.title);
        if panel.is_roomy {
            panel.page.text(&t!(lang, "compte-about-{}", method), theme.dim);
        }
        panel.page.plain(&t!(lang, "compte-example-{}", method));
    }
    panel.draw(canvas);
}
