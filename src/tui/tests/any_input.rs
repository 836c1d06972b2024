//! Whatever the player does, nothing panics, no given changes, and the saved state loads back equal.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;
use rand::RngExt;
use rand::seq::IteratorRandom;
use ratatui::layout::Position;
use strum::IntoEnumIterator;

use super::*;
use crate::config::Config;
use crate::config::keys::{Command, Key};
use crate::i18n::t;
use crate::state::{Action, CompteAction, Tab};
use crate::store::PlayerName;
use crate::sudoku::{Rules, Shape, complete, samples};
use crate::testing::cases;

/// The keys that lead to the screens that random keys would seldom reach.
const ROUTES: [(Tab, &str); 32] = [
    (Tab::Sudoku, "n 7 1 1 1"),
    (Tab::Sudoku, "n 7 2 2 2"),
    (Tab::Sudoku, "n 7 3 2 2"),
    (Tab::Sudoku, "n 7 4 2 3"),
    (Tab::Sudoku, "f i i i"),
    (Tab::Sudoku, "/ 3 z 4 = u"),
    (Tab::Sudoku, "f S shift-right shift-down b 1 y 2"),
    (Tab::Sudoku, "e T 4 shift-right 3 enter shift-right 7 enter"),
    (Tab::Sudoku, "e T 4 shift-right shift-right enter 2"),
    (Tab::Sudoku, "e T 4 shift-right enter"),
    (Tab::Sudoku, "e T 4 shift-right enter 5 r shift-down shift-right backspace"),
    (Tab::Sudoku, "e T 4 shift-right shift-down shift-left enter 3"),
    (Tab::Sudoku, "e T 4 * right down * right down * + 3 left up $"),
    (Tab::Sudoku, "e T 4 + 2"),
    (Tab::Sudoku, "e T 4 T end enter"),
    (Tab::Sudoku, "t down enter enter"),
    (Tab::Sudoku, "t down down enter enter enter"),
    (Tab::Sudoku, "x 1 6"),
    (Tab::Sudoku, "f3"),
    (Tab::Compte, "t 5 1 2 enter"),
    (Tab::Compte, "t 5 4 ctrl-u Ana,Ben enter 2 1 enter s"),
    (Tab::Compte, "t 6 enter"),
    (Tab::Compte, "t 8 4"),
    (Tab::Compte, "t 8 5 enter"),
    (Tab::Compte, "t 9 enter end"),
    (Tab::Compte, "e 100 space 3 space 7 enter 721 enter enter"),
    (Tab::Kaprekar, "634 space 512 space 100 enter"),
    (Tab::Kaprekar, "5294 enter w"),
    (Tab::Kaprekar, "634 enter v v w"),
    (Tab::Kaprekar, "634 enter v v v"),
    (Tab::Kaprekar, "634 enter pageup"),
    (Tab::Kaprekar, "634 enter t"),
];

#[derive(Clone, Debug)]
enum Deed {
    Send(LoopEvent),
    /// Looks the command up by its name, which reaches those with no key too.
    Palette(Command),
    Route(Tab, &'static str),
    /// Solves a puzzle with one mistake, and opens its review.
    Review,
    /// Opens a small puzzle with random clues, drawn with this seed.
    Clues(u64),
    Resize(u16, u16),
    Wait(u64),
}

/// A key for each command, and the keys that screens read for themselves.
fn keys() -> Vec<Key> {
    let keymap = Config::default().keys;
    let bound = Command::iter().flat_map(|command| keymap.keys(command).first().copied());
    let others =
        "+ * / ) é è A G ctrl-u alt-1 alt-5 alt-9 enter enter enter enter enter enter esc esc esc tab";
    bound.chain(others.split(' ').map(|name| Key::parse(name).expect(name))).collect()
}

fn mouse() -> impl Strategy<Value = LoopEvent> {
    let place = || (0..110u16, 0..32u16).prop_map(Position::from);
    prop_oneof![
        4 => place().prop_map(LoopEvent::Click),
        1 => place().prop_map(LoopEvent::CtrlClick),
        1 => place().prop_map(LoopEvent::RightClick),
        2 => place().prop_map(LoopEvent::Drag),
        1 => select(vec![(1, 0), (-1, 0), (0, 1), (0, -1)]).prop_map(|(rows, columns)| LoopEvent::Wheel(rows, columns)),
    ]
}

fn textbook_without(blanks: usize) -> String {
    Grid::textbook_without(0..blanks).to_string()
}

/// A 6×6 grid with half its digits, and clues of some kinds that its solution keeps.
fn with_random_clues(seed: u64) -> Puzzle {
    let dice = &mut crate::seeded(seed);
    let shape = Shape::new(Rules::of_side(6)).unwrap();
    let mut solution = complete(&Grid::empty(&shape), []).unwrap();
    for kind in samples::kinds().sample(dice, 8) {
        solution = samples::with_a_kept_clue(&solution, kind, dice).unwrap_or(solution);
    }
    let givens = Grid::filled_by(solution.shape(), |cell| solution[cell].filter(|_| dice.random()));
    Puzzle { setter: Some("A\x1b[2Jna".into()), ..Puzzle::ungraded(givens) }
}

fn deed() -> impl Strategy<Value = Deed> {
    let paste = prop_oneof![(0..12usize).prop_map(textbook_without), "[0-9 +x(]{0,6}", "\\PC{0,9}\x1b"];
    prop_oneof![
        60 => select(keys()).prop_map(|key| Deed::Send(LoopEvent::Key(key))),
        14 => mouse().prop_map(Deed::Send),
        4 => paste.prop_map(|text| Deed::Send(LoopEvent::Paste(text))),
        4 => select(Command::iter().collect_vec()).prop_map(Deed::Palette),
        4 => select(ROUTES.to_vec()).prop_map(|(tab, keys)| Deed::Route(tab, keys)),
        1 => Just(Deed::Review),
        1 => any::<u64>().prop_map(Deed::Clues),
        2 => prop_oneof![8 => (80..170u16, 24..60u16), 1 => (0..90u16, 0..30u16)].prop_map(|(x, y)| Deed::Resize(x, y)),
        6 => select(vec![1, 300, 9_000, 200_000]).prop_map(Deed::Wait),
    ]
}

/// A player whose files all go to one folder.
struct Confined<'a> {
    player: Headless,
    folder: &'a Path,
}

