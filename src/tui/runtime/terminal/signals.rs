//! The threads that turn signals into events. They run until the program ends.

use std::io;
use std::sync::mpsc::Sender;

use crate::tui::runtime::event::LoopEvent;

#[cfg(unix)]
pub fn forward(events: &Sender<LoopEvent>) -> io::Result<()> {
    use std::thread;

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
pub fn forward(_: &Sender<LoopEvent>) -> io::Result<()> {
    Ok(())
}
