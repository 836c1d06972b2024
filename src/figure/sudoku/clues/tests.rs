use itertools::{Itertools, iproduct};
use serde_json::json;

use crate::figure::sudoku::{GridStyle, figure, plain, square};
use crate::figure::{
    Area, Figure, Graphic, Hue, Ink, Palette, Part, PixelArea, Placement, Point, Raster, Rgb,
};
use crate::sudoku::display::{Annotations, Showing};
use crate::sudoku::samples::{any_clue, kinds};
use crate::sudoku::{Alphabet, Board, Candidate, Cell, Clue, Digit, Edit, Grid, Move, Rules, Shape};

fn style() -> GridStyle {
    GridStyle { has_headings: true, ..GridStyle::on_paper(Alphabet::default()) }
}

fn empty_board(side: usize, clues: Vec<Clue>) -> Board {
    let shape = Shape::new(Rules { side, clues, ..Rules::default() }).unwrap();
    Board::new(Grid::filled_by(&shape, |_| None))
}

fn board(clues: serde_json::Value) -> Board {
    empty_board(9, serde_json::from_value(clues).unwrap())
}

/// The colour at a point, in a picture of 100 pixels to a cell.
fn colour_at(figure: &Figure, palette: &Palette, point: Point) -> Rgb {
    let placement = Placement { scale: 100, origin: (0, 0) };
    let (left, top) = placement.corner(point);
    let pixels = Raster::new(figure, palette, placement).draw(PixelArea {
        left,
        top,
        right: left + 1,
        bottom: top + 1,
    });
    Rgb(pixels.data()[..3].try_into().unwrap())
}

/// The symbols that have their middles in an area.
fn text_in(figure: &Figure, area: Area, ink: Ink) -> String {
    let symbol = |part: &Part| match part.form {
        Graphic::Symbol { centre, symbol, .. } if part.ink == ink && area.contains(centre) => Some(symbol),
        _ => None,
    };
    figure.parts.iter().filter_map(symbol).collect()
}

#[test]
fn every_clue_that_is_set_on_cells_shows_and_stays_inside_the_figure() {
    let mut dice = crate::seeded(1);
    for (kind, side, _) in iproduct!(kinds(), [4, 6, 9, 16], 0..8) {
        let clue = any_clue(kind, side, &mut dice);
        let [with, without] =
            [vec![clue.clone()], Vec::new()].map(|clues| plain(&empty_board(side, clues), style()));
        assert_eq!(with == without, clue.is_general(), "{clue:?}");

        // A symbol's bounds are generous, and the walls of a 16×16 are thick.
        let room = with.bounds.grown(0.1);
        for bounds in with.parts.iter().map(|part| part.form.bounds()) {
            assert!(room.contains(bounds.top_left()) && room.contains(bounds.bottom_right()), "{clue:?}");
        }
    }
}

#[test]
fn the_kinds_of_line_differ_without_colour() {
    let grey = Palette { hues: [Palette::PAPER.hues[Hue::Grey as usize]; 4], ..Palette::PAPER };
    let cells = json!([[2, 1], [2, 2], [2, 3], [2, 4]]);
    let inked = |rule| {
        let mut clue = json!({"rule": rule, "cells": cells});
        if rule == "whisper" {
            clue["value"] = 5.into();
        }
        let figure = plain(&board(json!([clue])), style());
        let area = PixelArea { left: 0, top: 44, right: 176, bottom: 88 };
        let pixels = Raster::new(&figure, &grey, Placement { scale: 44, origin: (0, 0) }).draw(area);
        pixels.data().chunks(4).map(|pixel| pixel[0] < 245).collect_vec()
    };

    let rules = ["thermometer", "whisper", "renban", "palindrome", "between", "region-sum"];
    for (one, other) in rules.into_iter().tuple_combinations() {
        let differences =
            inked(one).into_iter().zip(inked(other)).filter(|(one, other)| one != other).count();
        assert!(differences > 200, "{one} and {other} differ in {differences} pixels");
    }
}

#[test]
fn a_dot_is_white_or_black_on_any_paper() {
    let board = board(json!([
        {"rule": "difference", "cells": [[1, 1], [1, 2]], "value": 1},
        {"rule": "ratio", "cells": [[2, 1], [3, 1]], "value": 2},
    ]));
    let figure = plain(&board, style());
    for paper in [0xffffff, 0x161616].map(Rgb::hex) {
        let palette = Palette { paper, ..Palette::PAPER };
        assert_eq!(colour_at(&figure, &palette, Point::new(1.0, 0.5)), Rgb::hex(0xffffff));
        assert_eq!(colour_at(&figure, &palette, Point::new(0.5, 2.0)), Rgb::hex(0x000000));
    }
}

#[test]
fn a_sign_opens_towards_the_greater_cell() {
    for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        let board = board(json!([{"rule": "greater", "cells": [[5, 5], [5 + down, 5 + right]]}]));
        let sign = plain(&board, style()).parts.into_iter().find_map(|part| match part.form {
            Graphic::Stroke { points, .. } => Some(points),
            _ => None,
        });
        let distances =
            sign.unwrap().into_iter().map(|point| (point - Point::new(4.5, 4.5)).length()).collect_vec();
        assert!(distances[1] > distances[0] && distances[1] > distances[2]);
    }
}

