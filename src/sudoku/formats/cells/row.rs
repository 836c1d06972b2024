//! The cells of one line, and whether they look like a row of a grid.

use itertools::Itertools;

use super::barred::{self, is_bar};
use super::code::{split_comment, without_code};
use super::token::{Token, counts_up};

/// The side of the smallest sudoku. Fewer cells are a number in a sentence, not a damaged row.
const FEWEST_CELLS: usize = 4;
/// At least this share of a row's tokens are cells. The rest leaves room for a label and a slip.
const CELL_PERCENT: usize = 75;
/// A line with more tokens than this is a whole grid, perhaps with cells missing, and not a row.
const LONGEST_ROW: usize = 60;
/// A row of nine has eight delimiters. One fewer is allowed, so that a missing cell is reported as such.
const FEWEST_DELIMITERS: usize = 7;
/// The same allowance for a row whose cells are separated by spaces.
const FEWEST_SEPARATE_CELLS: usize = 8;
/// The same for a row of a 12×12 grid.
const FEWEST_LARGE_CELLS: usize = 11;
/// As in `R1:`.
const LONGEST_LABEL: usize = 3;
/// Each is a cell that is wrong, and not the start of a comment.
const SPREADSHEET_ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#VALEUR!"];

#[derive(Clone, Debug)]
pub struct Row {
    pub tokens: Vec<Token>,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Nothing stands between the cells.
    Joined,
    /// Spaces or bars do.
    Spaced,
    /// Commas, semicolons or tabs do.
    Delimited,
}

impl Row {
    /// The tokens of any line, without its comment and the source code around them.
    pub fn of(line: &str) -> Self {
        let has_error = line.contains('#') && SPREADSHEET_ERRORS.iter().any(|error| line.contains(error));
        if has_error && let Some(delimiter) = delimiter_of(line) {
            return Self {
                tokens: line.split(delimiter).map(Token::of_word).collect(),
                style: Style::Delimited,
            };
        }
        let body = split_comment(line).0;
        if let Some(tokens) = quoted_fields(body) {
            return Self { tokens, style: Style::Delimited };
        }
        let body = without_code(body);
        match (body.matches(is_bar).count(), delimiter_of(&body)) {
            // MiniZinc ends each row of commas with a bar.
            (1.., Some(',')) if body.matches(',').count() >= FEWEST_DELIMITERS => Self {
                tokens: spaced(&body.replace(|c| is_bar(c) || c == ',' || c == ';', " ")),
                style: Style::Spaced,
            },
            (1.., _) => Self { tokens: barred::cells(&body, spaced), style: Style::Spaced },
            (0, Some(delimiter)) => delimited(&body, delimiter),
            (0, None) => undelimited(&body),
        }
    }

    /// Whether it looks like a row, even a damaged one, or like a whole grid.
    pub fn is_of_a_grid(&self, line: &str) -> bool {
        self.tokens.len() >= FEWEST_CELLS
            && !is_date(line)
            && (self.is_of_figures(line) || self.is_of_large_digits() || self.is_of_letters())
    }

    /// A row of a CSV whose trailing commas were trimmed may have as little as one cell.
    pub fn is_short(&self) -> bool {
        let is_cell = |token: &Token| matches!(token, Token::Empty | Token::Figure(1..));
        (self.style == Style::Delimited || self.tokens.len() == 1)
            && self.tokens.len() < FEWEST_CELLS
            && self.tokens.iter().all(is_cell)
            && self.tokens.last().is_some_and(|last| *last != Token::Empty)
    }

    pub fn is_whole_grid(&self) -> bool {
        self.tokens.len() > LONGEST_ROW
            || self.tokens.len() == 36 && self.tokens.last() != Some(&Token::Empty)
    }

    /// Whether it could be a header: the numbers or letters of the columns, in order.
    pub fn is_labels(&self) -> bool {
        let labels = || {
            self.tokens
                .iter()
                .skip_while(|token| token.number().is_none() && token.letter() != Some(0))
                .filter(|token| **token != Token::Empty)
        };
        let is_first = |token: &Token| matches!(token.number(), Some(0 | 1)) || token.letter() == Some(0);
        labels().next().is_some_and(is_first)
            && labels().count() >= FEWEST_CELLS
            && self.tokens.iter().filter(|token| **token != Token::Empty).count() <= labels().count() + 1
            && !self.tokens.iter().any(|token| matches!(token, Token::Blank(_)))
            && counts_up(labels())
    }

