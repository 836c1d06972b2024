//! Almost locked sets and Sue de Coq in words. The sets have the letters that they have on the grid.

use super::voice::Teller;
use crate::i18n::t;
use crate::sudoku::coach::CellSet;
use crate::sudoku::{Cell, Cells, Digit, Digits};

fn letter(index: usize) -> String {
    ('A'..='Z').skip(index).take(1).collect()
}

fn describe(teller: Teller, index: usize, cells: Cells, digits: Digits) -> String {
    t!(teller, "pattern-set", set = letter(index), cells = teller.all_of(cells), digits = teller.list(digits))
}

/// What each set is made of, and the rule that they all obey.
fn introduce<'a>(teller: Teller, sets: impl IntoIterator<Item = &'a CellSet>) -> Vec<String> {
    let described =
        sets.into_iter().enumerate().map(|(index, set)| describe(teller, index, set.cells, set.digits));
    described.chain([t!(teller, "pattern-sets-rule")]).collect()
}

pub fn chain(teller: Teller, sets: &[CellSet], links: &[Digit], ends: Digits) -> Vec<String> {
    let [first, .., last] = sets else { return Vec::new() };
    let mut sentences = introduce(teller, sets);
    let mut steps = vec![t!(teller, "pattern-sets-suppose", digits = teller.choices(ends))];
    for (index, link) in links.iter().enumerate() {
        let (set, digit, next) = (letter(index), teller.digit(*link), letter(index + 1));
        steps.push(t!(teller, "pattern-sets-link", set = set, digit = digit, next = next));
    }
    steps.push(t!(
        teller,
        "pattern-sets-end",
        set = letter(links.len()),
        digits = teller.list(ends),
        count = ends.len()
    ));
    sentences.push(steps.join(" "));
    let holders = |digit| teller.places(first.cells | last.cells, digit);
    sentences.extend(ends.into_iter().map(|digit| teller.one_holds(holders(digit), digit)));
    sentences
}

pub fn two_links(teller: Teller, sets: &[CellSet; 2], links: Digits) -> Vec<String> {
    let mut sentences = introduce(teller, sets);
    sentences.push(t!(teller, "pattern-sets-loop", digits = teller.list(links)));
    let [first, second] = sets.map(|set| set.cells);
    for digit in teller.step.target_digits() {
        let mut untold = teller.step.cells_losing(digit);
        for holding in if links.contains(digit) { vec![first | second] } else { vec![first, second] } {
            let holders = teller.places(holding, digit);
            let targets = untold & teller.board.shape().common_peers(holders);
            if !holders.is_empty() && !targets.is_empty() {
                sentences.push(teller.voice.one_holds(teller.board.shape(), holders, digit, targets));
                untold = untold - targets;
            }
        }
    }
    sentences
}

pub fn death_blossom(teller: Teller, stem: Cell, petals: &[(Digit, CellSet)], digit: Digit) -> Vec<String> {
    let mut sentences = introduce(teller, petals.iter().map(|(_, petal)| petal));
    let choices = teller.choices(petals.iter().map(|(choice, _)| *choice));
    let mut cases = vec![t!(teller, "pattern-choices", cell = teller.cell(stem), digits = choices)];
    for (index, (choice, _)) in petals.iter().enumerate() {
        let (choice, set, digit) = (teller.digit(*choice), letter(index), teller.digit(digit));
        cases.push(t!(teller, "pattern-petal", choice = choice, set = set, digit = digit));
    }
    let holders = teller.places(petals.iter().map(|(_, petal)| petal.cells).collect(), digit);
    sentences.extend([cases.join(" "), teller.one_holds(holders, digit)]);
    sentences
}

pub fn sue_de_coq(
    teller: Teller,
    crossing: Cells,
    digits: Digits,
    [line, block]: &[CellSet; 2],
) -> Vec<String> {
    let side = |index, side: &CellSet, other: &CellSet| {
        let kept = teller.list(side.digits | (digits - other.digits));
        t!(teller, "pattern-sue-side", set = letter(index), unit = teller.unit(side.unit), digits = kept)
    };
    let twice = line.digits & block.digits;
    let count = (crossing | line.cells | block.cells).len();
    vec![
        describe(teller, 0, crossing, digits),
        describe(teller, 1, line.cells, line.digits),
        describe(teller, 2, block.cells, block.digits),
        t!(teller, "pattern-sue-count", count = count, twice = twice.len(), digits = teller.list(twice)),
        format!("{} {}", side(1, line, block), side(2, block, line)),
    ]
}
