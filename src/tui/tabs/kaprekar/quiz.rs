//! The quiz: each next number stays hidden until the player has worked it out.

use ratatui::layout::Rect;

use super::card::{Card, Hidden};
use super::cards::{CardRoom, Cards, CardsShown};
use super::entry::{opened_field, read_number};
use crate::config::keys::Command;
use crate::i18n::words::kaprekar as say;
use crate::i18n::{msg, t, words};
use crate::kaprekar::{Number, WrongAnswer};
use crate::state::{Action, KaprekarAction, Outcome, QuizOutcome};
use crate::tui::draw::canvas::{Canvas, below, centred, row};
use crate::tui::draw::widgets::{Field, Page};
use crate::tui::popups::Menu;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Spot, Tip, TipKeys, UP_DOWN, tip};

/// The rows that the question, the field and a remark take.
const QUESTION: u16 = 9;

/// A quiz on a random start of the same size.
fn another(cx: &mut Context) {
    let size = cx.state().kaprekar.size();
    let start = Number::random(size.digits, size.base, cx.dice());
    cx.act(KaprekarAction::StartQuiz(start));
}

#[derive(Default)]
pub struct QuizView {
    field: Option<Field>,
    /// The last answer to this step, which was wrong.
    miss: Option<Number>,
    cards: Cards,
}

pub fn is_quizzing(cx: &Context) -> bool {
    cx.state().kaprekar.quiz.is_some()
}

/// The index of the step being asked.
fn step(cx: &Context) -> usize {
    cx.state().kaprekar.quiz.map_or(0, |quiz| quiz.answered)
}

impl QuizView {
    pub fn new(cx: &Context) -> Self {
        Self { field: Self::ready_field(cx), ..Self::default() }
    }

    /// Where an answer may begin with a letter, the field is open from the start.
    fn ready_field(cx: &Context) -> Option<Field> {
        let state = &cx.state().kaprekar;
        (state.quiz.is_some() && state.start.base().get() > 10).then(Field::default)
    }

    pub fn is_typing(&self) -> bool {
        self.field.is_some()
    }

    pub fn handle(&mut self, input: &Input, cx: &mut Context) {
        match (&mut self.field, input) {
            _ if self.cards.scroll(input) => {}
            (Some(_), Input::Command(Command::Close)) => self.field = None,
            (Some(field), Input::Command(Command::Confirm)) => {
                if let Some(answer) = read_number(field, cx) {
                    self.answer(answer, cx);
                }
            }
            (Some(field), _) => drop(field.edit(input)),
            (None, Input::Command(Command::Confirm)) => self.field = Some(Field::default()),
            (None, Input::Command(Command::Working)) => self.advance(KaprekarAction::Reveal, cx),
            (None, Input::Command(Command::Train | Command::Close)) => {
                leave(cx, |cx| cx.act(KaprekarAction::StopQuiz))
            }
            (None, Input::Command(Command::New)) => leave(cx, another),
            (None, _) if let Some(field) = opened_field(input) => self.field = Some(field),
            (None, Input::Command(command)) if command.direction().is_none() => {
                cx.say(t!(cx, "quiz-hides-views", key = cx.key(Command::Train)))
            }
            (None, _) => {}
        }
    }

    fn answer(&mut self, answer: Number, cx: &mut Context) {
        if cx.state().kaprekar.is_answer(&answer) {
            cx.praise(t!(cx, "quiz-right"));
            return self.advance(KaprekarAction::Answer(answer), cx);
        }
        cx.act(KaprekarAction::Answer(answer.clone()));
        (self.miss, self.field) = (Some(answer), Self::ready_field(cx));
    }

