//! Each kind of layout, rebuilt on our own puzzles.

use itertools::Itertools;
use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::support::{doubt, fault, grids};
use crate::job::Progress;
use crate::sudoku::ClassicGrid;
use crate::sudoku::formats::{Cause, Doubt, Format, read};
use crate::sudoku::{Cell, Digit, Solutions, full_grid, solve};
use crate::testing::cases;

fn puzzle(seed: u64) -> ClassicGrid {
    let dice = &mut crate::seeded(seed);
    let solution = ClassicGrid::of(&full_grid(dice)).unwrap();
    ClassicGrid::from_fn(|index| solution.cells()[index].filter(|_| rand::RngExt::random_bool(dice, 0.4)))
}

fn cells(grid: &ClassicGrid, row: usize, blank: &str) -> Vec<String> {
    (0..9).map(|column| grid[Cell::at(row, column)].map_or(blank.into(), |digit| digit.to_string())).collect()
}

/// Nine lines, each made from a row's number and its cells.
fn rows(grid: &ClassicGrid, blank: &str, line: impl Fn(usize, Vec<String>) -> String) -> String {
    (0..9).map(|row| line(row + 1, cells(grid, row, blank)) + "\n").collect()
}

fn joined(grid: &ClassicGrid, blank: &str, separator: &str) -> String {
    rows(grid, blank, |_, cells| cells.join(separator))
}

fn framed(grid: &ClassicGrid, blank: &str, bar: &str, rule: &str, beside: &str) -> String {
    let line = |row: usize, cells: Vec<String>| {
        let boxes = cells.chunks(3).map(|cells| cells.join(" ")).join(&format!(" {bar} "));
        let rule = if row.is_multiple_of(3) { format!("\n{rule}{beside}") } else { String::new() };
        format!("{bar} {boxes} {bar}{rule}")
    };
    format!("{rule}\n{}", rows(grid, blank, line))
}

fn triples(grid: &ClassicGrid, first: usize, line: impl Fn(usize, usize, Digit) -> String) -> String {
    grid.to_grid()
        .entries()
        .map(|at| line(at.cell.row() + first, at.cell.column() + first, at.digit) + "\n")
        .collect()
}

