//! The review of a solved game: a summary, then its replay a move at a time.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::lesson::{open_lesson, start_of};
use super::timeline::{self, EARLY, HINT, MISTAKE, STALL, sign_of};
use super::viewer::StepViewer;
use super::why_wrong::WhyWrong;
use crate::config::keys::Command;
use crate::i18n::{msg, t, words};
use crate::job::Progress;
use crate::state::{Action, GameRecord, Outcome, Tab};
use crate::store;
use crate::sudoku::coach::Disproof;
use crate::sudoku::display::{Annotations, Role};
use crate::sudoku::{Board, Event, Log, Puzzle, Review, Scene, Technique};
use crate::tui::draw::canvas::{Canvas, below, rows};
use crate::tui::draw::widgets::{Page, Scroll};
use crate::tui::popups::busy;
use crate::tui::runtime::task::Task;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, LEFT_RIGHT, Screen, Spot, Tip, tip};
use crate::tui::tabs::sudoku::grid::Layout;
use crate::tui::tabs::sudoku::playing::game;

/// The time line takes this share of the panel's height.
const TIMELINE_SHARE: u16 = 5;

struct ReviewScreen {
    review: Review,
    solved: Board,
    /// The index of the scene on show. The summary comes before the first.
    scene: Option<usize>,
    /// At a stall, what there was to see.
    missed: Option<StepViewer>,
    scroll: Scroll,
}

/// Goes over the game in play as soon as it is solved, for its result and for the player's weak points.
#[derive(Default)]
pub struct WinReview {
    /// The puzzle that it was last started for. A grade may come after the win, and changes what is credited.
    puzzle: Option<Puzzle>,
    task: Option<Task<Review>>,
    pub hardest_found: Option<Technique>,
}

impl WinReview {
    pub fn refresh(&mut self, cx: &mut Context) {
        if !game(cx).is_solved() {
            *self = Self::default();
        } else if self.puzzle.as_ref() != Some(&game(cx).log().puzzle) {
            let log = game(cx).log().clone();
            self.puzzle = Some(log.puzzle.clone());
            self.task = Some(cx.workers().spawn(move |progress| Review::of(log, progress)));
        }
        if let Some(review) = self.task.as_ref().and_then(Task::result) {
            (self.task, self.hardest_found) = (None, review.hardest_found());
            cx.act(Action::Reviewed(Box::new(review)));
        }
    }
}

/// For the game in play, once it is solved.
pub fn review_game(cx: &mut Context) {
    let log = game(cx).log().clone();
    open(move || Ok(Some(log)), cx);
}

/// For a result of the history, whose moves are read from the data folder.
pub fn review_result(record: &GameRecord, cx: &mut Context) {
    let (Outcome::Sudoku(result), log) = (&record.outcome, game(cx).log()) else { return };
    if game(cx).is_solved()
        && log.puzzle.givens == result.givens
        && log.elapsed.as_millis() == result.elapsed.as_millis()
    {
        return review_game(cx);
    }
    let (folder, stamp) = (cx.session().autosave.folder.clone(), record.stamp);
    open(move || folder.map_or(Ok(None), |folder| store::read_replay(&folder, stamp)), cx);
}

fn open(read: impl FnOnce() -> Result<Option<Log>, store::StoreError> + Send + 'static, cx: &mut Context) {
    let work = |_: &mut _, progress: &Progress| match read() {
        Ok(Some(log)) => Review::of(log, progress).map(|review| Ok(Some(review))),
        Ok(None) => Some(Ok(None)),
        Err(error) => Some(Err(error)),
    };
    busy::run(cx, msg!("busy-review"), work, |outcome, cx| match outcome {
        Ok(Some(review)) => {
            // The review uses the keys of the Sudoku tab, so the history of another tab gives way to it.
            if cx.state().tab != Tab::Sudoku {
                cx.close();
                cx.reveal(Tab::Sudoku);
            }
            cx.open(ReviewScreen {
                solved: review.log.board(),
                review,
                scene: None,
                missed: None,
                scroll: Scroll::default(),
            });
        }
        Ok(None) => cx.say(t!(cx, "replay-missing")),
        Err(error) => cx.warn(words::statistics::trouble(cx.lang(), &error)),
    });
}

