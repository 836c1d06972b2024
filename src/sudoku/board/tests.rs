use itertools::Itertools;

use super::*;

fn played(moves: &str) -> Board {
    let mut board = Board::new(Grid::textbook_without(0..27));
    board.play(&moves.to_owned().try_into().unwrap());
    board
}

#[test]
fn only_the_marks_at_fault_are_rubbed_out() {
    // The true digit of r1c1 is 1.
    let truth = Candidate::new(Cell::at(0, 0), Digit::nth(0));
    for fault in ["r1c1+4 r1c1+7", "r1c1-1", "r2c1'1 r3c1'1", "r2c1'1 r3c1'1 r2c1=4 r3c1=7"] {
        let mut board = played(&format!("{fault} r1c9+3 r1c9+9"));
        assert!(board.rules_out(truth), "{fault}");
        board.play(&board.marks_rubbed_out(&[truth]));
        assert!(!board.rules_out(truth), "{fault}");
        assert_eq!(board.marks(Cell::at(0, 8)).len(), 2, "{fault}");
    }
}

#[test]
fn what_a_digit_or_an_erasure_does_depends_on_what_the_cells_hold() {
    let (both, one) = (Cells::from(Cell::at(0, 0)) | Cell::at(0, 1), Digit::nth(0));
    let text = |edits: Result<Move, NoMove>| String::from(edits.unwrap());
    for (before, written, erased) in [
        ("r1c1#1", "r1c1+1 r1c2+1", "r1c1#0"),
        ("r1c1#1 r1c1+1", "r1c2+1", "r1c1=0 r1c2=0"),
        ("r1c1+1 r1c2+1", "r1c1+1 r1c2+1", "r1c1=0 r1c2=0"),
        ("r1c1+1 r1c2=2", "r1c1+1", "r1c2=0"),
    ] {
        let board = played(before);
        assert_eq!(text(board.digit_written(both, one, Edit::Place)), written, "{before}");
        assert_eq!(text(board.erased(both)), erased, "{before}");
    }
    let (board, given) = (played("r1c1=1"), Cell::at(8, 8));
    assert_eq!(board.erased(given.into()), Err(NoMove::Given(given)));
    assert_eq!(board.mark_toggled(Cell::at(0, 0).into(), one), Err(NoMove::NoBlank));
    assert_eq!(board.box_mark_toggled(both, one), Err(NoMove::RuledOut));
}

#[test]
fn a_digit_in_the_cage_or_in_sight_of_it_closes_combinations() {
    let open = |givens: &str| {
        let json =
            format!(r#"{{"cages":[{{"sum":10,"cells":[[1,1],[1,2],[1,3]]}}],"givens":"{givens:.<81}"}}"#);
        let board = Board::new(serde_json::from_str(&json).unwrap());
        board
            .open_combinations(&board.shape().cages()[0])
            .iter()
            .map(|set| set.into_iter().join(""))
            .join(" ")
    };
    assert_eq!(["", "5", "...1", "9"].map(open), ["127 136 145 235", "145 235", "235", ""]);
}
