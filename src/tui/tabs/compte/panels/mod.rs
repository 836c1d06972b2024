//! The bottom of the tab: the player's steps beside the solver and, given room, a third panel.

pub mod panel;
mod players;
pub mod review;
pub mod score_table;
mod solver;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use strum::IntoEnumIterator;

use self::panel::Panel;
use super::analysis::Analysis;
use super::current::{game, round};
use super::typing::{declaration, line, pad};
use crate::compte::{MOST_LARGE, Method, Mode, Op, Phase, Round, Scoring, Stage};
use crate::config::keys::Command;
use crate::i18n::t;
use crate::i18n::words::capitalised;
use crate::i18n::words::compte::solution_count;
use crate::text::Joined;
use crate::tui::draw::canvas::{Canvas, row, rows};
use crate::tui::draw::widgets::Scroll;
use crate::tui::screen::Spot;
use crate::tui::screen::context::Context;

/// From this width on, three panels each have as much room as two do at 80 columns.
const THREE_PANELS_WIDTH: u16 = 126;
/// The rows of the line being typed, on a projector.
const LARGE_LINE: u16 = 6;

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    is_projected: bool,
    analysis: &Analysis,
    scrolls: &mut [Scroll; 2],
    cx: &Context,
) {
    let (round, contest) = (round(cx), game(cx).contest.as_ref());
    let count = if area.width >= THREE_PANELS_WIDTH && !is_projected { 3 } else { 2 };
    let places = Layout::horizontal(vec![Constraint::Fill(1); count]).spacing(1).split(area);
    let shared = game(cx).current_match().filter(|_| round.is_shared());
    match (round.stage(), shared) {
        (_, Some(game)) if round.is_over() => {
            players::draw(canvas, places[0], game, cx);
            review::draw_solution(canvas, places[1], analysis, &mut scrolls[1], cx);
        }
        _ if round.is_over() => {
            review::draw_steps(canvas, places[0], analysis, &mut scrolls[0], cx);
            review::draw_solution(canvas, places[1], analysis, &mut scrolls[1], cx);
        }
        (Stage::Declaring(_), _) if round.is_running() => {
            return declaration::draw(canvas, area, is_projected, cx);
        }
        (stage, _) => {
            let mut steps = places[0];
            match (shared, contest.filter(|_| count == 2 && round.mode != Mode::Retry)) {
                (Some(game), _) => players::draw(canvas, places[1], game, cx),
                _ if stage != Stage::Thinking && round.is_running() => draw_declared(canvas, places[1], cx),
                (_, Some(contest)) => score_table::draw_panel(canvas, places[1], contest),
                _ if solver::has_panel(round) => solver::draw(canvas, places[1], analysis, cx),
                _ => steps = steps.union(places[1]),
            }
            draw_steps(canvas, steps, is_projected, round, cx);
        }
    }
    match (places.get(2), contest) {
        (None, _) => {}
        (Some(&third), Some(contest)) => score_table::draw_panel(canvas, third, contest),
        (Some(&third), None) if round.is_over() && round.draw.is_usual_size() => {
            draw_solution_list(canvas, third, analysis)
        }
        (Some(&third), None) => draw_methods(canvas, third),
    }
}

/// While a person alone shows their count.
fn draw_declared(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let round = round(cx);
    let (theme, count) = (canvas.theme, round.declared().unwrap_or_default().to_string());
    let mut panel = Panel::new(canvas, area, &t!(canvas, "show-title"));
    panel.large(&count, u16::MAX, theme.accent);
    let rule = match round.can_withdraw() {
        true => t!(cx, "show-or-change", count = count, key = cx.key(Command::Undo)),
        false => t!(cx, "show-only", count = count),
    };
    panel.page.plain(&rule).gap();
    if let Some(count) = round.count() {
        panel.page.text(&t!(cx, "show-fallback", count = count.to_string()), theme.dim);
    }
    panel.draw(canvas);
}

fn draw_steps(canvas: &mut Canvas, area: Rect, is_projected: bool, round: &Round, cx: &Context) {
    let theme = canvas.theme;
    if !round.takes_a_line() {
        let mut panel = Panel::new(canvas, area, &t!(cx, "compte-steps"));
        if round.phase() != Phase::Paused {
            // In a match the question stands under the tiles.
            if round.mode == Mode::Practice && game(cx).can_choose_large(cx.config().compte.rules) {
                let (first, last) = (cx.key(Command::Digit0), cx.key(Command::Digit4));
                panel
                    .page
                    .text(&t!(cx, "compte-choose-large", first = first, last = last), theme.accent)
                    .gap();
            }
            panel.page.text(&welcome(canvas, round.mode, cx), theme.dim);
        }
        panel.draw(canvas);
        if game(cx).can_choose_large(cx.config().compte.rules) {
            let y = (panel.page.height() + 1).min(panel.inner.height.saturating_sub(1));
            pad::draw(canvas, row(panel.inner, y), &pad::digits(MOST_LARGE));
        }
        return;
    }
    let mut panel = Panel::new(
        canvas,
        area,
        &t!(cx, "compte-steps-to", target = round.declared().unwrap_or(round.draw.target()).to_string()),
    );
    let line_rows = if is_projected { LARGE_LINE } else { 1 };
    if round.hides_steps() {
        panel.page.text(&t!(cx, "show-hidden", key = cx.key(Command::Solver)), theme.dim);
        round.steps().iter().for_each(|_| _ = panel.page.plain("••• ✓"));
        canvas.clickable(area, Spot::Command(Command::Solver));
    } else {
        panel.steps(round.steps(), line_rows);
    }
    let (steps, line) =
        rows(panel.inner, panel.page.height().min(panel.inner.height.saturating_sub(line_rows)));
    panel.page.draw_end(canvas, steps);
    line::draw_reading(canvas, rows(line, line_rows).0, round);
}

fn welcome(canvas: &Canvas, mode: Mode, cx: &Context) -> String {
    match mode {
        Mode::Match if round(cx).is_shared() => {
            let is_duplicate =
                game(cx).current_match().is_some_and(|game| game.scoring == Scoring::Duplicate);
            let scoring = is_duplicate.then(|| format!(" {}", t!(canvas, "match-welcome-duplicate")));
            t!(canvas, "match-welcome-people") + &scoring.unwrap_or_default()
        }
        Mode::Match if round(cx).answers().len() > 1 => t!(canvas, "match-welcome"),
        Mode::Sprint => t!(canvas, "sprint-welcome", key = cx.key(Command::Stop)),
        Mode::Own => t!(canvas, "compte-welcome-own", key = cx.key(Command::Stop)),
        _ => {
            t!(canvas, "compte-welcome", signs = round(cx).draw.operations().iter().map(Op::sign).joined(" "))
        }
    }
}

/// The start of the list of solutions.
fn draw_solution_list(canvas: &mut Canvas, area: Rect, analysis: &Analysis) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let title =
        analysis.solutions().map_or_else(|| t!(lang, "compte-solutions"), |all| solution_count(lang, all));
    let mut panel = Panel::new(canvas, area, &title);
    for expr in analysis.solutions().iter().flat_map(|all| &all.list).take(area.height.into()) {
        panel.page.entry(Span::styled("·", theme.dim), 2, expr.to_string().into());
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
