//! Structured files, other programs' codes, other kinds of puzzle, and positions.

use itertools::Itertools;
use rand::seq::IteratorRandom;
use strum::IntoEnumIterator;

use super::support::{doubt, grids, only, proper_puzzle};
use crate::sudoku::formats::{Doubt, Format, Record, Unwritable, line};
use crate::sudoku::{Alphabet, Board, Candidate, Colour, Edit, Move, classic};

#[test]
fn json_xml_and_links_of_any_structure_give_their_puzzle() {
    let puzzle = proper_puzzle(1, 4, 9);
    let (zeros, solution) = (puzzle.to_string().replace('.', "0"), classic::complete(&puzzle, []).unwrap());
    let rows = || (0..9).map(|row| &zeros[9 * row..][..9]);
    let arrays = rows().map(|row| format!("[{}]", row.chars().join(","))).join(",");
    let givens = || zeros.char_indices().filter(|&(_, digit)| digit != '0');
    let elements = |cell: fn(char) -> String| {
        rows().map(|row| format!("<row>{}</row>", row.chars().map(cell).join(""))).join("\n")
    };
    for text in [
        format!(r#"{{"solution": "{solution}", "title": "No. #2 // hard", "puzzle": [{arrays}]}}"#),
        format!(r#"{{"data": {{"grids": [{{"a": "{solution}", "b": [{}]}}]}}}}"#, zeros.chars().join(", ")),
        format!(r#"{{"rows": ["{}"]}}"#, rows().join(r#"", ""#)),
        format!(r#"{{"problem": "{}"}}"#, rows().join(r"\n")),
        format!(r#"{{"kind": ["http://ipuz.org/sudoku#1"], "boxes": true, "puzzle": [{arrays}]}}"#),
        format!(
            "[{}]",
            givens()
                .map(|(at, digit)| format!(r#"{{"row":{},"col":{},"value":{digit}}}"#, at / 9, at % 9))
                .join(",\n")
        ),
        format!(
            "[{}]",
            zeros.chars().map(|digit| format!(r#"{{"value":{digit},"fixed":{}}}"#, digit != '0')).join(",")
        ),
        format!("<sudoku><name>A</name>{}</sudoku>", elements(String::from)),
        format!("<sudoku>{}</sudoku>", elements(|digit| format!("<cell>{digit}</cell>").replace('0', ""))),
        format!("<s><solution>{solution}</solution><puzzle>{puzzle}</puzzle></s>"),
        format!(
            "<s>{}</s>",
            givens()
                .map(|(at, digit)| format!("<cell row='{}' col='{}'>{digit}</cell>", at / 9 + 1, at % 9 + 1))
                .join("")
        ),
        format!("https://example.org/en/play/{zeros}"),
        format!("https://example.org/play/?d=3&s={zeros}&answer={solution}"),
        format!(
            "x = array2d(1..9, 1..9, [\n{}\n]);",
            rows().map(|row| row.replace('0', "_").chars().join(", ")).join(",\n")
        ),
        rows()
            .map(|row| {
                row.replace('0', " ").chars().join(",").replace(' ', "").trim_end_matches(',').to_owned()
            })
            .join("\n"),
    ] {
        assert_eq!(grids(&text), [Ok(puzzle)], "\n{text}");
    }
}

#[test]
fn each_spelling_of_a_kind_gives_the_same_puzzle() {
    let jigsaw = r#"{"size":4,"givens":"12........3.....","regions":[1,1,1,2,1,3,2,2,3,3,4,2,3,4,4,4]}"#;
    let killer = r#"{"size":4,"givens":"................","diagonals":true,"cages":[{"sum":10,"cells":[[1,1],[1,2],[1,3],[1,4]]}]}"#;
    let squares = ["[{},{},{},{}]"; 4].join(",");
    let f_puzzle = format!(
        r#"{{"size":4,"grid":[{squares}],"diagonal+":true,"diagonal-":true,"killercage":[{{"cells":["R1C1","R1C2","R1C3","R1C4"],"value":"10"}}]}}"#
    );
    let link = |json: &str| format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(json));
    for (text, json) in [
        ("12........3..... 1112132233423444", jigsaw),
        ("12..\n....\n..3.\n....\n\nAAAB\nACBB\nCCDB\nCDDD", jigsaw),
        ("2x2:1_2b3d4f", "12..3....4......"),
        ("1 2 | . .\n3 . | . .\n----+----\n. 4 | . .\n. . | . .", "12..3....4......"),
        (&link(&f_puzzle), killer),
    ] {
        let written = Format::Json.write(&only(text), &Default::default()).unwrap();
        assert!(
            written == json || written == format!(r#"{{"size":4,"givens":"{json}"}}"#),
            "{text}\n{written}"
        );
        assert_eq!(only(&line(&only(text))), only(text));
    }
    assert_eq!(Format::Csv.write(&only(killer), &Default::default()), Err(Unwritable::RulesOrSize));
    let with_thermos = killer.replace(r#""size""#, r#""thermos":[[1,2]],"size""#);
    assert_eq!(doubt(&with_thermos).0, Doubt::Unread("thermos".into()));
}

#[test]
fn a_large_grid_keeps_its_alphabet() {
    let index = |at: usize| (at % 16 + at / 16 * 4 + at / 64) % 16;
    let text = |symbols: &str| -> String {
        (0..256).map(|at| if at % 3 == 0 { '.' } else { symbols.as_bytes()[index(at)].into() }).collect()
    };
    let usual = text("123456789ABCDEFG");
    for (symbols, alphabet) in [
        ("123456789abcdefg", Alphabet::Usual),
        ("0123456789ABCDEF", Alphabet::Hex),
        ("ABCDEFGHIJKLMNOP", Alphabet::Letters),
    ] {
        let record = only(&text(symbols));
        assert_eq!((record.alphabet(), record.givens().to_string()), (alphabet, usual.clone()));
        for format in Format::iter().filter_map(|format| format.write(&record, &Default::default()).ok()) {
            assert_eq!(only(&format).givens(), record.givens(), "{format}");
        }
    }
}

#[test]
fn a_position_goes_out_and_comes_back() {
    let puzzle = proper_puzzle(2, 9, 9);
    let (mut board, solution) = (Board::new(puzzle.to_grid()), classic::complete(&puzzle, []).unwrap());
    let first = board.digits().blanks().next().unwrap();
    board.play(&Edit::PlaceOnly(Candidate::new(first, solution[first].unwrap())).into());
    let cell = board.digits().blanks().find(|&cell| board.candidates(cell).len() > 2).unwrap();
    let wrong = (board.candidates(cell) - solution[cell].unwrap()).first().unwrap();
    board.play(&Move(vec![Edit::Strike(Candidate::new(cell, wrong))]));
    for format in [Format::Json, Format::Hodoku, Format::Marks] {
        let again = only(&format.write(&Record::of_board(&board), &Default::default()).unwrap()).board();
        assert!(again.digits().extends(board.digits()), "{format:?}");
        assert!(!again.candidates(cell).contains(wrong), "{format:?}");
        // A pencil-mark grid does not tell givens from placed digits.
        assert_eq!(again.is_given(first), format == Format::Marks);
    }
}

#[test]
fn json_keeps_all_that_a_player_has_written() {
    let puzzle = proper_puzzle(2, 9, 9);
    let dice = &mut crate::seeded(1);
    for moves in 1..60 {
        let mut board = Board::new(puzzle.to_grid());
        for _ in 0..moves {
            let cell = board.digits().blanks().choose(dice).unwrap();
            let Some(digit) = board.digits().allowed(cell).into_iter().choose(dice) else { continue };
            let (at, colour) = (Candidate::new(cell, digit), Colour::ALL.into_iter().choose(dice));
            let edits = [
                Edit::ToggleCandidate(at),
                Edit::ToggleMark(at),
                Edit::ToggleBoxMark(at),
                Edit::Strike(at),
                Edit::ColourCell(cell, colour),
                Edit::ColourCandidate(at, colour),
                Edit::Place(at),
            ];
            board.play(&edits.into_iter().choose(dice).unwrap().into());
        }
        let text = Format::Json.write(&Record::of_board(&board), &Default::default()).unwrap();
        let again = only(&text).board();
        assert_eq!((again.digits(), again.colours()), (board.digits(), board.colours()), "{text}");
        // An empty list of candidates says nothing, so a cell with none left is not kept as such.
        for cell in board.digits().blanks().filter(|&cell| !board.candidates(cell).is_empty()) {
            let seen = |board: &Board| (board.box_marks(cell), board.candidates(cell));
            assert_eq!(seen(&again), seen(&board), "{cell} {text}");
            // A box mark that a digit hides still rules candidates out, and those come back as the cell's marks.
            let shows_candidates = board.digits().filled() > puzzle.filled()
                && again.marks(cell) == board.marks(cell) | board.candidates(cell);
            assert!(again.marks(cell) == board.marks(cell) || shows_candidates, "{cell} {text}");
        }
    }
}
