//! The cursor, the selection and the filters, for any screen that has a grid.

use crate::config::keys::{Command, Key};
use crate::i18n::{Message, msg};
use crate::state::Tab;
use crate::sudoku::display::Annotations;
use crate::sudoku::{Alphabet, Board, Cell, Cells, Digit, Filter, Shape, Unit};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Spot, Tip, TipKeys, tip};

/// What an input came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// It is for the screen.
    Ignored,
    Done,
    Digit(Digit),
    /// A digit with Alt, or with the second button.
    Mark(Digit),
    /// The player asks for another filter. Whoever holds the filter makes the change.
    Filter(Option<Filter>),
}

/// A key that waits for a digit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AwaitedDigit {
    Row,
    Column { row: usize },
    Filter,
}

/// A screen gives its inputs to `handle`, acts on the response in `cells`, and draws what `annotate`
/// returns. Its `typing` is `Typing::Grid`, which lets capitals and chords through.
#[derive(Default)]
pub struct Controls {
    pub cursor: Cell,
    /// Empty, or several cells with the cursor among them.
    selection: Cells,
    pub alphabet: Alphabet,
    question: Option<AwaitedDigit>,
}

impl Controls {
    pub fn at(cursor: Cell) -> Self {
        Self { cursor, ..Self::default() }
    }

    /// The selection, or else the cursor's cell.
    pub fn cells(&self) -> Cells {
        self.selection | self.cursor
    }

    /// Moves the cursor, and drops the selection.
    pub fn go_to(&mut self, cell: Cell) {
        (self.cursor, self.selection) = (cell, Cells::NONE);
    }

    fn extend_to(&mut self, cell: Cell) {
        (self.cursor, self.selection) = (cell, self.cells() | cell);
    }

    /// Whether the next key is the answer to a question, which makes it no business of the screen's.
    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// The digit that an input names. The digit keys count from 1 unless the alphabet has them, and capitals
    /// are the alphabet's letters, which leaves the small letters to the commands.
    pub fn digit(&self, input: &Input, shape: &Shape) -> Option<Digit> {
        digit_in(self.alphabet, input, shape)
    }

    pub fn handle(&mut self, input: &Input, board: &Board, filter: Option<Filter>, cx: &Context) -> Response {
        let shape = board.shape();
        if let Some(question) = self.question.take()
            && let Some(response) = self.answer(question, input, shape)
        {
            return response;
        }
        match *input {
            _ if let Some(digit) = self.digit(input, shape) => return Response::Digit(digit),
            Input::Typed(key) if key.alt => {
                let plain = Key { alt: false, ..key };
                let input =
                    cx.preferences().command(plain, Tab::Sudoku).map_or(Input::Typed(plain), Input::Command);
                return self.digit(&input, shape).map_or(Response::Ignored, Response::Mark);
            }
            Input::RightClick(Spot::Choice(index)) if index < shape.side() => {
                return Response::Mark(Digit::nth(index));
            }
            Input::Command(command) => return self.run(command, board, filter),
            Input::Click(Spot::Item(index)) => self.go_to(shape.nth(index)),
            Input::CtrlClick(Spot::Item(index)) => self.extend_to(shape.nth(index)),
            Input::Drag(Spot::Item(index)) if shape.nth(index) != self.cursor => {
                self.extend_to(shape.nth(index))
            }
            _ => return Response::Ignored,
        }
        Response::Done
    }

    /// `None` if the input is no answer. That drops the question, and then does its usual work.
    fn answer(&mut self, question: AwaitedDigit, input: &Input, shape: &Shape) -> Option<Response> {
        // Rows and columns are numbered in the same way whatever the puzzle's alphabet.
        let number = digit_in(Alphabet::default(), input, shape).map(Digit::index);
        match (question, number) {
            (AwaitedDigit::Row, Some(row)) => self.question = Some(AwaitedDigit::Column { row }),
            (AwaitedDigit::Column { row }, Some(column)) => self.go_to(Cell::at(row, column)),
            (AwaitedDigit::Filter, _) if let Some(digit) = self.digit(input, shape) => {
                return Some(Response::Filter(Some(Filter::Digit(digit))));
            }
            (AwaitedDigit::Filter, _) if *input == Input::Command(Command::Filter) => {
                return Some(Response::Filter(None));
            }
            _ => {
                let is_digit = matches!(input, Input::Command(command) if command.digit().is_some());
                return (is_digit || *input == Input::Command(Command::Close)).then_some(Response::Done);
            }
        }
        Some(Response::Done)
    }

