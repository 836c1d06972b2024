//! What must hold of the clues in text, read back from the characters that are drawn.

use itertools::{Itertools, iproduct};
use proptest::prelude::{any, proptest};
use proptest::sample::select;
use rand::RngExt;
use rand::seq::IteratorRandom;
use ratatui::layout::{Position, Rect};
use serde_json::{Value, json};

use super::allowed_digits;
use crate::config::Background;
use crate::seeded;
use crate::sudoku::display::{Annotations, Pen};
use crate::sudoku::{Alphabet, Board, Cage, Cell, Digit, Grid, Rules, Shape, samples};
use crate::tui::draw::theme::{Abilities, Theme};
use crate::tui::screen::Spot;
use crate::tui::tabs::sudoku::grid::text::tests::{Drawn, WINDOWS, all_candidates, theme, under_a_busy_hint};

fn dark(name: &str) -> Theme {
    theme(name, Abilities::default(), Background::Dark)
}

/// `givens` are rows, columns and digits, all from 1.
fn board(rules: Value, givens: &[(usize, usize, usize)]) -> Board {
    let shape = Shape::new(serde_json::from_value(rules).unwrap()).unwrap();
    let given_in = |cell| givens.iter().find(|&&(row, column, _)| Cell::at(row - 1, column - 1) == cell);
    Board::new(Grid::filled_by(&shape, |cell| given_in(cell).map(|given| Digit::nth(given.2 - 1))))
}

fn row(row: usize) -> Vec<[usize; 2]> {
    (1..=9).map(|column| [row, column]).collect()
}

fn lines() -> Board {
    let clues = json!([
        {"rule": "thermometer", "cells": [[1, 1], [1, 2], [1, 3], [2, 3], [3, 2]]},
        {"rule": "arrow", "circle": [[1, 5]], "cells": [[2, 6], [2, 7], [1, 8]]},
        {"rule": "arrow", "circle": [[3, 7], [3, 8]], "cells": [[4, 8], [4, 9], [5, 9]]},
        {"rule": "whisper", "cells": [[4, 1], [5, 1], [6, 1]], "value": 5},
        {"rule": "renban", "cells": [[4, 2], [5, 2], [6, 2], [6, 3]]},
        {"rule": "palindrome", "cells": [[4, 4], [5, 5], [6, 6]]},
        {"rule": "region-sum", "cells": [[4, 6], [4, 5], [5, 4], [5, 3]]},
        {"rule": "between", "cells": [[8, 2], [8, 3], [9, 4], [9, 5]]},
    ]);
    board(json!({"size": 9, "clues": clues}), &[(1, 2, 3), (5, 9, 4), (8, 2, 1)])
}

fn signs() -> Board {
    let column = |column| (1..=9).map(|row| [row, column]).collect_vec();
    let clues = json!([
        {"rule": "greater", "cells": [[1, 1], [1, 2]]},
        {"rule": "greater", "cells": [[1, 3], [1, 2]]},
        {"rule": "greater", "cells": [[1, 1], [2, 1]]},
        {"rule": "greater", "cells": [[2, 2], [1, 2]]},
        {"rule": "difference", "cells": [[1, 5], [1, 6]], "value": 1},
        {"rule": "difference", "cells": [[2, 5], [2, 6]], "value": 3},
        {"rule": "ratio", "cells": [[2, 7], [3, 7]], "value": 2},
        {"rule": "xv", "cells": [[2, 7], [3, 7]], "value": 10},
        {"rule": "xv", "cells": [[1, 8], [1, 9]], "value": 5},
        {"rule": "quadruple", "cells": [[4, 1], [4, 2], [5, 1], [5, 2]], "digits": [1, 2, 3, 4]},
        {"rule": "quadruple", "cells": [[4, 2], [4, 3], [5, 2], [5, 3]], "digits": [4, 7]},
        {"rule": "odd", "cells": [[5, 5], [5, 6]]},
        {"rule": "even", "cells": [[6, 5]]},
        {"rule": "one-of", "cells": [[6, 7]], "digits": [2, 4, 8]},
        {"rule": "different", "cells": [[7, 1], [7, 2], [8, 1]]},
        {"rule": "little-killer", "cells": [[1, 3], [2, 2], [3, 1]], "value": 12},
        {"rule": "little-killer", "cells": [[7, 9], [8, 8], [9, 7]], "value": 21},
        {"rule": "little-killer", "cells": [[8, 1], [9, 2]], "value": 11},
        {"rule": "sandwich", "cells": row(5), "value": 17},
        {"rule": "sandwich", "cells": row(3).into_iter().rev().collect_vec(), "value": 0},
        {"rule": "sandwich", "cells": column(6), "value": 35},
    ]);
    let cages = json!([{"sum": 14, "cells": [[8, 5], [8, 6]]}]);
    board(json!({"size": 9, "clues": clues, "cages": cages}), &[(5, 6, 7)])
}

fn at(row: usize, column: usize) -> Annotations {
    Annotations { cursor: Some(Cell::at(row - 1, column - 1)), ..Annotations::default() }
}

