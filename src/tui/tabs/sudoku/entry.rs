//! Turns keys and clicks into digits, marks and colours in the cells.

use super::grid::{Controls, Response};
use super::playing::{self, game};
use crate::config::keys::{Command, Key};
use crate::i18n::{Message, msg};
use crate::state::Tab;
use crate::sudoku::display::{Annotations, Pen};
use crate::sudoku::{Cell, Cells, Clue, Colour, Digit, Edit, Filter, Pointing};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Spot, Tip, TipKeys, tip};

/// What a key for colours still needs to know.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ColourQuestion {
    WhichCandidate,
    /// For that candidate, or else for the cells.
    WhichColour(Option<Digit>),
}

#[derive(Default)]
pub struct Entry {
    pub controls: Controls,
    pub pen: Pen,
    colouring: Option<ColourQuestion>,
    /// The digit last written, which the second button marks when no digit is lit.
    last_digit: Option<Digit>,
}

fn filter(cx: &Context) -> Option<Filter> {
    game(cx).board().filter()
}

fn set_filter(wanted: Option<Filter>, cx: &mut Context) {
    if wanted != filter(cx) {
        playing::play(Edit::SetFilter(wanted), cx);
    }
}

impl Entry {
    /// The cursor starts on the first blank, so that the first digit typed has somewhere to go.
    pub fn new(cx: &Context) -> Self {
        let first_blank = game(cx).board().digits().blanks().next();
        Self { controls: Controls::at(first_blank.unwrap_or_default()), ..Self::default() }
    }

    pub fn asks_for_colour(&self) -> bool {
        matches!(self.colouring, Some(ColourQuestion::WhichColour(_)))
    }

    pub fn refresh(&mut self, cx: &Context) {
        self.controls.alphabet = game(cx).log().puzzle.alphabet;
    }

    /// Whether the input answered an open question. Any other drops the question, and then does its usual work.
    pub fn takes_answer(&mut self, input: &Input, cx: &mut Context) -> bool {
        if let Some(colouring) = self.colouring.take() {
            return self.answer(colouring, input, cx);
        }
        let response = self.controls.answer(input, game(cx).shape());
        if let Some(Response::Filter(filter)) = response {
            set_filter(filter, cx);
        }
        response.is_some()
    }

    /// Whether the input was for it.
    pub fn handle(&mut self, input: &Input, cx: &mut Context) -> bool {
        match self.controls.handle(input, game(cx).board(), filter(cx), cx) {
            Response::Digit(digit) if game(cx).board().chosen_digit().is_some() => {
                set_filter(Some(Filter::Places(digit)), cx)
            }
            Response::Digit(digit) => self.write(digit, self.pen, cx),
            Response::Mark(digit) => self.write(digit, Pen::Candidate, cx),
            Response::Done if matches!(input, Input::Click(Spot::Item(_))) => self.point(cx),
            Response::Filter(filter) => set_filter(filter, cx),
            Response::Done => {}
            Response::Ignored => return self.handle_other(input, cx),
        }
        true
    }

    fn handle_other(&mut self, input: &Input, cx: &mut Context) -> bool {
        let lit = filter(cx).and_then(Filter::digit);
        match *input {
            Input::Command(Command::Erase | Command::Digit0) => {
                playing::erase(self.controls.cells(), cx).unwrap_or_else(|reason| cx.warn(reason));
            }
            Input::Command(Command::Marks) => self.switch_pen(Pen::Candidate),
            Input::Command(Command::BoxMarks) => self.switch_pen(Pen::BoxMark),
            Input::Command(Command::Close) => self.pen = Pen::Digit,
            Input::Command(Command::DigitFirst) if game(cx).board().chosen_digit().is_some() => {
                set_filter(None, cx)
            }
            Input::Command(Command::DigitFirst) => {
                let at_cursor = game(cx).board().digits()[self.controls.cursor];
                set_filter(Some(Filter::Places(lit.or(at_cursor).unwrap_or(Digit::nth(0)))), cx);
            }
            Input::Command(Command::Confirm) => self.point(cx),
            Input::Command(Command::Colour) => self.colouring = Some(ColourQuestion::WhichColour(None)),
            Input::Command(Command::ColourCandidate) => {
                self.colouring = Some(if lit.is_some() {
                    ColourQuestion::WhichColour(lit)
                } else {
                    ColourQuestion::WhichCandidate
                });
            }
            Input::Typed(key) if let Some(cell) = self.cell_of_shortcut(key, cx) => {
                self.controls.go_to(cell);
                self.point(cx);
            }
            Input::RightClick(Spot::Item(index)) => {
                let cell = game(cx).shape().nth(index);
                if !self.controls.cells().contains(cell) {
                    self.controls.go_to(cell);
                }
                if let Some(digit) = lit.or(self.last_digit) {
                    self.write(digit, Pen::Candidate, cx);
                }
            }
            _ => return false,
        }
        true
    }

