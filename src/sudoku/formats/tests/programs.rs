//! What other programs save, rebuilt on our own puzzles.

use itertools::Itertools;
use serde_json::{Value, json};

use super::support::{cause, doubt, only, proper_puzzle, rows_of, solution_of, variant};
use crate::sudoku::formats::fault::ClosedLink;
use crate::sudoku::formats::{Cause, Doubt, Record};
use crate::sudoku::{Board, Candidate, Cell, ClassicGrid, Digit, Digits, Variant};

/// A puzzle, a digit that its player has placed, and another blank with a wrong candidate.
fn game() -> (ClassicGrid, Candidate, Candidate) {
    let puzzle = proper_puzzle(2, 9, 9);
    let (board, solution) = (Board::new(puzzle.to_grid()), solution_of(&puzzle));
    let first = board.digits().blanks().next().unwrap();
    let last = board.digits().blanks().filter(|&cell| board.candidates(cell).len() > 2).last().unwrap();
    let wrong = (board.candidates(last) - solution[last].unwrap()).first().unwrap();
    (puzzle, Candidate::new(first, solution[first].unwrap()), Candidate::new(last, wrong))
}

fn index(cell: Cell) -> usize {
    9 * cell.row() + cell.column()
}

fn cells() -> impl Iterator<Item = Cell> {
    (0..81).map(|at| Cell::at(at / 9, at % 9))
}

fn value(digit: Option<Digit>) -> u8 {
    digit.map_or(0, Digit::get)
}

fn link(puzzle: &Value) -> String {
    // The code of a link starts with `size`.
    let json = format!("{{\"size\":9,{}", &puzzle.to_string()[1..]);
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&json))
}

fn f_puzzle(givens: &ClassicGrid) -> Value {
    let cell =
        |cell: &Option<Digit>| cell.map_or(json!({}), |digit| json!({"value": digit.get(), "given": true}));
    json!({"grid": givens.cells().chunks(9).map(|row| row.iter().map(cell).collect_vec()).collect_vec()})
}

#[test]
fn positions_with_candidates_open_as_they_were_left() {
    let (puzzle, placed, struck) = game();
    let left = |cell: Cell| {
        puzzle.to_grid().allowed(cell) - if cell == struck.cell { struck.digit.into() } else { Digits::NONE }
    };
    let bits = |cell| left(cell).into_iter().map(|digit| 1 << digit.index()).sum::<u32>();
    let pair = |number: u32, base: u32| {
        [number / base, number % base].map(|figure| char::from_digit(figure, base).unwrap())
    };
    let packed = cells().flat_map(|cell| match puzzle[cell] {
        Some(given) => pair(given.get().into(), 36),
        None if cell == placed.cell => pair(u32::from(placed.digit.get()) + 9, 36),
        None => pair(bits(cell) + 18, 36),
    });
    let older = cells().flat_map(|cell| match puzzle[cell] {
        Some(given) => pair((2 << given.index()) + 1, 32),
        None if cell == placed.cell => pair(2 << placed.digit.index(), 32),
        None => pair(2 * bits(cell), 32),
    });
    let moves =
        format!("I{:02}{}\nE{:02}00{}", index(placed.cell), placed.digit, index(struck.cell), struck.digit);
    for text in [
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", String::from_iter(packed)),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", String::from_iter(older)),
        format!("{}\n\n{moves}\n", rows_of(&puzzle).join("\n")),
    ] {
        let (record, board) = (only(&text), only(&text).board());
        assert_eq!(
            (record.classic(), board.digits()[placed.cell]),
            (Some(puzzle), Some(placed.digit)),
            "{text}"
        );
        assert!(!board.candidates(struck.cell).contains(struck.digit), "{text}");
    }

    let places = |cell: Cell| {
        let digits = puzzle[cell].map_or(left(cell), Digits::from);
        (1..=9).map(move |value| {
            Digit::new(value).filter(|&digit| digits.contains(digit)).map_or('.', Digit::symbol)
        })
    };
    let board = only(&String::from_iter(cells().flat_map(places))).board();
    assert!(
        board.digits().extends(&puzzle.to_grid()) && !board.candidates(struck.cell).contains(struck.digit)
    );
}

