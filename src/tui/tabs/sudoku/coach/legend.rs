//! Says what each colour and sign on the grid means, for those in use.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::figure::Ink;
use crate::i18n::{Message, msg, t};
use crate::sudoku::coach::{Pattern, Reason, Step};
use crate::sudoku::display::{Annotations, Role};
use crate::sudoku::{Alphabet, Board, Cells};
use crate::tui::draw::canvas::{Canvas, width};
use crate::tui::draw::widgets::Page;
use crate::tui::tabs::sudoku::grid::{area_shade, link_sign, region_label};

/// The digit to place, those ruled out, those that rule them out, and the region's number.
const ENTRIES_FOR_A_SINGLE: usize = 4;

/// What the two colours of candidates stand for: that of `Role::Holds`, then that of `Role::Fails`.
fn colours(step: &Step, is_link_lit: bool) -> (Message, Message) {
    match &step.reason {
        _ if is_link_lit => (msg!("legend-true"), msg!("legend-false")),
        // The conclusion is in sight here, and may be the opposite of what the chain supposes.
        Reason::Chain(_) | Reason::Loop(_) => (msg!("legend-supposed-true"), msg!("legend-supposed-false")),
        Reason::Forcing { .. } => (msg!("legend-cases"), msg!("legend-false")),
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

/// Each set's colour, with its letter if it has one. A set that has neither is left out.
fn set_samples(shown: &Annotations, have_letters: bool, canvas: &Canvas) -> Vec<Span<'static>> {
    let sample = |(index, letter): (usize, char)| {
        let shade = canvas.theme.set_shade(index);
        let sign = if have_letters { letter } else { ' ' };
        (have_letters || shade.bg.is_some())
            .then(|| Span::styled(format!("{sign} "), canvas.theme.warning.patch(shade)))
    };
    (0..shown.sets.len()).zip('A'..).filter_map(sample).collect()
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
        let sets_have_letters = shown.lettered.len() == shown.sets.len()
            && shown.sets.iter().zip(&shown.lettered).all(|(set, &lettered)| set.within(lettered));
        // In text, a cell's letter takes the place of its symbol.
        let lettered: Cells = shown.lettered.iter().copied().collect();
        let with_symbol = if canvas.shows_pictures() { shown.pattern } else { shown.pattern - lettered };
        let is_shaded = !shown.area.within(shown.sets.iter().copied().collect());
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
                sign(!with_symbol.is_empty(), pattern),
                if is_on_digits { theme.holds } else { theme.warning },
                match (is_link_lit, is_chain) {
                    (true, _) => msg!("legend-here"),
                    (false, true) => msg!("legend-ends"),
                    (false, false) => msg!("legend-pattern"),
                },
            ),
            (sign(!shown.lettered.is_empty() && !sets_have_letters, "A"), theme.warning, letters),
            (sign(has_link(true), &format!("{strong}{strong}")), theme.good, msg!("legend-strong")),
            (sign(has_link(false), &format!("{weak}{weak}")), theme.accent, msg!("legend-weak")),
            (
                sign(!shown.earlier_links.is_empty(), &format!("{strong}{weak}")),
                theme.dim,
                msg!("legend-earlier-links"),
            ),
            (sign(is_shaded && shade != Style::new(), "  "), shade, msg!("legend-area")),
        ];
        let mut line = Line::default();
        // A single is a beginner's first hint, and its lines and shading speak for themselves.
        let is_single =
            matches!(step.reason, Reason::LastCell(_) | Reason::HiddenSingle(_) | Reason::NakedSingle);
        let wanted = if is_single { ENTRIES_FOR_A_SINGLE } else { entries.len() };
        let in_use = entries.into_iter().take(wanted);
        let in_use =
            in_use.filter_map(|(sign, style, label)| Some((Line::from(Span::styled(sign?, style)), label)));
        let sets = Line::from_iter(set_samples(shown, sets_have_letters, canvas));
        for (sign, label) in in_use.chain((sets.width() > 0).then_some((sets, msg!("legend-sets")))) {
            let label = format!(" {}  ", t!(canvas, label));
            if line.width() > 0 && (line.width() + sign.width()) as u16 + width(label.trim_end()) > page.width
            {
                page.line(std::mem::take(&mut line));
            }
            line.extend(sign.spans.into_iter().chain([Span::styled(label, theme.dim)]));
        }
        if line.width() > 0 {
            page.line(line);
        }
    }
}
