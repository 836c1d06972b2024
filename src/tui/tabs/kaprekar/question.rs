//! What the tab shows until a start is chosen: the question, and none of the answer.

use ratatui::layout::Rect;

use crate::i18n::t;
use crate::tui::draw::canvas::{Canvas, centred, rows};
use crate::tui::draw::widgets::{Page, big_digits, big_scale};

const WIDTH: u16 = 68;
const UNKNOWN: &str = "???";

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let mut page = Page::new(WIDTH);
    page.plain(&t!(canvas, "question-rule")).gap().text(&t!(canvas, "question-ask"), theme.title);
    let scale = big_scale(UNKNOWN, Rect { height: area.height / 3, ..area });
    let above = (5 * scale).div_ceil(2) + 2;
    let (sign, text) = rows(centred(area, area.width, above + page.height()), above);
    big_digits(canvas, rows(sign, above - 2).0, UNKNOWN, scale, theme.accent);
    page.draw(canvas, centred(text, WIDTH, text.height));
}
