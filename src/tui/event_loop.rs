//! Sleeps until the next event or the next visible change, then updates and draws.

use std::io;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::app::App;
use super::runtime::event::LoopEvent;
use super::runtime::terminal::Terminal;
use super::saving;
use super::screen::context::Request;
use crate::config::keys::Command;
use crate::i18n::t;
use crate::state::Action;
use crate::store::PlayerName;

/// How long the first frame waits for the terminal's answers, so as not to flash the wrong theme or the wrong kind
/// of grid. A local terminal answers well within this.
const ANSWER_WAIT: Duration = Duration::from_millis(8);
/// A flood of events is handled without drawing, but for no longer than this.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

/// Hands out the time that has passed, in whole milliseconds and losing none between calls.
struct Stopwatch(Instant);

impl Stopwatch {
    fn lap(&mut self) -> Duration {
        let lap = Duration::from_millis(self.0.elapsed().as_millis() as u64);
        self.0 += lap;
        lap
    }
}

/// Why the loop ended.
pub enum Exit {
    Quit,
    Switch(Option<PlayerName>),
}

/// A worker that finishes does not end the wait. Its result is picked up before the first frame anyway.
fn first_event(events: &Receiver<LoopEvent>) -> Option<LoopEvent> {
    let deadline = Instant::now() + ANSWER_WAIT;
    let next = || events.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    std::iter::from_fn(next).find(|event| *event != LoopEvent::Wake)
}

pub fn run(app: &mut App, terminal: &mut Terminal, events: &Receiver<LoopEvent>) -> io::Result<Exit> {
    let mut next = first_event(events);
    let mut stopwatch = Stopwatch(Instant::now());
    loop {
        let batch = Instant::now();
        app.tick(stopwatch.lap());
        while let Some(event) = next.take() {
            if event == LoopEvent::Crashed {
                return Err(io::ErrorKind::Interrupted.into());
            }
            terminal.hear(event)?.into_iter().for_each(|event| app.handle(event));
            if app.cx.requests().is_empty() && batch.elapsed() < LONGEST_BATCH {
                next = events.try_recv().ok();
            }
        }
        for request in app.cx.take_requests() {
            match request {
                Request::Quit => return Ok(Exit::Quit),
                Request::Switch(player) => return Ok(Exit::Switch(player)),
                Request::Ring => terminal.ring()?,
                Request::Copy(text) => terminal.copy(&text)?,
                Request::Suspend if !Terminal::can_suspend() => {
                    let cx = &mut app.cx;
                    cx.say(t!(cx, "no-shell", key = cx.key(Command::Undo)));
                }
                Request::Suspend => {
                    app.cx.act(Action::LookAway);
                    saving::save_now(&mut app.cx);
                    terminal.suspend()?;
                    // Time spent in the shell is not time played.
                    stopwatch.lap();
                }
            }
        }
        saving::poll(&mut app.cx);
        app.refresh();
        terminal.draw(|buffer| app.draw(buffer))?;
        terminal.set_mouse(app.cx.config().ui.mouse)?;
        let next_save = app.cx.session().autosave.next_clock_save(app.cx.now());
        let sleep = match app.next_change() {
            // A key that was typed ahead has just acted, and may have asked to quit.
            _ if !app.cx.requests().is_empty() => Duration::ZERO,
            Some(change) => change.min(next_save),
            None => next_save,
        };
        next = events.recv_timeout(sleep).ok();
    }
}