    /// Goes on to the next step, or to the screen that ends the quiz.
    fn advance(&mut self, action: KaprekarAction, cx: &mut Context) {
        cx.act(action);
        (self.miss, self.field) = (None, Self::ready_field(cx));
        let last = cx.state().history.records().next_back().map(|record| record.outcome.clone());
        if let Some(Outcome::Kaprekar(outcome)) = last.filter(|_| !is_quizzing(cx)) {
            cx.open(QuizEnd(outcome));
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (theme, step) = (canvas.theme, step(cx));
        // Nothing of the steps to come may show, not even how many they are.
        let numbers = &cx.state().kaprekar.orbit.numbers()[..=step];
        let adjust = |at: usize, card: &mut Card| {
            card.zeros = cx.state().kaprekar.zeros;
            if at == step {
                card.hidden = if self.miss.is_some() { Hidden::Difference } else { Hidden::Everything };
                card.sign = None;
            }
        };
        let area = below(area, area.height.saturating_sub(30) / 3);
        let room = CardRoom { area, rows: area.height - QUESTION - 1, fit: CardsShown::Latest };
        let rest = self.cards.draw(canvas, room, numbers, step, adjust);
        let rest = centred(rest, 76, rest.height);
        let mut page = Page::new(rest.width);
        if step == 0 && cx.state().kaprekar.quiz.is_some_and(|quiz| quiz.revealed) {
            page.text(&t!(cx, "quiz-was-shown", key = cx.key(Command::New)), theme.dim);
        }
        page.text(
            &t!(cx, "quiz-question", step = step + 1, number = say::short(&numbers[step], 24)),
            theme.title,
        );
        page.draw(canvas, rest);
        let line = row(rest, page.height() + 1);
        match &self.field {
            Some(field) => field.draw(canvas, line),
            None => {
                Field::default().draw(canvas, line);
                canvas.clickable(line, Spot::Command(Command::EditNumber));
            }
        }
        if let Some(miss) = &self.miss {
            let mut remark = Page::new(rest.width);
            remark.text(&diagnosis(miss, &numbers[step], cx), theme.bad);
            remark.draw(canvas, below(rest, page.height() + 3));
        }
    }

    pub fn tips(&self) -> Vec<Tip> {
        let tips = match self.field {
            Some(_) => {
                vec![tip(Command::Confirm, msg!("tip-confirm")), tip(Command::Close, msg!("tip-other-keys"))]
            }
            None => vec![
                Tip(TipKeys::Digits, msg!("tip-answer")),
                tip(Command::Working, msg!("tip-reveal")),
                tip(Command::New, msg!("tip-random")),
                tip(Command::Train, msg!("tip-stop")),
            ],
        };
        tips.into_iter().chain(self.cards.can_scroll().then_some(Tip(UP_DOWN, msg!("tip-scroll")))).collect()
    }
}

/// Leaves the quiz by `action`, and asks first if the player would lose work.
fn leave(cx: &mut Context, action: fn(&mut Context)) {
    let is_daily = cx.state().is_daily_quiz_open();
    if step(cx) == 0 && !is_daily {
        return action(cx);
    }
    let detail = if is_daily { msg!("quiz-leave-daily") } else { msg!("quiz-leave-detail") };
    let yes = (t!(cx, "quiz-leave"), t!(cx, detail));
    cx.open(Menu::confirm(t!(cx, "quiz-leave-title"), t!(cx, "quiz-stay"), yes, move |cx| {
        cx.act(Action::GiveUpQuiz);
        action(cx);
    }));
}

/// Explains a wrong answer to the step from `number`.
fn diagnosis(miss: &Number, number: &Number, cx: &Context) -> String {
    let answer = say::short(miss, 24);
    match number.subtraction().diagnose(miss) {
        WrongAnswer::TooLong => t!(cx, "quiz-too-long", answer = answer),
        WrongAnswer::NoBorrow => t!(cx, "quiz-no-borrow", answer = answer),
        WrongAnswer::RightDigits(right) => t!(cx, "quiz-wrong", answer = answer, right = right),
    }
}

/// The screen that ends a quiz: its time, its mistakes, and the numbers found.
struct QuizEnd(QuizOutcome);

impl Screen for QuizEnd {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(Command::Close | Command::Confirm) => cx.close(),
            Input::Command(Command::New | Command::Train) => {
                cx.close();
                another(cx);
            }
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (theme, orbit) = (canvas.theme, &cx.state().kaprekar.orbit);
        let QuizOutcome { steps, wrong, revealed, elapsed, .. } = self.0;
        let (time, mut page) = (words::clock(elapsed), Page::new(70));
        let (verdict, style) = if revealed {
            (
                t!(cx, "quiz-finished-with-help", steps = steps, wrong = wrong, time = time.clone()),
                theme.title,
            )
        } else {
            (t!(cx, "quiz-finished", steps = steps, wrong = wrong, time = time.clone()), theme.good)
        };
        let mut found = vec![orbit.numbers()[0].clone()];
        found.extend((0..steps).map(|step| orbit.after(step).clone()));
        page.text(&verdict, style).gap();
        page.text(&say::chain(&found, 2 * usize::from(page.width)), theme.accent).gap();
        if !orbit.cycle().is_empty() {
            page.plain(&format!("{}.", say::ending(cx.lang(), orbit)));
        }
        let inner = canvas.popup(area, area.width, area.height, &t!(cx, "quiz-title"));
        canvas.aside = inner;
        let headline = format!("{} → {}", say::short(&found[0], 8), say::short(&found[steps], 8));
        page.draw_under(canvas, inner, &headline, style, inner.height * 2 / 5);
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![tip(Command::New, msg!("tip-another-quiz")), tip(Command::Confirm, msg!("tip-see-sequence"))]
    }
}
