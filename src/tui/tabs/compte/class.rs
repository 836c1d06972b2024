//! A round for a class: the draw fills the screen, and after the bell the teacher decides what is shown.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::current::{game, round};
use super::panels::panel::Panel;
use super::top;
use super::top::{banner, clock, tiles};
use super::typing::entry::StepEntry;
use super::typing::line;
use crate::compte::Phase;
use crate::config::keys::Command;
use crate::i18n::words::compte::{closeness, illegal};
use crate::i18n::{msg, t};
use crate::state::CompteAction;
use crate::tui::draw::canvas::{Canvas, below, rows};
use crate::tui::draw::widgets::{Scroll, big_height};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Spot, Tip, TipKeys, tip};

/// After the bell. Returns whether it used the input.
pub fn handle(input: &Input, entry: &mut StepEntry, cx: &mut Context) -> bool {
    let has_line = !round(cx).line.is_empty();
    match input {
        Input::Typed(_) | Input::Paste(_) => return entry.handle(input, cx),
        Input::Command(
            Command::Confirm | Command::Select | Command::Erase | Command::Close | Command::Undo,
        ) if has_line => {
            return entry.handle(input, cx);
        }
        Input::Command(Command::Right | Command::Hint) => cx.act(CompteAction::Uncover),
        Input::Command(Command::Left) => cx.act(CompteAction::Cover),
        Input::Command(Command::Undo) => cx.act(CompteAction::Undo),
        // Each of these would give the solution away, and an Enter too many would wipe the pupils' answers.
        Input::Command(Command::Solutions | Command::Targets) if game(cx).hides_solution() => {
            cx.say(t!(cx, "class-uncover-first", key = cx.key(Command::Right)));
        }
        Input::Command(Command::Confirm) if game(cx).hides_solution() => {}
        Input::Command(Command::Retry) => {}
        _ => return false,
    }
    true
}

/// After the bell.
pub fn tips(cx: &Context) -> Vec<Tip> {
    if !round(cx).line.is_empty() {
        return vec![tip(Command::Confirm, msg!("tip-check")), tip(Command::Close, msg!("tip-clear"))];
    }
    let solution = match game(cx).hides_solution() {
        true => tip(Command::Right, msg!("tip-uncover")),
        false => tip(Command::Solutions, msg!("tip-solutions")),
    };
    vec![
        Tip(TipKeys::None, msg!("tip-type-answer")),
        solution,
        tip(Command::New, msg!("tip-next-round")),
        tip(Command::Undo, msg!("tip-undo")),
        tip(Command::Left, msg!("tip-cover")),
        tip(Command::Train, msg!("tip-modes")),
    ]
}

/// Until the bell: the target, the tiles and the clock, each as large as it can be.
pub fn draw_round(canvas: &mut Canvas, area: Rect, entry: &StepEntry, is_dealing: bool, cx: &Context) {
    let (round, area) = (round(cx), area.inner(Margin::new(1, 0)));
    let tile_scale =
        if canvas.is_ascii() { 0 } else { (area.height / 16).clamp(1, (area.width / 62).max(1)) };
    let heights = [
        Constraint::Fill(9),
        Constraint::Length(big_height(tile_scale).max(1) + 2 + tile_scale / 3 * 2),
        Constraint::Fill(4),
        Constraint::Length(1),
        Constraint::Length(1),
    ];
    let spacing = u16::from(area.height > 30);
    let [target, tiles, digits, bar, line] = Layout::vertical(heights).spacing(spacing).areas(below(area, 1));
    top::draw_target(canvas, target, u16::MAX, cx);
    tiles::draw(canvas, tiles, entry, tile_scale, cx);
    clock::draw_digits(canvas, digits, round);
    clock::draw_bar(canvas, bar, round);
    if round.phase() != Phase::Running {
        banner::draw(canvas, line, is_dealing, cx);
    }
    canvas.aside = area;
}

/// After the bell: the pupils' answers beside the solution.
pub fn draw_blackboard(canvas: &mut Canvas, area: Rect, is_large: bool, scroll: &mut Scroll, cx: &Context) {
    let [answers, solution] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(1).areas(area);
    draw_answers(canvas, answers, is_large, scroll, cx);
    draw_solution(canvas, solution, cx);
}

fn draw_answers(canvas: &mut Canvas, area: Rect, is_large: bool, scroll: &mut Scroll, cx: &Context) {
    let (theme, round) = (canvas.theme, round(cx));
    let mut panel = Panel::new(canvas, area, &t!(cx, "class-answers"));
    let (list, entry) = rows(panel.inner, panel.inner.height.saturating_sub(if is_large { 3 } else { 1 }));
    let answers: Vec<_> = game(cx).blackboard.checked(&round.draw).collect();
    if answers.is_empty() {
        panel.page.text(&t!(cx, "class-answers-help"), theme.dim);
    }
    // A large answer takes three rows a scale, and one for its verdict.
    let scale =
        if is_large { ((list.height / answers.len().max(1) as u16).saturating_sub(1) / 3).min(2) } else { 0 };
    for (number, (answer, value)) in (1..).zip(answers) {
        let (verdict, style) = match value {
            Ok(value) if value == round.draw.target() => {
                (format!("✓ {}", closeness(cx.lang(), &round.draw, value)), theme.good)
            }
            Ok(value) => (format!("✓ {}", closeness(cx.lang(), &round.draw, value)), theme.accent),
            Err(fault) => (format!("✗ {}", illegal(cx.lang(), &fault)), theme.bad),
        };
        let (number, answer) = (Span::styled(format!("{number}."), theme.dim), line::with_signs(answer));
        if panel.can_write_large(&answer, scale) {
            // Large type has a gap below it, so the verdict goes above.
            panel.page.entry(number, 4, Span::styled(verdict, style));
            panel.large(&answer, scale, style);
        } else {
            panel.page.entry(number, 4, Span::styled(answer, Style::new()));
            panel.page.entry(Span::default(), 4, Span::styled(verdict, style));
        }
    }
    panel.page.draw_scrolled(canvas, list, scroll);
    line::draw(canvas, entry, &game(cx).blackboard.typed(round), "");
}

fn draw_solution(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let (theme, round) = (canvas.theme, round(cx));
    let mut panel = Panel::new(canvas, area, &t!(cx, "class-solution"));
    // The size suits the whole solution, so that it stays the same from one line to the next.
    let scale = panel.scale_for(&round.best().steps(), 3);
    let steps = game(cx).blackboard.uncovered_steps(round);
    for (index, step) in steps.iter().enumerate() {
        panel.step(step, scale, if index + 1 == steps.len() { theme.accent } else { Style::new() });
    }
    if !game(cx).hides_solution() {
        panel.page.text(&round.best().to_string(), theme.title);
        if round.best_distance() > 0 {
            let label = if round.is_proven() { msg!("solver-best") } else { msg!("solver-best-so-far") };
            panel.entry(
                canvas,
                label,
                closeness(cx.lang(), &round.draw, round.best().value()),
                theme.warning,
            );
        }
    } else {
        panel
            .page
            .text(&t!(cx, "class-uncover", key = cx.key(Command::Right), shown = steps.len()), theme.dim);
    }
    panel.draw_end(canvas);
    canvas.clickable(area, Spot::Command(Command::Right));
}