fn trimmed(drawn: &Drawn) -> String {
    drawn.screen().lines().map(str::trim_end).join("\n")
}

#[test]
fn every_kind_of_clue_has_its_look() {
    for (name, board) in [("lines", lines()), ("signs", signs())] {
        let looks = [
            ("plain", Annotations::default(), (80, 24), "auto", false),
            ("marks", all_candidates(), (80, 24), "auto", false),
            ("mono", at(1, 1), (80, 24), "mono", false),
            ("ascii", Annotations::default(), (80, 24), "auto", true),
            ("large", Annotations::default(), (120, 36), "auto", false),
        ];
        for (look, annotations, window, theme, is_ascii) in looks {
            let drawn = Drawn::in_characters(&board, &annotations, window, &dark(theme), is_ascii);
            insta::assert_snapshot!(format!("{name}_{look}"), trimmed(&drawn));
        }
    }
}

/// The characters that part two cells which touch by an edge or a corner.
fn between(drawn: &Drawn, one: Cell, other: Cell) -> Rect {
    let (one, other) = (drawn.layout.cell(one), drawn.layout.cell(other));
    let (x, width) = if one.x == other.x { (one.x, one.width) } else { (one.x.max(other.x) - 1, 1) };
    let (y, height) = if one.y == other.y { (one.y, one.height) } else { (one.y.max(other.y) - 1, 1) };
    Rect::new(x, y, width, height)
}

#[test]
fn under_full_marks_a_line_still_crosses_exactly_the_walls_of_its_steps() {
    let kinds = ["thermometer", "whisper", "renban", "palindrome", "between", "region-sum"];
    for (kind, window, seed) in iproduct!(kinds, WINDOWS, 0..4) {
        let clue = samples::any_clue(kind, 9, &mut seeded(seed));
        let steps = clue.path().into_iter().tuple_windows().collect_vec();
        let shape = Shape::new(Rules { clues: vec![clue], ..Rules::default() }).unwrap();
        let drawn =
            Drawn::in_theme(&Board::new(Grid::empty(&shape)), &all_candidates(), window, &dark("mono"));

        for (one, step) in iproduct!(shape.cells(), [(0, 1), (1, 0), (1, 1), (1, -1)]) {
            let Some(other) = one.shifted(step, 9) else { continue };
            let signs = match step {
                (0, 1) => "▒wrps",
                (1, 0) => "▒",
                (1, 1) => "╲╳",
                _ => "╱╳",
            };
            let is_crossed = drawn.text(between(&drawn, one, other)).contains(|sign| signs.contains(sign));
            let is_step = steps.contains(&(one, other)) || steps.contains(&(other, one));
            assert_eq!(is_crossed, is_step, "{one} to {other}\n{}", drawn.screen());
        }
    }
}

#[test]
fn the_cursor_lights_its_own_line_and_not_the_one_beside_it() {
    let sixteen =
        theme("auto", Abilities { only_16_colours: true, ..Abilities::default() }, Background::Dark);
    for theme in [dark("auto"), dark("mono"), sixteen] {
        let [away, on] =
            [at(9, 9), at(4, 1)].map(|cursor| Drawn::in_theme(&lines(), &cursor, (80, 24), &theme));
        let changes_in = |column| {
            let wall = between(&on, Cell::at(4, column), Cell::at(5, column));
            wall.positions().any(|place| on.buffer[place] != away.buffer[place])
        };
        assert!(changes_in(0) && !changes_in(1), "{}", on.screen());
    }
}

#[test]
fn a_broken_sign_takes_the_colour_of_a_clash_and_a_kept_one_does_not() {
    let clues = json!([
        {"rule": "greater", "cells": [[1, 1], [1, 2]]},
        {"rule": "greater", "cells": [[1, 2], [1, 3]]},
    ]);
    let board = board(json!({"size": 9, "clues": clues}), &[(1, 1, 4), (1, 2, 5), (1, 3, 1)]);
    let drawn = Drawn::new(&board, &Annotations { faulty: board.digits().clashes(), ..at(1, 2) }, (80, 24));

    let is_marked = |column| {
        let wall = between(&drawn, Cell::at(0, column), Cell::at(0, column + 1));
        Some(drawn.buffer[wall.as_position()].bg) == dark("auto").conflict.bg
    };
    assert!(is_marked(0) && !is_marked(1));
}

#[test]
fn the_brackets_of_the_pen_hide_no_sign() {
    let drawn = Drawn::new(&signs(), &Annotations { pen: Pen::Candidate, ..at(1, 2) }, (80, 24));
    let walls = [0, 2].map(|column| drawn.text(between(&drawn, Cell::at(0, 1), Cell::at(0, column))));
    assert_eq!(walls, [">", "<"]);
}

#[test]
fn a_large_grid_in_a_small_window_flags_the_clues_that_it_cannot_draw() {
    let clues = json!([
        {"rule": "renban", "cells": [[1, 1], [2, 2], [2, 3]]},
        {"rule": "greater", "cells": [[5, 5], [6, 5]]},
    ]);
    for (side, enough) in [(12, (80, 27)), (16, (91, 35))] {
        let board = board(json!({"size": side, "clues": clues}), &[]);
        let counts = |window| {
            ['†', '‡', '∨'].map(|sign| Drawn::new(&board, &at(1, 1), window).screen().matches(sign).count())
        };
        assert_eq!(counts((80, 24)), [2, 3, 0]);
        assert_eq!(counts(enough), [0, 0, 1]);
    }
}