impl ReviewScreen {
    fn go_to(&mut self, scene: Option<usize>) {
        self.scene = scene.filter(|&index| index < self.review.scenes.len());
        self.missed = match self.scene.map(|index| &self.review.scenes[index]) {
            Some(Scene { board, event: Event::Stall { step: Some(step), .. }, .. }) => {
                Some(StepViewer::new(board, step, self.review.log.puzzle.alphabet))
            }
            _ => None,
        };
        self.scroll = Scroll::default();
    }

    /// For the scene on show, if it is a wrong digit.
    fn disproof(&self) -> Option<&Disproof> {
        if let Event::WrongDigit(why) = &self.review.scenes[self.scene?].event { Some(why) } else { None }
    }

    fn next(&self) -> usize {
        self.scene.map_or(0, |index| index + 1)
    }

    fn next_notable(&self) -> Option<usize> {
        (self.next()..self.review.scenes.len()).find(|&index| self.review.scenes[index].event.is_notable())
    }

    fn write_summary(&self, page: &mut Page, canvas: &Canvas, cx: &Context) {
        let (theme, review) = (canvas.theme, &self.review);
        let count = |sign| review.count(|event| sign_of(event) == Some(sign));
        // The game's own count of mistakes has only digits in it, so the marks get a line of their own.
        let marks = review.count(|event| matches!(event, Event::WrongStrike(_)));
        let (stalls, digits, early, hints) =
            (count(STALL), count(MISTAKE) - marks, count(EARLY), count(HINT));
        let lines = [
            (stalls, STALL, theme.warning, t!(cx, "replay-stalls", count = stalls)),
            (digits, MISTAKE, theme.bad, t!(cx, "replay-mistakes", count = digits)),
            (marks, MISTAKE, theme.bad, t!(cx, "replay-wrong-marks", count = marks)),
            (early, EARLY, theme.warning, t!(cx, "replay-early-digits", count = early)),
            (hints, HINT, theme.accent, t!(cx, "replay-hints", count = hints)),
        ];
        if lines.iter().all(|&(count, ..)| count == 0) {
            page.text(&t!(cx, "replay-smooth"), theme.good);
        }
        for (_, sign, style, text) in lines.into_iter().filter(|&(count, ..)| count > 0) {
            page.entry(Span::styled(sign.to_string(), style), 2, text.into());
        }
        if let Some(technique) = review.drill() {
            let advice = t!(cx, "replay-drill", technique = t!(cx, "technique-{}", technique));
            page.gap().entry(
                Span::styled(cx.key_label(Command::Train), theme.key),
                2,
                Span::styled(advice, theme.title),
            );
        }
        let techniques = review.techniques();
        if !techniques.is_empty() {
            // The log does not say which steps a walkthrough showed.
            let heading = if review.log.assisted {
                msg!("replay-assisted-techniques")
            } else {
                msg!("replay-techniques")
            };
            page.gap().text(&t!(cx, heading), theme.dim);
        }
        for (moves, technique) in techniques {
            page.entry(
                Span::styled(format!("{moves:2}"), theme.dim),
                3,
                t!(cx, "technique-{}", technique).into(),
            );
        }
    }

    fn title(&self, canvas: &Canvas) -> Line<'static> {
        let clock = self.scene.map_or(Some(self.review.log.elapsed), |index| self.review.scenes[index].clock);
        Line::from(vec![
            Span::styled(t!(canvas, "replay-title") + "  ", canvas.theme.accent),
            Span::styled(clock.map(words::clock).unwrap_or_default(), canvas.theme.title),
        ])
    }
}

