//! Each rule against its plain definition, by trying every way to fill its cells.

use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::samples::{any_clue, kinds, with_a_kept_clue};
use super::*;
use crate::sudoku::shape::{Candidate, Demand, Digit, Digits, Exclusion, PerCell, Possible};
use crate::sudoku::{Grid, Rules, RulesError, Solutions, complete, count_solutions, solve};
use crate::{Dice, seeded};

fn shape_with(clues: Vec<Clue>, side: usize) -> std::sync::Arc<Shape> {
    Shape::new(Rules { clues, ..Rules::of_side(side) }).unwrap()
}

/// Whether the digits keep a clue, as its sentence in the manual says. A general rule wants a full grid.
fn is_kept(clue: &Clue, grid: &Grid) -> bool {
    let (shape, at) = (grid.shape(), |cell: Cell| grid[cell].unwrap().value());
    let digits = clue.path().into_iter().map(at).collect_vec();
    let sum = |digits: &[usize]| digits.iter().sum::<usize>();
    let gaps = |a: Cell, b: Cell| (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
    let no_two = |breaks: &dyn Fn(Cell, Cell) -> bool| {
        !iproduct!(shape.cells(), shape.cells()).any(|(a, b)| a != b && breaks(a, b))
    };
    let are_bare_neighbours = |a: Cell, b: Cell, signs: &[&str]| {
        let is_between = |sign: &Clue| {
            signs.contains(&sign.kind()) && sign.path().contains(&a) && sign.path().contains(&b)
        };
        matches!(gaps(a, b), (0, 1) | (1, 0)) && !shape.clues().iter().any(is_between)
    };
    let (height, width) = shape.rules().box_size().unwrap();
    match clue {
        Clue::AntiKnight(_) => no_two(&|a, b| at(a) == at(b) && matches!(gaps(a, b), (1, 2) | (2, 1))),
        Clue::AntiKing(_) => no_two(&|a, b| at(a) == at(b) && matches!(gaps(a, b), (0 | 1, 0 | 1))),
        Clue::DisjointGroups(_) => {
            no_two(&|a, b| at(a) == at(b) && gaps(a, b).0 % height == 0 && gaps(a, b).1 % width == 0)
        }
        Clue::NonConsecutive(_) => {
            no_two(&|a, b| at(a) == at(b) + 1 && are_bare_neighbours(a, b, &["difference", "ratio"]))
        }
        Clue::AllRatios(_) => {
            no_two(&|a, b| at(a) == at(b) * 2 && are_bare_neighbours(a, b, &["difference", "ratio"]))
        }
        Clue::AllXv(_) => {
            no_two(&|a, b| [5, 10].contains(&(at(a) + at(b))) && are_bare_neighbours(a, b, &["xv"]))
        }
        Clue::Diagonal(_) => clue.cells(shape.side()).into_iter().map(at).all_unique(),
        Clue::Different(_) => digits.iter().all_unique(),
        Clue::Cage(cage) => digits.iter().all_unique() && sum(&digits) == cage.sum,
        Clue::Odd(_) => digits.iter().all(|digit| digit % 2 == 1),
        Clue::Even(_) => digits.iter().all(|digit| digit % 2 == 0),
        Clue::OneOf(own) => {
            digits.iter().all(|&digit| own.digits.iter().any(|listed| listed.value() == digit))
        }
        Clue::Greater(_) => digits[0] > digits[1],
        Clue::Difference(dot) => digits[0].abs_diff(digits[1]) == dot.value,
        Clue::Ratio(dot) => digits[0] == digits[1] * dot.value || digits[1] == digits[0] * dot.value,
        Clue::Xv(Xv { value, .. }) | Clue::LittleKiller(LittleKiller { value, .. }) => sum(&digits) == *value,
        Clue::Thermometer(_) => digits.is_sorted_by(|a, b| a < b),
        Clue::Arrow(arrow) => {
            let (circle, line) = digits.split_at(arrow.circle.len());
            circle.iter().join("") == sum(line).to_string()
        }
        Clue::Whisper(line) => digits.is_sorted_by(|a, b| a.abs_diff(*b) >= line.value),
        Clue::Renban(_) => digits.iter().sorted().tuple_windows().all(|(a, b)| a + 1 == *b),
        Clue::Palindrome(_) => digits.iter().eq(digits.iter().rev()),
        Clue::Between(_) => {
            let [first, inner @ .., last] = &digits[..] else { unreachable!() };
            inner.iter().all(|digit| first.min(last) < digit && digit < first.max(last))
        }
        Clue::RegionSum(line) => {
            let stretches = line.cells.chunk_by(|&a, &b| shape.region(a) == shape.region(b));
            stretches.map(|cells| cells.iter().copied().map(at).sum::<usize>()).all_equal()
        }
        Clue::Quadruple(own) => {
            let wanted = own.digits.iter().map(|digit| digit.value()).counts();
            wanted
                .iter()
                .all(|(wanted, &times)| digits.iter().filter(|&digit| digit == wanted).count() >= times)
        }
        Clue::Sandwich(own) => {
            let crusts = digits.iter().positions(|&digit| digit == 1 || digit == shape.side()).collect_vec();
            sum(&digits[crusts[0] + 1..crusts[1]]) == own.value
        }
    }
}

/// A few digits for each cell, such that all the ways to fill these cells can be tried.
fn any_possible(cells: Cells, side: usize, dice: &mut Dice) -> Possible {
    let most = (2..=side).rfind(|most| most.pow(cells.len() as u32) <= 8000).unwrap_or(2);
    let mut possible = PerCell::filled(Digits::NONE);
    // Starting from digits that all differ leaves even a whole row some way to be filled.
    let different = Digits::lowest(side).into_iter().sample(dice, side);
    for (cell, &digit) in cells.into_iter().zip(different.iter().cycle()) {
        let more = dice.random_range(0..most);
        possible[cell] =
            Digits::lowest(side).into_iter().sample(dice, more).into_iter().chain([digit]).collect();
    }
    possible
}

/// Checks that the shape's one clue excludes nothing that its definition allows, and tells every wrong filling.
/// Gives the number of fillings that keep it.
fn assert_keeps_to_its_definition(shape: &std::sync::Arc<Shape>, possible: &Possible) -> usize {
    let (clue, side, demands) = (&shape.clues()[0], shape.side(), shape.demands());
    let plain = shape_with(Vec::new(), side);
    let mut excluded = Vec::new();
    let required =
        demands.iter().map(|demand| demand.condition.narrow(possible, side, &mut excluded)).collect_vec();
    let clashes = demands.iter().flat_map(|demand| demand.condition.clashes(possible, side)).collect_vec();

    let mut kept = 0;
    let choices = |cell| possible[cell].into_iter().map(move |digit| Candidate::new(cell, digit));
    for filling in clue.cells(side).into_iter().map(choices).multi_cartesian_product() {
        let repeats = |shape: &Shape| {
            iproduct!(&filling, &filling)
                .any(|(a, b)| a.digit == b.digit && shape.peers(a.cell).contains(b.cell))
        };
        if repeats(&plain) {
            continue;
        }
        let (mut grid, mut settled) = (Grid::empty(shape), possible.clone());
        filling.iter().for_each(|at| (grid[at.cell], settled[at.cell]) = (Some(at.digit), at.digit.into()));
        let holds = |demand: &Demand| demand.condition.narrow(&settled, side, &mut Vec::new()).is_some();
        let is_kept = is_kept(clue, &grid);
        assert_eq!(is_kept, grid.clashes().is_empty(), "{grid:?}");
        assert_eq!(is_kept, !repeats(shape) && demands.iter().all(holds), "{grid:?}");
        if !is_kept {
            continue;
        }

        kept += 1;
        let hits = |exclusion: &Exclusion| !(settled[exclusion.cell] & exclusion.digits).is_empty();
        assert!(!excluded.iter().any(hits), "{grid:?}");
        assert!(!clashes.iter().any(|(at, exclusion)| filling.contains(at) && hits(exclusion)), "{grid:?}");
        for (demand, required) in demands.iter().zip(&required) {
            assert!(required.unwrap().within(grid.digits_in(demand.cells)), "{grid:?}");
        }
        // Nor may a part of a right filling be shown as a mistake.
        for at in &filling {
            grid[at.cell] = None;
            assert!(grid.clashes().is_empty(), "{grid:?}");
        }
    }
    for (at, Exclusion { cell, digits, .. }) in &clashes {
        for other in digits.into_iter().map(|digit| Candidate::new(*cell, digit)) {
            let is_reverse = |(from, back): &(Candidate, Exclusion)| {
                *from == other && back.cell == at.cell && back.digits.contains(at.digit)
            };
            assert!(clashes.iter().any(is_reverse), "{clue:?}");
        }
    }
    kept
}

#[test]
fn each_clue_keeps_to_its_definition() {
    let dice = &mut seeded(1);
    for kind in kinds().chain(["cage"]) {
        let (mut kept, mut is_general) = (0, false);
        for side in [4, 6, 6, 9, 9, 16].repeat(10) {
            let shape = if kind == "cage" {
                let cells = any_clue("renban", side, dice).cells(side);
                let cages = vec![Cage { sum: dice.random_range(1..=cells.len() * side), cells }];
                Shape::new(Rules { cages, ..Rules::of_side(side) }).unwrap()
            } else {
                shape_with(vec![any_clue(kind, side, dice)], side)
            };
            let cells = shape.clues()[0].cells(side);
            is_general = shape.clues()[0].is_general();
            if cells.len() <= 9 {
                kept += assert_keeps_to_its_definition(&shape, &any_possible(cells, side, dice));
            }
        }
        assert!(is_general || kept > 0, "no filling kept a {kind}");
    }
}

/// All 288 of them.
fn full_4x4_grids() -> Vec<Grid> {
    let plain = shape_with(Vec::new(), 4);
    let rows = plain.digits().into_iter().permutations(4).collect_vec();
    let three_rows = iproduct!(&rows, &rows, &rows).map(|(a, b, c)| {
        Grid::filled_by(&plain, |cell| [a, b, c].get(cell.row()).map(|row| row[cell.column()]))
    });
    let solved = |grid: Grid| if let Solutions::One(full) = solve(&grid) { Some(full) } else { None };
    three_rows.filter(|grid| grid.clashes().is_empty()).filter_map(solved).collect()
}

#[test]
fn the_solver_and_the_checker_allow_the_same_4x4_grids_as_the_definitions() {
    let (grids, dice) = (full_4x4_grids(), &mut seeded(2));
    assert_eq!(grids.len(), 288);
    let mut mixtures_with_a_solution = 0;
    for kind in kinds().cycle().take(8 * kinds().count()) {
        let count = dice.random_range(0..=2);
        let others = kinds().sample(dice, count);
        let clues = others.into_iter().chain([kind]).map(|kind| any_clue(kind, 4, dice)).collect_vec();
        let shape = shape_with(clues.clone(), 4);
        let mut allowed = 0;
        for full in &grids {
            let grid = Grid::filled_by(&shape, |cell| full[cell]);
            let broken =
                clues.iter().positions(|clue| !is_kept(clue, &grid)).map(|index| index + 1).collect_vec();
            assert_eq!(
                grid.broken_clues().into_iter().map(|(number, _)| number).collect_vec(),
                broken,
                "{grid:?}"
            );
            assert_eq!(grid.is_solved(), broken.is_empty(), "{grid:?}");
            allowed += u64::from(broken.is_empty());
        }
        assert_eq!(count_solutions(&Grid::empty(&shape), 1000), allowed, "{clues:?}");
        mixtures_with_a_solution += usize::from(allowed > 0);
    }
    assert!(mixtures_with_a_solution > 40, "{mixtures_with_a_solution}");
}

#[test]
fn the_solver_keeps_the_definitions_in_larger_mixtures() {
    let dice = &mut seeded(3);
    for side in [6, 9, 9, 12] {
        let mut full = complete(&Grid::empty(&shape_with(Vec::new(), side)), []).unwrap();
        for kind in kinds().sample(dice, 10) {
            full = with_a_kept_clue(&full, kind, dice).unwrap_or(full);
        }
        let puzzle = Grid::filled_by(full.shape(), |cell| full[cell].filter(|_| dice.random_bool(0.3)));
        let found = complete(&puzzle, []).unwrap();
        assert!(full.shape().clues().iter().all(|clue| is_kept(clue, &found) && is_kept(clue, &full)));
    }
}

#[test]
fn a_dot_lifts_the_rule_for_neighbours_without_one() {
    let cells = vec![Cell::at(0, 0), Cell::at(0, 1)];
    let is_allowed = |clues| {
        let mut grid = Grid::empty(&shape_with(clues, 9));
        (grid[cells[0]], grid[cells[1]]) = (Digit::new(1), Digit::new(2));
        grid.clashes().is_empty()
    };
    let rule = Clue::NonConsecutive(NonConsecutive);
    assert!(!is_allowed(vec![rule.clone()]));
    assert!(is_allowed(vec![rule, Clue::Ratio(Ratio { cells: cells.clone(), value: 2 })]));
}

#[test]
fn a_clue_is_stored_under_the_name_of_its_rule() {
    let dice = &mut seeded(4);
    for kind in kinds() {
        let grid = Grid::empty(&shape_with(vec![any_clue(kind, 9, dice)], 9));
        let stored = serde_json::to_value(&grid).unwrap();
        assert_eq!(stored["clues"][0]["rule"], kind);
        assert_eq!(serde_json::from_value::<Grid>(stored).unwrap(), grid);
    }
}

#[test]
fn a_clue_that_makes_no_sense_is_refused_with_its_place() {
    let fault = |clue: &str| {
        let rules = format!(r#"{{"size":4,"clues":[{{"rule":"anti-king"}},{{"rule":{clue}}}]}}"#);
        match Shape::new(serde_json::from_str(&rules).unwrap()) {
            Err(RulesError::Clue { number: 2, fault, .. }) => fault,
            other => panic!("{clue}: {other:?}"),
        }
    };
    let (corner, far) = (Cell::at(0, 0), Cell::at(1, 1));
    assert_eq!(fault(r#""odd","cells":[[5,1]]"#), ClueFault::OutsideGrid(Cell::at(4, 0)));
    assert_eq!(fault(r#""greater","cells":[[1,1],[2,2]]"#), ClueFault::NotNeighbours([corner, far]));
    assert_eq!(fault(r#""arrow","circle":[[1,1]],"cells":[[1,1]]"#), ClueFault::CellTwice(corner));
    assert_eq!(fault(r#""thermometer","cells":[]"#), ClueFault::CellCount { found: 0, least: 2, most: 4 });
    assert_eq!(fault(r#""xv","cells":[[1,1],[1,2]],"value":7"#), ClueFault::Value(7));
    assert_eq!(fault(r#""one-of","cells":[[1,1]],"digits":[5]"#), ClueFault::Digit(Digit::nth(4)));
    assert_eq!(fault(r#""sandwich","cells":[[1,1],[1,2]],"value":2"#), ClueFault::NotARowOrColumn);
    assert_eq!(
        fault(r#""quadruple","cells":[[1,1],[1,2],[1,3],[1,4]],"digits":[1]"#),
        ClueFault::NotTwoByTwo
    );
}
