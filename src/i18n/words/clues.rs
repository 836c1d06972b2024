//! The clues in words: what each is called, what it asks, and why one makes no sense.

use itertools::Itertools;

use super::sudoku::{cage, cell, unit};
use crate::i18n::{Lang, t};
use crate::sudoku::{Cell, Cells, Clue, ClueFault, Digit, Grid, Shape, Unit};

/// A sentence lists no more cells than this.
const MOST_CELLS_LISTED: usize = 6;

/// `the thermometer`, for a sentence that gives the cells anyway.
pub fn name(lang: Lang, clue: &Clue) -> String {
    match clue {
        Clue::Xv(xv) if xv.value == 5 => t!(lang, "clue-name-v"),
        Clue::LittleKiller(sum) if !sum.is_slanting() => t!(lang, "clue-name-outlined-sum"),
        _ => t!(lang, "clue-name-{}", clue.clone()),
    }
}

/// What a sentence calls a clue: `the thermometer at r7c1`, or `the rule of the knight’s move`.
pub fn named(lang: Lang, clue: &Clue) -> String {
    let name = name(lang, clue);
    match (clue, &clue.path()[..]) {
        (&Clue::Diagonal(diagonal), _) => unit(lang, Unit::Diagonal(diagonal as u8)),
        (Clue::Cage(own), _) => cage(lang, own),
        (Clue::Sandwich(own), _) => t!(lang, "clue-in", name = name, unit = unit(lang, own.line())),
        (Clue::Greater(_) | Clue::Difference(_) | Clue::Ratio(_) | Clue::Xv(_), &[one, other]) => {
            t!(lang, "clue-between", name = name, one = cell(lang, one), other = cell(lang, other))
        }
        (_, &[first, ..]) => t!(lang, "clue-at", name = name, cell = cell(lang, first)),
        (_, []) => name,
    }
}

/// Says which of some clues the digits break at any of these cells, if they break one.
pub fn broken(lang: Lang, clues: &[&Clue], at: Cells, grid: &Grid) -> Option<String> {
    let (side, mut names) = (grid.shape().side(), Vec::new());
    for clue in clues {
        let cells = grid.cells_breaking(clue);
        for part in clue.parts().into_iter().filter(|part| part.cells(side).meets(cells & at)) {
            // A rule of the whole grid has no place of its own to look at.
            names.push(if part.is_general() && cells.len() <= MOST_CELLS_LISTED {
                let places = lang.list(cells.into_iter().map(|each| cell(lang, each)));
                t!(lang, "clue-at", name = named(lang, &part), cell = places)
            } else {
                named(lang, &part)
            });
        }
    }
    (!names.is_empty()).then(|| t!(lang, "clues-broken", count = names.len(), clues = lang.list(&names)))
}

/// The name of its kind, as a heading or in a menu: `Thermometer`.
pub fn title(lang: Lang, clue: &Clue) -> String {
    match clue {
        Clue::Xv(xv) if xv.value == 5 => t!(lang, "clue-title-v"),
        Clue::LittleKiller(sum) if !sum.is_slanting() => t!(lang, "clue-title-outlined-sum"),
        _ => t!(lang, "clue-title-{}", clue.clone()),
    }
}

/// Whether what is `stated` of it needs no title. Four signs can meet in one cell, so each keeps to a line.
pub fn speaks_for_itself(clue: &Clue) -> bool {
    matches!(clue, Clue::Greater(_) | Clue::Difference(_) | Clue::Ratio(_) | Clue::Xv(_))
}

/// Some cells in order. Of more than `most`, only the ends are named: `r1c1 + … + r1c9`.
pub fn cells_joined(lang: Lang, cells: &[Cell], between: &str, most: usize) -> String {
    match *cells {
        [first, _, .., last] if cells.len() > most => {
            [cell(lang, first), "…".into(), cell(lang, last)].join(between)
        }
        _ => cells.iter().map(|&each| cell(lang, each)).join(between),
    }
}