#[test]
fn saved_games_keep_their_digits_and_their_marks() {
    let (puzzle, placed, marked) = game();
    let grid = |cell: &dyn Fn(Cell) -> Value| {
        cells().map(cell).collect_vec().chunks(9).map(<[_]>::to_vec).collect_vec()
    };
    let ipuz = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "puzzle": grid(&|cell| json!(value(puzzle[cell]))),
        "saved": grid(&|cell| match cell {
            _ if cell == placed.cell => json!(placed.digit.get()),
            _ if cell == marked.cell => json!([marked.digit.get()]),
            _ => json!(0),
        }),
    });
    let gnome_cell = |cell: Cell, value: u8, marks: &[u8]| json!({"position": [cell.row(), cell.column()], "value": value, "fixed": puzzle[cell].is_some(), "earmarks": marks});
    let mut gnome =
        puzzle.to_grid().entries().map(|at| gnome_cell(at.cell, at.digit.get(), &[])).collect_vec();
    gnome.extend([
        gnome_cell(placed.cell, placed.digit.get(), &[]),
        gnome_cell(marked.cell, 0, &[marked.digit.get()]),
    ]);
    let description =
        puzzle.cells().iter().map(|cell| cell.map_or("a".into(), |digit| format!("{digit}_"))).join("");
    let solo_move = |action: &str, at: Candidate| {
        format!("MOVE    :6:{action}{},{},{}\n", at.cell.column(), at.cell.row(), at.digit)
    };
    let solo = format!(
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\nPARAMS  :3:2x2\nCPARAMS :3:3x3\n\
         DESC    :{}:{description}\nNSTATES :1:4\nSTATEPOS:1:3\n{}{}{}",
        description.len(),
        solo_move("R", placed),
        solo_move("P", marked),
        solo_move("R", marked),
    );
    let gnome = json!({"difficulty_category": "Easy", "time_elapsed": 12.5, "cells": gnome});
    for text in [ipuz.to_string(), format!("ipuz({ipuz})"), gnome.to_string(), solo] {
        let (record, board) = (only(&text), only(&text).board());
        assert_eq!(
            (record.classic(), board.digits()[placed.cell]),
            (Some(puzzle), Some(placed.digit)),
            "{text}"
        );
        assert_eq!(board.marks(marked.cell), marked.digit.into(), "{text}");
    }
}

#[test]
fn ipuz_has_its_own_digits_zones_and_cages() {
    let ipuz = |kind: &str, givens: &crate::sudoku::Grid| {
        let symbol = |cell| givens[cell].map(|digit| digit.index().to_string());
        let rows = cells().map(symbol).collect_vec().chunks(9).map(<[_]>::to_vec).collect_vec();
        json!({"kind": [format!("http://ipuz.org/{kind}#1")], "charset": "012345678", "empty": null, "puzzle": rows})
    };
    let places = |cells: &mut dyn Iterator<Item = Cell>| {
        cells.map(|cell| [cell.column() + 1, cell.row() + 1]).collect_vec()
    };

    let diagonal = variant(Variant::Diagonal, 1);
    assert_eq!(only(&ipuz("sudoku/diagonalsudoku", &diagonal).to_string()), Record::of(&diagonal));

    let killer = variant(Variant::Killer, 2);
    let mut written = ipuz("sudoku/killersudoku", &killer);
    let cages = killer.shape().rules().cages.iter();
    written["cages"] =
        cages.map(|cage| json!({"value": cage.sum, "cells": places(&mut cage.cells.into_iter())})).collect();
    assert_eq!(only(&written.to_string()), Record::of(&killer));

    let jigsaw = variant(Variant::Jigsaw, 3);
    let regions = jigsaw.shape().rules().regions.clone().unwrap();
    let mut written = ipuz("sudoku", &jigsaw);
    written["boxes"] = json!(false);
    assert_eq!(cause(&written.to_string()), Cause::UnknownRule("boxes: false".into()));
    let zone = |region| json!({"cells": places(&mut cells().filter(|&cell| regions[index(cell)] == region))});
    written["zones"] = (1..=9).map(zone).collect();
    assert_eq!(only(&written.to_string()), Record::of(&jigsaw));
    assert_eq!(
        cause(&ipuz("sudoku/hypersudoku", &jigsaw).to_string()),
        Cause::UnknownRule("hypersudoku".into())
    );
}

