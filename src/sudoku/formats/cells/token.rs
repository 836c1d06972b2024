//! A cell as it is written. What it means can depend on the grid: `12` is a digit in a 16×16 grid and two pencil
//! marks in a 9×9 one, and `0` is a blank or the first of the digits 0 to F.

use std::fmt;

use crate::sudoku::{ClassicGrid, Digit, Digits};

/// How programs write a missing value.
const NULLS: [&str; 8] = ["none", "null", "nil", "nan", "na", "n/a", "-1", "undefined"];
/// A message quotes no more of a word than this.
const LONGEST_QUOTED: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    /// Nothing between two separators.
    Empty,
    /// One of the usual blanks, with the character that stands for it.
    Blank(char),
    /// From 0 to 9.
    Figure(u8),
    /// From `a` to `p`, in either case.
    Letter(char),
    /// A player's digit: HoDoKu's `+5`, or SudoCue's `u5`.
    Placed(Digit),
    /// Anything else: a number, pencil marks, a label or a slip.
    Word(Box<str>),
}

impl Token {
    pub fn of(character: char) -> Self {
        match character {
            '0'..='9' => Self::Figure(character as u8 - b'0'),
            // Full-width digits come from East Asian keyboards.
            '０'..='９' => Self::Figure((character as u32 - '０' as u32) as u8),
            '–' | '—' | '−' => Self::Blank('-'),
            'x' | 'X' => Self::Blank('x'),
            '.' | '_' | '-' | '*' | '?' | '·' | '•' | '□' | '#' => Self::Blank(character),
            'a'..='p' | 'A'..='P' => Self::Letter(character),
            _ => Self::Word(character.to_string().into()),
        }
    }

    pub fn of_word(word: &str) -> Self {
        let word = word.trim().trim_matches('"').trim();
        // A data frame with missing values writes whole numbers as `5.0`.
        let is_number =
            |text: &&str| (1..=2).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_digit());
        let whole = [".0", ".00", ",0", ",00", "E+00"].iter().find_map(|zeros| word.strip_suffix(zeros));
        let word = whole.filter(is_number).unwrap_or(word);
        let mut characters = word.chars();
        match (characters.next(), characters.next(), characters.next()) {
            (None, ..) => Self::Empty,
            (Some(only), None, _) => Self::of(only),
            (Some('+' | 'u'), Some(digit @ '1'..='9'), None) => {
                Self::Placed(Digit::nth(digit as usize - '1' as usize))
            }
            _ if NULLS.iter().any(|null| word.eq_ignore_ascii_case(null)) => Self::Blank('.'),
            _ if word.eq_ignore_ascii_case("true") => Self::Figure(1),
            _ if word.eq_ignore_ascii_case("false") => Self::Figure(0),
            _ => Self::Word(word.into()),
        }
    }

    /// The cells of a run of characters with nothing between them.
    pub fn joined(text: &str) -> Vec<Self> {
        let mut tokens = Vec::with_capacity(text.len());
        let mut characters = text.chars().peekable();
        while let Some(character) = characters.next() {
            match characters.next_if(|next| character == '+' && matches!(next, '1'..='9')) {
                Some(digit) => tokens.push(Self::Placed(Digit::nth(digit as usize - '1' as usize))),
                None => tokens.push(Self::of(character)),
            }
        }
        tokens
    }

    /// Its value as a decimal number of one or two figures. Large grids pad theirs: `07`.
    pub fn number(&self) -> Option<u8> {
        match self {
            Self::Figure(value) => Some(*value),
            Self::Word(word) if word.len() == 2 && !word.starts_with('+') => word.parse().ok(),
            _ => None,
        }
    }

    /// The place of a letter in the alphabet, from 0.
    pub fn letter(&self) -> Option<usize> {
        let Self::Letter(letter) = self else { return None };
        Some(letter.to_ascii_lowercase() as usize - 'a' as usize)
    }

    /// A number, or a letter that goes on from 9.
    pub fn value(&self) -> Option<usize> {
        self.number().map(usize::from).or_else(|| Some(self.letter()? + 10))
    }

    /// Several digits from 1 to 9, none of them twice.
    pub fn marks(&self) -> Option<Digits> {
        let Self::Word(word) = self else { return None };
        let digits: Option<Digits> =
            word.bytes().map(|byte| ClassicGrid::digit(byte.wrapping_sub(b'0'))).collect();
        digits.filter(|digits| digits.len() == word.len())
    }

    /// Its marks, or its one digit.
    pub fn digits(&self) -> Option<Digits> {
        self.marks().or_else(|| ClassicGrid::digit(self.number()?).map(Digits::from))
    }

    /// A blank in any grid. Large grids widen theirs to the width of their numbers: `..`.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Empty | Self::Blank(_) => true,
            Self::Word(word) => matches!(&**word, ".." | "__" | "**" | "xx" | "XX"),
            _ => false,
        }
    }

    /// A blank, or the 0 that is one in all but the largest grids.
    pub fn is_usual_blank(&self) -> bool {
        self.is_blank() || self.number() == Some(0)
    }

    pub fn is_plainest_blank(&self) -> bool {
        matches!(self, Self::Empty | Self::Blank('.') | Self::Figure(0))
    }

    /// One character that is no figure, which a grid may have chosen for its blank.
    pub fn is_symbol(&self) -> bool {
        matches!(self, Self::Letter(_)) || matches!(self, Self::Word(word) if word.chars().count() == 1)
    }

    /// Whether it can stand in a 9×9 grid, or in a grid of its sums.
    pub fn is_cell(&self) -> bool {
        match self {
            Self::Letter(_) => false,
            Self::Word(_) => self.marks().is_some() || self.number().is_some(),
            _ => true,
        }
    }

    /// Whether it can only be a digit of a grid larger than 9×9.
    pub fn is_large_digit(&self) -> bool {
        matches!(self, Self::Letter(_)) || self.number().is_some_and(|number| (10..=25).contains(&number))
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Blank(character) | Self::Letter(character) => write!(f, "{character}"),
            Self::Figure(value) => write!(f, "{value}"),
            Self::Placed(digit) => write!(f, "+{digit}"),
            Self::Word(word) => write!(f, "{word:.LONGEST_QUOTED$}"),
        }
    }
}

/// Whether these are labels in order: `1 2 3 …`, `0 1 2 …` as data frames have them, `A B C …`, or `8 9 A B …`.
pub fn counts_up<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let values: Option<Vec<usize>> = tokens.map(Token::value).collect();
    values.is_some_and(|values| values.len() > 1 && values.windows(2).all(|pair| pair[0] + 1 == pair[1]))
}

/// The item that comes most often, and how often. Of two that come as often, it is the first.
pub fn commonest<T: Copy + PartialEq>(items: &[T]) -> Option<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for &item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count)
}