    /// A row of only dashes or empty fields is a *filler*: a border, a spacer, or a row of blanks.
    pub fn is_filler(&self) -> bool {
        self.tokens.iter().all(|token| matches!(token, Token::Empty | Token::Blank('-' | '_' | '*')))
    }

    fn is_of_figures(&self, line: &str) -> bool {
        let tokens = &self.tokens;
        let cells = tokens.iter().filter(|token| token.is_cell()).count();
        if cells == tokens.len() {
            return true;
        }
        // A spreadsheet pads a title with empty fields, as it does the label of an empty row.
        let figures =
            tokens.iter().filter(|token| matches!(token, Token::Figure(_) | Token::Blank(_))).count();
        let is_title =
            matches!(&tokens[0], Token::Word(word) if word.chars().filter(|c| c.is_alphabetic()).count() > 1);
        let is_titled_number = is_title && figures <= 1 && tokens.len() <= 9;
        let is_labelled = tokens.len() == 10 && !is_title && tokens[1..].iter().all(Token::is_cell);
        let is_padded_text = !is_labelled && (figures == 0 || is_titled_number);
        // A line such as `on 12 03 2024` has enough digits to pass for a damaged row. So a line with a word in it is
        // a row only if it has exactly nine separate cells, or is long enough to be a whole grid.
        let is_lowercase =
            |token: &Token| !token.is_cell() && token.to_string().starts_with(char::is_lowercase);
        let has_word = tokens.windows(2).any(|pair| pair.iter().all(is_lowercase));
        cells >= FEWEST_CELLS
            && cells * 100 >= tokens.len() * CELL_PERCENT
            && !is_padded_text
            && (!has_word || cells == 9 && line.split_whitespace().count() >= 9 || self.is_whole_grid())
    }

    /// Unlike a phrase or a date, such a row has letters of one case and no digit twice. One slip is allowed.
    fn is_of_large_digits(&self) -> bool {
        let is_digit =
            |token: &&Token| token.is_large_digit() || token.number().is_some_and(|number| number > 0);
        let is_cell = |token: &&Token| {
            token.is_cell() || token.is_blank() || is_digit(token) || token.number().is_some()
        };
        let digits = || self.tokens.iter().filter(is_digit);
        let mut cases = self.tokens.iter().filter_map(|token| match token {
            Token::Letter(letter) => Some(letter.is_uppercase()),
            _ => None,
        });
        let is_padded_word = digits().count() == 0 && self.tokens.contains(&Token::Empty);
        self.tokens.len() >= FEWEST_LARGE_CELLS
            && self.tokens.iter().filter(is_cell).count() + 1 >= self.tokens.len()
            && !is_padded_word
            && (self.style != Style::Joined || cases.all_equal())
            && (self.is_whole_grid() || digits().count() <= digits().unique().count() + 1)
    }

    /// A row of a grid written from A to I, or of a jigsaw's regions: `AAABBBBCC`.
    fn is_of_letters(&self) -> bool {
        let fits =
            |token: &Token| token.is_blank() || token.letter().is_some_and(|at| at < self.tokens.len());
        let has_blank = self.tokens.iter().any(|token| matches!(token, Token::Blank(_)));
        self.tokens.iter().all(fits)
            && (has_blank || self.tokens.windows(2).any(|pair| pair[0] == pair[1] && pair[0] != Token::Empty))
    }
}

/// Whether the line is a border, such as `+---+---+`. Dashes alone may be a row of blanks.
pub fn is_rule(line: &str) -> bool {
    let is_drawing = |c: char| ('\u{2500}'..='\u{257f}').contains(&c) && !is_bar(c) || "+=~".contains(c);
    !line.contains(char::is_alphanumeric)
        && (line.contains(is_drawing) || line.contains("----") && line.contains(['*', '.', ':', '|', '\'']))
        && (line.contains(['-', '=', '~']) || !line.contains('.'))
}

