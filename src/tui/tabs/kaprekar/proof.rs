//! The proof: the algebra of one step, then the few cases that it leaves.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::config::keys::Command;
use crate::i18n::words::kaprekar_proof as say;
use crate::i18n::{msg, t};
use crate::kaprekar::Proof;
use crate::tui::draw::canvas::{Canvas, centred, rows, width};
use crate::tui::draw::widgets::{Page, Selection, big_digits, big_scale};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, UP_DOWN, tip};

/// From this height there is room to write the selected case in large digits.
const TALL: u16 = 36;
const TEXT_WIDTH: u16 = 76;

struct ProofPopup {
    proof: Proof,
    selection: Selection,
}

pub fn open(cx: &mut Context) {
    match Proof::new(cx.state().kaprekar.size()) {
        Some(proof) => cx.open(ProofPopup { proof, selection: Selection::default() }),
        None => cx.warn(t!(cx, "proof-limit")),
    }
}

impl Screen for ProofPopup {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(Command::Close | Command::Working | Command::Confirm) => cx.close(),
            _ => drop(self.selection.handle(&input, self.proof.cases.len())),
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        // A quiz can be started from elsewhere, and this would give its answers away.
        if cx.state().kaprekar.quiz.is_some() {
            cx.close();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (theme, lang, proof) = (canvas.theme, cx.lang(), &self.proof);
        let inner =
            canvas.popup(area, area.width, area.height, &t!(cx, "proof-title", digits = proof.size.digits));
        let is_large = inner.height >= TALL && proof.size.base.get() <= 10;
        let (headline, rest) = rows(inner, if is_large { inner.height / 3 } else { 0 });
        if is_large {
            let sum = say::case_sum(proof, &proof.cases[self.selection.index]);
            let scale = big_scale(&sum, Rect { height: headline.height - 3, ..headline });
            big_digits(canvas, headline, &sum, scale, theme.accent);
        }
        let (mut algebra, mut conclusion) = (Page::new(TEXT_WIDTH), Page::new(TEXT_WIDTH));
        algebra.plain(&say::naming(lang, proof));
        for formula in say::formulas(proof) {
            algebra.text(&format!("    {formula}"), theme.accent);
        }
        algebra.plain(&say::cases_left(lang, proof)).gap();
        conclusion.line("").text(&say::conclusion(lang, proof), theme.title);
        let needed = algebra.height() + proof.cases.len() as u16 + conclusion.height();
        let (top, rest) = rows(centred(rest, TEXT_WIDTH, needed), algebra.height());
        let (list, foot) = rows(rest, rest.height.saturating_sub(conclusion.height()));
        algebra.draw(canvas, top);
        conclusion.draw(canvas, foot);
        self.selection.draw(canvas, list, proof.cases.len(), |index| {
            let sum = say::case_sum(proof, &proof.cases[index]);
            let room = list.width.saturating_sub(width(&sum) + 4);
            Line::from(vec![
                sum.into(),
                Span::styled(say::case_sequel(&proof.cases[index], room.into()), theme.accent),
            ])
        });
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![Tip(UP_DOWN, msg!("tip-line")), tip(Command::Close, msg!("tip-close"))]
    }
}