/// What a clue asks of its cells, in a few words under its title: `r7c1 < r6c1 < r5c1`. See `cells_joined` for `most`.
pub fn stated(lang: Lang, clue: &Clue, shape: &Shape, most: usize) -> String {
    let joined = |cells: &[Cell], between: &str| cells_joined(lang, cells, between, most);
    let symbols = |digits: &[Digit]| digits.iter().map(|digit| digit.symbol()).collect_vec();
    let path = clue.path();
    let cells = joined(&path, " ");

    match clue {
        Clue::Greater(_) if path[0] < path[1] => joined(&path, " > "),
        Clue::Greater(_) => joined(&[path[1], path[0]], " < "),
        Clue::Difference(dot) => t!(lang, "stated-difference", cells = cells, value = dot.value),
        Clue::Ratio(dot) => t!(lang, "stated-ratio", cells = cells, value = dot.value),
        Clue::Xv(xv) => format!("{} = {}", joined(&path, " + "), xv.value),
        Clue::LittleKiller(sum) => format!("{} = {}", joined(&path, " + "), sum.value),
        Clue::Thermometer(_) => joined(&path, " < "),
        Clue::Arrow(arrow) => {
            let (sum, circle) = (joined(&arrow.cells, " + "), joined(&arrow.circle, " "));
            t!(lang, "stated-arrow", sum = sum, circle = circle, figures = arrow.circle.len())
        }
        Clue::Whisper(whisper) => t!(lang, "stated-whisper", cells = cells, value = whisper.value),
        Clue::Renban(_) => t!(lang, "stated-renban", cells = cells),
        Clue::Palindrome(_) => t!(lang, "stated-palindrome", cells = cells),
        Clue::Between(_) if let [first, ref inner @ .., last] = path[..] => {
            let (one, other) = (cell(lang, first), cell(lang, last));
            t!(lang, "clue-between", name = joined(inner, " "), one = one, other = other)
        }
        Clue::RegionSum(_) if path.len() <= most => {
            let stretches = path.chunk_by(|&a, &b| shape.region(a) == shape.region(b));
            stretches.map(|stretch| joined(stretch, " + ")).join(" = ")
        }
        Clue::OneOf(list) => {
            t!(lang, "stated-one-of", cells = cells, digits = lang.choices(symbols(&list.digits)))
        }
        Clue::Quadruple(circle) => {
            let cells = joined(&Vec::from(clue.cells(shape.side())), " ");
            t!(lang, "stated-quadruple", cells = cells, digits = lang.list(symbols(&circle.digits)))
        }
        Clue::Sandwich(own) => {
            let (line, largest) = (unit(lang, own.line()), largest_digit(shape));
            t!(lang, "stated-sandwich", sum = own.value, unit = line, largest = largest)
        }
        _ => cells,
    }
}

pub(super) fn largest_digit(shape: &Shape) -> String {
    Digit::nth(shape.side() - 1).symbol().to_string()
}

pub fn fault(lang: Lang, fault: ClueFault) -> String {
    let range = |least: usize, most: usize| match least == most {
        true => least.to_string(),
        false => t!(lang, "clue-fault-range", least = least, most = most),
    };
    match fault {
        ClueFault::OutsideGrid(at) => t!(lang, "fault-rules-outside", cell = cell(lang, at)),
        ClueFault::CellTwice(at) => t!(lang, "clue-fault-twice", cell = cell(lang, at)),
        ClueFault::CellCount { found, least, most } => {
            t!(lang, "clue-fault-cells", found = found, wanted = range(least, most))
        }
        ClueFault::DigitCount { found, least, most } => {
            t!(lang, "clue-fault-digits", found = found, wanted = range(least, most))
        }
        ClueFault::Digit(digit) => t!(lang, "clue-fault-digit", digit = digit.value()),
        ClueFault::Value(value) => t!(lang, "clue-fault-value", value = value),
        ClueFault::NotNeighbours([one, other]) => {
            t!(lang, "clue-fault-apart", one = cell(lang, one), other = cell(lang, other))
        }
        ClueFault::NotTwoByTwo => t!(lang, "clue-fault-corner"),
        ClueFault::NotARowOrColumn => t!(lang, "clue-fault-line"),
    }
}