fn is_date(line: &str) -> bool {
    let parts: Vec<&str> = line.trim().trim_end_matches([',', ';']).splitn(4, ['-', '.', '/']).collect();
    let is_year = |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_day = |part: &str| part.len() == 2 && part <= "31";
    parts.iter().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()))
        && matches!(parts[..], [a, b, c] if is_day(b) && (is_year(a) && is_day(c) || is_day(a) && is_year(c)))
}

/// The commonest delimiter of a line, if it has any.
fn delimiter_of(line: &str) -> Option<char> {
    let counts = [',', ';', '\t', '&'].map(|delimiter| (line.matches(delimiter).count(), delimiter));
    counts
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .max_by_key(|&(count, _)| count)
        .map(|(_, delimiter)| delimiter)
}

/// The fields of a CSV line in which a quoted field holds the delimiter, as `"5,0"` or `"row 1, top"` does.
fn quoted_fields(line: &str) -> Option<Vec<Token>> {
    let delimiter =
        delimiter_of(line).filter(|_| line.contains('"') && !line.contains(['[', ']', '{', '}', '=']))?;
    if !line.split('"').skip(1).step_by(2).any(|quoted| quoted.contains(delimiter)) {
        return None;
    }
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter as u8).from_reader(line.as_bytes());
    let fields = reader.records().next()?.ok().filter(|fields| fields.len() > FEWEST_DELIMITERS)?;
    Some(fields.iter().map(Token::of_word).collect())
}

fn delimited(line: &str, delimiter: char) -> Row {
    let fields = line.trim_end_matches(|c| c != delimiter && ",; ".contains(c)).split(delimiter);
    let row = Row { tokens: fields.map(Token::of_word).collect(), style: Style::Delimited };
    if !row.tokens.iter().any(|token| matches!(token, Token::Word(_))) {
        return row;
    }
    // Groups of cells, rows of nine in one line, or one joined row in a spreadsheet's first column.
    let inner = undelimited(line);
    let filled = row.tokens.iter().filter(|token| **token != Token::Empty).count();
    let is_grid_in_groups =
        inner.tokens.len() == 81 && row.tokens.len() < 81 && !row.tokens.iter().any(Token::is_large_digit);
    let has_marks = row.tokens.iter().any(|token| token.marks().is_some_and(|marks| marks.len() < 9));
    let is_row_in_one_field = inner.tokens.len() == 9 && filled == 1 && !has_marks;
    let is_joined = (is_grid_in_groups || is_row_in_one_field) && inner.tokens.iter().all(Token::is_cell);
    if row.tokens.len() <= FEWEST_DELIMITERS || is_joined { inner } else { row }
}

fn undelimited(line: &str) -> Row {
    let line = line.replace([',', ';', '/'], " ");
    let tokens = spaced(&line);
    let is_joined = line.split_whitespace().count() * 2 <= tokens.len();
    Row { tokens, style: if is_joined { Style::Joined } else { Style::Spaced } }
}

/// Cells with spaces between all of them, between groups of them, or nowhere.
fn spaced(line: &str) -> Vec<Token> {
    // A plus sign by itself parts two boxes.
    let words: Vec<&str> = line.split_whitespace().filter(|word| *word != "+").collect();
    let characters: Vec<Token> = words.iter().flat_map(|word| Token::joined(word)).collect();
    let is_grouped =
        [81, 144, 256].contains(&characters.len()) && words.iter().map(|word| word.len()).all_equal();
    let is_decimal = words.len() >= FEWEST_CELLS
        && words.iter().all(|word| word.len() == 3 && word.ends_with(".0"))
        && characters.len() > 9;
    if words.len() >= FEWEST_SEPARATE_CELLS && !is_grouped || is_decimal {
        return words.into_iter().map(Token::of_word).collect();
    }
    // A label such as `R1` or `1.` stands before joined cells.
    match words.split_first() {
        Some((label, rest)) if label.len() <= LONGEST_LABEL && rest.concat().chars().count() == 9 => {
            let label = Token::of_word(label.trim_end_matches(['.', ':']));
            std::iter::once(label).chain(rest.iter().flat_map(|word| Token::joined(word))).collect()
        }
        _ => characters,
    }
}
