//! Starts the real program, in a terminal that answers no query.

use std::path::Path;

use portable_pty::{CommandBuilder, PtyPair, native_pty_system};

/// Returns once the sudoku grid is drawn. `home` holds both the data and the settings.
pub fn first_frame(home: &Path) -> (Running, PtyPair) {
    let pty = native_pty_system().openpty(Default::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_chiffres"));
    ["XDG_DATA_HOME", "XDG_CONFIG_HOME"].iter().for_each(|name| command.env(name, home));
    let game = Running(pty.slave.spawn_command(command).unwrap());
    let (mut screen, mut seen, mut bytes) =
        (pty.master.try_clone_reader().unwrap(), String::new(), [0; 8192]);
    while !seen.contains('┛') {
        let count = screen.read(&mut bytes).unwrap();
        seen += &String::from_utf8_lossy(&bytes[..count]);
    }
    (game, pty)
}

/// Ends the program once the timing is over.
pub struct Running(Box<dyn portable_pty::Child + Send + Sync>);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}
