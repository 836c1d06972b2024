//! The bottom of the tab: the player's steps beside the solver and, given room, a third panel.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use strum::IntoEnumIterator;

use super::analysis::Analysis;
use super::current::{game, round};
use super::panel::Panel;
use super::{review, score_sheet, solver};
use crate::compte::{Method, Mode, Op, Phase, Round};
use crate::config::keys::Command;
use crate::i18n::t;
use crate::i18n::words::capitalised;
use crate::i18n::words::compte::solution_count;
use crate::tui::draw::canvas::{Canvas, row, rows, width};
use crate::tui::draw::widgets::Scroll;
use crate::tui::screen::Spot;
use crate::tui::screen::context::Context;

/// From this width on, three panels each have as much room as two do at 80 columns.
const THREE_PANELS_WIDTH: u16 = 126;

pub fn draw(canvas: &mut Canvas, area: Rect, analysis: &Analysis, scrolls: &mut [Scroll; 2], cx: &Context) {
    let (round, contest) = (round(cx), game(cx).contest.as_ref());
    let count = if area.width >= THREE_PANELS_WIDTH { 3 } else { 2 };
    let places = Layout::horizontal(vec![Constraint::Fill(1); count]).spacing(1).split(area);
    if round.is_over() {
        review::draw_steps(canvas, places[0], analysis, &mut scrolls[0], cx);
        review::draw_solution(canvas, places[1], analysis, &mut scrolls[1], cx);
    } else {
        draw_steps(canvas, places[0], round, cx);
        match contest.filter(|_| count == 2 && round.mode != Mode::Retry) {
            Some(contest) => score_sheet::draw_panel(canvas, places[1], contest),
            None => solver::draw(canvas, places[1], analysis, cx),
        }
    }
    match (places.get(2), contest) {
        (None, _) => {}
        (Some(&third), Some(contest)) => score_sheet::draw_panel(canvas, third, contest),
        (Some(&third), None) if round.is_over() && round.draw.is_usual_size() => {
            draw_solution_list(canvas, third, analysis)
        }
        (Some(&third), None) => draw_methods(canvas, third),
    }
}

fn draw_steps(canvas: &mut Canvas, area: Rect, round: &Round, cx: &Context) {
    let theme = canvas.theme;
    if !round.is_running() {
        let mut panel = Panel::new(canvas, area, &t!(cx, "compte-steps"));
        if round.phase() == Phase::Ready {
            if game(cx).can_choose_large(cx.config().compte.rules) {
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
fn draw_solution_list(canvas: &mut Canvas, area: Rect, analysis: &Analysis) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let title =
        analysis.solutions().map_or_else(|| t!(lang, "compte-solutions"), |all| solution_count(lang, all));
    let mut panel = Panel::new(canvas, area, &title);
    for expr in analysis.solutions().iter().flat_map(|all| &all.list).take(area.height.into()) {
        panel.page.entry(Span::styled(expr.effort().to_string(), theme.dim), 4, expr.to_string().into());
        panel.optional_gap();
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
