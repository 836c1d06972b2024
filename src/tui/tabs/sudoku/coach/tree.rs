//! A whole forcing chain as a tree: a branch for each case, and one for each side proof.
//!
//! ```text
//! r1c1 can only be 1, 2 or 3.                  r1c1 can only be 1, 2 or 3.
//! ├─ r1c1 = 1  supposed                        ├─ r1c1 = 1 → r1c5 ≠ 1 →
//! │  r1c5 ≠ 1  sees r1c1                       │  r1c5 = 7 → r5c5 ≠ 7
//! │  r1c5 = 7  its last candidate              ├─ r1c1 = 2 → …
//! │  r5c5 ≠ 7  sees r1c5
//! ├─ r1c1 = 2  supposed
//! ```

use ratatui::text::{Line, Span};

use crate::i18n::words::coach::{self as words, Voice};
use crate::sudoku::Board;
use crate::sudoku::coach::{Assertion, Statement};
use crate::tui::draw::canvas::width;
use crate::tui::draw::theme::Theme;
use crate::tui::draw::widgets::Page;

const ARROW: &str = " → ";

/// From the form that takes the most room to the one that takes the least.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TreeForm {
    /// A line for each claim, with its reason.
    Full,
    /// The same without the side proofs.
    Folded,
    /// The claims of a case run on, with no reasons.
    RunOn,
}

pub struct ChainTree<'a> {
    pub board: &'a Board,
    pub statements: &'a [Statement],
    pub voice: Voice,
    pub theme: &'a Theme,
}

impl ChainTree<'_> {
    /// `None` if it does not fit in so many columns and rows.
    pub fn page(&self, form: TreeForm, columns: u16, rows: u16) -> Option<Page> {
        let mut page = Page::new(columns);
        // With no cases, nothing else would say what is supposed and what comes of it.
        if self.statements.iter().all(|statement| statement.case.is_none()) {
            page.plain(&words::outline(self.voice, self.board, self.statements)).gap();
        }
        let is_shown = |statement: &&Statement| statement.depth == 0 || form == TreeForm::Full;
        let shown: Vec<&Statement> = self.statements.iter().filter(is_shown).collect();
        for run in
            shown.chunk_by(|one, next| one.case == next.case && one.link.is_some() == next.link.is_some())
        {
            let lines = match form {
                _ if run[0].link.is_none() => {
                    page.gap().plain(&words::statement(self.voice, self.board, run[0]));
                    continue;
                }
                _ if run.len() > rows.into() && form != TreeForm::RunOn => return None,
                TreeForm::RunOn => self.run_on(run, columns),
                TreeForm::Full | TreeForm::Folded => run.iter().map(|link| self.with_reason(link)).collect(),
            };
            for line in lines {
                if line.width() > columns.into() {
                    return None;
                }
                page.line(line);
            }
        }
        (page.height() <= rows).then_some(page)
    }

    fn with_reason(&self, statement: &Statement) -> Line<'static> {
        let mut line = Line::from(vec![self.branch(statement), self.label(statement)]);
        if statement.claim().is_some() {
            line.push_span(Span::styled(
                format!("  {}", words::note(self.voice, self.board, statement)),
                self.theme.dim,
            ));
        }
        line
    }

    fn run_on(&self, run: &[&Statement], columns: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        let mut line = Line::from(vec![self.branch(run[0]), self.label(run[0])]);
        for statement in &run[1..] {
            let label = self.label(statement);
            // The label may need an arrow after it as well.
            if line.width() + label.width() + usize::from(width(ARROW) + width(ARROW.trim_end()))
                > columns.into()
            {
                line.push_span(Span::styled(ARROW.trim_end(), self.theme.dim));
                lines.push(std::mem::replace(&mut line, self.branch(statement).into()));
            } else {
                line.push_span(Span::styled(ARROW, self.theme.dim));
            }
            line.push_span(label);
        }
        lines.push(line);
        lines
    }

    /// The lines of the tree at the left of a statement.
    fn branch(&self, statement: &Statement) -> Span<'static> {
        let is_first = statement.link.is_some_and(|link| link.number == 1);
        let is_last_case = statement.case.is_some_and(|case| case.number == case.total);
        let own = match (is_first, is_last_case) {
            (true, false) => "├─ ",
            (false, false) => "│  ",
            (true, true) => "└─ ",
            (false, true) => "   ",
        };
        let levels = statement.depth + usize::from(statement.case.is_some());
        let lines = levels.checked_sub(1).map(|outer| "│  ".repeat(outer) + own);
        Span::styled(lines.unwrap_or_default(), self.theme.dim)
    }

    /// `r1c1 = 1`, or a dead end.
    fn label(&self, statement: &Statement) -> Span<'static> {
        let Assertion::Claim(claim) = &statement.point else {
            return Span::styled(
                format!("✗ {}", words::note(self.voice, self.board, statement)),
                self.theme.bad,
            );
        };
        let (sign, style) = if claim.holds { ('=', self.theme.good) } else { ('≠', self.theme.accent) };
        let (cells, digit) = (self.voice.one_of(claim.cells), self.voice.digit(claim.digit));
        Span::styled(format!("{cells} {sign} {digit}"), style)
    }
}
