//! Remembers what a terminal is showing, and writes what turns that into the next frame.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, ScrollUp};
use ratatui::buffer::Buffer;

use super::answers::Graphics;
use super::paint::paint;
use super::tiles::Tiles;
use crate::tui::draw::picture::Picture;

#[derive(Default)]
pub struct Painter {
    shown: Buffer,
    pub tiles: Tiles,
}

impl Painter {
    /// Makes the next frame start from a cleared screen.
    pub fn invalidate(&mut self) {
        self.shown = Buffer::default();
    }

    /// Writes nothing if nothing changed.
    pub fn paint(
        &mut self,
        text: &Buffer,
        picture: Option<(&Picture, Graphics)>,
        terminal: &mut impl Write,
    ) -> io::Result<()> {
        let mut bytes = Vec::new();
        if self.shown.area != text.area {
            self.shown = Buffer::empty(text.area);
            // xterm keeps the sixels below a window that has shrunk, out of reach of any erasing, and they come
            // into sight when a later program scrolls. So they are scrolled away now.
            let (rows, bottom) = (text.area.height.max(1), self.tiles.bottom());
            if bottom > rows {
                (0..bottom.div_ceil(rows)).try_for_each(|_| queue!(bytes, ScrollUp(rows)))?;
            }
            self.tiles.send_again();
            queue!(bytes, Clear(ClearType::All))?;
        }
        paint(&self.shown, text, &mut bytes)?;
        self.shown.content.clone_from(&text.content);
        let text_length = bytes.len();
        self.tiles.paint(picture, text, &mut bytes)?;
        if bytes.len() == text_length {
            return terminal.write_all(&bytes);
        }
        // A picture comes in many pieces, and the terminal is asked to show them all at once.
        queue!(terminal, BeginSynchronizedUpdate)?;
        terminal.write_all(&bytes)?;
        queue!(terminal, EndSynchronizedUpdate)
    }
}
