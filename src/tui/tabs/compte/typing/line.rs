//! The line being typed.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::compte::{Op, Round};
use crate::i18n::t;
use crate::tui::draw::canvas::{Canvas, after, width};
use crate::tui::draw::widgets::{big_digits, big_scale, big_width};

/// A typed text with the proper signs: `25x4` is shown as `25×4`.
pub fn with_signs(text: &str) -> String {
    text.chars().map(|character| Op::of(character).map_or(character, Op::sign)).collect()
}

/// What Enter would make of the line: its result, or a declaration.
pub fn outcome(canvas: &Canvas, round: &Round) -> String {
    match round.read_line().ok().filter(|(sum, _)| !sum.steps().is_empty()) {
        Some((sum, _)) => format!(" = {}", sum.value()),
        None if round.is_thinking()
            && round.typed_count().is_some_and(|count| round.is_closer(count.into())) =>
        {
            format!(" {}", t!(canvas, "line-declares"))
        }
        None => String::new(),
    }
}

/// Draws the text after a prompt and before a cursor, in large type if the area has the rows for it.
pub fn draw(canvas: &mut Canvas, area: Rect, text: &str, outcome: &str) {
    let (theme, text) = (canvas.theme, with_signs(text));
    let middle = Rect { y: area.y + area.height.saturating_sub(1) / 2, height: area.height.min(1), ..area };
    let rest = canvas.text(middle, "> ", theme.key);
    let room = rest.width.saturating_sub(width(outcome) + 2);
    let large = Rect { width: room, ..after(area, 2) };
    let scale = if canvas.is_ascii() || text.is_empty() { 0 } else { big_scale(&text, large) };
    let rest = if scale > 0 {
        let width = big_width(&text, scale);
        big_digits(canvas, Rect { width, ..large }, &text, scale, theme.title);
        after(rest, width + 1)
    } else {
        let hidden = text.chars().count().saturating_sub(usize::from(room) + 1);
        canvas.text(rest, &text.chars().skip(hidden).collect::<String>(), theme.title)
    };
    let rest = canvas.text(rest, " ", Style::new().reversed());
    canvas.text(rest, outcome, theme.accent);
}
