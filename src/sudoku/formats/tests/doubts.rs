//! A grid in doubt is read if it is a proper puzzle, and refused by name if it is not.

use itertools::Itertools;
use proptest::prelude::*;

use super::support::{cause, doubt, grids, only, proper_puzzle, records, rows_of, solution_of, variant};
use crate::job::{Progress, to_the_end};
use crate::sudoku::formats::fault::Shortfall;
use crate::sudoku::formats::{Cause, Doubt, Format, ReadOptions, Record, Unwritable, read_with};
use crate::sudoku::{
    Cage, Cell, ClassicGrid, Digit, Grid, Kind, Level, Rules, Shape, Solutions, Variant, generate_kind, solve,
};
use crate::testing::cases;

/// A made-up structure around some givens, with a rule that is written in a made-up way.
fn wrapped(givens: &str, [outer, inner, rule, word]: &[String; 4], shape: usize) -> String {
    let side = givens.len().isqrt();
    let rows = || (0..side).map(|row| &givens[row * side..][..side]);
    let array = rows().map(|row| format!("[{}]", row.replace('.', "0").chars().join(","))).join(",");
    let cells = givens.chars().map(|cell| format!("<cell {rule}='{word}'>{cell}</cell>")).join("");
    match shape {
        0 => format!(r#"{{"grid": "{givens}", "{rule}": true}}"#),
        1 => {
            format!(r#"{{"puzzle": [{array}], "{rule}": [{{"{inner}": "{word}", "at": [[1, 1], [1, 2]]}}]}}"#)
        }
        2 => format!(r#"{{"{outer}": {{"id": 3, "{inner}": "{givens}"}}, "{rule}": "{word}"}}"#),
        3 => format!(r#"{{"{rule}": {{"title": "Monday", "grid": [{array}]}}}}"#),
        4 => format!(r#"[{{"{inner}": "{word}"}}, "{givens}"]"#),
        5 => format!(r#"{{"meta": {{"{rule}": 2}}, "puzzles": [{{"grid": "{givens}"}}]}}"#),
        6 => format!("<sudoku><{rule}/><grid>{givens}</grid></sudoku>"),
        7 => format!("<{rule}><row>{}</row></{rule}>", rows().join("</row><row>")),
        8 => format!("<sudoku {outer}='{word}'><puzzle>{givens}</puzzle></sudoku>"),
        9 => format!("<grid>{cells}</grid>"),
        10 => format!("{rule}: {word}\ngrid: {givens}\n"),
        11 => format!("{}\n\n15 r1c1 r1c2\n9 r2c1 r2c2\n", rows().join("\n")),
        12 => format!("puzzle,{rule}\n{givens},{word}\n"),
        13 => format!("https://example.org/{rule}/{givens}"),
        14 => format!("{{'grid': '{givens}', '{rule}': [(0, 1)]}}"),
        15 => format!(r#"{{"size": {side}, "givens": "{givens}", "{rule}": "{word}"}}"#),
        _ => format!("{{\"{rule}\": 1}}\n{{\"grid\": \"{givens}\"}}"),
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn a_wrapped_variant_is_never_a_classic_and_a_wrapped_classic_reads(
        seed: u64,
        kind in prop::sample::select(vec![Variant::Diagonal, Variant::Jigsaw, Variant::Killer]),
        names in prop::array::uniform4("[qz][a-w]{3,8}"),
    ) {
        let (givens, classic) = (variant(kind, seed), proper_puzzle(seed, 9, 9));
        let stripped = Grid::parse(Shape::classic(), &givens.to_string()).unwrap();
        prop_assume!(!matches!(solve(&stripped), Solutions::One(_)));
        for shape in 0..=16 {
            let text = wrapped(&givens.to_string(), &names, shape);
            prop_assert!(records(&text).iter().all(Result::is_err), "\n{}", text);
            let text = wrapped(&classic.to_string(), &names, shape);
            prop_assert_eq!(grids(&text), [Ok(classic)], "\n{}", text);
        }
    }
}

/// A puzzle that has lost a given that it needed.
fn loose_puzzle() -> ClassicGrid {
    let puzzle = proper_puzzle(3, 9, 9);
    let first = puzzle.cells().iter().position(Option::is_some).unwrap();
    ClassicGrid::from_fn(|index| puzzle.cells()[index].filter(|_| index != first))
}

#[test]
fn a_plain_grid_is_read_with_any_number_of_solutions() {
    let loose = loose_puzzle();
    for text in [
        format!(
            r#"{{"id": 7, "createdAt": "2026-01-31", "difficulty": "hard", "meta": {{"author": "A"}}, "grid": "{loose}"}}"#
        ),
        format!("<sudoku id='7' type='classic'><title>A</title><puzzle>{loose}</puzzle></sudoku>"),
        format!("Title: Monday\nLevel: 3\n{}\nMade on 2026-01-31 at 12:30:00\n", rows_of(&loose).join("\n")),
        format!("easy:\n{loose}\n"),
        format!(r#"{{"diagonal": false, "dimension": [3, 3], "boxWidth": 3, "grid": "{loose}"}}"#),
        format!("id,puzzle,rating\n7,{loose},4.5\n"),
    ] {
        assert_eq!(grids(&text), [Ok(loose)], "\n{text}");
    }
}

#[test]
fn a_refusal_names_what_was_not_understood_and_as_read_overrules_it() {
    let text = format!(r#"{{"grid": "{}", "lines": [[1, 2, 3]]}}"#, loose_puzzle());
    assert_eq!(doubt(&text), (Doubt::Unread("lines".into()), Shortfall::SeveralSolutions));
    let as_read = read_with(&text, ReadOptions { as_read: true, diagonals: false }, &Progress::default());
    assert_eq!(as_read.unwrap().likeliest().unwrap().1.classic(), Some(loose_puzzle()));

    let (puzzle, other) = (proper_puzzle(1, 9, 9), solution_of(&proper_puzzle(2, 9, 9)));
    let text = format!(r#"{{"grid": "{puzzle}", "twist": 1, "solution": "{other}"}}"#);
    assert_eq!(doubt(&text), (Doubt::Unread("twist".into()), Shortfall::OtherSolution));
}

#[test]
fn the_diagonals_are_added_when_a_title_or_the_user_says_so() {
    let givens = variant(Variant::Diagonal, 1);
    let (bare, diagonal) = (givens.to_string(), Record::of(&givens));
    for text in [
        format!("Sudoku X\n{bare}"),
        format!("# Grilles diagonales\n{bare}"),
        format!(r#"{{"grid": "{bare}", "rules": [{{"name": "diagonal"}}]}}"#),
        format!(r#"{{"title": "X-Sudoku 3", "grid": "{bare}"}}"#),
        format!("https://example.org/sudokux.htm?bd={bare}"),
    ] {
        assert_eq!(only(&text), diagonal, "{text}");
    }
    assert_eq!(
        records(&format!("Sudoku X\n{}", vec![bare.clone(); 4].join("\n"))),
        vec![Ok(diagonal.clone()); 4]
    );
    assert_eq!(only(&bare).as_diagonal_sudoku(), Some(diagonal.clone()));
    let asked = read_with(&bare, ReadOptions { as_read: false, diagonals: true }, &Progress::default());
    assert_eq!(asked.unwrap().likeliest().unwrap().1, &diagonal);
    let classic = proper_puzzle(1, 9, 9);
    for title in ["Classic 9 x 9", "# x marks a blank", "Not diagonal"] {
        assert!(!only(&format!("{title}\n{bare}")).has_diagonals(), "{title}");
    }
    assert_eq!(grids(&format!("With diagonal symmetry\n{classic}")), [Ok(classic)]);
}

#[test]
fn a_solution_or_a_mask_is_never_the_puzzle() {
    let puzzle = proper_puzzle(4, 9, 9);
    let solution = solution_of(&puzzle);
    let flags = |yes: &'static str, no: &'static str| {
        puzzle.cells().map(|cell| if cell.is_some() { yes } else { no })
    };
    let (full, mask) =
        (rows_of(&solution).join("\n"), flags("1", "0").chunks(9).map(<[_]>::concat).join("\n"));
    let cells = |flag: &str, flags: [&str; 81]| {
        let cell = |(digit, is_set)| format!(r#"{{"value": {digit}, "{flag}": {is_set}}}"#);
        format!("[{}]", solution.to_string().chars().zip(flags).map(cell).join(","))
    };
    for text in [
        format!("{puzzle}\n{solution}\n"),
        format!("{full}\n\n{}", rows_of(&puzzle).join("\n")),
        format!("{full}\nGivens\n{mask}"),
        cells("isFixed", flags("true", "false")),
        cells("editable", flags("false", "true")),
    ] {
        assert_eq!(grids(&text), [Ok(puzzle)], "\n{text}");
    }
    // Either side of a flag that we do not know may be the givens.
    for text in [format!("{full}\n\n{mask}"), cells("bold", flags("true", "false"))] {
        let read = records(&text).into_iter().exactly_one().unwrap();
        let readings = read.map_or_else(|fault| fault.cause.readings().to_vec(), |record| vec![record]);
        assert!(readings.iter().any(|reading| reading.classic() == Some(puzzle)), "{text}");
    }
    for text in [
        format!("3b7c1a9d2e4z8y5k6q1w2r7t {solution}"),
        format!(r#"{{"puzzle": "3b7c", "solution": "{solution}"}}"#),
    ] {
        assert_eq!(doubt(&text).1, Shortfall::NoBlank);
    }
}

#[test]
fn cells_in_another_order_are_put_in_their_places() {
    let puzzle = proper_puzzle(5, 9, 9);
    let text = puzzle.to_string().replace('.', "0");
    let digit = |(row, column): (usize, usize)| char::from(text.as_bytes()[9 * row + column]);
    let by_box = || (0..81).map(|at| (at / 27 * 3 + at % 9 / 3, at / 9 % 3 * 3 + at % 3));
    let lists = |places: Vec<(usize, usize)>| {
        places.chunks(9).map(|part| format!("[{}]", part.iter().copied().map(digit).join(","))).join(",")
    };
    let element = |(row, column): (usize, usize)| {
        format!("<case ligne='{}' colonne='{}'>{}</case>", row + 1, column + 1, digit((row, column)))
    };
    let indexed = |at: usize| format!(r#"{{"index": {at}, "value": {}}}"#, digit((at / 9, at % 9)));
    for text in [
        format!("<grille>{}</grille>", by_box().map(element).join("")),
        format!(r#"{{"boxes": [{}]}}"#, lists(by_box().collect())),
        format!(
            "col,row,value\n{}",
            by_box().map(|at| format!("{},{},{}", at.1, at.0, digit(at))).join("\n")
        ),
        format!("{{{}}}", (0..81).map(|at| format!(r#""{at}": {}"#, digit((at / 9, at % 9)))).join(",")),
        format!(r#"{{"columns": [{}]}}"#, lists((0..81).map(|at| (at % 9, at / 9)).collect())),
        format!("[{}]", (0..81).rev().filter(|&at| puzzle.cells()[at].is_some()).map(indexed).join(",")),
    ] {
        assert_eq!(grids(&text), [Ok(puzzle)], "\n{text}");
    }
}

#[test]
fn ids_times_and_histories_are_no_damaged_grids() {
    let puzzle = proper_puzzle(6, 9, 9);
    let (rows, solution) = (rows_of(&puzzle).join("\n"), solution_of(&puzzle));
    for text in [
        format!("{rows}\n\nmean time: 0.9876543210987654\n"),
        format!("{puzzle}\nrun 9876-54-32198765432198765-4-321\n"),
        format!(r#"{{"ref": "98765432198765432198765432198765", "grid": "{puzzle}"}}"#),
        format!(
            r#"{{"grid": "{puzzle}", "undo": ["{puzzle}", "{}", "{solution}"]}}"#,
            &solution.to_string()[1..]
        ),
    ] {
        assert_eq!(grids(&text), [Ok(puzzle)], "\n{text}");
    }
}

#[test]
fn no_puzzle_of_a_file_goes_missing() {
    let [a, b, c] = [1, 2, 3].map(|seed| proper_puzzle(seed, 9, 9));
    let easier = ClassicGrid::from_fn(|at| if at < 20 { solution_of(&a).cells()[at] } else { a.cells()[at] });
    for (text, expected) in [
        (format!(r#"{{"sudoku": "{a}", "easy": "{b}", "hard": "{c}"}}"#), vec![a, b, c]),
        (format!(r#"{{"board": "{a}", "samples": ["{b}", "{c}"]}}"#), vec![a, b, c]),
        (format!(r#"{{"easy": "{easier}", "hard": "{a}"}}"#), vec![easier, a]),
        (format!("[one](https://example.org/{a}) and [two](https://example.org/{b})"), vec![a, b]),
    ] {
        assert_eq!(grids(&text), expected.into_iter().map(Ok).collect_vec(), "\n{text}");
    }
    let with_a_gap = records(&format!(r#"[{{"puzzle": "{a}"}}, {{"puzzle": ""}}, {{"puzzle": "{b}"}}]"#));
    assert_eq!(with_a_gap.iter().map(Result::is_ok).collect_vec(), [true, false, true]);
    let lost = records(&format!("puzzle,solution\nNaN,{}", solution_of(&a)));
    assert!(lost.iter().all(Result::is_err));
}

#[test]
fn a_grid_has_one_blank_of_any_kind() {
    let puzzle = proper_puzzle(7, 9, 9);
    for blank in ["e", "o", "#", "ˇ", " "] {
        for gap in ["", " "] {
            let rows =
                rows_of(&puzzle).iter().map(|row| row.chars().join(gap).replace('.', blank)).join("\n");
            assert_eq!(grids(&rows), [Ok(puzzle)], "\n{rows}");
        }
    }
    for stray in ["e", "x", "?"] {
        let text = rows_of(&puzzle).join("\n").replacen(char::is_numeric, stray, 1);
        assert_eq!(cause(&text), Cause::Symbol { symbol: stray.into(), side: 9 });
    }
}

#[test]
fn an_empty_row_does_not_stand_in_for_a_lost_one() {
    let mut rows = rows_of(&proper_puzzle(8, 9, 9));
    rows.remove(3);
    rows.push(".".repeat(9));
    let sheet = rows.iter().map(|row| row.chars().join(",").replace('.', "")).join("\n");
    assert_eq!(doubt(&sheet).0, Doubt::EmptyRows);
}

#[test]
fn upright_boxes_are_found_by_their_bars_or_by_the_rules() {
    let kind = Kind { variant: Variant::Classic, side: 6 };
    let wide =
        to_the_end(|progress| generate_kind(kind, Level::Medium, &mut crate::seeded(1), progress)).givens;
    let symbol = |row, column| wide[Cell::at(column, row)].map_or('.', Digit::symbol);
    let rows: [String; 6] = std::array::from_fn(|row| (0..6).map(|column| symbol(row, column)).collect());
    let upright: Vec<u8> = (0..36).map(|at| at / 18 * 3 + at % 6 / 2 + 1).collect();
    let expected = Rules { regions: Some(upright), ..Rules::of_side(6) };
    let barred = rows.each_ref().map(|row| [0, 2, 4].map(|at| row[at..at + 2].chars().join(" ")).join(" | "));
    for text in [rows.join("\n"), barred.join("\n")] {
        assert_eq!(*only(&text).givens().shape().rules(), expected, "\n{text}");
    }
}

#[test]
fn a_killer_may_be_two_grids_or_a_list_of_cages() {
    let givens = variant(Variant::Killer, 2);
    let cages = &givens.shape().rules().cages;
    let table = |text: &dyn Fn(usize, Cell) -> String, gap: &str| {
        let cell = |cell| text(cages.iter().position(|cage| cage.cells.contains(cell)).unwrap(), cell);
        givens
            .shape()
            .cells()
            .into_iter()
            .map(cell)
            .collect_vec()
            .chunks(9)
            .map(|row| row.join(gap))
            .collect_vec()
    };
    let labels = |gap| table(&|cage, _| (cage + 1).to_string(), gap);
    let sums = |gap| {
        table(
            &|cage, cell| {
                if cages[cage].cells.first() == Some(cell) { cages[cage].sum } else { 0 }.to_string()
            },
            gap,
        )
    };
    let everywhere = table(&|cage, _| cages[cage].sum.to_string(), " ");
    let digits = table(&|_, cell| givens[cell].map_or(0, |digit| digit.get()).to_string(), " ").join("\n");
    let from_zero = |cage: &Cage| {
        let cells =
            cage.cells.into_iter().map(|cell| format!("[{}, {}]", cell.row(), cell.column())).join(",");
        format!(r#"{{"sum": {}, "cells": [{cells}]}}"#, cage.sum)
    };
    let by_index = |cage: &Cage| {
        format!(
            "[{}, [{}]]",
            cage.sum,
            cage.cells.into_iter().map(|cell| 9 * cell.row() + cell.column()).join(",")
        )
    };
    let list = cages.iter().map(from_zero).join(",");
    for text in [
        format!("{digits}\n\n{}\n\n{}", sums(" ").join("\n"), labels(" ").join("\n")),
        format!("Cages\n{}\nSums\n{}\nGivens\n{digits}", labels(",").join("\n"), everywhere.join("\n")),
        format!(
            r#"{{"sums": [[{}]], "zones": [[{}]], "grid": "{givens}"}}"#,
            sums(",").join("],["),
            labels(",").join("],[")
        ),
        format!(r#"{{"board": "{givens}", "cages": [{}]}}"#, cages.iter().map(by_index).join(",")),
        format!(r#"{{"board": "{givens}", "cages": [{list}]}}"#),
        format!(r#"{{"size": 9, "givens": "{givens}", "cages": [{list}]}}"#),
    ] {
        let written = |record: &Record| {
            let cages = record.givens().shape().rules().cages.clone();
            (
                record.givens().to_string(),
                cages
                    .into_iter()
                    .map(|cage| (cage.cells.first(), cage.cells.len(), cage.sum))
                    .sorted()
                    .collect_vec(),
            )
        };
        assert_eq!(written(&only(&text)), written(&Record::of(&givens)), "\n{text}");
    }
    assert_eq!(Format::Csv.write(&Record::of(&givens), &Default::default()), Err(Unwritable::RulesOrSize));
}