    /// Returns whether the input was an answer.
    fn answer(&mut self, colouring: ColourQuestion, input: &Input, cx: &mut Context) -> bool {
        let number = match *input {
            Input::Command(Command::Erase) => Some(0),
            Input::Command(command) => command.digit(),
            Input::Click(Spot::Choice(index)) => u8::try_from(index + 1).ok(),
            _ => None,
        };
        match (colouring, number) {
            (ColourQuestion::WhichCandidate, _)
                if let Some(digit) = self.controls.digit(input, game(cx).shape()) =>
            {
                self.colouring = Some(ColourQuestion::WhichColour(Some(digit)));
            }
            (ColourQuestion::WhichColour(digit), Some(number))
                if number == 0 || Colour::new(number).is_some() =>
            {
                playing::colour(self.controls.cells(), digit, Colour::new(number), cx);
            }
            (_, Some(_)) => self.colouring = Some(colouring),
            (_, None) => return *input == Input::Command(Command::Close),
        }
        true
    }

    fn switch_pen(&mut self, pen: Pen) {
        self.pen = if self.pen == pen { Pen::Digit } else { pen };
    }

    fn write(&mut self, digit: Digit, pen: Pen, cx: &mut Context) {
        self.last_digit = Some(digit);
        playing::write(self.controls.cells(), digit, pen, cx).unwrap_or_else(|reason| cx.warn(reason));
    }

    /// Does nothing outside digit-first play.
    fn point(&mut self, cx: &mut Context) {
        let cells = self.controls.cells();
        match game(cx).board().pointing_at(cells) {
            Some(Pointing::Writes(digit)) => self.write(digit, self.pen, cx),
            Some(Pointing::Erases) => playing::erase(cells, cx).unwrap_or_default(),
            Some(Pointing::Chooses(digit)) => set_filter(Some(Filter::Places(digit)), cx),
            None => {}
        }
    }

    /// In digit-first play, each place of the digit gets a capital that is no command and no digit.
    pub fn shortcuts(&self, cx: &Context) -> Vec<(Cell, char)> {
        let board = game(cx).board();
        let places =
            game(cx).board().chosen_digit().map_or(Cells::NONE, |digit| board.lit_by(Filter::Places(digit)));
        let is_free = |&capital: &char| {
            Key::parse(&capital.to_string()).is_some_and(|key| {
                cx.preferences().command(key, Tab::Sudoku).is_none()
                    && self.controls.digit(&Input::Typed(key), board.shape()).is_none()
            })
        };
        places.into_iter().zip(('A'..='Z').filter(is_free)).collect()
    }

    fn cell_of_shortcut(&self, key: Key, cx: &Context) -> Option<Cell> {
        let typed = key.character()?;
        self.shortcuts(cx).into_iter().find(|&(_, capital)| capital == typed).map(|(cell, _)| cell)
    }

    pub fn annotate(&self, annotations: Annotations, cx: &Context) -> Annotations {
        Annotations { pen: self.pen, ..self.controls.annotate(annotations, game(cx).board(), filter(cx)) }
    }

    /// While a question is open, these take the place of all other tips.
    pub fn question_tips(&self) -> Option<Vec<Tip>> {
        let question = match self.colouring {
            None => return self.controls.tips(),
            Some(ColourQuestion::WhichCandidate) => Tip(TipKeys::None, msg!("tip-which-candidate")),
            Some(ColourQuestion::WhichColour(_)) => Tip(TipKeys::None, msg!("tip-which-colour")),
        };
        Some(vec![question, tip(Command::Close, msg!("tip-cancel"))])
    }

    /// What the digit keys do at the moment, and how to change that.
    pub fn tips(&self, cx: &Context) -> Vec<Tip> {
        let digits = self.controls.digit_keys(game(cx).shape());
        let is_marking = self.pen != Pen::Digit || self.controls.cells().len() > 1;
        let action: Message = if is_marking { msg!("tip-pencil") } else { msg!("tip-place") };
        let switch = match self.pen {
            Pen::Digit => tip(Command::Marks, msg!("tip-marks")),
            Pen::Candidate => tip(Command::Marks, msg!("tip-digits")),
            Pen::BoxMark => tip(Command::BoxMarks, msg!("tip-digits")),
        };
        let (next, close) =
            (tip(Command::Select, msg!("tip-next-lit")), tip(Command::Close, msg!("tip-close")));
        match filter(cx) {
            Some(Filter::Places(_)) => {
                vec![
                    Tip(digits, msg!("tip-choose-digit")),
                    next,
                    tip(Command::Confirm, action),
                    close,
                    switch,
                ]
            }
            _ if self.controls.is_picking() => {
                let pick = tip(Command::SelectCell, msg!("tip-select-cell"));
                let pick_clue = game(cx).shape().clues_on(self.controls.cursor.into()).last().map(|clue| {
                    let is_cage = matches!(clue, Clue::Cage(_));
                    let label = if is_cage { msg!("tip-select-clue") } else { msg!("tip-select-whole-clue") };
                    tip(Command::SelectClue, label)
                });
                itertools::chain!([Tip(digits, action), pick], pick_clue, [close]).collect()
            }
            Some(_) => vec![Tip(digits, action), switch, next, close],
            None => vec![Tip(digits, action), switch],
        }
    }
}
