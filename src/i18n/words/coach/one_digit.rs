//! The patterns on one digit in words: fish, two strong links, and colouring.

use super::names::{all_of, one_of};
use super::targets::{one_holds, targets};
use crate::i18n::words::sudoku::{cell, unit, units};
use crate::i18n::{Lang, t};
use crate::sudoku::coach::{Cluster, Step, StrongLink};
use crate::sudoku::{Board, Cell, Cells, Digit, Digits, Technique, Unit};

pub fn fish(
    lang: Lang,
    board: &Board,
    step: &Step,
    digit: Digit,
    [bases, covers]: [&[Unit]; 2],
    fins: Cells,
) -> Vec<String> {
    let (targets, digit, size) = (targets(step, digit), digit.get(), bases.len());
    let inside = targets & bases.iter().map(|&base| board.shape().cells_of(base)).collect::<Cells>();
    let (bases, covers) = (units(lang, bases.iter().copied()), units(lang, covers.iter().copied()));
    let (fin_names, count) = (all_of(lang, fins), fins.len());
    let mut sentences = vec![
        t!(
            lang,
            "pattern-fish-bases",
            digit = digit,
            bases = bases,
            covers = covers.as_str(),
            fins = fin_names,
            count = count
        ),
        t!(lang, "pattern-fish-covers", digit = digit, covers = covers, size = size, count = count),
    ];
    if !inside.is_empty() {
        sentences.push(t!(lang, "pattern-fish-inside", digit = digit, cells = one_of(lang, inside)));
    }
    if !fins.is_empty() {
        let (names, count) = (all_of(lang, targets), targets.len());
        sentences.push(t!(
            lang,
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
    lang: Lang,
    board: &Board,
    step: &Step,
    digit: Digit,
    links: &[StrongLink; 2],
    bridge: Unit,
) -> Vec<String> {
    let ([first, second], number) = (links, digit.get());
    let choice = |link: &StrongLink| {
        t!(
            lang,
            "pattern-places",
            unit = unit(lang, link.unit),
            digit = number,
            cells = one_of(lang, link.near | link.far)
        )
    };
    let targets = targets(step, digit);
    let far_arm = board.shape().units_holding(second.far | targets).find(|arm| !arm.is_box());
    if let Some(far_arm) = far_arm.filter(|_| step.technique == Technique::EmptyRectangle && !bridge.is_box())
    {
        let (block, names) = (unit(lang, second.unit), all_of(lang, targets));
        return vec![
            t!(
                lang,
                "pattern-empty-box",
                block = block.as_str(),
                digit = number,
                arms = units(lang, [bridge.min(far_arm), bridge.max(far_arm)])
            ),
            choice(first),
            t!(
                lang,
                "pattern-empty-near",
                near = one_of(lang, first.near),
                block = block,
                digit = number,
                arm = unit(lang, far_arm),
                targets = names.as_str()
            ),
            t!(
                lang,
                "pattern-empty-far",
                far = one_of(lang, first.far),
                digit = number,
                targets = names,
                count = targets.len()
            ),
        ];
    }
    vec![
        format!("{} {}", choice(first), choice(second)),
        t!(
            lang,
            "pattern-bridge",
            cells = all_of(lang, first.near | second.near),
            unit = unit(lang, bridge),
            digit = number
        ),
        one_holds(lang, step, first.far | second.far, digit),
    ]
}

/// `A: r1c1 and r5c5. B: r1c5.` The letters are those on the grid.
fn colours(lang: Lang, cluster: &Cluster, [first, second]: [&str; 2]) -> String {
    let [first_cells, second_cells] = cluster.colours.map(|colour| all_of(lang, colour));
    t!(lang, "pattern-colours", first = first, second = second, cells = first_cells, others = second_cells)
}

/// A sentence for each target, which names a cell of each colour that it sees.
fn trapped(lang: Lang, board: &Board, step: &Step, colours: [Cells; 2], letters: [&str; 2]) -> String {
    let digits = lang.choices(step.eliminated().iter().map(|gone| gone.digit).collect::<Digits>());
    let targets: Cells = step.eliminated().iter().map(|gone| gone.cell).collect();
    let Some(target) = targets.first() else { return String::new() };
    let [first, second] = [0, 1].map(|index| {
        let seen = (colours[index] & board.shape().peers(target)).first();
        format!("{} ({})", all_of(lang, seen.into_iter().collect()), letters[index])
    });
    let others = targets - target;
    t!(
        lang,
        "pattern-trapped",
        target = cell(lang, target),
        first = first,
        second = second,
        digits = digits,
        others = all_of(lang, others),
        count = others.len()
    )
}

fn pair(lang: Lang, cells: [Cell; 2]) -> String {
    lang.list(cells.map(|each| cell(lang, each)))
}

pub fn remote_pair(lang: Lang, board: &Board, step: &Step, digits: Digits, cluster: &Cluster) -> Vec<String> {
    vec![
        t!(lang, "pattern-remote", digits = lang.choices(digits)),
        colours(lang, cluster, ["A", "B"]),
        trapped(lang, board, step, cluster.colours, ["A", "B"]),
    ]
}

pub fn colouring(
    lang: Lang,
    board: &Board,
    step: &Step,
    digit: Digit,
    cluster: &Cluster,
    clash: Option<[Cell; 2]>,
) -> Vec<String> {
    vec![
        t!(lang, "pattern-colouring", digit = digit.get()),
        colours(lang, cluster, ["A", "B"]),
        match clash {
            Some(cells) => t!(lang, "pattern-colour-clash", cells = pair(lang, cells), digit = digit.get()),
            None => trapped(lang, board, step, cluster.colours, ["A", "B"]),
        },
    ]
}

pub fn multi_colouring(
    lang: Lang,
    board: &Board,
    step: &Step,
    digit: Digit,
    [first, second]: &[Cluster; 2],
    (bridge, second_bridge): ([Cell; 2], Option<[Cell; 2]>),
) -> Vec<String> {
    let (number, bridge) = (digit.get(), pair(lang, bridge));
    let mut sentences = vec![
        t!(lang, "pattern-multi", digit = number),
        format!("{} {}", colours(lang, first, ["A", "B"]), colours(lang, second, ["C", "D"])),
    ];
    match second_bridge {
        Some(cells) => sentences.push(t!(
            lang,
            "pattern-multi-clash",
            first = bridge,
            second = pair(lang, cells),
            digit = number
        )),
        None => sentences.extend([
            t!(lang, "pattern-multi-bridge", cells = bridge, digit = number),
            trapped(lang, board, step, [first.colours[1], second.colours[1]], ["B", "D"]),
        ]),
    }
    sentences
}