fn layouts(grid: &ClassicGrid) -> Vec<String> {
    let zeros = grid.to_string().replace('.', "0");
    let solution = crate::sudoku::classic::complete(grid, []).unwrap();
    let array = |grid| {
        format!("[{}]", (0..9).map(|row| format!("[{}]", cells(grid, row, "null").join(","))).join(","))
    };
    let ascii_rule = "+-------+-------+-------+";
    let backup: String = zeros.chars().map(|c| format!("{c}|-|{}|", u8::from(c == '0'))).collect();
    let mut layouts = vec![
        format!("{grid}"),
        format!("# A comment\n00a1b2c3d4e5 {zeros}  2.6\n"),
        format!("{grid} # rated 7.1\n"),
        format!("id,puzzle,solution\n1,{zeros},{solution}\n"),
        format!("Grid 01\r\n{}", joined(grid, "0", "").replace('\n', "\r\n")),
        format!("3 3\n{}\nMade on 2026-01-31\n", joined(grid, "0", " ")),
        format!("#AAn author\n#DA title\n[Puzzle]\n{}", joined(grid, ".", "")),
        format!(
            "{}\n\nI265\nE450023\nE20008\n",
            Format::Ss.write(&(*grid).into(), &Default::default()).unwrap()
        ),
        format!(",A,B,C,D,E,F,G,H,I\n{}", rows(grid, "", |row, cells| format!("R{row},{}", cells.join(",")))),
        format!(
            "  1 2 3 4 5 6 7 8 9\n{}",
            rows(grid, ".", |row, cells| format!("{row} {}", cells.join(" ")))
        ),
        format!("grid = [\n{}]\n", rows(grid, "0", |_, cells| format!("    [{}],", cells.join(", ")))),
        format!("int g[9][9] = {{\n{}}};\n", rows(grid, "0", |_, cells| format!("{{{}}},", cells.join(",")))),
        array(grid),
        rows(grid, ".", |_, cells| cells.chunks(3).map(|cells| cells.join("|")).join("||")),
        joined(grid, "0", ",").trim_end().replace('\n', ";"),
        format!("{}\nSolution\n{}", joined(grid, ".", " "), joined(&solution, ".", " ")),
        format!("{{\n \"puzzle\": \"{grid}\",\n \"solution\": \"{solution}\"\n}}"),
        format!("{{\"id\": 3, \"value\": {}, \"solution\": {}}}", array(grid), array(&solution)),
        format!("problem(1, {}).", array(grid).replace("],", "],\n")),
        array(grid).replace(',', ",\n"),
        format!(
            "[Puzzle]\n{}[State]\n{}",
            joined(grid, ".", ""),
            joined(&solution, ".", "").replace('1', ".")
        ),
        rows(grid, " ", |_, cells| cells.join(" & ") + r" \\ \hline"),
        framed(grid, ".", "|", ascii_rule, ""),
        framed(grid, " ", "|", ascii_rule, "     Press q to quit"),
        framed(grid, "·", "│", "├───────┼───────┼───────┤", ""),
        triples(grid, 1, |row, column, digit| format!("{row} {column} {digit}")),
        format!(
            "row,col,value\n{}",
            triples(grid, 0, |row, column, digit| format!("{row},{column},{digit}"))
        ),
        triples(grid, 1, |row, column, digit| format!("r{row}c{column}={digit}")),
        format!("<?xml version=\"1.0\"?>\n<opensudoku><game data='{zeros}'/></opensudoku>"),
        format!("<opensudoku><folder name='f'><game data='version: 1&#10;{backup}'/></folder></opensudoku>"),
    ];
    let plain = [".", "0", "_", "-", "*", "x"].into_iter().cartesian_product(["", " ", "\t", ",", ";", "|"]);
    layouts
        .extend(plain.chain([("", ","), ("", ";"), ("", "\t")]).map(|(blank, gap)| joined(grid, blank, gap)));
    layouts
}

#[test]
fn every_layout_gives_its_puzzle() {
    // In a sheet, an empty first or last row puts the grid in doubt, and these grids need not be proper.
    let has_edges = |grid: &ClassicGrid| [0, 8].iter().all(|&row| !cells(grid, row, "").concat().is_empty());
    for grid in (0..40).map(puzzle).filter(has_edges) {
        for text in layouts(&grid) {
            assert_eq!(grids(&text), [Ok(grid)], "\n{text}");
        }
    }
}

#[test]
fn a_blank_line_anywhere_in_a_grid_changes_nothing() {
    let grid = puzzle(1);
    for above in 1..9 {
        let text = rows(&grid, ".", |row, cells| cells.join(" ") + if row == above { "\n" } else { "" });
        assert_eq!(grids(&[&*text; 2].join("\n")), [Ok(grid), Ok(grid)], "\n{text}");
    }
}

#[test]
fn pencil_marks_are_blanks() {
    let grid = puzzle(1);
    assert_eq!(grids(&framed(&grid, "1589", "|", "+---+---+---+", "")), [Ok(grid)]);
}

#[test]
fn a_bad_grid_keeps_its_place_among_good_ones() {
    let [first, second, third] = [1, 2, 3].map(puzzle);
    let short = fault(2, Cause::Cells { found: 80, expected: 81 });
    assert_eq!(
        grids(&format!("{first}\n{}\n{third}", &second.to_string()[1..])),
        [Ok(first), short, Ok(third)]
    );
    let [a, b, c] = [first, second, third].map(|grid| joined(&grid, ".", ""));
    let short = fault(11, Cause::Cells { found: 8, expected: 9 });
    assert_eq!(grids(&format!("{a}\n{}\n{c}", &b[1..])), [Ok(first), short, Ok(third)]);
    assert_eq!(
        grids(&format!("{a}\n{}\n{c}", &b[10..])),
        [Ok(first), fault(11, Cause::Rows { found: 8, expected: 9 }), Ok(third)]
    );
    let cut = format!("<opensudoku>\n<game data='{first}'/>\n<game data='12");
    assert_eq!(grids(&cut), [Ok(first), fault(3, Cause::Xml)]);
}

