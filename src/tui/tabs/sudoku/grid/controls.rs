//! The cursor, the selection and the filters, for any screen that has a grid.

use itertools::Itertools;

use super::address::Address;
use crate::config::keys::{Command, Key};
use crate::i18n::{Lang, Message, msg};
use crate::sorting::sorted_by;
use crate::state::Tab;
use crate::sudoku::display::Annotations;
use crate::sudoku::{Alphabet, Board, Cell, Cells, Digit, Digits, Filter, Shape, Unit};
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
    Address(Address),
    /// With the digits that have been lit since the key was pressed.
    Filter(Digits),
}

/// A screen gives its inputs to `handle`, acts on the response in `cells`, and draws what `annotate`
/// returns. Its `typing` is `Typing::Grid`, which lets capitals and chords through.
#[derive(Default)]
pub struct Controls {
    pub cursor: Cell,
    /// In the order in which the cells were selected, which is that of a line in the editor.
    selection: Vec<Cell>,
    /// Scattered cells are being picked, so the cursor moves without dropping the selection.
    is_picking: bool,
    pub alphabet: Alphabet,
    question: Option<AwaitedDigit>,
}

impl Controls {
    pub fn at(cursor: Cell) -> Self {
        Self { cursor, ..Self::default() }
    }

    /// The selection if it has several cells, or else the cursor's cell.
    pub fn cells(&self) -> Cells {
        self.path().into()
    }

    /// The same cells, in the order in which they were selected.
    pub fn path(&self) -> Vec<Cell> {
        if self.selection.len() > 1 { self.selection.clone() } else { vec![self.cursor] }
    }

    fn selected(&self) -> Cells {
        self.selection.iter().copied().collect()
    }

    fn select(&mut self, cells: &[Cell]) {
        for &cell in cells {
            if !self.selection.contains(&cell) {
                self.selection.push(cell);
            }
        }
    }

    /// Moves the cursor, and drops the selection.
    pub fn go_to(&mut self, cell: Cell) {
        (self.cursor, self.selection, self.is_picking) = (cell, Vec::new(), false);
    }

    fn move_to(&mut self, cell: Cell) {
        if self.is_picking { self.cursor = cell } else { self.go_to(cell) }
    }

    /// Adds the cell to the selection, or takes it out.
    fn pick(&mut self, cell: Cell) {
        self.pick_next_of(&[vec![cell]]);
    }

    /// Adds the first of some groups of cells to the selection. If one is in it already, the next takes its place, and
    /// after the last there is none. The smallest come first, so that a dot on a line does not pass for that line.
    fn pick_next_of(&mut self, groups: &[Vec<Cell>]) {
        let selected = self.selected();
        let present = groups.iter().rposition(|group| group.iter().all(|&cell| selected.contains(cell)));
        if let Some(index) = present {
            self.selection.retain(|cell| !groups[index].contains(cell));
        }
        if let Some(next) = groups.get(present.map_or(0, |index| index + 1)) {
            self.select(next);
        }
        self.is_picking = !self.selection.is_empty();
    }

    fn pick_next_clue(&mut self, shape: &Shape) {
        let clues = shape.clue_parts_on(self.cursor.into());
        let paths = clues.iter().unique_by(|clue| clue.cells(shape.side())).map(|clue| clue.path());
        let paths = sorted_by(paths.collect(), &|a: &Vec<Cell>, b| a.len().cmp(&b.len()));
        if paths.is_empty() { self.pick(self.cursor) } else { self.pick_next_of(&paths) }
    }

    /// As in a file manager, the first such click also picks the cell that the cursor leaves.
    fn pick_by_click(&mut self, cell: Cell) {
        if self.selection.is_empty() && cell != self.cursor {
            self.selection.push(self.cursor);
        }
        self.cursor = cell;
        self.pick(cell);
    }

    pub fn is_picking(&self) -> bool {
        self.is_picking
    }

