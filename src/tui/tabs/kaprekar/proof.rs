//! The proof, uncovered a line at a time: the algebra of one step, then the few cases that it leaves.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::config::keys::Command;
use crate::i18n::words::kaprekar_proof as say;
use crate::i18n::{Lang, msg, t};
use crate::kaprekar::Proof;
use crate::tui::draw::canvas::{Canvas, centred, rows, width};
use crate::tui::draw::widgets::{Page, Selection, big_digits, big_height, big_scale};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, UP_DOWN, tip};

/// From this height there is room to write the current line large.
const TALL: u16 = 30;
const LARGEST_SCALE: u16 = 3;
const TEXT_WIDTH: u16 = 76;
const POINTER_WIDTH: u16 = 2;

struct ProofLine {
    text: String,
    /// Its mathematics alone, in one or two rows, for large type.
    headline: Vec<String>,
}

struct ProofPopup {
    proof: Proof,
    lines: Vec<ProofLine>,
    /// The last line that is uncovered.
    current: Selection,
}

pub fn open(cx: &mut Context) {
    match Proof::new(cx.state().kaprekar.size()) {
        Some(proof) => {
            cx.open(ProofPopup { lines: lines(&proof, cx.lang()), proof, current: Selection::default() })
        }
        None => cx.warn(t!(cx, "proof-limit")),
    }
}

fn lines(proof: &Proof, lang: Lang) -> Vec<ProofLine> {
    let line = |text: String, headline: &[&str]| ProofLine {
        text,
        headline: headline.iter().map(|&row| row.into()).collect(),
    };
    let [largest, smallest, difference] = say::formulas(proof);
    let factored = format!("= {}", say::factored(proof));

    let mut lines = vec![
        line(say::naming(lang, proof), &[&say::order(proof)]),
        line(format!("    {largest}"), &[&largest]),
        line(format!("    {smallest}"), &[&largest, &smallest]),
        line(format!("    {difference}"), &["K(D) = G − P", &factored]),
        ProofLine { text: say::cases_left(lang, proof), headline: say::bounds(proof) },
    ];
    for case in &proof.cases {
        let sum = say::case_sum(proof, case);
        let room = TEXT_WIDTH.saturating_sub(width(&sum) + POINTER_WIDTH + 4);
        let text = format!("    {sum}{}", say::case_sequel(case, room.into()));
        lines.push(line(text, &[&sum, &say::case_end(case)]));
    }
    lines.push(ProofLine { text: say::conclusion(lang, proof), headline: say::destinations(proof) });
    lines
}

impl ProofPopup {
    fn is_finished(&self) -> bool {
        self.current.index + 1 == self.lines.len()
    }

    fn draw_headline(&self, canvas: &mut Canvas, area: Rect) {
        let headline = &self.lines[self.current.index].headline;
        let room = Rect { height: (area.height / headline.len() as u16).saturating_sub(1), ..area };
        let scale = headline.iter().map(|text| big_scale(text, room)).fold(LARGEST_SCALE, u16::min);
        let pitch = big_height(scale) + 2;
        let style = if self.is_finished() { canvas.theme.good } else { canvas.theme.accent };

        let mut rest = centred(area, area.width, pitch * headline.len() as u16);
        for text in headline {
            let place;
            (place, rest) = rows(rest, pitch);
            big_digits(canvas, place, text, scale, style);
        }
    }

    fn uncovered(&self, canvas: &Canvas) -> Page {
        let mut page = Page::new(TEXT_WIDTH);
        for (index, line) in self.lines[..=self.current.index].iter().enumerate() {
            let (pointer, style) = match index == self.current.index {
                true if self.is_finished() => ("▸", canvas.theme.good),
                true => ("▸", canvas.theme.accent),
                false => ("", Style::new()),
            };
            page.entry(Span::styled(pointer, style), POINTER_WIDTH, Span::styled(line.text.as_str(), style));
        }
        page
    }
}

impl Screen for ProofPopup {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let input = match input {
            Input::Command(Command::Close | Command::Working) => return cx.close(),
            Input::Command(Command::Confirm) if self.is_finished() => return cx.close(),
            // A presenter's remote control sends the keys that turn pages.
            Input::Command(Command::Confirm | Command::Select | Command::Right | Command::PageDown) => {
                Input::Command(Command::Down)
            }
            Input::Command(Command::Left | Command::PageUp) => Input::Command(Command::Up),
            other => other,
        };
        self.current.handle(&input, self.lines.len());
    }

    fn refresh(&mut self, cx: &mut Context) {
        // A quiz can be started from elsewhere, and this would give its answers away.
        if cx.state().kaprekar.quiz.is_some() {
            cx.close();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let size = self.proof.size;
        let inner = canvas.popup(area, area.width, area.height, &t!(cx, "proof-title", digits = size.digits));
        let is_large = inner.height >= TALL && size.base.get() <= 10 && !canvas.is_ascii();
        let (headline, rest) = rows(inner, if is_large { inner.height / 2 } else { 0 });
        if is_large {
            self.draw_headline(canvas, headline);
        }
        self.uncovered(canvas).draw_end(canvas, centred(rest, TEXT_WIDTH, rest.height));
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        let onwards =
            [tip(Command::Select, msg!("tip-next-line")), tip(Command::Last, msg!("tip-whole-proof"))];
        let always = [Tip(UP_DOWN, msg!("tip-line")), tip(Command::Close, msg!("tip-close"))];
        onwards.into_iter().filter(|_| !self.is_finished()).chain(always).collect()
    }
}
