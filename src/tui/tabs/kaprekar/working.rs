//! "Show the working": one step as a pupil would program it, line by line, beside a picture of its digits.

use std::mem::discriminant;

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::config::keys::Command;
use crate::i18n::words::kaprekar as say;
use crate::i18n::{msg, t};
use crate::kaprekar::{Comparison, Division, Number, Subtraction, Working, digit_character};
use crate::tui::draw::canvas::{Canvas, centred, columns, row};
use crate::tui::draw::theme::Theme;
use crate::tui::draw::widgets::Selection;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, LEFT_RIGHT, Screen, Tip, UP_DOWN, tip};

/// The three parts of one step of the routine.
enum Stage {
    Divide,
    Sort,
    Subtract,
}

enum Entry {
    Heading(Stage),
    /// A division that takes out one digit, and how many digits have been taken out after it.
    Division(Division, usize),
    Comparison(Comparison),
    Subtraction,
}

struct WorkingPopup {
    step: usize,
    number: Number,
    entries: Vec<Entry>,
    selection: Selection,
}

pub fn open(step: usize, cx: &mut Context) {
    match WorkingPopup::at(step, cx) {
        Some(popup) => cx.open(popup),
        None => cx.warn(t!(cx, "working-limit", most = Working::MOST_DIGITS)),
    }
}

fn spaced(digits: &[u8]) -> String {
    digits.iter().map(|&digit| format!(" {}", digit_character(digit))).collect()
}

impl WorkingPopup {
    fn at(step: usize, cx: &Context) -> Option<Self> {
        let number = cx.state().kaprekar.orbit.numbers().get(step)?.clone();
        let Working { divisions, comparisons } = Working::new(&number)?;
        let entries = itertools::chain!(
            [Entry::Heading(Stage::Divide)],
            divisions.into_iter().zip(1..).map(|(division, out)| Entry::Division(division, out)),
            (!comparisons.is_empty()).then_some(Entry::Heading(Stage::Sort)),
            comparisons.into_iter().map(Entry::Comparison),
            [Entry::Heading(Stage::Subtract), Entry::Subtraction],
        );
        Some(Self { step, number, entries: entries.collect(), selection: Selection::at(1) })
    }