impl Confined<'_> {
    fn is_asked_for_file_name(&self) -> bool {
        self.player.screen().contains(&t!(self.player.app.cx, "export-name"))
    }

    /// No random key may name a file to write, so that question is answered as soon as it comes.
    fn send(&mut self, event: LoopEvent) {
        self.player.send(event);
        if self.is_asked_for_file_name() {
            self.player.press("ctrl-u").paste(self.folder.join("export").to_str().unwrap()).press("enter");
            assert!(!self.is_asked_for_file_name(), "{}", self.player.screen());
        }
    }

    fn press(&mut self, keys: &str) {
        for word in keys.split(' ') {
            let typed = || word.chars().filter_map(|letter| Key::parse(&letter.to_string())).collect();
            for key in Key::parse(word).map_or_else(typed, |key| vec![key]) {
                self.send(LoopEvent::Key(key));
            }
        }
    }

    fn go_to(&mut self, tab: Tab) {
        self.player.app.cx.act(Action::Show(tab));
        self.press("esc esc esc");
    }

    fn carry_out(&mut self, deed: Deed) {
        match deed {
            Deed::Send(event) => self.send(event),
            Deed::Palette(command) => {
                self.press("ctrl-p");
                self.send(LoopEvent::Paste(command.name().to_string()));
                self.press("enter");
            }
            Deed::Route(tab, keys) => {
                self.go_to(tab);
                self.press(keys);
            }
            Deed::Review => {
                self.go_to(Tab::Sudoku);
                self.send(LoopEvent::Paste(textbook_without(2)));
                self.press("; 1 1 5 u 1 right 2 v");
            }
            Deed::Clues(seed) => {
                self.go_to(Tab::Sudoku);
                self.player.app.cx.act(Action::StartSudoku(with_random_clues(seed)));
                self.send(LoopEvent::Resize);
            }
            Deed::Resize(width, height) => drop(self.player.resize(width, height)),
            Deed::Wait(millis) => drop(self.player.wait(Duration::from_millis(millis))),
        }
    }
}

proptest! {
    #![proptest_config(cases(std::env::var("CHIFFRES_CASES").map_or(24, |count| count.parse().unwrap())))]

    #[test]
    fn any_input_is_safe(tab in select(Tab::iter().collect_vec()), deeds in prop::collection::vec(deed(), 0..250)) {
        let folder = tempfile::tempdir().unwrap();
        // The menu of players then has somebody to choose and to remove.
        std::fs::create_dir_all(PlayerName::new("Ana").unwrap().folder(folder.path())).unwrap();
        let mut player = Headless::with_data("", Opening::Tab(tab), Some(folder.path()));
        player.keep_settings_in(folder.path().join("config.toml"));
        let mut confined = Confined { player, folder: folder.path() };
        for deed in deeds {
            confined.carry_out(deed);
            let game = &confined.player.state().sudoku.game;
            prop_assert!(game.board().digits().extends(game.givens()));
            prop_assert!(!confined.player.screen().contains(|c: char| c.is_control() && c != '\n'));
        }
        let mut player = confined.player;
        // A start pauses a round, and puts a repair in the editor on the shelf.
        player.app.cx.act(CompteAction::Pause);
        player.app.cx.act(Action::EndRepair);
        let saved = player.save().state().clone();
        drop(player);
        let reopened = Headless::with_data("", Opening::WhereLeft, Some(folder.path()));
        prop_assert_eq!(reopened.state(), &saved);
    }
}
