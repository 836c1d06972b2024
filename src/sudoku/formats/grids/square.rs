//! A square of cells as they are written, and the digits that they stand for.

use super::layers;
use crate::sudoku::formats::cells::{Token, commonest};
use crate::sudoku::formats::fault::{Cause, Doubt, Fault};
use crate::sudoku::formats::proposal::{Proposal, Writing};
use crate::sudoku::formats::reading::{Content, Reading};
use crate::sudoku::{Alphabet, ClassicGrid, Digit, MAX_SIDE};

/// A run of cells longer than three rows is a puzzle, perhaps with cells missing.
pub const SHORTEST_RUN: usize = 28;
/// A symbol that comes once or twice is a typing mistake. One that comes this often was written on purpose.
const FEWEST_MEANT: usize = 3;
/// If more than one cell in this many is unreadable, the text is no grid at all, not even a damaged one.
const CELLS_A_SLIP: usize = 8;

pub struct Square {
    /// Row after row, with as many rows as columns.
    pub tokens: Vec<Token>,
    /// The line of each row, or one line for them all.
    pub lines: Vec<usize>,
}

impl Square {
    fn side(&self) -> usize {
        self.tokens.len().isqrt()
    }

    pub fn propose(self, writing: Writing) -> Proposal {
        let (side, alphabet) = (self.side(), self.alphabet());
        if side > MAX_SIDE {
            return Proposal::new(self.lines[0], writing, Err(Cause::Size(side)));
        }
        // A pencil-mark grid has marks in every unsolved cell. One `17` among blanks is a slip of the finger.
        let takes_marks = side == 9 && !self.tokens.iter().any(Token::is_usual_blank);
        let filled = |token: &Token| match token {
            Token::Placed(digit) if digit.index() < side => Some(Content::Placed(*digit)),
            Token::Word(_) if side <= 9 => token.marks().filter(|_| takes_marks).map(Content::Candidates),
            _ => digit(token, alphabet, side).map(Content::Given),
        };
        let cells: Vec<Content> =
            self.tokens.iter().map(|token| filled(token).unwrap_or(Content::Blank)).collect();
        let unfilled = || self.tokens.iter().enumerate().filter(|&(place, _)| cells[place] == Content::Blank);
        let blank = blank_among(unfilled().map(|(_, token)| token).collect());
        let misfits: Vec<(usize, &Token)> = unfilled().filter(|&(_, token)| Some(token) != blank).collect();

        // People do mix zeros, dots and empty fields as blanks. But if the highest digit never appears, the grid may
        // count from 0, and its zeros are then digits.
        let has_highest = cells.contains(&Content::Given(Digit::nth(side - 1)));
        let is_plainest =
            |token: &Token| token.is_plainest_blank() && (has_highest || *token != Token::Figure(0));
        let is_mixture = misfits.iter().all(|&(_, token)| {
            *token == Token::Empty || is_plainest(token) && blank.is_some_and(Token::is_plainest_blank)
        });
        let mut proposal = match misfits.first() {
            Some(&(place, token)) if !is_mixture => {
                let line = *self.lines.get(place / side).unwrap_or(&self.lines[0]);
                Proposal::faulty(Fault { line, cause: Cause::symbol(token, side) }, writing)
            }
            _ => Proposal::new(self.lines[0], writing, Ok(vec![Reading { alphabet, ..Reading::new(cells) }])),
        };
        proposal.raise((!misfits.is_empty()).then_some(Doubt::MixedBlanks));
        let is_layer = match proposal.likeliest() {
            Some(reading) => reading.has_clash() && layers::is_patchwork(&self.tokens),
            None => {
                misfits.len() >= FEWEST_MEANT
                    || blank == Some(&Token::Empty)
                        && misfits.iter().all(|(_, token)| token.marks().is_some())
            }
        };
        proposal.layer = is_layer.then_some(self.tokens);
        proposal
    }

    fn alphabet(&self) -> Alphabet {
        let (tokens, side) = (&self.tokens, self.side());
        let is_figure = |token: &Token| token.number().is_some_and(|n| n > 0) || token.marks().is_some();
        if !tokens.iter().any(is_figure) && tokens.iter().any(|token| token.letter().is_some()) {
            return Alphabet::Letters;
        }
        // In a large grid, 0 is a digit if it is as rare as one and takes the place of the highest.
        let zeros = || tokens.iter().filter(|token| token.number() == Some(0)).count();
        if side > 9
            && (1..=side).contains(&zeros())
            && !tokens.iter().any(|token| token.value() == Some(side))
        {
            Alphabet::Hex
        } else {
            Alphabet::Usual
        }
    }
}

fn digit(token: &Token, alphabet: Alphabet, side: usize) -> Option<Digit> {
    let index = match alphabet {
        Alphabet::Usual => token.value()?.checked_sub(1)?,
        Alphabet::Hex => token.value()?,
        Alphabet::Letters => token.letter()?,
    };
    (index < side).then(|| Digit::nth(index))
}

/// A grid's blank is whichever one symbol it uses beside its digits.
fn blank_among(others: Vec<&Token>) -> Option<&Token> {
    let symbols: Vec<&Token> =
        others.into_iter().filter(|token| token.is_usual_blank() || token.is_symbol()).collect();
    let (token, count) = commonest(&symbols)?;
    (token.is_usual_blank() || count >= FEWEST_MEANT).then_some(token)
}

