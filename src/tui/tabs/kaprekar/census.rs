//! The Census view: where all starts end, and in how many steps.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::big_chain::BigChain;
use super::histogram::draw_histogram;
use super::study_view::StudyPicture;
use crate::config::keys::Command;
use crate::i18n::words::kaprekar as say;
use crate::i18n::{msg, t};
use crate::job::Progress;
use crate::kaprekar::{Basin, Census, Number, Size, Study};
use crate::tui::draw::canvas::{Canvas, after, below, columns, row, rows, width};
use crate::tui::draw::widgets::{Chosen, Page, Selection};
use crate::tui::screen::context::Context;
use crate::tui::screen::{ARROWS, Input, Spot, Tip, tip};

/// From this height there is room for a line of large digits.
const TALL: u16 = 40;

#[derive(Default)]
pub struct CensusView {
    /// A line of the list of destinations. The histogram is of that line's starts.
    selection: Selection,
    /// The bar of the histogram whose figures are written below it.
    steps: usize,
}

/// The lines of the list: one for each destination and, if there are several besides zero, a first one for all
/// starts together.
fn lines(census: &Census) -> usize {
    census.basins.len() + usize::from(census.basins.len() > 2)
}

fn basin_on(census: &Census, line: usize) -> Option<&Basin> {
    let place = line.checked_sub(lines(census) - census.basins.len())?;
    Some(&census.basins[*census.by_share.get(place)?])
}

impl CensusView {
    fn histogram<'a>(&self, census: &'a Census) -> &'a [u128] {
        basin_on(census, self.selection.index).map_or(&census.steps, |basin| &basin.steps)
    }

    fn draw_destinations(&mut self, canvas: &mut Canvas, area: Rect, census: &Census, cx: &Context) {
        let theme = canvas.theme;
        let room = usize::from(area.width) - 4;
        // Counts too long for the line are written below the list.
        let counts =
            Some(usize::from(width(&cx.lang().count(census.starts))) + 2).filter(|&counts| counts < room / 3);
        let longest = census.basins.iter().map(|basin| basin.members.len()).max().unwrap_or(1);
        let free = room - counts.unwrap_or(0) - 10;
        let names = (longest * (census.size.digits + 3)).max(18).min(free - free / 3);
        // The bars are drawn outside the list, where the reverse video of its selected line cannot invert them.
        let (list, bars) = columns(area, (names + counts.unwrap_or(0) + 14) as u16, 2);
        let in_sight = self.selection.draw(canvas, list, lines(census), |line| {
            let (name, starts, style) = match basin_on(census, line) {
                Some(basin) => (say::chain(&basin.members, names - 2) + " ↺", basin.starts, theme.good),
                None => (t!(cx, "census-all"), census.starts, theme.title),
            };
            let count =
                counts.map(|counts| format!("{:>counts$}", cx.lang().count(starts))).unwrap_or_default();
            let figures = format!("{count}{:>10}", say::share(cx.lang(), starts, census.starts));
            Line::from(vec![Span::styled(format!("{name:<names$}"), style), figures.into()])
        });
        for (y, line) in (0..).zip(in_sight) {
            let starts = basin_on(census, line).map_or(census.starts, |basin| basin.starts);
            let share = starts as f64 / census.starts as f64;
            let eighths = (share * f64::from(bars.width * 8)).ceil() as usize;
            let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
            canvas.text(
                row(bars, y),
                &bar,
                if line == self.selection.index { theme.accent } else { theme.dim },
            );
            canvas.clickable(row(bars, y), Spot::Item(line));
        }
    }

    /// On a tall screen, the selected destination in large digits. Returns the room that is left below.
    fn draw_headline(&self, canvas: &mut Canvas, area: Rect, census: &Census) -> Rect {
        let basin = basin_on(census, self.selection.index).unwrap_or(&census.basins[census.by_share[0]]);
        if area.height < TALL || census.size.base.get() > 10 || canvas.is_ascii() {
            return area;
        }

        let (headline, rest) = rows(area, area.height / 4);
        let chain = BigChain { numbers: &basin.members, tail: 0 };
        let scale = chain.scale(canvas, headline);
        if scale > 0 {
            chain.draw(canvas, headline, scale);
        }
        rest
    }

    fn draw_steps(&self, canvas: &mut Canvas, area: Rect, census: &Census, cx: &Context) {
        let counts = self.histogram(census);
        let (count, all) = (counts[self.steps], counts.iter().sum());
        let mut reading = Page::new(area.width);
        let (steps, written, share) = (self.steps, cx.lang().count(count), say::share(cx.lang(), count, all));
        let all = cx.lang().count(all);
        reading.plain(&t!(cx, "census-bar", steps = steps, count = written, all = all, share = share));
        let (title, rest) = rows(area, 1);
        canvas.text(title, &t!(cx, "census-histogram"), canvas.theme.title);
        let (bars, foot) = rows(rest, rest.height.saturating_sub(reading.height()));
        draw_histogram(canvas, bars, counts, self.steps);
        reading.draw(canvas, foot);
    }
}

