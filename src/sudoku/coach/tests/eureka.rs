//! Eureka lines, read back and checked against the solution.

use itertools::{Itertools, iproduct};

use super::premises::assert_each_claim_follows;
use crate::job::to_the_end;
use crate::seeded;
use crate::sudoku::coach::set_chains::chains_of;
use crate::sudoku::coach::{Position, Step, eureka};
use crate::sudoku::{Alphabet, Board, Candidate, Cell, Digit, Drill, Grid, Technique, complete};

/// `r7c3,r89c12`
fn cells(text: &str) -> Vec<Cell> {
    let numbers = |text: &str| text.bytes().map(|byte| usize::from(byte - b'1')).collect_vec();
    let block = |text: &str| {
        let (rows, columns) = text[1..].split_once('c').unwrap();
        iproduct!(numbers(rows), numbers(columns)).map(|(row, column)| Cell::at(row, column))
    };
    text.split(',').flat_map(block).collect()
}

/// Whether the solution has the first digit of a term in its cells, and whether it has the last.
fn truth(term: &str, solution: &Grid) -> [bool; 2] {
    let (digits, places) = term[1..].split_once(')').unwrap();
    let holds = |symbol| cells(places).into_iter().any(|cell| solution[cell] == Digit::from_symbol(symbol));
    if let Some((lacked, held)) = digits.split_once('=') {
        assert_eq!(held.len(), cells(places).len(), "{term}");
        assert!(lacked.chars().all(holds) || held.chars().all(holds), "{term}");
    }
    [digits.chars().next(), digits.chars().last()].map(|symbol| holds(symbol.unwrap()))
}

fn assert_reads_true(line: &str, step: &Step, solution: &Grid) {
    let mut removed = Vec::new();
    for chain in line.split("; ") {
        let (proof, result) = chain.split_once(" => ").unwrap();
        for branch in proof.trim_end_matches(" - loop").split(" || ") {
            for (from, link, to) in branch.split(' ').tuple_windows().step_by(2) {
                let (from, to) = (truth(from, solution)[1], truth(to, solution)[0]);
                assert!(if link == "=" { from || to } else { link == "-" && !(from && to) }, "{line}");
            }
        }
        for (places, digits) in result.split(", ").map(|removal| removal.split_once("<>").unwrap()) {
            let digits = digits.chars().filter_map(Digit::from_symbol);
            removed.extend(iproduct!(cells(places), digits).map(|(cell, digit)| Candidate::new(cell, digit)));
        }
    }
    assert_eq!(removed.into_iter().sorted().collect_vec(), step.targets().sorted().collect_vec(), "{line}");
}

#[test]
fn each_link_of_a_line_is_true_and_its_result_is_the_steps() {
    use Technique::*;
    let drill = to_the_end(|progress| Drill::new(AlsChain, &mut seeded(1), progress));
    let (board, solution) = (&drill.board, complete(drill.board.digits(), []).unwrap());
    let position = Position::of(board, true);
    for technique in
        [XyChain, AlternatingInferenceChain, UnitForcingChain, AlsXz, AlsXyWing, AlsChain, DeathBlossom]
    {
        for step in position.steps(technique).iter().take(100) {
            assert_reads_true(&eureka(step, board, Alphabet::Usual).unwrap(), step, &solution);
            chains_of(step, board).iter().for_each(|chain| assert_each_claim_follows(chain, &position));
        }
    }
}

fn line_of(technique: Technique, marks: &[&str]) -> Option<String> {
    let mut board = Board::new(Grid::default());
    for (cell, digits) in marks.iter().map(|marks| marks.split_once(':').unwrap()) {
        board.play(&digits.chars().map(|digit| format!("{cell}+{digit}")).join(" ").try_into().unwrap());
    }
    eureka(&Position::of(&board, false).first_step(technique).unwrap(), &board, Alphabet::Usual)
}

#[test]
fn chains_are_written_as_players_write_them() {
    assert_eq!(
        line_of(Technique::XyChain, &["r1c1:12", "r5c1:23", "r5c5:13"]).unwrap(),
        "(1=2)r1c1 - (2=3)r5c1 - (3=1)r5c5 => r1c5<>1"
    );
    assert_eq!(
        line_of(Technique::AlsXz, &["r1c1:12", "r5c1:234", "r5c4:34", "r5c5:134"]).unwrap(),
        "(1=2)r1c1 - (2=341)r5c145 => r1c5<>1"
    );
    assert_eq!(
        line_of(Technique::AlsXz, &["r1c1:12", "r1c2:123", "r1c9:13"])
            .map(|line| line.contains(" - loop => ")),
        Some(true)
    );
    assert_eq!(line_of(Technique::NakedPair, &["r1c1:12", "r1c2:12"]), None);
}
