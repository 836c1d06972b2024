//! Takes the terminal over, draws on it, and gives it back on every way out.

mod background;
mod burst;
mod keys;
mod paint;
mod watchers;

use std::io::{self, BufWriter, Stdout, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, terminal};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use self::paint::paint;
use super::event::LoopEvent;

/// Whether the terminal is in our modes. It is global because the panic hook needs it.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Bounds the memory that a terminal of absurd size could ask for.
const LARGEST_SIDE: u16 = 1000;

/// The terminal, in raw mode for as long as this lives. It replaces ratatui's `Terminal`, which writes on
/// every draw even when nothing changed, and whose `drop` aborts the program if the terminal has been closed.
pub struct Terminal {
    output: BufWriter<Stdout>,
    shown: Buffer,
    next: Buffer,
    has_mouse: bool,
}

impl Terminal {
    /// Input, signals and the terminal's background colour then arrive through `events`.
    pub fn take(events: &Sender<LoopEvent>) -> io::Result<Self> {
        let report = std::panic::take_hook();
        let quit = events.clone();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // If a worker panicked, the loop is still running.
            let _ = quit.send(LoopEvent::Crashed);
        }));
        watchers::forward_signals(events)?;
        let output = BufWriter::with_capacity(1 << 16, stdout());
        let mut terminal =
            Self { output, shown: Buffer::default(), next: Buffer::default(), has_mouse: false };
        terminal.enter()?;
        background::ask(&mut terminal.output)?;
        watchers::forward_input(events);
        Ok(terminal)
    }

    /// Switches to raw mode and the alternate screen, at the start and after each suspension.
    pub fn enter(&mut self) -> io::Result<()> {
        TAKEN.store(true, Ordering::SeqCst);
        // If another program stopped us, the shell has left raw mode without crossterm knowing.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        // Old Windows consoles have no bracketed paste, and play well without.
        let _ = queue!(self.output, EnableBracketedPaste);
        self.has_mouse = false;
        self.invalidate();
        execute!(self.output, EnterAlternateScreen, cursor::Hide)
    }

    /// Makes the next draw start from a cleared screen.
    pub fn invalidate(&mut self) {
        self.shown = Buffer::default();
    }

    /// Whether a shell is there to resume us. A shell starts each job in a process group of its own, whereas
    /// under `xterm -e` or `ssh -t` we are in the group that leads the session, and a stop would be for good.
    pub fn can_suspend() -> bool {
        #[cfg(unix)]
        return rustix::process::getsid(None).is_ok_and(|session| session != rustix::process::getpgrp());
        #[cfg(not(unix))]
        false
    }

    /// Gives the terminal back and stops, until the shell says `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            // The whole job stops, or the shell would go on waiting for a script that started us.
            rustix::process::kill_current_process_group(rustix::process::Signal::STOP)?;
        }
        self.enter()
    }

    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            // Clicks, drags and the wheel only: crossterm's own command also reports every movement.
            (false, true) if cfg!(unix) => self.send("\x1b[?1002h\x1b[?1006h"),
            (false, true) => execute!(self.output, crossterm::event::EnableMouseCapture),
            (true, false) => execute!(self.output, DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Writes what changed since the last draw, and nothing if nothing did.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (width, height) =
            terminal::window_size().map(|size| (size.columns, size.rows)).or_else(|_| terminal::size())?;
        let area = Rect::new(0, 0, width.min(LARGEST_SIDE), height.min(LARGEST_SIDE));
        if self.shown.area != area {
            self.shown = Buffer::empty(area);
            queue!(self.output, Clear(ClearType::All))?;
        }
        self.next.resize(area);
        self.next.reset();
        draw(&mut self.next);
        paint(&self.shown, &self.next, &mut self.output)?;
        std::mem::swap(&mut self.shown, &mut self.next);
        self.output.flush()
    }

    pub fn ring(&mut self) -> io::Result<()> {
        self.send("\x07")
    }

    /// Puts text on the clipboard through the OSC 52 escape code, which also works over SSH.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.output, CopyToClipboard::to_clipboard_from(text))
    }

    fn send(&mut self, codes: &str) -> io::Result<()> {
        self.output.write_all(codes.as_bytes())?;
        self.output.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Gives the terminal back as it was found. Safe to call twice, and on a terminal that is gone.
fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout(), DisableMouseCapture, DisableBracketedPaste);
        let _ = execute!(stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const CHILD: &str = "CHIFFRES_TEST_PANIC";

    /// Runs itself again inside a pseudo-terminal, where it panics.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        if std::env::var_os(CHILD).is_some() {
            let mut terminal = super::Terminal::take(&std::sync::mpsc::channel().0).unwrap();
            terminal.set_mouse(true).unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());
        let mut parser = vt100::Parser::new(200.try_into().unwrap(), 200.try_into().unwrap(), 0);
        parser.process(&output);
        let screen = parser.screen();
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
