//! A lesson, on a board of its own: a worked example, then drills until the technique is mastered.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::drill::Question;
use super::explanation::Explanation;
use super::mastery::marks;
use crate::config::keys::Command;
use crate::i18n::{msg, t, words};
use crate::state::{Action, CourseAction, Standing, Tab};
use crate::sudoku::coach::Focus;
use crate::sudoku::{Board, Candidate, Cell, Drill, Technique};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{Page, Scroll};
use crate::tui::popups::busy;
use crate::tui::screen::context::Context;
use crate::tui::screen::{ARROWS, Input, Screen, Tip, Typing, tip};
use crate::tui::tabs::sudoku::grid::{Annotations, Controls, Layout, Response};

enum Stage {
    /// The example's position, with the idea and where to look.
    Idea(Explanation, Scroll),
    Example(Explanation),
    Question(Question),
    Answer {
        step: Explanation,
        was_found: bool,
        ends_lesson: bool,
    },
}

struct Lesson {
    technique: Technique,
    stage: Stage,
    controls: Controls,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Example,
    Drill,
}

/// From any screen. It shows the Sudoku tab, whose keys a lesson uses.
pub fn open_drill(technique: Technique, cx: &mut Context) {
    cx.act(Action::Show(Tab::Sudoku));
    open_lesson(technique, Start::Drill, cx);
}

pub fn open_lesson(technique: Technique, start: Start, cx: &mut Context) {
    deal(technique, start, cx, |lesson, cx| cx.open(lesson));
}

/// Where the player takes a lesson up: at its example, unless they have been through that.
pub fn start_of(technique: Technique, cx: &Context) -> Start {
    if standing(technique, cx) == Standing::Untouched { Start::Example } else { Start::Drill }
}

fn standing(technique: Technique, cx: &Context) -> Standing {
    cx.state().course.mastery(technique).standing(cx.session.calendar.today())
}

fn deal(technique: Technique, start: Start, cx: &mut Context, show: fn(Lesson, &mut Context)) {
    if technique == Technique::Guess {
        return;
    }
    let find = move |dice: &mut _, progress: &_| Drill::new(technique, dice, progress);
    busy::run(cx, msg!("busy-drill"), find, move |drill, cx| {
        let middle = drill.board.shape().side() / 2;
        let stage = match start {
            Start::Example => {
                Stage::Idea(Explanation::new(drill.board.clone(), drill.easiest().clone()), Scroll::default())
            }
            Start::Drill => Stage::Question(Question::new(drill)),
        };
        show(Lesson { technique, stage, controls: Controls::at(Cell::at(middle, middle)) }, cx);
    });
}

/// Puts another lesson, or another position of the same, in the place of the one on screen.
fn replace(technique: Technique, start: Start, cx: &mut Context) {
    deal(technique, start, cx, |lesson, cx| {
        cx.close();
        cx.open(lesson);
    });
}

impl Stage {
    fn board(&self) -> &Board {
        match self {
            Self::Idea(step, _) | Self::Example(step) | Self::Answer { step, .. } => &step.board,
            Self::Question(question) => &question.drill.board,
        }
    }
}

impl Lesson {
    /// What Enter does.
    fn carry_on(&mut self, cx: &mut Context) {
        match &self.stage {
            Stage::Idea(example, _) => {
                self.stage = Stage::Example(Explanation::new(example.board.clone(), example.step.clone()));
                cx.act(CourseAction::SawExample(self.technique));
            }
            Stage::Answer { ends_lesson: true, .. } => {
                match cx.state().course.next(cx.session.calendar.today()) {
                    Some(next) => replace(next, start_of(next, cx), cx),
                    None => cx.close(),
                }
            }
            Stage::Example(_) | Stage::Answer { .. } => replace(self.technique, Start::Drill, cx),
            Stage::Question(_) => {}
        }
    }

    fn ask(&mut self, input: &Input, cx: &mut Context) {
        let Stage::Question(question) = &mut self.stage else { return };
        let (step, was_found) = match self.controls.handle(input, &question.drill.board, cx) {
            Response::Done => return,
            Response::Digit(digit) | Response::Mark(digit) => {
                (question.answer(Candidate::new(self.controls.cursor, digit), cx), true)
            }
            Response::Ignored => match input {
                Input::Command(Command::Hint) => (question.hint(), false),
                Input::Command(Command::Close) => return cx.close(),
                _ => return question.scroll(input),
            },
        };
        if let Some(step) = step {
            let was_mastered = standing(self.technique, cx) == Standing::Mastered;
            cx.act(CourseAction::Drilled(self.technique, question.attempt));
            let ends_lesson = !was_mastered && standing(self.technique, cx) == Standing::Mastered;
            self.stage = Stage::Answer { step, was_found, ends_lesson };
        }
    }

