//! Turns the cells that changed into bytes for the terminal.
//!
//! crossterm would write even a named colour as a 256-colour code, which a 16-colour terminal does not know.

use std::io::{self, Write};

use anstyle::Effects;
use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Modifier;

use crate::tui::draw::colours::ansi_colour;

const EFFECTS: [(Modifier, Effects); 6] = [
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::DIM, Effects::DIMMED),
    (Modifier::ITALIC, Effects::ITALIC),
    (Modifier::UNDERLINED, Effects::UNDERLINE),
    (Modifier::REVERSED, Effects::INVERT),
    (Modifier::CROSSED_OUT, Effects::STRIKETHROUGH),
];

fn style(cell: &Cell) -> anstyle::Style {
    let effects = EFFECTS.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier));
    let effects = effects.fold(Effects::new(), |all, &(_, effect)| all | effect);
    anstyle::Style::new().fg_color(ansi_colour(cell.fg)).bg_color(ansi_colour(cell.bg)).effects(effects)
}

/// Writes what turns the screen `shown` into `next`, and nothing if they are the same.
pub fn paint(shown: &Buffer, next: &Buffer, terminal: &mut impl Write) -> io::Result<()> {
    let (mut cursor, mut pen) = (None, anstyle::Style::new());
    for (x, y, cell) in shown.diff(next) {
        if cursor != Some((x, y)) {
            queue!(terminal, MoveTo(x, y))?;
        }
        if style(cell) != pen {
            pen.write_reset_to(terminal)?;
            pen = style(cell);
            pen.write_to(terminal)?;
        }
        terminal.write_all(cell.symbol().as_bytes())?;
        cursor = Some((x + 1, y));
    }
    pen.write_reset_to(terminal)
}
