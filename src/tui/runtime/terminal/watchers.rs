//! The threads that turn input and signals into events. They run until the program ends.
//!
//! The event loop never reads the terminal itself, because crossterm's read spins for ever on a terminal
//! that has been closed.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::background::ReplyFilter;
use super::burst::Burst;
use crate::tui::runtime::event::LoopEvent;

/// An Escape that another key follows within this time may be part of a reply from the terminal.
const ESCAPE_WAIT: Duration = Duration::from_millis(5);
/// Given no time at all, crossterm does not even look at the keys that it has already read.
const SHORTEST_WAIT: Duration = Duration::from_micros(100);

pub fn forward_input(events: &Sender<LoopEvent>) {
    let events = events.clone();
    thread::spawn(move || {
        let (mut filter, mut burst) = (ReplyFilter::default(), Burst::default());
        while let Ok(input) = event::read() {
            let mut ready: Vec<LoopEvent> =
                translate(input, &mut filter).into_iter().flat_map(|event| burst.push(event)).collect();
            if burst.patience().is_some_and(|time| !comes_within(time)) {
                ready.extend(burst.end());
            }
            if ready.into_iter().try_for_each(|event| events.send(event)).is_err() {
                return;
            }
        }
        let _ = events.send(LoopEvent::Quit);
    });
}

/// Whether more input comes within this time.
fn comes_within(time: Duration) -> bool {
    event::poll(time.max(SHORTEST_WAIT)).unwrap_or(false)
}

fn translate(input: event::Event, filter: &mut ReplyFilter) -> Vec<LoopEvent> {
    match input {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => {
            filter.pass(key, || comes_within(ESCAPE_WAIT))
        }
        event::Event::Paste(text) => vec![LoopEvent::Paste(text)],
        // On Unix the signal tells of it.
        event::Event::Resize(..) if !cfg!(unix) => vec![LoopEvent::Resize],
        event::Event::Mouse(mouse) => translate_mouse(mouse).into_iter().collect(),
        _ => Vec::new(),
    }
}

fn translate_mouse(mouse: MouseEvent) -> Option<LoopEvent> {
    let position = (mouse.column, mouse.row).into();
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) if mouse.modifiers.contains(KeyModifiers::CONTROL) => {
            Some(LoopEvent::CtrlClick(position))
        }
        MouseEventKind::Down(MouseButton::Left) => Some(LoopEvent::Click(position)),
        MouseEventKind::Down(MouseButton::Right) => Some(LoopEvent::RightClick(position)),
        MouseEventKind::Drag(MouseButton::Left) => Some(LoopEvent::Drag(position)),
        MouseEventKind::ScrollUp => Some(LoopEvent::Wheel(-1, 0)),
        MouseEventKind::ScrollDown => Some(LoopEvent::Wheel(1, 0)),
        MouseEventKind::ScrollLeft => Some(LoopEvent::Wheel(0, -1)),
        MouseEventKind::ScrollRight => Some(LoopEvent::Wheel(0, 1)),
        _ => None,
    }
}

#[cfg(unix)]
pub fn forward_signals(events: &Sender<LoopEvent>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};

    let watched = [SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ];
    let mut signals = signal_hook::iterator::Signals::new(watched)?;
    let (on_signal, on_hangup) = (events.clone(), events.clone());
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = on_signal.send(match signal {
                SIGTSTP => LoopEvent::Suspend,
                SIGCONT => LoopEvent::Continue,
                // crossterm would report it too, but not while it waits for the end of a key that it does not know.
                SIGWINCH => LoopEvent::Resize,
                // Catching it makes a limit on file size fail the save instead of killing the game.
                SIGXFSZ => continue,
                _ => LoopEvent::Quit,
            });
        }
    });
    // SIGHUP reaches us only if the shell passes it on, so watch the terminal itself too.
    thread::spawn(move || {
        let terminal = io::stdout();
        let mut watch = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watch, None) == Err(rustix::io::Errno::INTR) {}
        if watch[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = on_hangup.send(LoopEvent::Quit);
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn forward_signals(_: &Sender<LoopEvent>) -> io::Result<()> {
    Ok(())
}
