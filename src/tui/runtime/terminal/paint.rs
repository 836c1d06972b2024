//! Turns the cells that changed into bytes for the terminal.
//!
//! crossterm would write even a named colour as a 256-colour code, which a 16-colour terminal does not know.

use std::io::{self, Write};

use anstyle::{AnsiColor, Effects};
use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

const EFFECTS: [(Modifier, Effects); 6] = [
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::DIM, Effects::DIMMED),
    (Modifier::ITALIC, Effects::ITALIC),
    (Modifier::UNDERLINED, Effects::UNDERLINE),
    (Modifier::REVERSED, Effects::INVERT),
    (Modifier::CROSSED_OUT, Effects::STRIKETHROUGH),
];

fn colour(colour: Color) -> Option<anstyle::Color> {
    Some(match colour {
        Color::Reset => return None,
        Color::Rgb(red, green, blue) => (red, green, blue).into(),
        Color::Indexed(index) => anstyle::Ansi256Color(index).into_ansi().map_or(index.into(), Into::into),
        Color::Black => AnsiColor::Black.into(),
        Color::Red => AnsiColor::Red.into(),
        Color::Green => AnsiColor::Green.into(),
        Color::Yellow => AnsiColor::Yellow.into(),
        Color::Blue => AnsiColor::Blue.into(),
        Color::Magenta => AnsiColor::Magenta.into(),
        Color::Cyan => AnsiColor::Cyan.into(),
        Color::Gray => AnsiColor::White.into(),
        Color::DarkGray => AnsiColor::BrightBlack.into(),
        Color::LightRed => AnsiColor::BrightRed.into(),
        Color::LightGreen => AnsiColor::BrightGreen.into(),
        Color::LightYellow => AnsiColor::BrightYellow.into(),
        Color::LightBlue => AnsiColor::BrightBlue.into(),
        Color::LightMagenta => AnsiColor::BrightMagenta.into(),
        Color::LightCyan => AnsiColor::BrightCyan.into(),
        Color::White => AnsiColor::BrightWhite.into(),
    })
}

fn style(cell: &Cell) -> anstyle::Style {
    let effects = EFFECTS.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier));
    let effects = effects.fold(Effects::new(), |all, &(_, effect)| all | effect);
    anstyle::Style::new().fg_color(colour(cell.fg)).bg_color(colour(cell.bg)).effects(effects)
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
