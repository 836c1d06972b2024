//! The cells of one line, and whether they look like a row of a grid.

use std::cell::RefCell;
use std::io::{Cursor, SeekFrom};

use itertools::Itertools;

use super::barred::{self, is_bar};
use super::code::{split_comment, without_code};
use super::token::{Token, commonest, counts_up};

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
const DELIMITERS: [u8; 4] = *b",;\t&";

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
        if is_bare(line) {
            return Self { tokens: Token::joined(line), style: Style::Joined };
        }
        let body = without_code(split_comment(line).0);
        match (body.contains(is_bar), delimiter_of(&body)) {
            // MiniZinc ends each row of commas with a bar.
            (true, Some(b',')) if body.matches(',').count() >= FEWEST_DELIMITERS => Self {
                tokens: spaced(&body.replace(|c| is_bar(c) || c == ',' || c == ';', " ")),
                style: Style::Spaced,
            },
            // The mark that ends `#REF!` is no bar.
            (has_bars, Some(delimiter)) if !has_bars || body.contains('#') => delimited(&body, delimiter),
            (true, _) => Self { tokens: barred::cells(&body, spaced), style: Style::Spaced },
            (false, _) => undelimited(&body),
        }
    }

    /// How many boxes the bars of a line part it into.
    pub fn boxes_across(line: &str) -> usize {
        line.split(is_bar).filter(|part| !part.trim().is_empty()).count()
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
        self.tokens.iter().all(|token| matches!(token, Token::Empty | Token::Blank('-' | '_' | '*' | '#')))
    }

    /// How many tokens could be cells. A row with none of the usual blanks may have a symbol of its own for them.
    pub fn cell_count(&self) -> usize {
        let symbols: Vec<&Token> = self.tokens.iter().filter(|token| token.is_symbol()).collect();
        let own_blanks = commonest(&symbols).map_or(0, |(_, count)| count);
        let has_own_blank = own_blanks == symbols.len() && !self.tokens.iter().any(Token::is_usual_blank);
        self.tokens.iter().filter(|token| token.is_cell()).count()
            + if has_own_blank { own_blanks } else { 0 }
    }

    fn is_of_figures(&self, line: &str) -> bool {
        let tokens = &self.tokens;
        let cells = self.cell_count();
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
        let is_cell = |token: &&Token| token.is_cell() || token.is_blank() || is_digit(token);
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

    /// A row of a grid written from A to I, or of labels for regions or cages: `AAABBBBCC`, `t t u v v`.
    fn is_of_letters(&self) -> bool {
        let is_early = |token: &Token| token.letter().is_some_and(|at| at < self.tokens.len());
        let repeats = self.tokens.windows(2).filter(|pair| pair[0] == pair[1] && pair[0].is_symbol()).count();
        let has_blank = self.tokens.iter().any(|token| matches!(token, Token::Blank(_)));
        let is_label =
            |token: &Token| token.is_symbol() || matches!(token, Token::Figure(_) | Token::Blank('x'));
        self.tokens.iter().all(|token| token.is_blank() || is_early(token)) && (has_blank || repeats > 0)
            || self.tokens.iter().all(is_label)
                && (self.style != Style::Joined || 3 * repeats >= self.tokens.len().max(9))
    }
}

/// Whether the line is several figures or dots and nothing else, as most rows are. Such a line skips the slower
/// tests.
fn is_bare(line: &str) -> bool {
    line.len() > 1 && line.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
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

/// The commonest delimiter of a line, outside its quotes, if it has any.
fn delimiter_of(line: &str) -> Option<u8> {
    let mut counts = DELIMITERS.map(|delimiter| (0, delimiter));
    for byte in line.split('"').step_by(2).flat_map(str::bytes).filter(|byte| !byte.is_ascii_digit()) {
        counts.iter_mut().for_each(|(count, delimiter)| *count += usize::from(*delimiter == byte));
    }
    let commonest = counts.into_iter().filter(|&(count, _)| count > 0).max_by_key(|&(count, _)| count);
    commonest.map(|(_, delimiter)| delimiter)
}

/// The fields of one line of CSV.
fn fields(line: &str, delimiter: u8) -> csv::StringRecord {
    type LineReader = csv::Reader<Cursor<Vec<u8>>>;
    thread_local! {
        /// To build a reader takes far longer than to read a line, so each delimiter keeps its own.
        static READERS: RefCell<[(u8, LineReader); 4]> = RefCell::new(DELIMITERS.map(|delimiter| {
            let mut builder = csv::ReaderBuilder::new();
            builder.has_headers(false).flexible(true).delimiter(delimiter);
            (delimiter, builder.from_reader(Cursor::default()))
        }));
    }
    let mut record = csv::StringRecord::with_capacity(line.len(), 16);
    READERS.with_borrow_mut(|readers| {
        let (_, reader) = readers.iter_mut().find(|(own, _)| *own == delimiter)?;
        line.as_bytes().clone_into(reader.get_mut().get_mut());
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        reader.read_record(&mut record).ok()
    });
    record
}

fn delimited(line: &str, delimiter: u8) -> Row {
    let line = line.trim_end_matches(|c| c != char::from(delimiter) && ",; ".contains(c));
    let row =
        Row { tokens: fields(line, delimiter).iter().map(Token::of_word).collect(), style: Style::Delimited };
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
    // A short row of sums, such as `10,0,7,0`, is no group of joined cells.
    let is_numbers = row.tokens.iter().all(|token| token.is_blank() || token.number().is_some());
    if row.tokens.len() <= FEWEST_DELIMITERS && !is_numbers || is_joined { inner } else { row }
}

fn undelimited(line: &str) -> Row {
    let line = line.replace([',', ';', '/', '"'], " ");
    let tokens = spaced(&line);
    let is_joined = line.split_whitespace().count() * 2 <= tokens.len();
    Row { tokens, style: if is_joined { Style::Joined } else { Style::Spaced } }
}

fn cells_of_words(words: &[&str]) -> Vec<Token> {
    let mut cells = Vec::new();
    words.iter().for_each(|word| cells.append(&mut Token::joined(word)));
    cells
}

/// Cells with spaces between all of them, between groups of them, or nowhere.
fn spaced(line: &str) -> Vec<Token> {
    // A plus sign by itself parts two boxes.
    let words: Vec<&str> = line.split_whitespace().filter(|word| *word != "+").collect();
    let characters = cells_of_words(&words);
    let is_grouped =
        [81, 144, 256].contains(&characters.len()) && words.iter().map(|word| word.len()).all_equal();
    let is_decimal = words.len() >= FEWEST_CELLS
        && words.iter().all(|word| word.len() == 3 && word.ends_with(".0"))
        && characters.len() > 9;
    let is_numbers = words.len() >= FEWEST_CELLS
        && words.iter().any(|word| word.len() == 1)
        && words.iter().all(|word| word.len() == 1 || Token::of_word(word).number().is_some());
    if words.len() >= FEWEST_SEPARATE_CELLS && !is_grouped || is_decimal || is_numbers {
        return words.into_iter().map(Token::of_word).collect();
    }
    // A label such as `R1` or `1.` stands before joined cells.
    match words.split_first() {
        Some((label, rest)) if label.len() <= LONGEST_LABEL && rest.concat().chars().count() == 9 => {
            let label = Token::of_word(label.trim_end_matches(['.', ':']));
            [vec![label], cells_of_words(rest)].concat()
        }
        _ => characters,
    }
}
