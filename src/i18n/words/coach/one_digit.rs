//! The patterns on one digit in words: fish, two strong links, and colouring.

use super::names::{all_of, one_holds, one_of, target_cells, target_digits, targets};
use super::voice::Voice;
use crate::i18n::t;
use crate::i18n::words::sudoku::{cell, unit, units};
use crate::sudoku::coach::{Cluster, Step, StrongLink};
use crate::sudoku::{Board, Cell, Cells, Digit, Digits, Technique, Unit};

pub fn fish(
    voice: Voice,
    board: &Board,
    step: &Step,
    digit: Digit,
    [bases, covers]: [&[Unit]; 2],
    fins: Cells,
) -> Vec<String> {
    let (targets, digit, size) = (targets(step, digit), &voice.digit(digit), bases.len());
    let inside = targets & bases.iter().map(|&base| board.shape().cells_of(base)).collect::<Cells>();
    let (bases, covers) = (units(*voice, bases.iter().copied()), units(*voice, covers.iter().copied()));
    let (fin_names, count) = (all_of(voice, fins), fins.len());
    let mut sentences = vec![
        t!(
            voice,
            "pattern-fish-bases",
            digit = digit,
            bases = bases,
            covers = covers.as_str(),
            fins = fin_names,
            count = count
        ),
        t!(voice, "pattern-fish-covers", digit = digit, covers = covers, size = size, count = count),
    ];
    if !inside.is_empty() {
        sentences.push(t!(voice, "pattern-fish-inside", digit = digit, cells = one_of(voice, inside)));
    }
    if !fins.is_empty() {
        let (names, count) = (all_of(voice, targets), targets.len());
        sentences.push(t!(
            voice,
            "pattern-fish-fin",
            digit = digit,
            targets = names,
            count = count,
            fins = fins.len()
        ));
    }
    sentences
}

pub fn two_links(
    voice: Voice,
    board: &Board,
    step: &Step,
    digit: Digit,
    links: &[StrongLink; 2],
    bridge: Unit,
) -> Vec<String> {
    let [first, second] = links;
    let targets = targets(step, digit);
    if step.technique == Technique::EmptyRectangle
        && !bridge.is_box()
        && let Some(far_arm) = board.shape().units_holding(second.far | targets).find(|arm| !arm.is_box())
    {
        return empty_rectangle(voice, digit, links, [bridge, far_arm], targets);
    }
    let near_ends = all_of(voice, first.near | second.near);
    vec![
        format!("{} {}", link_places(voice, first, digit), link_places(voice, second, digit)),
        t!(
            voice,
            "pattern-bridge",
            cells = near_ends,
            unit = unit(*voice, bridge),
            digit = voice.digit(digit)
        ),
        one_holds(voice, step, first.far | second.far, digit),
    ]
}

fn link_places(voice: Voice, link: &StrongLink, digit: Digit) -> String {
    let cells = one_of(voice, link.near | link.far);
    t!(voice, "pattern-places", unit = unit(*voice, link.unit), digit = voice.digit(digit), cells = cells)
}

/// The second link is a box in which the digit lies on one row and one column: the two arms.
fn empty_rectangle(
    voice: Voice,
    digit: Digit,
    [line, in_box]: &[StrongLink; 2],
    [near_arm, far_arm]: [Unit; 2],
    targets: Cells,
) -> Vec<String> {
    let places = link_places(voice, line, digit);
    let (digit, block, names) = (&voice.digit(digit), &unit(*voice, in_box.unit), &all_of(voice, targets));
    let arms = units(*voice, [near_arm.min(far_arm), near_arm.max(far_arm)]);
    let (near, far, arm) = (one_of(voice, line.near), one_of(voice, line.far), unit(*voice, far_arm));
    vec![
        t!(voice, "pattern-empty-box", block = block, digit = digit, arms = arms),
        places,
        t!(
            voice,
            "pattern-empty-near",
            near = near,
            block = block,
            digit = digit,
            arm = arm,
            targets = names
        ),
        t!(voice, "pattern-empty-far", far = far, digit = digit, targets = names, count = targets.len()),
    ]
}

/// `A: r1c1 and r5c5. B: r1c5.` The letters are those on the grid.
fn colours(voice: Voice, cluster: &Cluster, [first, second]: [&str; 2]) -> String {
    let [first_cells, second_cells] = cluster.colours.map(|colour| all_of(voice, colour));
    t!(voice, "pattern-colours", first = first, second = second, cells = first_cells, others = second_cells)
}

/// Names a cell of each colour that the first target sees, and then the other targets.
fn trapped(voice: Voice, board: &Board, step: &Step, colours: [Cells; 2], letters: [&str; 2]) -> String {
    let digits = voice.choices(target_digits(step));
    let targets = target_cells(step);
    let Some(target) = targets.first() else { return String::new() };
    let [first, second] = [0, 1].map(|index| {
        let seen = (colours[index] & board.shape().peers(target)).first();
        format!("{} ({})", all_of(voice, seen.into_iter().collect()), letters[index])
    });
    let others = targets - target;
    t!(
        voice,
        "pattern-trapped",
        target = cell(*voice, target),
        first = first,
        second = second,
        digits = digits,
        others = all_of(voice, others),
        count = others.len()
    )
}

fn pair(voice: Voice, cells: [Cell; 2]) -> String {
    voice.list(cells.map(|each| cell(*voice, each)))
}

pub fn remote_pair(
    voice: Voice,
    board: &Board,
    step: &Step,
    digits: Digits,
    cluster: &Cluster,
) -> Vec<String> {
    vec![
        t!(voice, "pattern-remote", digits = voice.choices(digits)),
        colours(voice, cluster, ["A", "B"]),
        trapped(voice, board, step, cluster.colours, ["A", "B"]),
    ]
}

pub fn colouring(
    voice: Voice,
    board: &Board,
    step: &Step,
    digit: Digit,
    cluster: &Cluster,
    clash: Option<[Cell; 2]>,
) -> Vec<String> {
    vec![
        t!(voice, "pattern-colouring", digit = voice.digit(digit)),
        colours(voice, cluster, ["A", "B"]),
        match clash {
            Some(cells) => {
                t!(voice, "pattern-colour-clash", cells = pair(voice, cells), digit = voice.digit(digit))
            }
            None => trapped(voice, board, step, cluster.colours, ["A", "B"]),
        },
    ]
}

pub fn multi_colouring(
    voice: Voice,
    board: &Board,
    step: &Step,
    digit: Digit,
    [first, second]: &[Cluster; 2],
    (bridge, second_bridge): ([Cell; 2], Option<[Cell; 2]>),
) -> Vec<String> {
    let (number, bridge) = (&voice.digit(digit), pair(voice, bridge));
    let mut sentences = vec![
        t!(voice, "pattern-multi", digit = number),
        format!("{} {}", colours(voice, first, ["A", "B"]), colours(voice, second, ["C", "D"])),
    ];
    match second_bridge {
        Some(cells) => sentences.push(t!(
            voice,
            "pattern-multi-clash",
            first = bridge,
            second = pair(voice, cells),
            digit = number
        )),
        None => sentences.extend([
            t!(voice, "pattern-multi-bridge", cells = bridge, digit = number),
            trapped(voice, board, step, [first.colours[1], second.colours[1]], ["B", "D"]),
        ]),
    }
    sentences
}