#[test]
fn what_is_not_certain_is_refused() {
    let list = triples(&puzzle(1), 1, |row, column, digit| format!("{row} {column} {digit}"));
    for (text, line, cause) in [
        ("1 2 3 4 5\n2 3 4 5 1\n3 4 5 1 2\n4 5 1 2 3\n5 1 2 3 4\n".into(), 1, Cause::Size(5)),
        ("Dear diary\n".into(), 1, Cause::NoGrid),
        (
            format!("#N/A{}", &joined(&puzzle(1), "0", ";")[1..]),
            1,
            Cause::Symbol { symbol: "#N/A".into(), side: 9 },
        ),
        (format!("9 9 1\n9 9 2\n{list}"), 2, Cause::CellTwice),
        (format!("1 1 1\n1 10 2\n{list}"), 2, Cause::OffTheGrid),
    ] {
        assert_eq!(grids(&text), [fault(line, cause)], "{text}");
    }
    assert_eq!(doubt("1 1 1\n2 2 2\n3 3 3\n4 4 4\n5 5 5\n").0, Doubt::Origin);
}

#[test]
fn titles_authors_and_ratings_are_kept() {
    let grid = puzzle(1);
    let title = |text: String| read(&text, &Progress::default()).unwrap().title(0).unwrap();
    assert_eq!(title(format!("#DMorning\n#AThe club\n{}", joined(&grid, ".", ""))), "Morning · The club");
    assert_eq!(title(format!("0a1b2c3d4e5f {grid} 4.2")), "4.2");
    assert_eq!(title(format!("<a><name>Tea &amp; grids</name><game data='{grid}'/></a>")), "Tea & grids");
    assert_eq!(title(format!("Red \x1b31m\n{grid}")), "Red \u{fffd}31m");
}

#[test]
fn the_samples_are_proper_puzzles() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/samples");
    for file in folder.read_dir().unwrap() {
        for grid in grids(&std::fs::read_to_string(file.unwrap().path()).unwrap()) {
            assert!(matches!(solve(&grid.unwrap().to_grid()), Solutions::One(_)));
        }
    }
}

fn any_grid() -> impl Strategy<Value = ClassicGrid> {
    let cells = (0..15u8).prop_flat_map(|blanks| prop::collection::vec(1..=9 + blanks * blanks, 81));
    cells.prop_map(|cells| ClassicGrid::from_fn(|index| ClassicGrid::digit(cells[index])))
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn what_is_written_reads_back_the_same(written in prop::collection::vec(any_grid(), 1..4)) {
        for format in Format::iter().filter(|&format| format != Format::Marks) {
            let text = written.iter().map(|grid| format.write(&(*grid).into(), &Default::default()).unwrap()).join("\n\n");
            prop_assert_eq!(grids(&text), written.iter().copied().map(Ok).collect_vec(), "\n{}", text);
        }
    }

    #[test]
    fn any_bytes_give_grids_or_a_fault_on_one_of_their_lines(
        seed in 0..9u64,
        layout: prop::sample::Index,
        edits in prop::collection::vec(any::<(prop::sample::Index, Option<u8>)>(), 1..30),
    ) {
        let mut bytes = layout.get(&layouts(&puzzle(seed))).clone().into_bytes();
        for (at, byte) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..=at, byte);
        }
        let text = crate::text::decode(bytes);
        for fault in grids(&text).into_iter().filter_map(Result::err) {
            prop_assert!((1..=crate::text::lines(&text).count() + 1).contains(&fault.line));
        }
    }
}