#[test]
fn in_f_puzzles_a_drawing_or_prose_must_be_needless() {
    let (proper, loose) = (
        proper_puzzle(1, 9, 9),
        ClassicGrid::from_fn(|at| proper_puzzle(1, 9, 9).cells()[at].filter(|_| at < 9)),
    );
    type Change = fn(&mut Value);
    let changes: [(Change, Doubt); 3] = [
        (|puzzle| puzzle["grid"][0][0]["c"] = json!("#A8A8A8"), Doubt::Colours),
        (|puzzle| puzzle["ruleset"] = json!("Digits rise along the line."), Doubt::Prose),
        (|puzzle| puzzle["line"] = json!([{"lines": [["R1C1", "R1C2"]]}]), Doubt::Unread("line".into())),
    ];
    for (change, expected) in changes {
        let [mut with_one, mut with_several] = [f_puzzle(&proper), f_puzzle(&loose)];
        change(&mut with_one);
        change(&mut with_several);
        assert_eq!(only(&link(&with_one)).classic(), Some(proper));
        assert_eq!(doubt(&link(&with_several)).0, expected);
    }
    let mut puzzle = f_puzzle(&loose);
    puzzle["metadata"] = json!({"source": "a book"});
    assert_eq!(only(&link(&puzzle).replace('+', "%20")).classic(), Some(loose));
    puzzle["grid"][0][0]["region"] = Value::Null;
    assert_eq!(cause(&link(&puzzle)), Cause::UnknownRule("region: null".into()));
}

#[test]
fn sudoku_wiki_s_killer_jigsaws_have_their_regions() {
    let regions = variant(Variant::Jigsaw, 3).shape().rules().regions.clone().unwrap();
    let colours = (0..81).map(|at| at / 9 % 2 + 1).join("");
    let sums = (0..81).map(|at| if at % 9 == 0 { "45" } else { "00" }).join("");
    let page = format!("https://www.sudokuwiki.org/killerjigsaw.aspx?bd={colours},{sums}&shape=33");
    let rules = only(&format!("{page}&jigmap={}", regions.iter().join(""))).givens().shape().rules().clone();
    assert_eq!((rules.regions, rules.cages.len()), (Some(regions), 9));
    assert_eq!(cause(&page), Cause::UnreadRule("shape".into()));
}

#[test]
fn k_sudoku_writes_its_cells_column_by_column() {
    let puzzle = proper_puzzle(1, 9, 9);
    let letter =
        |at: usize| puzzle[Cell::at(at % 9, at / 9)].map_or('_', |digit| char::from(b'a' + digit.get()));
    let values = String::from_iter((0..81).map(letter));
    let text = format!(
        "<ksudoku><game><puzzle><graph order='9' specific-type='Plain'/><values>{values}</values></puzzle><history/></game></ksudoku>"
    );
    assert_eq!(only(&text).classic(), Some(puzzle));
}

#[test]
fn a_link_that_cannot_be_read_says_which_it_is() {
    for (text, closed) in [
        ("https://example.github.io/penpa-edit/#m=edit&p=abc", ClosedLink::Penpa),
        ("https://sudokupad.app/a1b2c3", ClosedLink::Short),
        ("Try https://www.f-puzzles.com/?id=a1b2c3 today", ClosedLink::Short),
        ("https://sudokupad.app/sclN4IgAAAA", ClosedLink::Drawing),
    ] {
        assert_eq!(cause(text), Cause::Link(closed));
    }
    let puzzle = proper_puzzle(1, 9, 9);
    assert_eq!(only(&format!("From https://sudokupad.app/a1b2c3\n{puzzle}")).classic(), Some(puzzle));
}
