//! Says what each colour and sign on the grid means, for those in use.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::figure::Ink;
use crate::i18n::{Message, msg, t};
use crate::sudoku::coach::{Pattern, Reason, Step};
use crate::sudoku::display::{Annotations, Role};
use crate::sudoku::{Alphabet, Board};
use crate::tui::draw::canvas::{Canvas, width};
use crate::tui::draw::widgets::Page;
use crate::tui::tabs::sudoku::grid::{area_shade, link_sign, region_label};

/// The digit to place, those ruled out, those that rule them out, and the region's number.
const ENTRIES_FOR_A_SINGLE: usize = 4;

/// What the two colours of candidates stand for: that of `Role::Holds`, then that of `Role::Fails`.
fn colours(step: &Step, is_link_lit: bool) -> (Message, Message) {
    match &step.reason {
        Reason::Forcing { .. } if !is_link_lit => (msg!("legend-cases"), msg!("legend-false")),
        Reason::Chain(_) | Reason::Loop(_) | Reason::Forcing { .. } | Reason::Contradiction(_) => {
            (msg!("legend-true"), msg!("legend-false"))
        }
        Reason::Pattern(
            Pattern::RemotePair { .. } | Pattern::Colouring { .. } | Pattern::MultiColouring { .. },
        ) => (msg!("legend-one-colour"), msg!("legend-other-colour")),
        Reason::Pattern(Pattern::Fish { .. }) => (msg!("legend-key"), msg!("legend-fin")),
        Reason::HiddenSingle(_) | Reason::NakedSingle => (msg!("legend-blocker"), msg!("legend-support")),
        _ => (msg!("legend-key"), msg!("legend-support")),
    }
}

/// What stands in the legend for the things that the picture and the text grid draw differently.
struct Signs {
    strong: char,
    weak: char,
    pattern: &'static str,
    around_placed: [char; 2],
    shade: Style,
}

impl Signs {
    fn of(board: &Board, canvas: &Canvas) -> Self {
        if canvas.shows_pictures() {
            let shade = canvas.style_of(Ink::AreaWash);
            return Self { strong: '━', weak: '╍', pattern: "□", around_placed: [' '; 2], shade };
        }
        let [strong, weak] = [true, false].map(|is_strong| link_sign(is_strong, canvas));
        Self {
            strong,
            weak,
            pattern: "◆",
            around_placed: ['▸', '◂'],
            shade: area_shade(board.shape(), canvas.theme),
        }
    }
}

pub struct StepLegend<'a> {
    pub board: &'a Board,
    pub step: &'a Step,
    pub shown: &'a Annotations,
    pub alphabet: Alphabet,
    /// Whether the grid shows one link of a chain, and not the whole step.
    pub is_link_lit: bool,
}

impl StepLegend<'_> {
    /// Entries share a line where they fit.
    pub fn write(&self, page: &mut Page, canvas: &Canvas) {
        let Self { board, step, shown, alphabet, is_link_lit } = *self;
        let theme = canvas.theme;
        // Of two roles for one candidate, the later is the one drawn.
        let is_drawn =
            |index: usize| shown.marks[index + 1..].iter().all(|later| later.0 != shown.marks[index].0);
        let sample = |role: Role| {
            let index =
                (0..shown.marks.len()).rfind(|&index| shown.marks[index].1 == role && is_drawn(index))?;
            Some(alphabet.symbol(shown.marks[index].0.digit).to_string())
        };
        let sign = |is_used: bool, sign: &str| is_used.then(|| sign.to_owned());
        let has_link = |is_strong| shown.links.iter().any(|link| link.is_strong == is_strong);
        let is_on_digits = shown.pattern.into_iter().all(|cell| board.digits()[cell].is_some());
        let (holds, fails) = colours(step, is_link_lit);
        let is_chain = matches!(step.reason, Reason::Chain(_) | Reason::Loop(_));
        let letters = if is_chain { msg!("legend-order") } else { msg!("legend-letter") };
        let Signs { strong, weak, pattern, around_placed: [before, after], shade } = Signs::of(board, canvas);
        let entries: [(Option<String>, Style, Message); 14] = [
            (
                sample(Role::Placed).map(|digit| format!("{before}{digit}{after}")),
                theme.placed,
                msg!("legend-placed"),
            ),
            (sample(Role::Removed), theme.removed.crossed_out(), msg!("legend-removed")),
            (sample(Role::Holds), theme.holds, holds),
            (shown.named_regions.first().copied().map(region_label), theme.selected, msg!("legend-region")),
            (sample(Role::Fails), theme.fails, fails),
            (sample(Role::Struck), theme.fails.crossed_out(), msg!("legend-false")),
            (sample(Role::HeldEarlier), theme.good, msg!("legend-true-earlier")),
            (sample(Role::StruckEarlier), theme.dim.crossed_out(), msg!("legend-false-earlier")),
            (
                sign(!shown.pattern.is_empty(), pattern),
                if is_on_digits { theme.holds } else { theme.warning },
                if is_link_lit { msg!("legend-here") } else { msg!("legend-pattern") },
            ),
            (sign(!shown.lettered.is_empty(), "A"), theme.warning, letters),
            (sign(has_link(true), &format!("{strong}{strong}")), theme.good, msg!("legend-strong")),
            (sign(has_link(false), &format!("{weak}{weak}")), theme.accent, msg!("legend-weak")),
            (
                sign(!shown.earlier_links.is_empty(), &format!("{strong}{weak}")),
                theme.dim,
                msg!("legend-earlier-links"),
            ),
            (sign(!shown.area.is_empty() && shade != Style::new(), "  "), shade, msg!("legend-area")),
        ];
        let mut line = Line::default();
        // A single is a beginner's first hint, and its lines and shading speak for themselves.
        let is_single =
            matches!(step.reason, Reason::LastCell(_) | Reason::HiddenSingle(_) | Reason::NakedSingle);
        let wanted = if is_single { ENTRIES_FOR_A_SINGLE } else { entries.len() };
        for (sign, style, label) in entries.into_iter().take(wanted) {
            let Some(sign) = sign else { continue };
            let label = format!(" {}  ", t!(canvas, label));
            if line.width() > 0 && line.width() as u16 + width(&sign) + width(label.trim_end()) > page.width {
                page.line(std::mem::take(&mut line));
            }
            line.extend([Span::styled(sign, style), Span::styled(label, theme.dim)]);
        }
        if line.width() > 0 {
            page.line(line);
        }
    }
}
