//! The shell: three tabs and their popups, fed by events and drawn from the state.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::draw::ascii;
use super::draw::canvas::Canvas;
use super::runtime::terminal::Event;
use super::screen::context::{Context, FRAME, Navigation, Request};
use super::screen::{Input, Screen, Spot, Typing};
use super::tabs::{compte, kaprekar, sudoku};
use super::{chrome, popups};
use crate::compte::is_expression_character;
use crate::config::keys::{Command, Key};
use crate::state::Action;

pub struct App {
    pub cx: Context,
    /// For each tab, its own screen and then the popups over it.
    stacks: [Vec<Box<dyn Screen>>; 3],
    /// What was clickable in the last drawing, the topmost last.
    spots: Vec<(Rect, Spot)>,
    /// The last drawing had no room for the game.
    is_cramped: bool,
}

impl Typing {
    /// Whether a key goes to the screen as text, and so cannot be a command.
    pub fn takes(self, key: Key) -> bool {
        let edits = |event: KeyEvent| match event.code {
            KeyCode::Char(letter) => "aeuwk".contains(letter),
            KeyCode::Backspace
            | KeyCode::Delete
            | KeyCode::Left
            | KeyCode::Right
            | KeyCode::Home
            | KeyCode::End => true,
            _ => false,
        };
        match self {
            Self::Nothing => false,
            Self::Sum => key.character().is_some_and(is_expression_character),
            Self::Numbers if key.character() == Some('?') => false,
            Self::Numbers | Self::Text => key.character().is_some() || edits(key.into()),
        }
    }
}

impl App {
    pub fn new(cx: Context) -> Self {
        let tabs: [Box<dyn Screen>; 3] = [
            Box::<sudoku::SudokuTab>::default(),
            Box::<compte::CompteTab>::default(),
            Box::<kaprekar::KaprekarTab>::default(),
        ];
        let mut app = Self { cx, stacks: tabs.map(|tab| vec![tab]), spots: Vec::new(), is_cramped: false };
        // The opening may have asked for a popup, which must be in place before any screen is refreshed.
        app.navigate(app.cx.state().tab as usize);
        app.refresh();
        app
    }

    fn stack(&self) -> &[Box<dyn Screen>] {
        &self.stacks[self.cx.state().tab as usize]
    }

    fn top(&self) -> &dyn Screen {
        self.stack()[self.stack().len() - 1].as_ref()
    }

