//! The score sheet of a match or a sprint: in a panel while it lasts, and in full once it is over.

use std::cmp::Ordering;

use itertools::Itertools;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::current::game;
use super::dealing::{begin, new_match, new_sprint, practise};
use super::solutions;
use crate::compte::{Contest, Played};
use crate::config::keys::Command;
use crate::i18n::{msg, t};
use crate::tui::draw::canvas::{Canvas, after, below, centred, columns, row, rows};
use crate::tui::draw::theme::Theme;
use crate::tui::draw::widgets::{Selection, big_digits, big_size};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, UP_DOWN, tip};

/// The result in a sentence, and whether it is good news.
pub fn verdict(cx: &Context, contest: &Contest) -> (String, bool) {
    match contest {
        Contest::Match(game) => {
            let [yours, theirs] = game.totals();
            let result = match game.lead() {
                Ordering::Greater => t!(cx, "match-won", yours = yours, theirs = theirs),
                Ordering::Equal => t!(cx, "match-drawn", yours = yours, theirs = theirs),
                Ordering::Less => t!(cx, "match-lost", yours = yours, theirs = theirs),
            };
            (result, game.lead().is_ge())
        }
        Contest::Sprint(sprint) => {
            let count = sprint.exact_answers();
            let is_record =
                count > 0 && !sprint.was_paused && count == cx.state().history.totals().best_sprint;
            let record = is_record.then(|| format!(". {}", t!(cx, "sprint-is-record")));
            (t!(cx, "sprint-over", count = count) + &record.unwrap_or_default(), count > 0)
        }
    }
}

fn header(canvas: &Canvas, contest: &Contest) -> String {
    let opponent = if let Contest::Match(game) = contest {
        t!(canvas, "opponent-{}", game.strength)
    } else {
        String::new()
    };
    format!("{:>3} {:>6}  {:<10} {opponent}", "", t!(canvas, "sheet-target"), t!(canvas, "sheet-you"))
}

fn line(contest: &Contest, index: usize, theme: &Theme) -> Line<'static> {
    let played = &contest.played()[index];
    let cell = |answer: u32, result: String, is_good, width: usize| {
        Span::styled(
            format!("{:<width$}", format!("{answer:<3} {result}")),
            if is_good { theme.good } else { Style::new() },
        )
    };
    let number = Span::styled(format!("{:>3} ", index + 1), theme.dim);
    let mut spans = vec![number, Span::styled(format!("{:>6}  ", played.draw.target()), theme.title)];
    match (contest, played) {
        (Contest::Match(game), &Played { answer, opponent: Some(opponent), .. }) => {
            let [yours, theirs] = game.points(played);
            spans.push(cell(answer, format!("+{yours}"), yours > 0, 11));
            spans.push(cell(opponent, format!("+{theirs}"), theirs > 0, 14));
        }
        _ => {
            let is_exact = played.distance() == 0;
            spans.push(cell(played.answer, if is_exact { "✓" } else { "✗" }.into(), is_exact, 11));
        }
    }
    spans.into()
}

/// Draws as many of the latest rounds as fit.
pub fn draw_panel(canvas: &mut Canvas, area: Rect, contest: &Contest) {
    let (theme, count) = (canvas.theme, contest.played().len());
    let inner = canvas.panel(area, &t!(canvas, "sheet-title"));
    canvas.text(inner, header(canvas, contest).trim_end(), theme.dim);
    let first = count.saturating_sub(inner.height.saturating_sub(1).into());
    for (y, index) in (1..).zip(first..count) {
        canvas.line(row(inner, y), &line(contest, index, theme));
    }
}

pub struct Sheet {
    contest: Contest,
    selection: Selection,
}

impl Sheet {
    pub fn new(contest: Contest) -> Self {
        Self { contest, selection: Selection::default() }
    }

    fn draw_score(&self, canvas: &mut Canvas, area: Rect, scale: u16, style: Style) {
        match &self.contest {
            Contest::Match(game) => {
                let (left, right) = columns(centred(area, 40 * scale, area.height), 20 * scale, 0);
                let [yours, theirs] = game.totals().map(|total| total.to_string());
                big_digits(canvas, left, &yours, scale, style);
                canvas.centre(row(area, area.height / 2), "–", canvas.theme.dim);
                big_digits(canvas, right, &theirs, scale, canvas.theme.title);
            }
            Contest::Sprint(sprint) => {
                big_digits(canvas, area, &sprint.exact_answers().to_string(), scale, style)
            }
        }
    }
}

impl Screen for Sheet {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.selection.handle(&input, self.contest.played().len());
        let Input::Command(command) = input else { return };
        if matches!(command, Command::Close | Command::Confirm | Command::New) {
            cx.close();
        }
        match (command, &self.contest) {
            (Command::Confirm, Contest::Match(last)) => begin(new_match(last.strength, last.length, cx), cx),
            (Command::Confirm, Contest::Sprint(_)) => begin(new_sprint(), cx),
            (Command::New, _) => practise(game(cx).filter, cx),
            (Command::Solutions, contest)
                if let Some(played) = contest.played().get(self.selection.index) =>
            {
                solutions::open(played.draw.clone(), cx);
            }
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (theme, played) = (canvas.theme, self.contest.played());
        canvas.clear(area);
        let inner = canvas.panel(area.inner(Margin::new(1, 0)), &t!(cx, "sheet-title"));
        let scale = (area.height / 14).clamp(1, 4).min(area.width / 44);
        let (score, rest) = rows(below(inner, scale), big_size(1, scale).1);
        let (verdict, is_good_news) = verdict(cx, &self.contest);
        let style = if is_good_news { theme.good } else { theme.warning };
        self.draw_score(canvas, score, scale, style);
        canvas.centre(row(rest, scale / 2), &verdict, style);

        let table = below(centred(rest, 104, rest.height), 2 + scale / 2);
        let has_tiles = table.width >= 100;
        let gap = if matches!(self.contest, Contest::Match(_)) { 37 } else { 23 };
        let heading = after(table, 2);
        canvas.text(heading, &header(canvas, &self.contest), theme.dim);
        canvas.text(after(heading, gap), &t!(cx, "review-easiest"), theme.dim);
        self.selection.draw(canvas, below(table, 1), played.len(), |index| {
            let (mut line, round) = (line(&self.contest, index, theme), &played[index]);
            let best = round.best.to_string();
            if has_tiles {
                line.push_span(format!("{best:<40}"));
                line.push_span(Span::styled(round.draw.tiles().iter().join(" "), theme.dim));
            } else {
                line.push_span(best);
            }
            line
        });
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![
            tip(Command::Confirm, msg!("tip-play-again")),
            tip(Command::New, msg!("tip-practice")),
            Tip(UP_DOWN, msg!("tip-move")),
            tip(Command::Solutions, msg!("tip-solutions")),
            tip(Command::Close, msg!("tip-close")),
        ]
    }
}