    /// Outside a question there is no cursor, but the filters work.
    fn read(&mut self, input: &Input, cx: &mut Context) {
        let is_for_filters = match input {
            Input::Command(Command::Filter | Command::FilterPairs) => true,
            Input::Command(Command::Close) if self.controls.filter.is_some() => true,
            _ => self.controls.is_asking(),
        };
        if is_for_filters && self.controls.handle(input, self.stage.board(), cx) == Response::Done {
            return;
        }
        let is_taken = match &mut self.stage {
            Stage::Example(step) | Stage::Answer { step, .. } => step.handle_with_arrows(input),
            Stage::Idea(_, scroll) => scroll.handle(input),
            Stage::Question(_) => false,
        };
        match input {
            _ if is_taken => {}
            Input::Command(Command::Close) => cx.close(),
            Input::Command(Command::Confirm | Command::Select) => self.carry_on(cx),
            Input::Command(Command::Right | Command::Hint) if matches!(self.stage, Stage::Idea(..)) => {
                self.carry_on(cx)
            }
            _ => {}
        }
    }

    fn is_example(&self) -> bool {
        matches!(self.stage, Stage::Idea(..) | Stage::Example(_))
    }

    fn heading(&self, width: u16, canvas: &Canvas, cx: &Context) -> Page {
        let (theme, mut page) = (canvas.theme, Page::new(width));
        let (mastery, standing) = (cx.state().course.mastery(self.technique), standing(self.technique, cx));
        let label = match standing {
            _ if self.is_example() => msg!("course-example"),
            Standing::Due => msg!("course-review"),
            _ => msg!("course-drill"),
        };
        page.line(vec![
            marks(mastery, standing, theme),
            Span::styled(format!(" {}", t!(cx, label)), theme.dim),
        ]);
        match self.stage {
            Stage::Answer { ends_lesson: true, .. } => page.text(&t!(cx, "course-mastered-now"), theme.good),
            Stage::Answer { was_found: true, .. } => page.text(&t!(cx, "drill-right"), theme.good),
            _ => &mut page,
        };
        page
    }
}

impl Screen for Lesson {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        match (&input, &self.stage) {
            (Input::Command(Command::New), _) => {
                replace(self.technique, if self.is_example() { Start::Example } else { Start::Drill }, cx);
            }
            (Input::Command(Command::Walkthrough), _) => replace(self.technique, Start::Example, cx),
            (_, Stage::Question(_)) => self.ask(&input, cx),
            _ => self.read(&input, cx),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let layout = Layout::over(canvas, area, self.stage.board().shape());
        let text = layout.text(canvas);
        let annotations = match &self.stage {
            Stage::Question(question) => {
                self.controls.annotate(question.annotations(), &question.drill.board)
            }
            Stage::Idea(example, _) => Annotations::of_focus(&example.board, &example.step),
            Stage::Example(step) | Stage::Answer { step, .. } => step.annotations(),
        };
        let annotations = Annotations { filter: self.controls.filter, ..annotations };
        annotations.draw(canvas, &layout, self.stage.board(), cx);
        let (theme, mut page) = (canvas.theme, self.heading(text.width, canvas, cx));
        match &mut self.stage {
            Stage::Idea(example, scroll) => {
                page.text(&t!(cx, "technique-{}", self.technique), theme.accent);
                page.plain(&t!(cx, "idea-{}", self.technique)).gap();
                page.text(
                    &words::coach::focus(cx.lang().into(), &Focus::of(&example.step, example.board.shape())),
                    theme.title,
                );
                page.gap().plain(&t!(cx, "lesson-{}", self.technique));
                page.draw_scrolled(canvas, text, scroll);
            }
            Stage::Question(question) => question.draw_panel(canvas, text, page),
            Stage::Example(step) | Stage::Answer { step, .. } => step.draw_panel(canvas, text, page, cx),
        }
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        let (close, filter) =
            (tip(Command::Close, msg!("tip-close")), tip(Command::Filter, msg!("tip-filter")));
        let (another, enter) = (tip(Command::New, msg!("tip-another")), |label| tip(Command::Confirm, label));
        match &self.stage {
            _ if let Some(tips) = self.controls.tips() => tips,
            Stage::Idea(..) => vec![enter(msg!("tip-see-step")), filter, close],
            Stage::Example(step) => step.tips_with(enter(msg!("tip-your-turn")), [another, close, filter]),
            Stage::Question(question) => {
                let example = tip(Command::Walkthrough, msg!("tip-example"));
                [&question.tips()[..], &[filter, close, another, example, Tip(ARROWS, msg!("tip-move"))]]
                    .concat()
            }
            Stage::Answer { step, ends_lesson: true, .. } => {
                step.tips_with(enter(msg!("tip-carry-on")), [another, close])
            }
            Stage::Answer { step, .. } => step.tips_with(enter(msg!("tip-another")), [close, filter]),
        }
    }

    fn typing(&self, _: &Context) -> Typing {
        Typing::Grid
    }
}
