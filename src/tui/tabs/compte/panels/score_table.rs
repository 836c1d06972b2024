//! A contest's rounds as a table, with a column for each player, and its result in a sentence.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::compte::{Contest, Match, Player};
use crate::i18n::words::players;
use crate::i18n::{Lang, t};
use crate::text::Joined;
use crate::tui::draw::canvas::{Canvas, row, width};
use crate::tui::draw::theme::Theme;
use crate::tui::screen::context::Context;

/// The columns of a round's number and its target.
const LEAD_WIDTH: u16 = 11;
/// A player's column is wide enough for `848 (10 pts)`, or else holds `848 (10)`.
const WIDE_COLUMN: u16 = 13;
const NARROW_COLUMN: u16 = 9;

/// The result in a sentence, and whether it is good news.
pub fn verdict(contest: &Contest, cx: &Context) -> (String, bool) {
    match contest {
        Contest::Match(game) => match_verdict(game, cx.lang()),
        Contest::Sprint(sprint) => {
            let count = sprint.exact_answers();
            let is_record = sprint.is_record(cx.state().history.totals().best_sprint);
            let record = is_record.then(|| format!(". {}", t!(cx, "sprint-is-record")));
            (t!(cx, "sprint-over", count = count) + &record.unwrap_or_default(), count > 0)
        }
    }
}

fn match_verdict(game: &Match, lang: Lang) -> (String, bool) {
    let (leaders, yours, theirs) = (game.leaders(), game.total(0), game.total(1));
    let names = leaders.iter().map(|&player| players::name(lang, &game.players[player])).joined(", ");
    let points = game.total(leaders[0]);
    match (&game.players[..], &leaders[..]) {
        ([_], _) => (t!(lang, "match-finished", points = yours), true),
        ([Player::You, _], [0]) => (t!(lang, "match-won", yours = yours, theirs = theirs), true),
        ([Player::You, _], [_]) => (t!(lang, "match-lost", yours = yours, theirs = theirs), false),
        ([_, _], [_, _]) => (t!(lang, "match-drawn", yours = yours, theirs = theirs), true),
        (_, [_]) => (t!(lang, "match-winner", name = names, points = points), true),
        _ => (t!(lang, "match-tied", names = names, points = points), true),
    }
}

/// The text cut or filled to exactly this many columns, the last of which is blank.
pub fn padded(text: &str, columns: u16) -> String {
    let mut text = text.to_string();
    if width(&text) >= columns {
        while width(&text) + 2 > columns && text.pop().is_some() {}
        text.push('…');
    }
    let blanks = " ".repeat(columns.saturating_sub(width(&text)).into());
    text + &blanks
}

pub struct ScoreTable<'a> {
    contest: &'a Contest,
    column: u16,
    lang: Lang,
    theme: &'a Theme,
}

impl<'a> ScoreTable<'a> {
    pub fn new(canvas: &Canvas<'a>, contest: &'a Contest, room: u16) -> Self {
        // The last column needs no blank after it.
        let column =
            ((room + 1).saturating_sub(LEAD_WIDTH) / contest.players().len() as u16).min(WIDE_COLUMN + 2);
        Self { contest, column, lang: canvas.lang, theme: canvas.theme }
    }

    pub fn width(&self) -> u16 {
        LEAD_WIDTH + self.column * self.contest.players().len() as u16
    }

    fn line(&self, lead: Span<'static>, cell: impl Fn(usize) -> (String, Style)) -> Line<'static> {
        let cells = (0..self.contest.players().len()).map(cell);
        [lead]
            .into_iter()
            .chain(cells.map(|(text, style)| Span::styled(padded(&text, self.column), style)))
            .collect()
    }

    pub fn header(&self) -> Line<'static> {
        let lead = Span::styled(format!("{:>9}  ", t!(self.lang, "sheet-target")), self.theme.dim);
        self.line(lead, |player| (players::name(self.lang, &self.contest.players()[player]), self.theme.dim))
    }

    pub fn round(&self, index: usize) -> Line<'static> {
        let (played, theme) = (&self.contest.played()[index], self.theme);
        let lead = Span::styled(format!("{:>3} {:>5}  ", index + 1, played.draw.target()), theme.title);
        self.line(lead, |player| {
            let Some(count) = played.count(player) else { return ("–".into(), theme.dim) };
            let (text, is_good) = match self.contest {
                Contest::Match(game) => {
                    let points = game.points(played, player);
                    (self.with_points(count, points), points > 0)
                }
                Contest::Sprint(_) if played.distance(player) == Some(0) => (format!("{count:<3} ✓"), true),
                Contest::Sprint(_) => (format!("{count:<3} ✗"), false),
            };
            if !is_good && played.draw.tiles().contains(&count.into()) {
                // A mere tile that scores nothing is no count.
                return ("–".into(), theme.dim);
            }
            (text, if is_good { theme.good } else { Style::new() })
        })
    }

    fn with_points(&self, count: u32, points: u32) -> String {
        match self.column {
            WIDE_COLUMN.. => format!("{count:<3} ({})", t!(self.lang, "sheet-points", points = points)),
            NARROW_COLUMN.. => format!("{count:<3} ({points})"),
            _ => t!(self.lang, "sheet-points", points = points),
        }
    }

    /// Empty for a sprint.
    pub fn totals(&self) -> Line<'static> {
        let Contest::Match(game) = self.contest else { return Line::default() };
        let lead = Span::styled(format!("{:>9}  ", t!(self.lang, "sheet-total")), self.theme.dim);
        self.line(lead, |player| {
            (t!(self.lang, "sheet-points", points = game.total(player)), self.theme.title)
        })
    }
}

/// Draws as many of the latest rounds as fit, and the totals.
pub fn draw_panel(canvas: &mut Canvas, area: Rect, contest: &Contest) {
    let inner = canvas.panel(area, &t!(canvas, "sheet-title"));
    let (table, count) = (ScoreTable::new(canvas, contest, inner.width), contest.played().len());
    let rounds = count.saturating_sub(inner.height.saturating_sub(2).into())..count;
    let totals = (count > 0).then(|| table.totals());
    let lines = [table.header()].into_iter().chain(rounds.map(|index| table.round(index))).chain(totals);
    for (y, line) in (0..).zip(lines) {
        canvas.line(row(inner, y), &line);
    }
}
