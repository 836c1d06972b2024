//! Any layout with any decorations reads right, and once damaged it never reads as another puzzle.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::support::{grids, proper_puzzle, records};
use crate::sudoku::ClassicGrid;
use crate::testing::cases;

#[derive(Clone, Debug)]
struct Writing {
    blank: &'static str,
    separator: &'static str,
    has_title: bool,
    has_header: bool,
    has_row_labels: bool,
    has_spacers_between_bands: bool,
    fillers_above: usize,
    fillers_below: usize,
}

type Cells = Vec<Vec<String>>;

impl Writing {
    fn cells(&self, puzzle: &ClassicGrid) -> Cells {
        let text = |cell: &Option<_>| cell.as_ref().map_or(self.blank.into(), ToString::to_string);
        puzzle.cells().chunks(9).map(|row| row.iter().map(text).collect()).collect()
    }

    fn write(&self, rows: &Cells) -> String {
        let is_delimited = [",", ";", "\t"].contains(&self.separator);
        let margin = usize::from(self.has_row_labels);
        let filler = if is_delimited { self.separator.repeat(8 + margin) } else { "-".repeat(21) };
        let label = |label: String| if self.has_row_labels { label + self.separator } else { String::new() };
        let mut lines = Vec::from_iter(self.has_title.then(|| "Morning puzzle".to_owned()));
        lines.extend(vec![filler.clone(); self.fillers_above]);
        lines.extend(self.has_header.then(|| label(String::new()) + &(1..=9).join(self.separator)));
        for (number, row) in (1..).zip(rows) {
            lines.push(label(number.to_string()) + &row.join(self.separator));
            lines
                .extend((self.has_spacers_between_bands && [3, 6].contains(&number)).then(|| filler.clone()));
        }
        lines.extend(vec![filler; self.fillers_below]);
        lines.join("\n")
    }
}

fn layout() -> impl Strategy<Value = Writing> {
    let spellings = vec![
        ("", ","),
        ("", ";"),
        ("", "\t"),
        ("0", ","),
        (".", " "),
        ("0", " "),
        ("-", " "),
        ("_", ";"),
        (".", ""),
    ];
    // A lone filler and eight rows are, byte for byte, a grid with an empty row, so fillers come in twos or more.
    (select(spellings), any::<[bool; 4]>(), select(vec![0, 2]), select(vec![0, 2, 9])).prop_map(
        |(
            (blank, separator),
            [has_title, has_header, has_row_labels, has_spacers_between_bands],
            fillers_above,
            fillers_below,
        )| Writing {
            blank,
            separator,
            has_title,
            has_header,
            has_row_labels,
            has_spacers_between_bands,
            fillers_above,
            fillers_below,
        },
    )
}

fn puzzle() -> impl Strategy<Value = ClassicGrid> {
    (any::<u64>(), 0..18usize, 0..18usize).prop_map(|(seed, row, column)| proper_puzzle(seed, row, column))
}

#[test]
fn a_line_reads_the_same_alone_and_in_a_long_list() {
    let puzzle = proper_puzzle(1, 9, 9);
    let solution = super::support::solution_of(&puzzle);
    let entries = |text: &str| crate::sudoku::formats::read(text, &Default::default()).unwrap().entries;
    for line in [
        format!("{puzzle}"),
        format!("0a1b2c3d4e5f {puzzle}  7.2"),
        format!("12,{puzzle},{solution},hard"),
        format!("{puzzle} #Easy"),
        format!("{puzzle} {}", "111222333".repeat(9)),
    ] {
        let (alone, listed) = (entries(&line).remove(0), entries(&[&*line; 5].join("\n")));
        assert_eq!(listed.len(), 5, "{line}");
        assert!(
            listed.iter().all(|entry| (&entry.record, &entry.label) == (&alone.record, &alone.label)),
            "{line}"
        );
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn every_layout_reads_right(puzzle in puzzle(), layouts in prop::collection::vec(layout(), 4)) {
        for layout in layouts {
            let text = layout.write(&layout.cells(&puzzle));
            prop_assert_eq!(grids(&text), [Ok(puzzle)], "\n{}", text);
        }
    }

    #[test]
    fn a_row_or_a_cell_lost_or_doubled_never_gives_another_puzzle(
        puzzle in puzzle(),
        layout in layout(),
        row: Index,
        column: Index,
    ) {
        let (row, column) = (row.index(9), column.index(9));
        for damage in 0..4 {
            let mut cells = layout.cells(&puzzle);
            let (whole_row, cell) = (cells[row].clone(), cells[row][column].clone());
            match damage {
                // If a filler takes an empty row's place in its band, the file is that of another proper puzzle.
                0 if whole_row.iter().all(String::is_empty) => continue,
                0 => drop(cells.remove(row)),
                1 => cells.insert(row, whole_row),
                2 => drop(cells[row].remove(column)),
                _ => cells[row].insert(column, cell),
            }
            let text = layout.write(&cells);
            for record in records(&text).into_iter().flatten() {
                prop_assert_eq!(record.classic(), Some(puzzle), "\n{}", text);
            }
        }
    }

    #[test]
    fn a_line_cut_short_is_no_smaller_puzzle(puzzle in puzzle()) {
        for length in [16, 25, 36, 49, 64] {
            let read = records(&format!("{puzzle}\n{}", &puzzle.to_string()[..length]));
            prop_assert!(read[1..].iter().all(Result::is_err), "{} {}", puzzle, length);
        }
    }
}
