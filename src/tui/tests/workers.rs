//! Results that come too late, from real threads. Each worker ignores its cancellation and waits at a gate,
//! so the test decides when it finishes.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Barrier};

use super::*;
use crate::i18n::msg;
use crate::job::Progress;
use crate::tui::popups::busy;
use crate::tui::runtime::task::{Derived, Workers};

/// Only a broken test waits this long.
const TIMEOUT: Duration = Duration::from_secs(20);

fn threads() -> (Workers, Receiver<LoopEvent>) {
    let (sender, wakes) = mpsc::channel();
    (Workers(Some(sender)), wakes)
}

/// The key of a piece of work. The worker and the test both wait at its gate.
#[derive(Clone)]
struct Question(u32, Arc<Barrier>);

impl Question {
    fn new(number: u32) -> Self {
        Self(number, Arc::new(Barrier::new(2)))
    }

    fn let_finish(&self) {
        self.1.wait();
    }
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

fn square(question: &Question, _: &Progress) -> Option<u32> {
    question.1.wait();
    Some(question.0 * question.0)
}

/// Waits until every worker has ended, and returns how many of them woke the loop with a result.
fn join(workers: Workers, wakes: &Receiver<LoopEvent>) -> usize {
    drop(workers);
    let count = std::iter::from_fn(|| wakes.recv_timeout(TIMEOUT).ok()).count();
    assert_eq!(wakes.try_recv(), Err(mpsc::TryRecvError::Disconnected), "a worker is still running");
    count
}

#[test]
fn a_result_for_an_old_key_is_never_used_whenever_it_arrives() {
    for order in [[0, 1], [1, 0]] {
        let ((workers, wakes), mut derived) = (threads(), Derived::default());
        let questions = [Question::new(3), Question::new(4)];
        for question in &questions {
            derived.follow(question.clone(), &workers, square);
        }
        order.into_iter().for_each(|index| questions[index].let_finish());
        assert_eq!(join(workers, &wakes), 1);
        derived.follow(questions[1].clone(), &Workers::default(), square);
        assert_eq!(derived.get(), Some(&16));
    }
}

#[test]
fn a_result_that_was_waiting_when_the_key_changed_is_never_used() {
    let ((workers, wakes), mut derived) = (threads(), Derived::default());
    let (old, new) = (Question::new(3), Question::new(4));
    derived.follow(old.clone(), &workers, square);
    old.let_finish();
    assert_eq!(wakes.recv_timeout(TIMEOUT), Ok(LoopEvent::Wake));
    derived.follow(new.clone(), &workers, square);
    assert_eq!(derived.get(), None);
    new.let_finish();
}

#[test]
fn cancelled_work_gives_no_value_and_is_not_started_again() {
    let ((workers, wakes), mut derived, question) = (threads(), Derived::default(), Question::new(3));
    derived.follow(question.clone(), &workers, square);
    derived.cancel();
    question.let_finish();
    assert_eq!(join(workers, &wakes), 0);
    derived.follow(question, &Workers::default(), |_, _| Some(0));
    assert_eq!(derived.get(), None);
}

#[test]
fn dropping_a_task_tells_its_worker_to_stop() {
    let (question, (report, reports)) = (Question::new(0), mpsc::channel());
    let gate = question.clone();
    drop(threads().0.spawn(move |progress| {
        gate.1.wait();
        report.send(progress.proceed()).ok()
    }));
    question.let_finish();
    assert_eq!(reports.recv_timeout(TIMEOUT), Ok(None));
}

#[test]
fn work_behind_the_busy_popup_is_used_unless_escape_came_first() {
    for is_cancelled in [false, true] {
        let (mut player, (workers, wakes)) = (Headless::new("", nearly_solved()), threads());
        *player.app.cx.workers_mut() = workers;
        let question = Question::new(3);
        let key = question.clone();
        let work = move |_: &mut _, progress: &_| square(&key, progress);
        busy::run(&mut player.app.cx, msg!("busy-solving"), work, |answer, cx| {
            cx.say(format!("answer {answer}"))
        });
        player.wait(SECOND);
        if is_cancelled {
            player.press("esc");
        }
        question.let_finish();
        join(std::mem::take(player.app.cx.workers_mut()), &wakes);
        assert_eq!(player.send(LoopEvent::Wake).shows("answer 9"), !is_cancelled);
        player.sees("78 of 81");
    }
}

/// Starts work behind the busy popup, which lasts until the test lets it finish.
fn with_held_work() -> (Headless, Question, Receiver<LoopEvent>) {
    let (mut player, (workers, wakes)) = (Headless::new("", nearly_solved()), threads());
    *player.app.cx.workers_mut() = workers;
    let question = Question::new(3);
    let key = question.clone();
    let work = move |_: &mut _, progress: &_| square(&key, progress);
    busy::run(&mut player.app.cx, msg!("busy-solving"), work, |_, _| {});
    player.wait(Duration::ZERO);
    (player, question, wakes)
}

/// The worker cannot end before the keys have returned, so a key that waited for it would hang the test.
#[test]
fn keys_typed_ahead_hold_nothing_up_and_act_in_order_on_the_result() {
    let (mut player, question, wakes) = with_held_work();
    player.press("1 right 2").sees("78 of 81");
    question.let_finish();
    assert_eq!(wakes.recv_timeout(TIMEOUT), Ok(LoopEvent::Wake));
    assert!(
        player
            .send(LoopEvent::Wake)
            .sees("80 of 81")
            .state()
            .sudoku
            .game
            .board()
            .digits()
            .clashes()
            .is_empty()
    );
}

#[test]
fn escape_cancels_at_once_and_slow_work_keeps_no_keys() {
    let (mut player, question, _wakes) = with_held_work();
    player.press("esc 1").sees("79 of 81");
    question.let_finish();

    let (mut player, question, wakes) = with_held_work();
    player.press("1").wait(SECOND).sees("cancel");
    question.let_finish();
    assert_eq!(wakes.recv_timeout(TIMEOUT), Ok(LoopEvent::Wake));
    player.send(LoopEvent::Wake).does_not_see("cancel").sees("78 of 81");
}

#[test]
fn work_that_gives_up_closes_its_popup_and_says_so() {
    let mut player = Headless::new("", nearly_solved());
    busy::run(&mut player.app.cx, msg!("busy-solving"), |_, _| None::<()>, |_, _| {});
    player.wait(SECOND).sees("found nothing").press("1").sees("79 of 81");
}

#[test]
fn the_census_on_screen_is_of_the_last_length_asked_for() {
    let (mut player, (workers, wakes)) = (Headless::new("", number("52941")), threads());
    *player.app.cx.workers_mut() = workers;
    player.press("pagedown 529 enter 5294 enter");
    join(std::mem::take(player.app.cx.workers_mut()), &wakes);
    let expected = Headless::new("", number("5294")).press("pagedown").screen();
    assert_eq!(player.send(LoopEvent::Wake).screen(), expected);
}