/// The grids in one word, which may be two in a row. There are none if it is not even nearly a grid.
pub fn of_word(word: &str, line: usize) -> Vec<Proposal> {
    // Nearly every word of a long list is this, and needs none of the questions below.
    if let Some(reading) = ClassicGrid::from_ascii(word.as_bytes()).map(Reading::from)
        && !(word.contains('0') && word.contains('.'))
        && !reading.has_clash()
    {
        return vec![Proposal::new(line, Writing::Run, Ok(vec![reading]))];
    }
    if is_rounded(word) {
        return vec![Proposal::new(line, Writing::Run, Err(Cause::Rounded))];
    }
    if word.len() < 16 || !word.contains(|c: char| c.is_alphanumeric() || c == '.') {
        return Vec::new();
    }
    // Slashes may part the rows.
    let tokens = Token::joined(&word.replace('/', ""));
    if let Some(cells) = candidates(&tokens) {
        // In a Sukaku the candidates are all the clues, and the cells that have only one make no puzzle.
        let mut position = Square { tokens: cells, lines: vec![line] }.propose(Writing::Run);
        position.raise(Doubt::Givens);
        return vec![position];
    }
    let length = if tokens.len() == 2 * 81 { 81 } else { tokens.len().max(1) };
    let is_text = |grid: &Proposal| grid.readings.is_err() && grid.layer.as_deref().is_some_and(is_no_map);
    tokens.chunks(length).filter_map(|cells| of_cells(cells, line)).filter(|grid| !is_text(grid)).collect()
}

/// Any word of 16, 25 or 36 letters is a square. It is a map of regions only if its letters come in patches.
fn is_no_map(tokens: &[Token]) -> bool {
    !layers::is_patchwork(tokens) && !is_nearly_a_grid(tokens)
}

/// Cells that come in one run, so that only their number tells the size. `None` if they are not nearly a grid.
pub fn of_cells(tokens: &[Token], line: usize) -> Option<Proposal> {
    let (found, side) = (tokens.len(), tokens.len().isqrt());
    let expected = expected_length(tokens);
    if side * side == found && ((4..=9).contains(&side) || found == expected) {
        let mut proposal = Square { tokens: tokens.to_vec(), lines: vec![line] }.propose(Writing::Run);
        if side < 9 && !proposal.likeliest().is_some_and(is_well_filled) {
            proposal.raise(Doubt::Size);
        }
        // A small square with digits too large for it is a 9×9 grid that was cut short.
        if side >= 9 || proposal.readings.is_ok() || proposal.layer.is_some() && !is_nearly_a_grid(tokens) {
            return Some(proposal);
        }
    }
    is_nearly_a_grid(tokens).then(|| Proposal::new(line, Writing::Run, Err(Cause::Cells { found, expected })))
}

/// The same, for cells that can only be meant for a grid.
pub fn of_counted_cells(tokens: &[Token], line: usize, expected: usize) -> Proposal {
    let miscount = || Proposal::new(line, Writing::Run, Err(Cause::Cells { found: tokens.len(), expected }));
    of_cells(tokens, line).unwrap_or_else(miscount)
}

/// A run is meant for a 9×9 grid unless it is long and has large digits, or nothing but blanks.
fn expected_length(tokens: &[Token]) -> usize {
    let large = tokens.iter().filter(|token| token.is_large_digit()).count();
    match tokens.len() {
        ..=100 => 81,
        _ if large < FEWEST_MEANT && !tokens.iter().all(Token::is_usual_blank) => 81,
        101..200 => 144,
        _ => 256,
    }
}

/// An id or a timestamp is made of digits too. Unlike a damaged grid, it has neither a grid's length nor its blanks.
fn is_nearly_a_grid(tokens: &[Token]) -> bool {
    let (found, expected) = (tokens.len(), expected_length(tokens));
    let is_cell = |token: &&Token| token.is_cell() || expected > 81 && token.is_large_digit();
    let slips = found - tokens.iter().filter(is_cell).count();
    let blanks = tokens.iter().filter(|token| token.is_usual_blank()).count();
    found >= SHORTEST_RUN
        && slips * CELLS_A_SLIP <= found
        && (found.abs_diff(expected) * CELLS_A_SLIP <= expected || blanks < found && 3 * blanks >= found)
}

/// The first 16 cells of a sparse 9×9 puzzle may well hold no digit above 4, but they are seldom a well filled 4×4.
fn is_well_filled(reading: &Reading) -> bool {
    let (givens, cells) = (reading.given_count(), reading.cells.len());
    givens == 0 || 2 * givens >= cells || 3 * givens >= cells && !reading.has_clash()
}

/// Nine characters for each of 81 cells, in which each candidate stands at its own place: `1...5...9`.
fn candidates(tokens: &[Token]) -> Option<Vec<Token>> {
    let cell = |places: &[Token]| {
        let mut marks = String::new();
        for (digit, token) in (1..).zip(places).filter(|(_, token)| !token.is_usual_blank()) {
            marks.push(char::from(b'0' + digit));
            (*token == Token::Figure(digit)).then_some(())?;
        }
        Some(Token::of_word(&marks))
    };
    Some(tokens).filter(|tokens| tokens.len() == 9 * 81)?.chunks(9).map(cell).collect()
}

/// A spreadsheet turns 81 digits into a number and rounds it: `4.00001E+80`.
fn is_rounded(word: &str) -> bool {
    let exponent = word.rsplit_once('+').filter(|(start, _)| start.ends_with(['E', 'e']));
    exponent.and_then(|(_, power)| power.parse().ok()).is_some_and(|power: u32| (40..=80).contains(&power))
}