fn annotations_of(event: &Event) -> Annotations {
    let cells = event.candidates().iter().map(|at| at.cell).collect();
    let marks = event.candidates().iter().map(|&at| (at, Role::Removed));
    match event {
        Event::WrongDigit(_) => Annotations { faulty: cells, ..Annotations::default() },
        Event::RuledOut(..) | Event::WrongStrike(_) | Event::Hinted { places: false, .. } => {
            Annotations { area: cells, marks: marks.collect(), ..Annotations::default() }
        }
        _ => Annotations { selection: cells, pattern: cells, ..Annotations::default() },
    }
}

impl Screen for ReviewScreen {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        if self.missed.as_mut().is_some_and(|missed| missed.handle(&input)) {
            return;
        }
        let last = self.review.scenes.len().checked_sub(1);
        match input {
            Input::Command(Command::Close | Command::Check) => cx.close(),
            Input::Command(Command::Right) => self.go_to(Some(self.next()).min(last)),
            Input::Command(Command::Left) => self.go_to(self.scene.and_then(|index| index.checked_sub(1))),
            Input::Command(Command::Confirm | Command::Select) => self.go_to(self.next_notable()),
            Input::Command(Command::First) => self.go_to(None),
            Input::Command(Command::Last) => self.go_to(last),
            Input::Click(Spot::View(index)) | Input::Drag(Spot::View(index)) => self.go_to(Some(index)),
            Input::Command(Command::Hint) if let Some(disproof) = self.disproof() => {
                cx.open(WhyWrong::new(disproof.clone(), self.review.log.puzzle.alphabet));
            }
            Input::Command(Command::Train) => {
                let technique =
                    self.missed.as_ref().map(|missed| missed.step.technique).or(self.review.drill());
                technique
                    .into_iter()
                    .for_each(|technique| open_lesson(technique, start_of(technique, cx), cx));
            }
            _ if let Some(missed) = &mut self.missed => _ = missed.handle_with_arrows(&input),
            _ => _ = self.scroll.handle(&input),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let layout = Layout::over(canvas, area, self.solved.shape()).with(self.review.log.puzzle.alphabet);
        let text = layout.text(canvas);
        let scene = self.scene.map(|index| &self.review.scenes[index]);
        let annotations = match (&self.missed, scene) {
            (Some(missed), _) => missed.annotations(),
            (None, Some(scene)) => annotations_of(&scene.event),
            (None, None) => Annotations::default(),
        };
        layout.draw(canvas, scene.map_or(&self.solved, |scene| &scene.board), &annotations, cx);
        canvas.line(text, &self.title(canvas));
        let (line, rest) = rows(below(text, 1), text.height / TIMELINE_SHARE);
        timeline::draw(canvas, line, &self.review, self.scene);
        let (theme, mut page) = (canvas.theme, Page::new(text.width));
        match scene.map(|scene| &scene.event) {
            Some(event) => {
                let style = if event.is_mistake() {
                    theme.bad
                } else if event.is_notable() {
                    theme.warning
                } else {
                    theme.title
                };
                let (what, why) = words::coach::event(
                    words::coach::Voice { lang: cx.lang(), alphabet: layout.alphabet },
                    event,
                );
                page.text(&what, style);
                why.into_iter().for_each(|why| _ = page.plain(&why));
            }
            None => self.write_summary(&mut page, canvas, cx),
        }
        match &mut self.missed {
            Some(missed) => missed.draw_panel(canvas, rest, page, cx),
            None => page.draw_scrolled(canvas, rest, &mut self.scroll),
        }
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        let onward = match self.next_notable() {
            Some(_) => Some(tip(Command::Confirm, msg!("tip-next-moment"))),
            None => self.scene.map(|_| tip(Command::Confirm, msg!("tip-summary"))),
        };
        let moves = Tip(LEFT_RIGHT, msg!("tip-replay"));
        let why = self.disproof().map(|_| tip(Command::Hint, msg!("tip-show-why")));
        let others = [tip(Command::Train, msg!("tip-drill-it")), tip(Command::Close, msg!("tip-close"))];
        match (&self.missed, onward) {
            (Some(missed), Some(onward)) => missed.tips_with(onward, [moves].into_iter().chain(others)),
            _ => onward.into_iter().chain(why).chain([moves]).chain(others).collect(),
        }
    }
}