    fn extend_to(&mut self, cell: Cell) {
        self.select(&[self.cursor, cell]);
        self.cursor = cell;
    }

    /// A quick drag is reported only here and there, so a jump along a row, a column or a diagonal takes the cells
    /// between.
    fn drag_to(&mut self, cell: Cell, shape: &Shape) {
        let down = cell.row() as isize - self.cursor.row() as isize;
        let right = cell.column() as isize - self.cursor.column() as isize;
        let is_straight = down == 0 || right == 0 || down.abs() == right.abs();
        while is_straight && self.cursor != cell {
            self.extend_to(shape.moved(self.cursor, (down.signum(), right.signum())));
        }
        self.extend_to(cell);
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
        if let Some(response) = self.answer(input, shape) {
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
            Input::CtrlClick(Spot::Item(index)) => self.pick_by_click(shape.nth(index)),
            Input::Drag(Spot::Item(index)) if shape.nth(index) != self.cursor => {
                self.drag_to(shape.nth(index), shape)
            }
            _ => return Response::Ignored,
        }
        Response::Done
    }

    /// `None` if the input answers no question. That drops any question, and the input then does its usual work.
    pub fn answer(&mut self, input: &Input, shape: &Shape) -> Option<Response> {
        match self.question.take()? {
            AwaitedDigit::Address(address) => {
                self.type_address(address, input, shape).then_some(Response::Done)
            }
            AwaitedDigit::Filter(lit) => self.type_filter(lit, input, shape),
        }
    }

    /// Returns whether the input was part of the address.
    fn type_address(&mut self, mut address: Address, input: &Input, shape: &Shape) -> bool {
        let side = shape.side();
        let command = if let Input::Command(command) = *input { Some(command) } else { None };
        let figure = command.and_then(Command::digit).map(usize::from);
        // Rows and columns are numbered in the same way whatever the puzzle's alphabet. A is 10.
        let number = figure.or(digit_in(Alphabet::default(), input, shape).map(|digit| digit.index() + 1));
        // A comma and a dot are on the keys for the previous blank and the next box.
        let is_separator = matches!(
            command,
            Some(Command::Select | Command::Confirm | Command::PreviousEmpty | Command::NextBox)
        );
        let cell = match command {
            Some(Command::Close) => return true,
            Some(Command::Erase) => {
                address.erase();
                None
            }
            _ if let Some(number) = figure.and_then(|figure| address.continued_by(figure, side)) => {
                address.take(number, side)
            }
            // Any other key ends the 1, and is then read for itself.
            _ if address.has_open_one => {
                let Some(cell) = address.take(1, side) else {
                    return self.type_address(address, input, shape);
                };
                self.move_to(cell);
                return is_separator;
            }
            Some(Command::Digit1) if side > 9 => {
                address = Address { has_open_one: true, refused: None, ..address };
                None
            }
            _ if let Some(number) = number => address.take(number, side),
            _ if is_separator => None,
            _ => return false,
        };
        match cell {
            Some(cell) => self.move_to(cell),
            None => self.question = Some(AwaitedDigit::Address(address)),
        }
        true
    }

    /// Each new digit is lit beside the others. One that is lit already is meant for the cell.
    fn type_filter(&mut self, lit: Digits, input: &Input, shape: &Shape) -> Option<Response> {
        match (self.digit(input, shape), input) {
            (Some(digit), _) if lit.contains(digit) => None,
            (Some(digit), _) => {
                self.question = Some(AwaitedDigit::Filter(lit | digit));
                Some(Response::Filter(Some(Filter::Digits(lit | digit))))
            }
            // A digit that this grid lacks.
            (None, Input::Command(command)) if command.digit().is_some() => {
                self.question = Some(AwaitedDigit::Filter(lit));
                Some(Response::Done)
            }
            (None, Input::Command(Command::Filter)) if lit.is_empty() => Some(Response::Filter(None)),
            (None, Input::Command(Command::Close)) if lit.is_empty() => Some(Response::Done),
            (None, Input::Command(Command::Confirm)) => Some(Response::Done),
            _ => None,
        }
    }