    fn run(&mut self, command: Command, board: &Board, filter: Option<Filter>) -> Response {
        let (shape, cursor) = (board.shape(), self.cursor);
        // A filter narrows the jumps to the cells that it lights.
        let stops =
            || filter.map_or_else(|| board.digits().blanks().collect(), |filter| board.lit_by(filter));
        match command {
            _ if let Some(direction) = command.direction() => self.go_to(shape.moved(cursor, direction)),
            Command::SelectUp => self.extend_to(shape.moved(cursor, (-1, 0))),
            Command::SelectDown => self.extend_to(shape.moved(cursor, (1, 0))),
            Command::SelectLeft => self.extend_to(shape.moved(cursor, (0, -1))),
            Command::SelectRight => self.extend_to(shape.moved(cursor, (0, 1))),
            Command::First => self.go_to(Cell::at(cursor.row(), 0)),
            Command::Last => self.go_to(Cell::at(cursor.row(), shape.side() - 1)),
            Command::Select => self.go_to(next(stops(), cursor).unwrap_or(cursor)),
            Command::PreviousEmpty => self.go_to(previous(stops(), cursor).unwrap_or(cursor)),
            Command::NextBox => self.go_to(next_box(stops(), cursor, board).unwrap_or(cursor)),
            Command::GoTo => self.question = Some(AwaitedDigit::Row),
            Command::Filter => self.question = Some(AwaitedDigit::Filter),
            Command::FilterPairs => {
                return Response::Filter(
                    (filter != Some(Filter::TwoCandidates)).then_some(Filter::TwoCandidates),
                );
            }
            Command::Close if !self.selection.is_empty() => self.go_to(cursor),
            Command::Close if filter.is_some() => return Response::Filter(None),
            _ => return Response::Ignored,
        }
        Response::Done
    }

    /// Adds the cursor, the selection and the filter to what the screen has to show.
    pub fn annotate(&self, annotations: Annotations, board: &Board, filter: Option<Filter>) -> Annotations {
        let selection = match self.question {
            Some(AwaitedDigit::Column { row }) => board.shape().cells_of(Unit::Row(row as u8)),
            _ => self.selection,
        };
        Annotations {
            cursor: Some(self.cursor),
            selection,
            filter,
            shows_coordinates: matches!(self.question, Some(AwaitedDigit::Row | AwaitedDigit::Column { .. })),
            ..annotations
        }
    }

    /// While a question is open, these take the place of the screen's own tips.
    pub fn tips(&self) -> Option<Vec<Tip>> {
        let label: Message = match self.question? {
            AwaitedDigit::Row => msg!("tip-which-row"),
            AwaitedDigit::Column { .. } => msg!("tip-which-column"),
            AwaitedDigit::Filter => msg!("tip-which-digit"),
        };
        Some(vec![Tip(TipKeys::None, label), tip(Command::Close, msg!("tip-cancel"))])
    }
}

fn digit_in(alphabet: Alphabet, input: &Input, shape: &Shape) -> Option<Digit> {
    let digit = match *input {
        Input::Command(command) => {
            let value = command.digit()?;
            alphabet.digit(char::from(b'0' + value)).or(Digit::new(value))
        }
        Input::Typed(key) => alphabet.digit(key.character().filter(char::is_ascii_uppercase)?),
        Input::Click(Spot::Choice(index)) if index < shape.side() => Some(Digit::nth(index)),
        _ => None,
    };
    digit.filter(|&digit| shape.digits().contains(digit))
}

/// The first of these cells after `from` in reading order, going round from the end to the start.
fn next(cells: Cells, from: Cell) -> Option<Cell> {
    cells.into_iter().find(|&cell| cell > from).or(cells.first())
}

fn previous(cells: Cells, from: Cell) -> Option<Cell> {
    cells.into_iter().take_while(|&cell| cell < from).last().or_else(|| cells.into_iter().last())
}

/// The first of these cells in the next box that has any.
fn next_box(cells: Cells, from: Cell, board: &Board) -> Option<Cell> {
    let shape = board.shape();
    let boxes = shape.boxes().cycle().skip(shape.region(from) + 1).take(shape.side());
    boxes.filter_map(|unit| (shape.cells_of(unit) & cells).first()).next()
}
