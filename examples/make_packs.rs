//! Makes `assets/packs/techniques.txt`, the stored puzzles for rare techniques:
//! `cargo run --release --example make_packs`. It keeps those that still need their technique and makes up
//! the rest, which can take minutes. Puzzles that need a nested chain are too rare to meet by chance, so of those
//! it only keeps the stored ones, and says so if they fall short.

use std::fmt::Write;

use chiffres::bench::dice;
use chiffres::bench::sudoku::coach::{Ceiling, Position};
use chiffres::bench::sudoku::packs::needing;
use chiffres::bench::sudoku::{
    Cells, Grid, Level, Puzzle, Rating, Shape, Solutions, Technique, Unit, generate, solve,
};
use chiffres::bench::sudoku::{dig, full_grid};
use rand::RngExt;
use rand::rngs::ChaCha8Rng as Dice;

/// The techniques that would take over a twentieth of a second to meet by chance, and how many to store.
const RARE: [(Technique, usize); 30] = {
    use Technique::*;
    [
        (NakedTriple, 30),
        (Swordfish, 30),
        (HiddenTriple, 30),
        (TurbotFish, 18),
        (EmptyRectangle, 30),
        (XyzWing, 30),
        (NakedQuad, 11),
        (Jellyfish, 3),
        (HiddenQuad, 10),
        (ThreeStrongLinks, 10),
        (BivalueUniversalGrave, 30),
        (XChain, 1),
        (CellForcingChain, 20),
        (UnitForcingChain, 20),
        (DynamicForcingChain, 20),
        (NestedForcingChain, 10),
        (FinnedXWing, 20),
        (AvoidableRectangle, 1),
        (HiddenRectangle, 11),
        (SimpleColouring, 6),
        (FinnedSwordfish, 20),
        (MultiColouring, 4),
        (SueDeCoq, 17),
        (FrankenFish, 6),
        (XyChain, 20),
        (AlsXyWing, 20),
        (AlternatingInferenceChain, 20),
        (DeathBlossom, 4),
        (FinnedJellyfish, 1),
        (AlsChain, 8),
    ]
};

fn needs(givens: &Grid, technique: Technique) -> bool {
    Puzzle::new(givens.clone(), None).needs(technique, &Default::default())
}

/// How near a puzzle comes to needing a technique: the hardest step taken while the technique applied too,
/// then how much of the grid was filled before a still harder one.
fn nearness(givens: &Grid, technique: Technique) -> (Rating, usize) {
    let (mut position, mut rival) = (Position::new(givens, true), Rating(0));
    while let Some(step) = position.easiest_step(Ceiling::At(technique.rating())) {
        if step.rating > rival && step.placed().is_none() && !position.steps(technique).is_empty() {
            rival = step.rating;
        }
        position.apply(&step);
    }
    (rival, if rival == technique.rating() { (givens.shape().cells() - position.blanks()).len() } else { 0 })
}

/// The cells to keep and the cells to blank, so that a hidden quad is there from the start: the digits of
/// the middle box's corners stand in its middle row and column, outside it.
fn plant_hidden_quad(solution: &Grid) -> (Cells, Cells) {
    let shape = solution.shape();
    let (block, cross) =
        (shape.cells_of(Unit::Box(4)), shape.cells_of(Unit::Row(4)) | shape.cells_of(Unit::Column(4)));
    let places = solution.digits_in(block - cross).into_iter().map(|digit| solution.places_of(digit));
    let kept = places.collect::<Cells>() & cross;
    (kept.into_iter().map(|cell| shape.opposite(cell)).collect::<Cells>() | kept, block)
}

/// Puts a few givens back and digs elsewhere, for as long as that brings the technique no farther.
fn climb(technique: Technique, dice: &mut Dice) -> Option<Grid> {
    let (shape, solution) = (Shape::classic(), full_grid(dice));
    let cell_count = shape.cells().len();
    let (kept, blank) =
        if technique == Technique::HiddenQuad { plant_hidden_quad(&solution) } else { Default::default() };
    let fullest = Grid::filled_by(shape, |cell| solution[cell].filter(|_| !blank.contains(cell)));
    if solve(&fullest) == Solutions::Several {
        return None;
    }
    let (mut best, mut best_nearness, mut tries_left) = (fullest.clone(), (Rating(0), 0), 1);
    while tries_left > 0 {
        let mut givens = best.clone();
        for cell in (0..dice.random_range(1..8)).map(|_| shape.nth(dice.random_range(0..cell_count))) {
            (givens[cell], givens[shape.opposite(cell)]) = (fullest[cell], fullest[shape.opposite(cell)]);
        }
        let fewest = if best_nearness.1 > 0 { dice.random_range(20..36) } else { 0 };
        let givens = dig(&givens, shape.cells() - kept, fewest, dice);
        let nearness = nearness(&givens, technique);
        if nearness.1 == cell_count && needs(&givens, technique) {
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
            puzzle.needs(technique, &Default::default()).then_some(puzzle.givens)
        }
    };
    std::iter::repeat_with(attempt).flatten().next().unwrap()
}

fn main() -> std::io::Result<()> {
    let mut text = String::from(
        "# Made by examples/make_packs.rs. Each puzzle's hardest step is the technique named.\n",
    );
    for (technique, count) in RARE {
        let (name, dice) = (<&str>::from(technique), &mut dice(rand::random()));
        let kept: Vec<Grid> =
            needing(technique).into_iter().filter(|givens| needs(givens, technique)).collect();
        let is_out_of_reach = technique == Technique::NestedForcingChain && kept.len() < count;
        if is_out_of_reach {
            eprintln!(
                "{name}: only {} of {count} puzzles are left, and this tool cannot make more",
                kept.len()
            );
        }
        let count = if is_out_of_reach { kept.len() } else { count };
        let found =
            std::iter::repeat_with(|| find(technique, dice)).inspect(|givens| println!("{name} {givens}"));
        kept.into_iter()
            .chain(found)
            .take(count)
            .for_each(|givens| writeln!(text, "{name} {givens}").unwrap());
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/packs/techniques.txt"), text)
}