    fn line(&self, entry: &Entry, cx: &Context, theme: &Theme) -> Line<'static> {
        let base = self.number.base().get();
        match entry {
            Entry::Heading(Stage::Divide) => Line::styled(t!(cx, "working-divide", base = base), theme.title),
            Entry::Heading(Stage::Sort) => Line::styled(t!(cx, "working-sort"), theme.title),
            Entry::Heading(Stage::Subtract) => Line::styled(t!(cx, "working-subtract"), theme.title),
            Entry::Division(Division { dividend, quotient, remainder }, _) => {
                let column = self.number.value().unwrap_or(0).to_string().len();
                let letter = (*remainder > 9).then(|| format!(" → {}", digit_character(*remainder)));
                Line::from(vec![
                    format!("  {dividend:>column$} = {quotient} × {base} + ").into(),
                    Span::styled(format!("{remainder}{}", letter.unwrap_or_default()), theme.accent),
                ])
            }
            Entry::Comparison(comparison @ Comparison { before, at, .. }) => {
                let [a, b] = [before[*at], before[at + 1]].map(digit_character);
                let verdict = match comparison.swaps() {
                    true => Span::styled(
                        t!(cx, "working-swap", a = a.to_string(), b = b.to_string()),
                        theme.warning,
                    ),
                    false => {
                        Span::styled(t!(cx, "working-keep", a = a.to_string(), b = b.to_string()), theme.dim)
                    }
                };
                Line::from(vec![
                    format!(" {} ", spaced(&before[..*at])).into(),
                    Span::styled(format!("[{a} {b}]"), theme.accent),
                    format!("{}   ", spaced(&before[at + 2..])).into(),
                    verdict,
                ])
            }
            Entry::Subtraction => {
                let Subtraction { falling, rising, difference } = self.number.subtraction();
                Line::from(vec![
                    format!("  {falling} − {rising} = ").into(),
                    Span::styled(difference.to_string(), theme.good),
                ])
            }
        }
    }

    /// The digits as bars, as they stand at the selected line.
    fn draw_digits(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, len) = (canvas.theme, self.number.len());
        let taken_out = |count| self.number.digits().iter().rev().copied().take(count).collect_vec();
        let (digits, lit, settled) =
            match self.entries[self.selection.index..].iter().find(|e| !matches!(e, Entry::Heading(_))) {
                Some(Entry::Division(_, out)) => (taken_out(*out), out - 1..*out, len),
                Some(Entry::Comparison(Comparison { before, at, settled })) => {
                    (before.clone(), *at..at + 2, *settled)
                }
                _ => (self.number.subtraction().falling.digits().to_vec(), 0..0, 0),
            };
        let pitch = (area.width / len as u16).min(16);
        if pitch == 0 {
            return;
        }
        let (area, thickness) = (
            centred(area, pitch * len as u16, (area.height - 2).min(42)),
            pitch - pitch / 4 - u16::from(pitch == 2 || pitch == 3),
        );
        for at in digits.len()..len {
            let column = Rect { x: area.x + at as u16 * pitch, width: thickness, ..area };
            canvas.text(row(column, area.height - 3), &"░".repeat(thickness.into()), theme.border);
            canvas.centre(row(column, area.height - 2), "?", theme.dim);
        }
        for (at, &digit) in digits.iter().enumerate() {
            let style = if lit.contains(&at) {
                theme.accent
            } else if at >= settled {
                theme.good
            } else {
                theme.dim
            };
            let column = Rect { x: area.x + at as u16 * pitch, width: thickness, ..area };
            let height = (u16::from(digit) + 1) * (area.height - 2) / u16::from(self.number.base().get());
            for up in 0..height.max(1) {
                canvas.text(row(column, area.height - 3 - up), &"█".repeat(thickness.into()), style);
            }
            canvas.centre(row(column, area.height - 2), &digit_character(digit).to_string(), style);
            canvas.centre(row(column, area.height - 1), if lit.contains(&at) { "▲" } else { "" }, style);
        }
    }
}

impl Screen for WorkingPopup {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let step = match input {
            Input::Command(Command::Close | Command::Working | Command::Confirm) => return cx.close(),
            Input::Command(Command::Left) => self.step.checked_sub(1),
            Input::Command(Command::Right) => Some(self.step + 1),
            Input::Command(Command::Select) => return self.handle(Input::Command(Command::Down), cx),
            _ => {
                self.selection.handle(&input, self.entries.len());
                None
            }
        };
        if let Some(other) = step.and_then(|step| Self::at(step, cx)) {
            *self = other;
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        // A quiz can be started from elsewhere, and this would give its answers away.
        if cx.state().kaprekar.quiz.is_some() {
            cx.close();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let title = t!(canvas, "working-title", step = self.step + 1, number = say::short(&self.number, 24));
        let inner = canvas.popup(area, area.width, area.height, &title);
        let theme = canvas.theme;
        let line = |at: usize| self.line(&self.entries[at], cx, theme);
        // Lines of one kind are equally wide, so only the first of each kind is measured.
        let kinds = (0..self.entries.len())
            .dedup_by(|&a, &b| discriminant(&self.entries[a]) == discriminant(&self.entries[b]));
        let needed = kinds.map(|at| line(at).width()).max().unwrap_or(0) as u16 + 5;
        let (list, picture) = columns(inner, needed.max(inner.width / 3), 2);
        // Drawn through a copy, because `line` borrows the rest of the screen.
        let mut selection = self.selection;
        selection.draw(
            canvas,
            centred(list, list.width, self.entries.len() as u16),
            self.entries.len(),
            line,
        );
        self.selection = selection;
        self.draw_digits(canvas, picture);
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![
            Tip(UP_DOWN, msg!("tip-line")),
            Tip(LEFT_RIGHT, msg!("tip-step")),
            tip(Command::Close, msg!("tip-close")),
        ]
    }
}
