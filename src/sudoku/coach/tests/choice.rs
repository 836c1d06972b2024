//! Which step a hint gives.

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::notation::{Facts, candidates};
use crate::job::Progress;
use crate::sudoku::coach::outlook::merged;
use crate::sudoku::coach::{Ceiling, Outlook, Position, Step, Technique};
use crate::sudoku::{Board, Cell, Edit, Grid, Shape};

/// Rows 1 and 9 are blank, so no unit has a last cell. r1c3 and r9c7 are hidden singles in a box.
fn two_blank_rows() -> Board {
    Board::new(Grid::filled_by(Shape::classic(), |cell| {
        Grid::textbook()[cell].filter(|_| cell.row() % 8 > 0)
    }))
}

fn hint(board: &Board, near: Option<Cell>) -> Step {
    Outlook::new(board, false, near).next_step(&Progress::default()).unwrap()
}

#[test]
fn a_lone_pencil_mark_comes_before_a_hidden_single() {
    let mut board = two_blank_rows();
    assert_eq!(hint(&board, None).technique, Technique::HiddenSingle);
    board.play(&Edit::FillMarks.into());
    let step = hint(&board, None);
    assert_eq!(step.technique, Technique::NakedSingle);
    assert_eq!(board.marks(step.placed().unwrap().cell).len(), 1);
}

#[test]
fn of_equal_steps_the_nearest_comes_first() {
    for cursor in [Cell::at(0, 2), Cell::at(8, 6)] {
        assert_eq!(hint(&two_blank_rows(), Some(cursor)).placed().unwrap().cell, cursor);
    }
}

#[test]
fn other_steps_follow_the_list_of_all_and_repeat_nothing() {
    let (board, progress) = (two_blank_rows(), &Progress::default());
    let outlook = Outlook::new(&board, false, Some(Cell::at(8, 6)));
    let (all, mut shown) = (outlook.all_steps(progress), Vec::new());
    let all = all.into_iter().map(|group| group[0].clone()).collect_vec();
    while shown.len() < 5 {
        shown.push(outlook.another_step(&shown, progress).unwrap());
    }
    assert_eq!(shown, all[..5]);
    assert_eq!(all.iter().filter_map(Step::placed).unique().count(), 18);
    assert_eq!(all.iter().filter_map(Step::placed).count(), 18);

    progress.cancel();
    assert_eq!((outlook.next_step(progress), outlook.all_steps(progress)), (None, Vec::new()));
}

#[test]
fn the_list_of_all_has_each_techniques_easiest_step_grouped_by_result() {
    let givens = "..83.76.....9..43.....1...8.67...8.3.4.....6.9.5...17.2...5.....59..1.....17.62..";
    let board = Board::new(Grid::parse(Shape::classic(), givens).unwrap());
    let groups = Outlook::new(&board, true, None).all_steps(&Progress::default());
    let result = |step: &Step| step.targets().sorted().collect_vec();
    assert!(groups.iter().all(|group| group.iter().map(result).all_equal()));
    assert!(groups.iter().map(|group| result(&group[0])).all_unique());
    let position = Position::of(&board, true);
    let easiest = Technique::iter().filter_map(|technique| position.first_step(technique)).collect_vec();
    assert!(easiest.len() > 8);
    for step in easiest {
        let is_alike = |listed: &Step| listed.technique == step.technique && result(listed) == result(&step);
        assert!(groups.iter().flatten().any(is_alike), "{step:?}");
    }
    for technique in [Technique::CellForcingChain, Technique::UnitForcingChain] {
        let results = position.steps(technique).iter().map(result).unique().count();
        assert_eq!(
            groups.iter().flatten().filter(|step| step.technique == technique).count(),
            results.min(24)
        );
    }
}

#[test]
fn a_hint_names_the_pattern_where_the_rating_takes_a_chain() {
    let facts = Facts::read("row r5c15:2, cell r1c1:12, cell r9c5:12");
    let rated = facts.position().easiest_step(Ceiling::Unlimited).unwrap();
    let hinted = Outlook::of(facts.position()).next_step(&Progress::default()).unwrap();
    assert_eq!((rated.technique, hinted.technique), (Technique::AlternatingInferenceChain, Technique::WWing));
}

#[test]
fn a_wing_that_rules_out_several_digits_is_one_hint() {
    let facts = Facts::read("cell r1c1:1234, cell r1c4:12, cell r1c7:12, cell r2c2:34");
    let steps = merged(facts.position().steps(Technique::WxyzWing));
    assert_eq!(steps.len(), 1);
    assert!(steps[0].parts().len() > 1);
    assert!(candidates("r1c23:1234").iter().all(|gone| steps[0].eliminated().contains(gone)));
}
