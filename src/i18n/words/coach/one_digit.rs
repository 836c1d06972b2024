//! The patterns on one digit in words: fish, two strong links, and colouring.

use super::voice::Teller;
use crate::i18n::t;
use crate::sudoku::coach::{Cluster, StrongLink};
use crate::sudoku::{Cell, Cells, Digit, Digits, Technique, Unit};

pub fn fish(teller: Teller, digit: Digit, [bases, covers]: [&[Unit]; 2], fins: Cells) -> Vec<String> {
    let (targets, digit) = (teller.step.cells_losing(digit), &teller.digit(digit));
    let inside = targets & bases.iter().map(|&base| teller.board.shape().cells_of(base)).collect::<Cells>();
    let (bases, covers) = (teller.units(bases), teller.units(covers));
    let (fin_names, count) = (teller.all_of(fins), fins.len());
    let mut sentences = vec![
        t!(
            teller,
            "pattern-fish-bases",
            digit = digit,
            bases = bases,
            covers = covers.as_str(),
            fins = fin_names,
            count = count
        ),
        t!(teller, "pattern-fish-covers", digit = digit, covers = covers, count = count),
    ];
    if !inside.is_empty() {
        sentences.push(t!(teller, "pattern-fish-inside", digit = digit, cells = teller.one_of(inside)));
    }
    if !fins.is_empty() {
        let (targets, count, fins) = (teller.all_of(targets), targets.len(), fins.len());
        sentences.push(t!(
            teller,
            "pattern-fish-fin",
            digit = digit,
            targets = targets,
            count = count,
            fins = fins
        ));
    }
    sentences
}

pub fn two_links(teller: Teller, digit: Digit, links: &[StrongLink; 2], bridge: Unit) -> Vec<String> {
    let [first, second] = links;
    let targets = teller.step.cells_losing(digit);
    if teller.step.technique == Technique::EmptyRectangle
        && !bridge.is_box()
        && let Some(far_arm) =
            teller.board.shape().units_holding(second.far | targets).find(|arm| !arm.is_box())
    {
        return empty_rectangle(teller, digit, links, [bridge, far_arm], targets);
    }
    let near_ends = teller.all_of(first.near | second.near);
    vec![
        format!("{} {}", link_places(teller, first, digit), link_places(teller, second, digit)),
        t!(
            teller,
            "pattern-bridge",
            cells = near_ends,
            unit = teller.unit(bridge),
            digit = teller.digit(digit)
        ),
        teller.one_holds(first.far | second.far, digit),
    ]
}

fn link_places(teller: Teller, link: &StrongLink, digit: Digit) -> String {
    let cells = teller.one_of(link.near | link.far);
    t!(teller, "pattern-places", unit = teller.unit(link.unit), digit = teller.digit(digit), cells = cells)
}

/// The second link is a box in which the digit lies on one row and one column: the two arms.
fn empty_rectangle(
    teller: Teller,
    digit: Digit,
    [line, in_box]: &[StrongLink; 2],
    [near_arm, far_arm]: [Unit; 2],
    targets: Cells,
) -> Vec<String> {
    let places = link_places(teller, line, digit);
    let (digit, block, names) = (&teller.digit(digit), &teller.unit(in_box.unit), &teller.all_of(targets));
    let arms = teller.units(&[near_arm.min(far_arm), near_arm.max(far_arm)]);
    let (near, far, arm) = (teller.one_of(line.near), teller.one_of(line.far), teller.unit(far_arm));
    vec![
        t!(teller, "pattern-empty-box", block = block, digit = digit, arms = arms),
        places,
        t!(
            teller,
            "pattern-empty-near",
            near = near,
            block = block,
            digit = digit,
            closed = teller.unit(near_arm),
            arm = arm,
            targets = names
        ),
        t!(teller, "pattern-empty-far", far = far, digit = digit, targets = names, count = targets.len()),
    ]
}

/// `A: r1c1 and r5c5. B: r1c5.` The letters are those on the grid.
fn colours(teller: Teller, cluster: &Cluster, [first, second]: [&str; 2]) -> String {
    let [first_cells, second_cells] = cluster.colours.map(|colour| teller.all_of(colour));
    t!(teller, "pattern-colours", first = first, second = second, cells = first_cells, others = second_cells)
}

/// Names a cell of each colour that the first target sees, and then the other targets.
fn trapped(teller: Teller, colours: [Cells; 2], letters: [&str; 2]) -> String {
    let digits = teller.choices(teller.step.target_digits());
    let targets = teller.step.target_cells();
    let Some(target) = targets.first() else { return String::new() };
    let [first, second] = [0, 1].map(|index| {
        let seen = (colours[index] & teller.board.shape().peers(target)).first();
        format!("{} ({})", teller.all_of(seen.into_iter().collect()), letters[index])
    });
    let others = targets - target;
    t!(
        teller,
        "pattern-trapped",
        target = teller.cell(target),
        first = first,
        second = second,
        digits = digits,
        others = teller.all_of(others),
        count = others.len()
    )
}

fn pair(teller: Teller, cells: [Cell; 2]) -> String {
    teller.list(cells.map(|each| teller.cell(each)))
}

pub fn remote_pair(teller: Teller, digits: Digits, cluster: &Cluster) -> Vec<String> {
    vec![
        t!(teller, "pattern-remote", digits = teller.choices(digits)),
        colours(teller, cluster, ["A", "B"]),
        trapped(teller, cluster.colours, ["A", "B"]),
    ]
}

pub fn colouring(teller: Teller, digit: Digit, cluster: &Cluster, clash: Option<[Cell; 2]>) -> Vec<String> {
    vec![
        t!(teller, "pattern-colouring", digit = teller.digit(digit)),
        colours(teller, cluster, ["A", "B"]),
        match clash {
            Some(cells) => {
                t!(teller, "pattern-colour-clash", cells = pair(teller, cells), digit = teller.digit(digit))
            }
            None => trapped(teller, cluster.colours, ["A", "B"]),
        },
    ]
}

pub fn multi_colouring(
    teller: Teller,
    digit: Digit,
    [first, second]: &[Cluster; 2],
    (bridge, second_bridge): ([Cell; 2], Option<[Cell; 2]>),
) -> Vec<String> {
    let (number, bridge) = (&teller.digit(digit), pair(teller, bridge));
    let mut sentences = vec![
        t!(teller, "pattern-multi", digit = number),
        format!("{} {}", colours(teller, first, ["A", "B"]), colours(teller, second, ["C", "D"])),
    ];
    match second_bridge.map(|cells| pair(teller, cells)) {
        Some(second) => {
            sentences.push(t!(teller, "pattern-multi-clash", first = bridge, second = second, digit = number))
        }
        None => sentences.extend([
            t!(teller, "pattern-multi-bridge", cells = bridge, digit = number),
            trapped(teller, [first.colours[1], second.colours[1]], ["B", "D"]),
        ]),
    }
    sentences
}
