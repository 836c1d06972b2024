//! The program inside a pseudo-terminal, with the screen that a person would see.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::home::{Home, PROGRAM};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// Every byte received.
    pub bytes: Vec<u8>,
}

pub fn spawn(
    home: &Home,
    program: &str,
    arguments: &[&str],
) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>) {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.env_clear();
    home.environment().into_iter().for_each(|(name, value)| command.env(name, value));
    command.cwd(home.path(""));
    let child = pty.slave.spawn_command(command).unwrap();
    (pty.master, child)
}

pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(result) = attempt() {
            return Some(result);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    None
}

impl Terminal {
    /// Returns once the first frame is up.
    pub fn open(home: &Home, arguments: &str) -> Self {
        Self::open_program(home, PROGRAM, &arguments.split_whitespace().collect::<Vec<_>>())
    }

    pub fn open_program(home: &Home, program: &str, arguments: &[&str]) -> Self {
        let (master, child) = spawn(home, program, arguments);
        let (mut reader, (sender, output)) = (master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let keyboard = master.take_writer().unwrap();
        let mut terminal = Self { child, master, keyboard, output, parser, bytes: Vec::new() };
        terminal.sees("Kaprekar");
        terminal
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let held = eventually(|| {
            for bytes in self.output.try_iter() {
                self.parser.process(&bytes);
                self.bytes.extend(bytes);
            }
            holds(self.parser.screen()).then_some(())
        });
        assert!(held.is_some(), "still waiting at\n{}", self.parser.screen().contents());
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    pub fn exit(&mut self) -> ExitStatus {
        eventually(|| self.child.try_wait().unwrap()).expect("the program to end")
    }

    /// Checks that the terminal is as a shell wants it.
    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
        self.until(|screen| {
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
        });
        let echoes =
            || format!("{:?}", self.master.get_termios()?.local_flags).contains("ICANON").then_some(());
        assert!(eventually(echoes).is_some(), "still in raw mode");
        self
    }

    pub fn quit(&mut self) {
        assert!(self.types("\x03").exit().success());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal("KILL").exit();
        }
    }
}
