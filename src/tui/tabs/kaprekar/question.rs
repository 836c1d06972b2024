//! What the tab shows until a start is chosen: the question, and none of the answer.

use ratatui::layout::Rect;

use crate::i18n::t;
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::Page;

const WIDTH: u16 = 68;
const UNKNOWN: &str = "???";

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let mut page = Page::new(WIDTH);
    page.plain(&t!(canvas, "question-rule")).gap().text(&t!(canvas, "question-ask"), theme.title);
    page.draw_under(canvas, area, UNKNOWN, theme.accent, area.height / 3);
}
