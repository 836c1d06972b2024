//! The digit pad: each digit with how many are left to place. A click on one gives `Spot::Choice`.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::BorderType;

use crate::config::keys::Command;
use crate::sudoku::{Digits, Game};
use crate::tui::draw::canvas::{Canvas, below, row};
use crate::tui::screen::Spot;

/// A key with a frame, and one that is only a digit above its count.
const LARGE_KEY: (u16, u16) = (7, 3);
const SMALL_KEY_HEIGHT: u16 = 2;
/// Framed keys need a panel this high to leave room for the text below them.
const ROOMY_PANEL: u16 = 30;

/// Returns the room left below it.
pub fn draw(canvas: &mut Canvas, area: Rect, game: &Game, lit: Digits) -> Rect {
    let (theme, shape) = (canvas.theme, game.shape());
    let side = shape.side() as u16;
    // As many keys in a row as a box has cells, with one more column for the key that erases.
    let across = (side - 1).isqrt() + 1;
    let is_large = area.height >= ROOMY_PANEL && area.width >= (across + 1) * LARGE_KEY.0;
    let ((width, height), across) = match side {
        _ if is_large => (LARGE_KEY, across),
        ..=9 => ((2, SMALL_KEY_HEIGHT), side),
        _ => ((3, SMALL_KEY_HEIGHT), (area.width / 3).max(2) - 1),
    };
    let key = |column: u16, line: u16| {
        Rect::new(area.x + column * width, area.y + line * height, width, height).intersection(area)
    };
    for (index, digit) in (0..).zip(shape.digits()) {
        let left = shape.side().saturating_sub(game.board().digits().places_of(digit).len());
        let style = match left {
            _ if lit.contains(digit) => theme.selected,
            0 => theme.border,
            _ => theme.title,
        };
        let count = if left == 0 { "✓".into() } else { left.to_string() };
        let (key, symbol) = (key(index % across, index / across), game.log().puzzle.alphabet.symbol(digit));
        draw_key(canvas, key, is_large, (symbol, style), &count);
        canvas.clickable(key, Spot::Choice(digit.index()));
    }
    draw_key(canvas, key(across, 0), is_large, ('×', theme.dim), "");
    canvas.clickable(key(across, 0), Spot::Command(Command::Erase));
    below(area, side.div_ceil(across) * height)
}

fn draw_key(canvas: &mut Canvas, key: Rect, is_large: bool, (symbol, style): (char, Style), count: &str) {
    if is_large {
        canvas.outline(key, BorderType::Rounded, canvas.theme.border);
        canvas.centre(row(key, 1), &format!(" {symbol} "), style);
        canvas.right(row(key.inner(Margin::new(1, 0)), 2), count, canvas.theme.dim);
    } else {
        canvas.text(key, &symbol.to_string(), style);
        canvas.text(row(key, 1), count, canvas.theme.dim);
    }
}
