//! What a hint and a walkthrough add to a step: how far the next digit is, and which candidates matter.

use super::viewer::StepViewer;
use crate::i18n::t;
use crate::sudoku::coach::{Focus, Grounds};
use crate::sudoku::display::Annotations;
use crate::sudoku::{Cell, Digits, PerCell};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::Page;

/// Says how many steps come before the next digit, if any do. The one in hand is among them.
pub fn write_steps_left(page: &mut Page, canvas: &Canvas, steps_left: Option<usize>) {
    if let Some(steps @ 1..) = steps_left {
        page.text(&t!(canvas, "plan-steps-left", steps = steps), canvas.theme.dim);
    }
}

/// The whole step, with only the candidates that its argument looks at.
pub fn whole(viewer: &StepViewer) -> Annotations {
    let grounds = Grounds::of(&viewer.step, viewer.board.shape());
    only(viewer, viewer.annotations(), &|cell| grounds.digits_of(cell))
}

/// Where to look, with the candidates that it takes to find the step there. Its grounds alone would give it away.
pub fn focus(viewer: &StepViewer) -> Annotations {
    let (shape, shown) = (viewer.board.shape(), viewer.focus());
    let (area, grounds) = (shown.area, Grounds::of(&viewer.step, shape));
    let blanks_outside = viewer.board.digits().blanks().filter(|&cell| !area.contains(cell)).collect();
    match Focus::of(&viewer.step, shape) {
        Focus::Digit(digit) => only(viewer, shown, &|_| digit.into()),
        _ if grounds.cells().meets(blanks_outside) => shown,
        _ => only(viewer, shown, &|cell| if area.contains(cell) { shape.digits() } else { Digits::NONE }),
    }
}

fn only(viewer: &StepViewer, shown: Annotations, digits_of: &dyn Fn(Cell) -> Digits) -> Annotations {
    let mut digits = PerCell::filled(Digits::NONE);
    viewer.board.digits().blanks().for_each(|cell| digits[cell] = digits_of(cell));
    Annotations { that_matter: Some(digits), ..shown }
}
