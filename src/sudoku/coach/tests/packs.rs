//! Checks the stored puzzles, and makes them: `cargo test --release make_packs -- --ignored`

use std::fmt::Write;

use super::*;
use crate::sudoku::generator::{dig, disguise};
use crate::sudoku::packs::needing;

/// The techniques that would take over a twentieth of a second to meet by chance, and how many to store.
const RARE: [(Technique, u64); 15] = {
    use Technique::*;
    [
        (NakedTriple, 30),
        (Swordfish, 30),
        (HiddenTriple, 30),
        (TurbotFish, 30),
        (EmptyRectangle, 30),
        (XyzWing, 30),
        (NakedQuad, 12),
        (Jellyfish, 12),
        (HiddenQuad, 12),
        (ThreeStrongLinks, 30),
        (BivalueUniversalGrave, 30),
        (XChain, 8),
        (CellForcingChain, 20),
        (UnitForcingChain, 20),
        (DynamicForcingChain, 20),
    ]
};

fn hardest(givens: Grid) -> Option<Technique> {
    Puzzle::new(givens, None).grade?.hardest
}

#[test]
fn stored_puzzles_are_symmetric_and_unique_even_in_disguise() {
    for (technique, count) in RARE {
        let pack = needing(technique);
        assert_eq!((pack.len() as u64, hardest(pack[0])), (count, Some(technique)));
        for givens in pack.iter().map(|givens| disguise(givens, &mut seeded(count))) {
            assert!(is_symmetric(&givens) && matches!(solve(&givens), Solutions::One(_)));
        }
    }
}

/// How near a puzzle comes to needing a technique: the hardest step taken while the technique applied too,
/// then how much of the grid was filled before a still harder one.
fn nearness(givens: &Grid, technique: Technique) -> (Rating, usize) {
    let (mut position, mut rival) = (Position::new(givens, true), Rating(0));
    while let Some(step) = position.easiest_step(technique.rating()) {
        if step.rating > rival && step.place.is_none() && !technique.all(&position).is_empty() {
            rival = step.rating;
        }
        position.apply(&step);
    }
    (rival, if rival == technique.rating() { 81 - position.blanks().len() } else { 0 })
}

/// The cells to keep and the cells to blank, so that a hidden quad is there from the start: the digits of
/// the middle box's corners stand in its middle row and column, outside it.
fn plant_hidden_quad(solution: &Grid) -> (Cells, Cells) {
    let (block, cross) = (Unit::Box(4).cells(), Unit::Row(4).cells() | Unit::Column(4));
    let places = solution.digits_in(block - cross).into_iter().map(|digit| solution.places_of(digit));
    let kept = places.collect::<Cells>() & cross;
    (kept.into_iter().map(Cell::opposite).collect::<Cells>() | kept, block)
}

/// Puts a few givens back and digs elsewhere, for as long as that brings the technique no farther.
fn climb(technique: Technique, dice: &mut Dice) -> Option<Grid> {
    let solution = full_grid(dice);
    let (kept, blank) =
        if technique == Technique::HiddenQuad { plant_hidden_quad(&solution) } else { Default::default() };
    let fullest = Grid::from_fn(|cell| solution[cell].filter(|_| !blank.contains(cell)));
    if solve(&fullest) == Solutions::Several {
        return None;
    }
    let (mut best, mut best_nearness, mut tries_left) = (fullest, (Rating(0), 0), 1);
    while tries_left > 0 {
        let mut givens = best;
        for cell in (0..dice.random_range(1..8)).map(|_| Cell::new(dice.random_range(0..81))) {
            (givens[cell], givens[cell.opposite()]) = (fullest[cell], fullest[cell.opposite()]);
        }
        let fewest = if best_nearness.1 > 0 { dice.random_range(20..36) } else { 0 };
        let givens = dig(&givens, Cells::ALL - kept, fewest, dice);
        let nearness = nearness(&givens, technique);
        if nearness.1 == 81 && hardest(givens) == Some(technique) {
            return Some(givens);
        }
        tries_left -= 1;
        if nearness > best_nearness {
            tries_left = if nearness.1 > 0 { 1000 } else { 40 };
        }
        if nearness >= best_nearness {
            (best, best_nearness) = (givens, nearness);
        }
    }
    None
}

fn find(technique: Technique, dice: &mut Dice) -> Grid {
    use Technique::*;
    let attempt = || match technique {
        Swordfish | HiddenTriple | NakedQuad | Jellyfish | HiddenQuad => climb(technique, dice),
        _ => {
            let puzzle = generate(Level::of(technique.rating()), dice);
            (puzzle.grade?.hardest == Some(technique)).then_some(puzzle.givens)
        }
    };
    std::iter::repeat_with(attempt).flatten().next().unwrap()
}

/// It keeps the stored puzzles that still need their technique, and makes up the rest.
#[test]
#[ignore = "takes minutes, and rewrites assets/packs"]
fn make_packs() {
    let mut text =
        String::from("# Made by the test `make_packs`. Each puzzle's hardest step is the technique named.\n");
    for (technique, count) in RARE {
        let (name, dice) = (<&str>::from(technique), &mut seeded(rand::random()));
        let kept = needing(technique).into_iter().filter(|&givens| hardest(givens) == Some(technique));
        let found =
            std::iter::repeat_with(|| find(technique, dice)).inspect(|givens| println!("{name} {givens}"));
        kept.chain(found).take(count as usize).for_each(|givens| writeln!(text, "{name} {givens}").unwrap());
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/packs/techniques.txt"), text).unwrap();
}