    fn with_top(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Context)) {
        let tab = self.cx.state().tab as usize;
        if let Some(top) = self.stacks[tab].last_mut() {
            call(top.as_mut(), &mut self.cx);
        }
        self.navigate(tab);
    }

    /// `from` is the tab of the screen that asked, which may have shown another tab meanwhile.
    fn navigate(&mut self, from: usize) -> bool {
        let moves = std::mem::take(&mut self.cx.navigation);
        let has_moved = !moves.is_empty();
        for navigation in moves {
            match navigation {
                Navigation::Open(popup) => self.stacks[self.cx.state().tab as usize].push(popup),
                Navigation::Close if self.stacks[from].len() > 1 => drop(self.stacks[from].pop()),
                Navigation::Close => {}
                Navigation::CloseAll => self.stacks[self.cx.state().tab as usize].truncate(1),
            }
        }
        has_moved
    }

    fn is_game_in_sight(&self) -> bool {
        !self.is_cramped && self.stack()[1..].iter().all(|popup| popup.is_beside_game())
    }

    /// Lets time pass.
    pub fn tick(&mut self, time: Duration) {
        self.cx.now += time;
        self.cx.act(if self.is_game_in_sight() { Action::Tick(time) } else { Action::LookAway });
        self.refresh();
    }

    pub fn refresh(&mut self) {
        loop {
            let tab = self.cx.state().tab as usize;
            let top = self.stacks[tab].len() - 1;
            for level in (0..=top).filter(|&level| level == 0 || level == top) {
                self.stacks[tab][level].refresh(&mut self.cx);
            }
            if !self.navigate(tab) && tab == self.cx.state().tab as usize {
                return;
            }
        }
    }

    /// How long the loop may sleep.
    pub fn next_change(&self) -> Option<Duration> {
        let game = self.is_game_in_sight().then(|| self.stack()[0].next_change(&self.cx)).flatten();
        let popup = (self.stack().len() > 1).then(|| self.top().next_change(&self.cx)).flatten();
        [game, popup, self.cx.celebration().map(|_| FRAME)].into_iter().flatten().min()
    }

    pub fn handle(&mut self, event: Event) {
        if matches!(event, Event::Key(_) | Event::Paste(_) | Event::Click(_)) {
            self.cx.notice = None;
            self.with_top(|top, cx| top.before_key(cx));
            self.refresh();
        }
        let input = match event {
            Event::Key(key) => self.translate(key),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Click(position) => self.click(position),
            Event::Wheel(rows, columns) => {
                let arrows = [Command::Up, Command::Down, Command::Left, Command::Right];
                arrows
                    .into_iter()
                    .find(|arrow| arrow.direction() == Some((rows, columns)))
                    .map(Input::Command)
            }
            Event::Background { is_light } => {
                self.cx.look.set_light(is_light);
                None
            }
            Event::Suspend => Some(Input::Command(Command::Suspend)),
            Event::Quit | Event::Crashed => Some(Input::Command(Command::Quit)),
            Event::Resize | Event::Wake | Event::Continue => None,
        };
        if let Some(input) = input {
            self.dispatch(input);
        }
        self.refresh();
    }

    fn translate(&self, key: Key) -> Option<Input> {
        let typing = self.top().typing(&self.cx);
        let command = self.cx.config.keys.command(key, self.cx.state().tab);
        let digit = command.and_then(Command::digit).and_then(|digit| Key::parse(&digit.to_string()));
        match (typing, digit) {
            (Typing::Numbers, Some(digit)) if !key.character().is_some_and(|c| c.is_ascii_alphabetic()) => {
                Some(Input::Typed(digit))
            }
            _ if typing.takes(key) => Some(Input::Typed(key)),
            (Typing::Sum, Some(digit)) => Some(Input::Typed(digit)),
            _ => command.map(Input::Command),
        }
    }

    fn click(&self, position: Position) -> Option<Input> {
        match self.spots.iter().rev().find(|(area, _)| area.contains(position))?.1 {
            Spot::Command(command) => Some(Input::Command(command)),
            spot => Some(Input::Click(spot)),
        }
    }

    fn dispatch(&mut self, input: Input) {
        let (tab, cx) = (self.cx.state().tab, &mut self.cx);
        let stack = &mut self.stacks[tab as usize];
        match input {
            Input::Command(Command::Quit) => cx.requests.push(Request::Quit),
            Input::Command(Command::Suspend) => {
                cx.act(Action::LookAway);
                cx.requests.push(Request::Suspend);
            }
            // A key pressed blind must not play a move.
            _ if self.is_cramped => {}
            Input::Command(Command::NextTab) => cx.act(Action::Show(tab.next())),
            Input::Command(Command::PreviousTab) => cx.act(Action::Show(tab.next().next())),
            Input::Click(Spot::Tab(tab)) => cx.act(Action::Show(tab)),
            // Its own key closes a popup that opens from anywhere, and another's key replaces it.
            Input::Command(command) if stack.pop_if(|top| top.opened_by() == Some(command)).is_some() => {}
            Input::Command(command) if let Some(popup) = popups::global(command, cx) => {
                stack.pop_if(|top| top.opened_by().is_some());
                stack.push(popup);
            }
            input => self.with_top(|top, cx| top.handle(input, cx)),
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let area = buffer.area;
        let mut canvas = Canvas::new(buffer, &self.cx);
        let body = chrome::body(area);
        match body {
            None => chrome::draw_too_small(&mut canvas, area),
            Some(body) => {
                canvas.aside = Rect { y: body.bottom() - 3, height: 3, ..body };
                for screen in self.stack() {
                    // Only the top screen takes clicks.
                    canvas.spots.clear();
                    screen.draw(&mut canvas, body);
                }
                chrome::draw(&mut canvas, area, &self.top().tips(&self.cx), self.top().typing(&self.cx));
            }
        }
        (self.spots, self.is_cramped) = (canvas.spots, body.is_none());
        if self.cx.look.is_ascii(&self.cx.config) {
            ascii::simplify(buffer);
        }
    }
}
