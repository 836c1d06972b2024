//! The bottom of the tab: the player's steps beside the solver.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::round;
use crate::compte::{Expr, Op, Phase, Round};
use crate::i18n::t;
use crate::keys::Command;
use crate::tui::canvas::{Canvas, columns, row, rows, width};
use crate::tui::widgets::Page;
use crate::words::compte::closeness;

pub fn draw(canvas: &mut Canvas, area: Rect, from_here: Option<&Expr>) {
    let round = round(canvas.cx);
    let (left, right) = columns(area, area.width / 2, 1);
    draw_steps(canvas, left, round);
    let inner = canvas.panel(right, &t!(canvas, "compte-solver"));
    let mut page = Page::new(inner.width);
    write_solver(&mut page, canvas, round, from_here);
    page.draw(canvas, inner);
}

fn draw_steps(canvas: &mut Canvas, area: Rect, round: &Round) {
    let (cx, theme) = (canvas.cx, canvas.theme);
    let title = match round.phase() {
        Phase::Ready | Phase::Paused => t!(cx, "compte-steps"),
        _ => t!(cx, "compte-steps-to", target = round.draw.target().to_string()),
    };
    let inner = canvas.panel(area, &title);
    let mut page = Page::new(inner.width);
    match round.phase() {
        Phase::Ready => {
            page.text(&t!(cx, "compte-welcome"), theme.dim);
        }
        Phase::Paused => {}
        _ => round.steps().iter().for_each(|step| {
            page.plain(&step.to_string());
        }),
    }
    if round.is_over() {
        page.gap().text(
            &t!(cx, "compte-answer", answer = closeness(cx.lang, &round.draw, round.closest())),
            theme.title,
        );
    }
    if !round.is_running() {
        return page.draw(canvas, inner);
    }
    let (steps, line) = rows(inner, inner.height.saturating_sub(1));
    page.draw_end(canvas, steps);
    draw_line(canvas, row(line, 0), round);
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
    canvas.right(rest, &result, canvas.theme.accent);
}

fn write_solver(page: &mut Page, canvas: &Canvas, round: &Round, from_here: Option<&Expr>) {
    let (cx, theme) = (canvas.cx, canvas.theme);
    let mut entry = |label, text: String, style| {
        page.entry(Span::styled(t!(cx, label), theme.dim), 15, Span::styled(text, style));
    };
    let best = closeness(cx.lang, &round.draw, round.best.value());
    match round.phase() {
        Phase::Over(_) => {
            entry("solver-best", best, theme.title);
            round.best.steps().iter().for_each(|step| {
                page.plain(&step.to_string());
            });
        }
        _ if !round.solver_shown => {
            page.text(&t!(cx, "solver-hidden", key = cx.key(Command::Solver)), theme.dim);
        }
        Phase::Running => {
            entry("solver-best", best, theme.title);
            if let Some(reachable) = from_here {
                let is_still_best = round.draw.distance(reachable.value()) <= round.best_distance();
                let (value, steps) =
                    (closeness(cx.lang, &round.draw, reachable.value()), reachable.steps().len());
                let text = t!(cx, "solver-reachable", value = value, steps = steps);
                entry("solver-from-here", text, if is_still_best { theme.good } else { theme.warning });
            }
            entry("solver-yours", closeness(cx.lang, &round.draw, round.closest()), Style::new());
        }
        _ => {
            page.text(&t!(cx, "solver-waiting", key = cx.key(Command::Solver)), theme.dim);
        }
    }
}