    fn run(&mut self, command: Command, board: &Board, filter: Option<Filter>) -> Response {
        let (shape, cursor) = (board.shape(), self.cursor);
        // A filter narrows the jumps to the cells that it lights.
        let stops =
            || filter.map_or_else(|| board.digits().blanks().collect(), |filter| board.lit_by(filter));
        match command {
            _ if let Some(direction) = command.direction() => self.move_to(shape.moved(cursor, direction)),
            Command::SelectUp => self.extend_to(shape.moved(cursor, (-1, 0))),
            Command::SelectDown => self.extend_to(shape.moved(cursor, (1, 0))),
            Command::SelectLeft => self.extend_to(shape.moved(cursor, (0, -1))),
            Command::SelectRight => self.extend_to(shape.moved(cursor, (0, 1))),
            Command::First => self.move_to(Cell::at(cursor.row(), 0)),
            Command::Last => self.move_to(Cell::at(cursor.row(), shape.side() - 1)),
            Command::Select => self.move_to(next(stops(), cursor).unwrap_or(cursor)),
            Command::PreviousEmpty => self.move_to(previous(stops(), cursor).unwrap_or(cursor)),
            Command::NextBox => self.move_to(next_box(stops(), cursor, board).unwrap_or(cursor)),
            Command::SelectCell => self.pick(cursor),
            Command::SelectClue => self.pick_next_clue(shape),
            Command::GoTo => self.question = Some(AwaitedDigit::Address(Address::default())),
            Command::Filter => self.question = Some(AwaitedDigit::Filter(Digits::NONE)),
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
            Some(AwaitedDigit::Address(Address { row: Some(row), .. })) => {
                board.shape().cells_of(Unit::Row(row as u8 - 1))
            }
            _ => self.selected(),
        };
        Annotations {
            cursor: Some(self.cursor),
            selection,
            filter,
            shows_coordinates: matches!(self.question, Some(AwaitedDigit::Address(_))),
            ..annotations
        }
    }

    /// The keys that write a digit, as the footer names them.
    pub fn digit_keys(&self, shape: &Shape) -> TipKeys {
        match [0, shape.side() - 1].map(|index| self.alphabet.symbol(Digit::nth(index))) {
            ['1', '9'] => TipKeys::Digits,
            [first, last] => TipKeys::Range(first, last),
        }
    }

    /// While a question is open, these take the place of the screen's own tips.
    pub fn tips(&self) -> Option<Vec<Tip>> {
        let label: Message = match self.question? {
            AwaitedDigit::Address(Address { has_open_one: true, .. }) => msg!("tip-second-figure"),
            AwaitedDigit::Address(Address { row: None, .. }) => msg!("tip-which-row"),
            AwaitedDigit::Address(_) => msg!("tip-which-column"),
            AwaitedDigit::Filter(Digits::NONE) => msg!("tip-which-digit"),
            AwaitedDigit::Filter(_) => msg!("tip-another-digit"),
        };
        let ending = match self.question? {
            AwaitedDigit::Address(Address { has_open_one: true, row: None, .. }) => {
                Some(tip(Command::Select, msg!("tip-row-one")))
            }
            AwaitedDigit::Address(Address { has_open_one: true, .. }) => {
                Some(tip(Command::Select, msg!("tip-column-one")))
            }
            AwaitedDigit::Filter(lit) if !lit.is_empty() => Some(tip(Command::Confirm, msg!("tip-confirm"))),
            _ => None,
        };
        Some(
            itertools::chain!([Tip(TipKeys::None, label)], ending, [tip(Command::Close, msg!("tip-cancel"))])
                .collect(),
        )
    }

    /// For the panel: how much of a row and a column has been understood.
    pub fn address_so_far(&self, lang: Lang) -> Option<String> {
        if let AwaitedDigit::Address(address) = self.question? { Some(address.words(lang)) } else { None }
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
