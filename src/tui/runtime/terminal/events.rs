//! Everything that can wake the loop, and the detached threads that watch for it.
//!
//! The loop never reads the terminal itself: once that closes, crossterm's read spins for ever.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::background::ReplyFilter;
use crate::config::keys::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Paste(String),
    Click(Position),
    /// Rows and columns, as for an arrow.
    Wheel(isize, isize),
    Resize,
    Background {
        is_light: bool,
    },
    /// A worker has news.
    Wake,
    #[cfg_attr(not(unix), allow(dead_code))]
    Suspend,
    #[cfg_attr(not(unix), allow(dead_code))]
    Continue,
    Quit,
    Crashed,
}

pub fn forward_input(events: &Sender<Event>) {
    let events = events.clone();
    thread::spawn(move || {
        let mut filter = ReplyFilter::default();
        while let Ok(input) = event::read() {
            let event = match input {
                event::Event::Key(key) if key.kind != KeyEventKind::Release => {
                    filter.pass(key, || event::poll(std::time::Duration::from_millis(5)).unwrap_or(false))
                }
                event::Event::Paste(text) => vec![Event::Paste(text)],
                event::Event::Resize(..) => vec![Event::Resize],
                event::Event::Mouse(mouse) => match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => {
                        vec![Event::Click((mouse.column, mouse.row).into())]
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
                // Caught, a limit on file size fails the save and does not kill the game.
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