#[test]
fn two_outlines_that_overlap_both_keep_their_borders() {
    let cages = json!([{"sum": 6, "cells": [[1, 1], [1, 2], [2, 2]]}]);
    let clues = json!([{"rule": "different", "cells": [[1, 2], [2, 2], [2, 3], [1, 3]]}]);
    let board = board(json!({"size": 9, "cages": cages, "clues": clues}), &[]);
    let drawn = Drawn::in_theme(&board, &Annotations::default(), (80, 24), &dark("mono"));

    let walls = [0, 2].map(|column| drawn.text(between(&drawn, Cell::at(0, 1), Cell::at(0, column))));
    assert!(walls.iter().all(|wall| wall.contains('▏')), "{}", drawn.screen());
}

#[test]
fn a_run_of_allowed_digits_is_shortened() {
    let text = |digits: &[usize]| {
        allowed_digits(digits.iter().map(|digit| Digit::nth(digit - 1)).collect(), Alphabet::default())
    };
    assert_eq!([text(&[1, 2, 3]), text(&[1, 2, 3, 4, 9])], ["{123}", "{1-4,9}"]);
}

/// Clues of any kinds, perhaps with a cage, and digits in about half the cells. It need have no solution.
fn mixture(side: usize, count: usize, seed: u64) -> Board {
    let mut dice = seeded(seed);
    let mut any_clue = |_| {
        let kind = samples::kinds().choose(&mut dice).unwrap();
        samples::any_clue(kind, side, &mut dice)
    };
    let clues = (0..count).map(&mut any_clue).collect();
    let cage = Cage { sum: 10, cells: (0..4).map(|column| Cell::at(1, column)).collect() };
    let cages = Vec::from_iter(dice.random_bool(0.3).then_some(cage));

    let shape = Shape::new(Rules { clues, cages, ..Rules::of_side(side) }).unwrap();
    let mut any_digit = |cell: Cell| {
        let digit = Digit::nth(dice.random_range(0..side));
        (cell.row() > 0 && dice.random_bool(0.4)).then_some(digit)
    };
    Board::new(Grid::filled_by(&shape, &mut any_digit))
}

proptest! {
    #![proptest_config(proptest::test_runner::Config::with_cases(200))]

    #[test]
    fn no_mixture_of_clues_hides_a_digit_or_loses_a_click(
        side in select(vec![4, 6, 8, 9, 9, 9, 12, 16]),
        count in 1..60_usize,
        window in proptest::prop_oneof![select(WINDOWS.to_vec()), (80..220_u16, 24..70_u16)],
        name in select(vec!["auto", "mono"]),
        is_ascii in any::<bool>(),
        seed in any::<u64>(),
    ) {
        let (board, theme) = (mixture(side, count, seed), dark(name));
        let has_candidates = board.digits().blanks().any(|cell| !board.candidates(cell).is_empty());
        let hint = if has_candidates { under_a_busy_hint(&board, seed) } else { all_candidates() };
        let screen = Rect::new(0, 1, window.0, window.1 - 2);

        for annotations in [at(2, 2), hint] {
            let drawn = Drawn::in_characters(&board, &annotations, window, &theme, is_ascii);
            assert_eq!(drawn.layout.frame.intersection(screen), drawn.layout.frame);

            for entry in board.digits().entries() {
                let area = drawn.layout.cell(entry.cell);
                let shown = drawn.buffer[drawn.layout.middle(entry.cell)].symbol();
                let is_large = area.height > 3 && drawn.text(area).contains(['█', '▀', '▄']);
                assert!(is_large || shown.starts_with(entry.digit.symbol()), "{entry:?}\n{}", drawn.screen());
            }
            for (index, cell) in board.shape().cells().into_iter().enumerate() {
                let spot_at = |place: Position| drawn.spots.iter().rfind(|(area, _)| area.contains(place));
                let area = drawn.layout.cell(cell);
                for place in [area.as_position(), Position::new(area.right() - 1, area.bottom() - 1)] {
                    assert!(matches!(spot_at(place), Some((_, Spot::Item(item))) if *item == index));
                }
            }
        }
    }
}

#[test]
fn marks_are_cut_only_where_the_layout_says_that_they_may_be() {
    for (board, window) in iproduct!([lines(), signs()], WINDOWS) {
        let drawn = Drawn::new(&board, &all_candidates(), window);
        for cell in board.digits().blanks() {
            let area = drawn.layout.cell(cell);
            let says_more = drawn.text(Rect { height: area.height + 1, ..area }).contains('⁺');
            assert!(!says_more || drawn.layout.may_cut_marks());
            assert!(says_more || drawn.digits(cell) == board.candidates(cell), "{cell}\n{}", drawn.screen());
        }
    }
}
