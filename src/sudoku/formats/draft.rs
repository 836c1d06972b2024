//! A square of cells, understood in its alphabet but not yet given its rules.

use super::cells::Token;
use super::fault::Cause;
use super::record::{Content, Record};
use crate::sudoku::{Alphabet, Digit, MAX_SIDE, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub side: usize,
    pub alphabet: Alphabet,
    pub cells: Vec<Content>,
}

impl Draft {
    /// There are `side` × `side` tokens. A fault comes with the place of the token at fault.
    pub fn of(tokens: &[Token], side: usize) -> Result<Self, (usize, Cause)> {
        if side > MAX_SIDE {
            return Err((0, Cause::Size(side)));
        }
        let alphabet = alphabet_of(tokens, side);
        // A pencil-mark grid has marks in every unsolved cell. One `17` among blanks is a slip of the finger.
        let takes_marks =
            side == 9 && !tokens.iter().any(|token| token.is_blank() || *token == Token::Figure(0));
        let content = |(place, token): (usize, &Token)| {
            let marks = || token.marks().filter(|_| takes_marks).map(Content::Candidates);
            let content = content_of(token, side, alphabet).or_else(marks);
            content.ok_or_else(|| (place, Cause::Symbol { symbol: token.to_string().into(), side }))
        };
        Ok(Self { side, alphabet, cells: tokens.iter().enumerate().map(content).collect::<Result<_, _>>()? })
    }

    /// For cells that come in one run, so that only their number tells the size. Where the digits do not bear that
    /// size out, the run is a 9×9 grid that has lost or gained cells.
    pub fn of_run(tokens: &[Token]) -> Result<Self, Cause> {
        let (found, side) = (tokens.len(), tokens.len().isqrt());
        let is_large = |token: &&Token| {
            (token.is_large_digit() && !token.is_cell()) || token.number().is_some_and(|number| number > 9)
        };
        // One or two could be slips in a 9×9 grid.
        let has_large_digits = found > 100 && tokens.iter().filter(is_large).count() > 2;
        let is_blank = tokens.iter().all(|token| token.is_blank() || *token == Token::Figure(0));
        let sizes: &[usize] = if has_large_digits { &[144, 256] } else { &[81] };
        let expected = sizes.iter().copied().min_by_key(|size| size.abs_diff(found)).unwrap_or(found);
        let miscount = Cause::Cells { found, expected };
        match side {
            _ if side * side != found => Err(miscount),
            4..9 => Self::of(tokens, side).map_err(|_| miscount),
            _ if side == 9 || side > 9 && (has_large_digits || is_blank) => {
                Self::of(tokens, side).map_err(|(_, cause)| cause)
            }
            _ => Err(miscount),
        }
    }

    /// With the usual boxes, if its side has any.
    pub fn record(self) -> Result<Record, Cause> {
        let side = self.side;
        Record::new(Rules::of_side(side), self.alphabet, self.cells).map_err(|_| Cause::Size(side))
    }
}

fn alphabet_of(tokens: &[Token], side: usize) -> Alphabet {
    let has_figures =
        tokens.iter().any(|token| token.number().is_some_and(|number| number > 0) || token.marks().is_some());
    if !has_figures && tokens.iter().any(|token| token.letter().is_some_and(|at| at != 4)) {
        return Alphabet::Letters;
    }
    // In a large grid, 0 is a digit if it is as rare as one and takes the place of the highest.
    let zeros = tokens.iter().filter(|token| token.number() == Some(0)).count();
    let is_highest = |token: &Token| token.value() == Some(side);
    if side > 9 && (1..=side).contains(&zeros) && !tokens.iter().any(is_highest) {
        Alphabet::Hex
    } else {
        Alphabet::Usual
    }
}

fn content_of(token: &Token, side: usize, alphabet: Alphabet) -> Option<Content> {
    let index = match (token, alphabet) {
        (Token::Placed(digit), Alphabet::Usual) => {
            return (digit.index() < side).then_some(Content::Placed(*digit));
        }
        (Token::Word(_), _) if side <= 9 => return None,
        _ if token.is_blank() => return Some(Content::Blank),
        (Token::Letter('e'), Alphabet::Usual) if side <= 9 => return Some(Content::Blank),
        (_, Alphabet::Hex) => token.value()?,
        _ if token.number() == Some(0) => return Some(Content::Blank),
        (_, Alphabet::Usual) => token.value()? - 1,
        (_, Alphabet::Letters) => token.letter()?,
    };
    (index < side).then(|| Content::Given(Digit::nth(index)))
}