impl StudyPicture<Census> for CensusView {
    const STUDY: Study = Study::Census;

    fn study(size: &Size, progress: &Progress) -> Option<Census> {
        Census::new(*size, progress)
    }

    fn place_cursor(&mut self, census: &Census, cx: &Context) {
        self.selection = Selection::default();
        self.steps = cx.state().kaprekar.orbit.tail().len().min(self.histogram(census).len() - 1);
    }

    fn handle(&mut self, input: &Input, census: &Census) -> Option<Number> {
        let mut chosen = None;
        match *input {
            Input::Command(Command::Left) => self.steps = self.steps.saturating_sub(1),
            Input::Command(Command::Right) => self.steps += 1,
            Input::Click(Spot::Choice(steps)) => self.steps = steps,
            Input::Click(Spot::Item(item)) if item >= lines(census) => {
                chosen = census.slowest.get(item - lines(census))
            }
            _ if self.selection.handle(input, lines(census)) == Chosen::Confirmed => {
                let member = basin_on(census, self.selection.index).map(|basin| &basin.members[0]);
                chosen = member.or(census.slowest.first());
            }
            _ => {}
        }
        self.steps = self.steps.min(self.histogram(census).len() - 1);
        chosen.cloned()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, census: &Census, cx: &Context) {
        let area = self.draw_headline(canvas, area, census);
        let mut conclusion = Page::new(area.width);
        conclusion.text(&say::conclusion(canvas.lang, census), canvas.theme.title).draw(canvas, area);
        let area = below(area, conclusion.height() + 1);
        let (list, rest) = rows(area, (area.height / 3).min(lines(census).try_into().unwrap_or(u16::MAX)));
        self.draw_destinations(canvas, list, census, cx);
        let rest = below(draw_slowest(canvas, below(rest, 1), census), 1);
        self.draw_steps(canvas, rest, census, cx);
    }

    fn tips(&self) -> Vec<Tip> {
        vec![
            tip(Command::Working, msg!("tip-proof")),
            Tip(ARROWS, msg!("tip-read")),
            tip(Command::Confirm, msg!("tip-trace")),
        ]
    }
}

/// Returns the room that is left below.
fn draw_slowest(canvas: &mut Canvas, area: Rect, census: &Census) -> Rect {
    let mut page = Page::new(area.width);
    let text = say::slowest(canvas.lang, census);
    page.plain(&text).draw(canvas, area);
    let step = census.size.digits.min(usize::from(area.width) - 2) as u16 + 1;
    let is_beside = width(&text) + step <= area.width;
    let (line, indent) = if is_beside { (0, width(&text) + 1) } else { (page.height(), 0) };
    let free = after(row(area, line), indent);
    for (slot, start) in (0..(free.width + 1) / step).zip(&census.slowest) {
        let place = Rect { width: step - 1, ..after(free, slot * step) };
        canvas.text(place, &say::short(start, place.width.into()), canvas.theme.accent);
        canvas.clickable(place, Spot::Item(lines(census) + usize::from(slot)));
    }
    below(area, line + 1)
}
