//! The named patterns on every kind of grid, and the rectangles, which no few facts can prove.

use itertools::Itertools;
use proptest::prelude::*;
use rand::RngExt;
use strum::IntoEnumIterator;

use super::notation::{Facts, candidates};
use crate::job::Progress;
use crate::sudoku::coach::{Position, Step, Technique};
use crate::sudoku::{
    Board, Candidate, Cell, Digit, Edit, Grid, Kind, Level, Variant, complete, generate_kind,
};
use crate::{seeded, testing};

fn found(position: &Position, technique: Technique) -> Vec<Candidate> {
    position.steps(technique).iter().flat_map(Step::targets).sorted().dedup().collect()
}

fn found_in(facts: &str, technique: Technique) -> Vec<Candidate> {
    found(&Facts::read(facts).position(), technique)
}

/// A technique, the fact that completes its pattern, one that spoils it, the other facts, and what it rules out.
#[rustfmt::skip]
const CASES: [(Technique, &str, &str, &str, &str); 13] = {
    use Technique::*;
    [
        (RemotePair, "cell r1c1:12", "cell r1c1:123", "cell r1c5:12, cell r5c5:12, cell r5c9:12", "r1c9 r5c1:12"),
        (FinnedXWing, "row r5c156:5", "row r5c1568:5", "row r1c15:5", "r46c5:5"),
        (WWing, "row r5c15:2", "row r5c158:2", "cell r1c1:12, cell r9c5:12", "r1c5 r9c1:1"),
        (SimpleColouring, "column r14c1:5", "column r147c1:5", "row r1c15:5, row r4c16:5", "r23c6 r56c5:5"),
        (FinnedSwordfish, "row r7c178:5", "row r7c1278:5", "row r1c14:5, row r4c47:5", "r89c7:5"),
        (MultiColouring, "row r1c15:5", "row r1c25:5", "row r4c16:5", "r23c6 r56c5:5"),
        (FinnedJellyfish, "row r7c278:5", "row r7c2578:5", "row r1c14:5, row r4c47:5, row r5c12:5", "r89c7:5"),
        (SueDeCoq, "cell r1c7:12", "cell r1c7:125", "cell r1c1:1234, cell r1c2:1234, cell r2c1:34", "r1c345689:12"),
        (AlsXz, "cell r1c1:12", "cell r1c1:124", "cell r5c1:23, cell r5c5:13", "r1c5:1"),
        (FrankenFish, "box r78c12:5", "box r78c123:5", "row r1c15:5, row r4c25:5", "r789c5:5"),
        (AlsXyWing, "cell r1c5:23", "cell r1c5:235", "cell r1c1:12, cell r5c5:34, cell r5c9:14", "r1c9 r5c1:1"),
        (DeathBlossom, "cell r1c1:123", "cell r1c1:1235", "cell r1c4:14, cell r1c7:24, cell r2c2:34", "r1c23:4"),
        (AlsChain, "cell r4c4:34", "cell r4c4:349", "cell r1c1:12, cell r1c4:23, cell r4c7:45, cell r7c7:56, cell r7c2:67, cell r9c3:17", "r123c3 r789c1:1"),
    ]
};

/// These patterns overlap, so a position may hold more uses than the one that it was written for.
#[test]
fn each_pattern_is_found_and_proved_and_a_near_miss_is_not() {
    for (technique, key, near_miss, others, shows) in CASES {
        let [whole, spoilt] = [key, near_miss].map(|first| Facts::read(&format!("{first}, {others}")));
        let (in_whole, in_spoilt) =
            (found(&whole.position(), technique), found(&spoilt.position(), technique));
        let expected = candidates(shows);
        assert!(expected.iter().all(|gone| in_whole.contains(gone)), "{technique:?}: {in_whole:?}");
        assert!(expected.iter().all(|gone| !in_spoilt.contains(gone)), "{technique:?}: {in_spoilt:?}");
        assert!(in_whole.iter().all(|&gone| whole.prove(gone, false)), "{technique:?}");
        assert!(in_spoilt.iter().all(|&gone| spoilt.prove(gone, false)), "{technique:?}");
    }
}

#[test]
fn a_hidden_rectangle_needs_both_lines_of_its_far_corner() {
    let one_line = "cell r1c1:12, row r2c14:1";
    assert_eq!(found_in(one_line, Technique::HiddenRectangle), []);
    assert_eq!(
        found_in(&format!("{one_line}, column r12c4:1"), Technique::HiddenRectangle),
        candidates("r2c4:2")
    );
    assert_eq!(found_in("cell r1c1:12, row r4c14:1, column r14c4:1", Technique::HiddenRectangle), []);
}

#[test]
fn a_rectangle_of_type_6_needs_its_x_wing() {
    let one_row = "cell r1c1:12, cell r2c4:12, row r1c14:1";
    assert_eq!(found_in(one_row, Technique::UniqueRectangle), []);
    assert_eq!(
        found_in(&format!("{one_row}, row r2c14:1"), Technique::UniqueRectangle),
        candidates("r1c4 r2c1:1")
    );
}

#[test]
fn a_given_corner_spoils_an_avoidable_rectangle() {
    let corners = [(0, 0, 1), (0, 3, 2), (1, 0, 2)]
        .map(|(row, column, digit)| Candidate::new(Cell::at(row, column), Digit::new(digit).unwrap()));
    let found_with = |given: usize, is_unique| {
        let mut givens = Grid::default();
        corners[..given].iter().for_each(|at| givens[at.cell] = Some(at.digit));
        let mut board = Board::new(givens);
        corners[given..].iter().for_each(|&at| board.play(&Edit::Place(at).into()));
        found(&Position::of(&board, is_unique), Technique::AvoidableRectangle)
    };
    assert_eq!(found_with(0, true), candidates("r2c4:1"));
    assert_eq!(found_with(1, true), []);
    assert_eq!(found_with(0, false), []);
}

const KINDS: [(Variant, usize); 7] = [
    (Variant::Classic, 6),
    (Variant::Classic, 8),
    (Variant::Diagonal, 6),
    (Variant::Diagonal, 9),
    (Variant::Jigsaw, 6),
    (Variant::Jigsaw, 9),
    (Variant::Killer, 6),
];

proptest! {
    #![proptest_config(testing::cases(42))]

    #[test]
    fn every_pattern_is_true_on_every_kind_of_grid(seed: u64, kind in 0..KINDS.len(), share_played in 0.0..0.6) {
        let (dice, (variant, side)) = (&mut seeded(seed), KINDS[kind]);
        let givens = generate_kind(Kind { variant, side }, Level::Medium, dice, &Progress::default()).unwrap().givens;
        let solution = complete(&givens, []).unwrap();
        let is_true = |at: Candidate| solution[at.cell] == Some(at.digit);
        let mut board = Board::new(givens.clone());
        for at in Position::new(&givens, true).candidates(givens.shape().cells()) {
            if dice.random_bool(share_played) {
                board.play(&if is_true(at) { Edit::Place(at) } else { Edit::Strike(at) }.into());
            }
        }
        let position = Position::of(&board, true);
        for technique in Technique::iter().filter(|&technique| technique < Technique::CellForcingChain) {
            for step in position.steps(technique) {
                prop_assert!(step.targets().all(|at| is_true(at) == step.placed().is_some()), "{step:?}");
            }
        }
    }
}
