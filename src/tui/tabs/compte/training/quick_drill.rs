//! Ten quick questions, each answered with a number.

use std::time::Duration;

use ratatui::layout::{Margin, Rect};

use crate::compte::{Question, QuickDrill};
use crate::config::keys::Command;
use crate::i18n::{Lang, msg, t};
use crate::tui::draw::canvas::{Canvas, below, row};
use crate::tui::draw::widgets::{NumberField, Page};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, TipKeys, tip};

const WIDTH: u16 = 64;
/// Enough for the question, the verdict on the one before, and the rule to remember.
const HEIGHT: u16 = 14;
/// No answer has more than three digits.
const LARGEST_ANSWER: usize = 999;

pub struct QuickDrillScreen {
    drill: QuickDrill,
    questions: Vec<Question>,
    answers: Vec<u32>,
    typed: NumberField,
    started: Duration,
    /// From the start to the latest answer.
    elapsed: Duration,
}

fn asked(lang: Lang, question: Question) -> String {
    match question {
        Question::Times(count) => format!("75 × {count} ="),
        Question::Quotient(count) => format!("{} ÷ 75 =", 75 * count),
        Question::Remainder { number, divisor } => {
            t!(lang, "quick-remainder", number = number, divisor = divisor)
        }
    }
}

impl QuickDrillScreen {
    pub fn new(drill: QuickDrill, cx: &mut Context) -> Self {
        let questions = drill.questions(cx.dice());
        Self {
            drill,
            questions,
            answers: Vec::new(),
            typed: NumberField::default(),
            started: cx.now(),
            elapsed: Duration::ZERO,
        }
    }

    fn question(&self) -> Option<Question> {
        self.questions.get(self.answers.len()).copied()
    }

    fn write_verdict(&self, page: &mut Page, canvas: &Canvas) {
        let Some((&question, &given)) = self.questions.iter().zip(&self.answers).next_back() else { return };
        let solved = format!("{} {}", asked(canvas.lang, question), question.answer());
        if given == question.answer() {
            page.text(&format!("✓ {solved}"), canvas.theme.good);
        } else {
            page.text(
                &format!("✗ {}", t!(canvas, "quick-wrong", solved = solved, given = given)),
                canvas.theme.bad,
            );
        }
        page.text(&question.working(), canvas.theme.accent);
    }
}

impl Screen for QuickDrillScreen {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let Input::Command(command) = input else { return };
        match (command, self.question()) {
            (Command::Close, _) => cx.close(),
            (Command::Confirm, None) => *self = Self::new(self.drill, cx),
            (Command::Confirm, Some(_)) => {
                self.answers.extend(std::mem::take(&mut self.typed).value().map(|answer| answer as u32));
                self.elapsed = cx.now() - self.started;
            }
            (_, Some(_)) => self.typed.edit(command, LARGEST_ANSWER),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (theme, count) = (canvas.theme, self.questions.len());
        let inner =
            canvas.popup(area, WIDTH, HEIGHT, &t!(cx, "quick-{}", self.drill)).inner(Margin::new(0, 1));
        if let Some(question) = self.question() {
            canvas.right(row(inner, 0), &format!("{} / {count}", self.answers.len() + 1), theme.dim);
            let typed = self.typed.value().map(|typed| typed.to_string()).unwrap_or_default();
            let rest =
                canvas.text(row(inner, 0), &format!("{} {typed}", asked(cx.lang(), question)), theme.title);
            canvas.text(rest, "_", theme.key);
        } else {
            let right =
                self.questions.iter().zip(&self.answers).filter(|(it, given)| it.answer() == **given).count();
            let result =
                t!(cx, "quick-result", right = right, count = count, seconds = self.elapsed.as_secs());
            canvas.text(row(inner, 0), &result, theme.title);
        }
        let mut verdict = Page::new(inner.width);
        self.write_verdict(&mut verdict, canvas);
        verdict.draw(canvas, below(inner, 2));
        Page::new(inner.width)
            .text(&t!(cx, "quick-rule-{}", self.drill), theme.dim)
            .draw(canvas, below(inner, 5));
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        let close = tip(Command::Close, msg!("tip-close"));
        match self.question() {
            Some(_) => vec![
                Tip(TipKeys::None, msg!("tip-type-number")),
                tip(Command::Confirm, msg!("tip-confirm")),
                close,
            ],
            None => vec![tip(Command::Confirm, msg!("tip-play-again")), close],
        }
    }
}
