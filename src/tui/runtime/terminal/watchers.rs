//! The threads that turn input and signals into events. They run until the program ends.
//!
//! The event loop never reads the terminal itself, because crossterm's read spins for ever on a terminal
//! that has been closed.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, KeyEventKind, MouseButton, MouseEventKind};

use super::background::ReplyFilter;
use crate::tui::runtime::event::Event;

/// An Escape that another key follows within this time may be part of a reply from the terminal.
const ESCAPE_WAIT: Duration = Duration::from_millis(5);

pub fn forward_input(events: &Sender<Event>) {
    let events = events.clone();
    thread::spawn(move || {
        let mut filter = ReplyFilter::default();
        while let Ok(input) = event::read() {
            let event = match input {
                event::Event::Key(key) if key.kind != KeyEventKind::Release => {
                    filter.pass(key, || event::poll(ESCAPE_WAIT).unwrap_or(false))
                }
                event::Event::Paste(text) => vec![Event::Paste(text)],
                event::Event::Resize(..) => vec![Event::Resize],
                event::Event::Mouse(mouse) => match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => {
                        vec![Event::Click((mouse.column, mouse.row).into())]
                    }
                    MouseEventKind::Down(MouseButton::Right) => {
                        vec![Event::RightClick((mouse.column, mouse.row).into())]
                    }
                    MouseEventKind::Drag(MouseButton::Left) => {
                        vec![Event::Drag((mouse.column, mouse.row).into())]
                    }
                    MouseEventKind::ScrollUp => vec![Event::Wheel(-1, 0)],
                    MouseEventKind::ScrollDown => vec![Event::Wheel(1, 0)],
                    MouseEventKind::ScrollLeft => vec![Event::Wheel(0, -1)],
                    MouseEventKind::ScrollRight => vec![Event::Wheel(0, 1)],
                    _ => Vec::new(),
                },
                _ => Vec::new(),
            };
            if event.into_iter().try_for_each(|event| events.send(event)).is_err() {
                return;
            }
        }
        let _ = events.send(Event::Quit);
    });
}

#[cfg(unix)]
pub fn forward_signals(events: &Sender<Event>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    let watched = [SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGXFSZ];
    let mut signals = signal_hook::iterator::Signals::new(watched)?;
    let (on_signal, on_hangup) = (events.clone(), events.clone());
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = on_signal.send(match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Continue,
                // Catching it makes a limit on file size fail the save instead of killing the game.
                SIGXFSZ => continue,
                _ => Event::Quit,
            });
        }
    });
    // SIGHUP reaches us only if the shell passes it on, so watch the terminal itself too.
    thread::spawn(move || {
        let terminal = io::stdout();
        let mut watch = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watch, None) == Err(rustix::io::Errno::INTR) {}
        if watch[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = on_hangup.send(Event::Quit);
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn forward_signals(_: &Sender<Event>) -> io::Result<()> {
    Ok(())
}
