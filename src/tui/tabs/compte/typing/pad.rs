//! Rows of buttons, which let the mouse do what is otherwise typed.

use ratatui::layout::Rect;
use strum::IntoEnumIterator;

use crate::config::keys::Command;
use crate::i18n::t;
use crate::tui::draw::canvas::{Canvas, centred, columns, width};
use crate::tui::screen::Spot;

pub type PadButton = (String, Spot);

/// A button for each digit up to this one, which acts as that digit's key.
pub fn digits(last: usize) -> Vec<PadButton> {
    let button = |command: Command| Some((command.digit()?.to_string(), Spot::Command(command)));
    Command::iter().filter_map(button).take(last + 1).collect()
}

/// Every digit, and a button that erases.
pub fn number(canvas: &Canvas) -> Vec<PadButton> {
    digits(9).into_iter().chain([(t!(canvas, "pad-erase"), Spot::Command(Command::Erase))]).collect()
}

/// In the middle of a row.
pub fn draw(canvas: &mut Canvas, area: Rect, buttons: &[PadButton]) {
    let labels = buttons.iter().map(|(label, _)| format!("[{label}]"));
    let bare: u16 = labels.clone().map(|label| width(&label)).sum();
    let gaps = buttons.len().saturating_sub(1) as u16;
    let gap = (area.width.saturating_sub(bare) / gaps.max(1)).min(2);
    let mut rest = centred(area, bare + gap * gaps, area.height);
    for (label, &(_, spot)) in labels.zip(buttons) {
        let place;
        (place, rest) = columns(rest, width(&label), gap);
        canvas.text(place, &label, canvas.theme.key);
        canvas.clickable(place, spot);
    }
}