#[test]
fn a_number_stands_outside_before_its_first_cell() {
    let row = (1..=9).map(|column| [3, column]).collect_vec();
    let board = board(json!([
        {"rule": "sandwich", "cells": row, "value": 27},
        {"rule": "little-killer", "cells": [[9, 2], [8, 1]], "value": 13},
    ]));
    let figure = plain(&board, style());
    let outside = |x, y| text_in(&figure, Area { x, y, width: 1.0, height: 1.0 }, Ink::ClueNumber);
    assert_eq!([outside(-1.0, 2.0), outside(2.0, 9.0)], ["27", "13"]);
}

#[test]
fn no_symbols_overlap_with_every_number_that_the_edge_can_have() {
    let edge =
        Shape::classic().cells().into_iter().filter(|cell| cell.row() % 8 == 0 || cell.column() % 8 == 0);
    let steps = iproduct!(-1..=1, -1..=1).filter(|&step| step != (0, 0)).collect_vec();
    let clue = |(first, (down, right)): (Cell, (isize, isize))| {
        let cells = std::iter::successors(Some(first), |cell| cell.shifted((down, right), 9)).collect_vec();
        let rule = if down * right == 0 { "sandwich" } else { "little-killer" };
        let is_from_outside = first.shifted((-down, -right), 9).is_none() && cells.len() > 1;
        is_from_outside.then(|| json!({"rule": rule, "cells": cells, "value": 17}))
    };
    let figure = plain(&board(iproduct!(edge, steps).filter_map(clue).collect()), style());

    let symbols = figure.parts.iter().filter_map(|part| match part.form {
        Graphic::Symbol { centre, height, .. } => Some((centre, Point::new(0.3, 0.5) * height)),
        _ => None,
    });
    for ((one, half), (other, other_half)) in symbols.collect_vec().into_iter().tuple_combinations() {
        let (apart, needed) = (one - other, half + other_half);
        assert!(apart.x.abs() >= needed.x || apart.y.abs() >= needed.y, "{one:?} and {other:?}");
    }
}

#[test]
fn no_sign_lies_under_the_middle_of_a_mark() {
    let mut dice = crate::seeded(2);
    let clues = iproduct!(["quadruple", "ratio", "xv", "greater"], 0..10)
        .map(|(kind, _)| any_clue(kind, 9, &mut dice));
    let board = empty_board(9, clues.collect());
    let annotations = Annotations { shows_candidates: true, ..Annotations::default() };
    let figure = figure(&Showing::new(&annotations, &board, false), style());

    for (mark, sign) in iproduct!(figure.parts.iter().filter(|part| part.ink == Ink::Mark), &figure.parts) {
        if let (&Graphic::Symbol { centre, height, .. }, &Graphic::Disc { centre: middle, radius }) =
            (&mark.form, &sign.form)
        {
            assert!((centre - middle).length() > radius + 0.45 * height, "{mark:?} and {sign:?}");
        }
    }
}

#[test]
fn an_arrow_fades_under_marks_but_not_between_cells() {
    let board = board(json!([{"rule": "arrow", "circle": [[2, 1]], "cells": [[2, 2], [2, 3]]}]));
    let shaft = |shows_candidates| {
        let annotations = Annotations { shows_candidates, ..Annotations::default() };
        let figure = figure(&Showing::new(&annotations, &board, false), style());
        // The first is between two marks, and the second beside a wall.
        [1.61, 1.95].map(|x| colour_at(&figure, &Palette::PAPER, Point::new(x, 1.5)))
    };
    let [strong, faded] = [Ink::BandEdge, Ink::Band].map(|ink| Palette::PAPER.colour(ink(Hue::Grey)).0);
    assert_eq!([shaft(false), shaft(true)], [[strong, strong], [faded, strong]]);
}

#[test]
fn a_list_is_spelled_in_its_cell() {
    let board = board(json!([
        {"rule": "one-of", "cells": [[1, 1]], "digits": [8, 1, 3]},
        {"rule": "one-of", "cells": [[1, 2]], "digits": [1, 2, 3, 4, 5, 6, 9]},
    ]));
    let figure = plain(&board, style());
    let lists = [0, 1].map(|column| text_in(&figure, square(Cell::at(0, column)), Ink::ClueNumber));
    assert_eq!(lists, ["138", "1–6 9"]);
}

#[test]
fn the_cursors_clue_is_lit_and_a_broken_one_is_marked() {
    let mut board = board(json!([
        {"rule": "thermometer", "cells": [[2, 2], [2, 3], [2, 4]]},
        {"rule": "thermometer", "cells": [[5, 2], [5, 3], [5, 4]]},
    ]));
    let edges = |board: &Board, annotations: &Annotations| {
        let figure = figure(&Showing::new(annotations, board, true), style());
        [1.5, 4.5].map(|y| colour_at(&figure, &Palette::PAPER, Point::new(3.3, y + 0.14)))
    };
    let Palette { paper, accent, bad, .. } = Palette::PAPER;
    let at_bulb = Annotations { cursor: Some(Cell::at(1, 1)), ..Annotations::default() };
    assert_eq!(edges(&board, &at_bulb), [accent, paper]);

    let falling =
        [(1, 5), (2, 4)].map(|(column, digit)| Candidate::new(Cell::at(4, column), Digit::nth(digit)));
    board.play(&Move(falling.map(Edit::PlaceOnly).into()));
    assert_eq!(edges(&board, &at_bulb), [accent, paper], "faults are not shown");
    assert_eq!(edges(&board, &Annotations { faulty: board.digits().clashes(), ..at_bulb }), [accent, bad]);
}
