//! More arguments from there being one solution: the unique rectangle of type 6, and hidden and avoidable
//! rectangles.
//!
//! Four corners in two boxes, none of them a given, never end with one digit on one diagonal and another on
//! the other: the two digits could swap. Each technique here rules out a candidate that would force that.

use itertools::{Itertools, iproduct};

use super::deadly;
use super::shortlist::{PatternCost, Shortlist};
use crate::sudoku::coach::{Findings, Flow, Pattern, Position};
use crate::sudoku::{Cell, Cells, Digit, Digits, Unit};

const CORNERS: usize = 4;
/// Type 6 is an X-Wing as well as a rectangle, and so a tenth harder than the others.
const TYPE_6: u8 = 1;

/// A rectangle, seen from one of its corners.
#[derive(Clone, Copy)]
struct Rectangle {
    anchor: Cell,
    far: Cell,
}

impl Rectangle {
    fn diagonal(self) -> Cells {
        Cells::from(self.anchor) | self.far
    }

    /// The other corner in the anchor's row, and the other in its column.
    fn sides(self) -> [Cell; 2] {
        [Cell::at(self.anchor.row(), self.far.column()), Cell::at(self.far.row(), self.anchor.column())]
    }

    fn other_diagonal(self) -> Cells {
        self.sides().into_iter().collect()
    }

    /// Whether a line has the digit in its two corners and nowhere else.
    fn locks(self, position: &Position, line: Unit, digit: Digit) -> bool {
        position.places_in(line, digit)
            == (self.diagonal() | self.other_diagonal()) & position.shape().cells_of(line)
    }
}

/// The rectangles from one of `anchors` whose corners are all `usable`, and in which a swap would leave each
/// box or region with the digits that it had.
fn rectangles(position: &Position, anchors: Cells, usable: Cells) -> impl Iterator<Item = Rectangle> {
    let shape = position.shape();
    let opposite = move |anchor| usable - shape.peers(anchor) - anchor;
    let all = anchors
        .into_iter()
        .flat_map(move |anchor| opposite(anchor).into_iter().map(move |far| Rectangle { anchor, far }));
    all.filter(move |rectangle| {
        let [a, b] = [rectangle.anchor, rectangle.far].map(|cell| shape.region(cell));
        let sides = rectangle.sides().map(|cell| shape.region(cell));
        (sides == [a, b] || sides == [b, a]) && rectangle.other_diagonal().within(usable)
    })
}

/// The unique rectangles of all six types.
pub fn unique(position: &Position, findings: &mut Findings) -> Flow {
    findings.sorted(&mut |findings| {
        deadly::rectangle(position, findings)?;
        crossed(position, findings)
    })
}

fn crossed(position: &Position, findings: &mut Findings) -> Flow {
    let mut shortlist = Shortlist::default();
    for rectangle in rectangles(position, position.pairs(), position.blanks()) {
        let Rectangle { anchor, far } = rectangle;
        let (pair, pairs, others) =
            (position.digits(anchor), rectangle.diagonal(), rectangle.other_diagonal());
        if anchor > far || position.digits(far) != pair {
            continue;
        }
        for (digit, other) in pair.ordered_pairs() {
            for lines in [[anchor, far].map(Unit::row_of), [anchor, far].map(Unit::column_of)] {
                if lines.iter().all(|&line| rectangle.locks(position, line, digit)) {
                    let lines = [lines[0].min(lines[1]), lines[0].max(lines[1])];
                    let pattern = || Pattern::CrossedRectangle { pairs, others, lines, digit, other };
                    shortlist.offer(
                        PatternCost::new(TYPE_6, CORNERS),
                        position.among(others, digit),
                        pattern,
                    );
                }
            }
        }
    }
    shortlist.report(findings)
}

pub fn hidden(position: &Position, findings: &mut Findings) -> Flow {
    let mut shortlist = Shortlist::default();
    for rectangle in rectangles(position, position.pairs(), position.blanks()) {
        let (Rectangle { anchor, far }, sides) = (rectangle, rectangle.other_diagonal());
        for (digit, locked) in position.digits(anchor).ordered_pairs() {
            if [Unit::row_of(far), Unit::column_of(far)]
                .iter()
                .all(|&line| rectangle.locks(position, line, locked))
            {
                let pattern = || Pattern::HiddenRectangle { anchor, far, sides, digit, locked };
                shortlist.offer(PatternCost::new(0, CORNERS), position.among(far.into(), digit), pattern);
            }
        }
    }
    shortlist.report(findings)
}

/// Two or three corners are already solved, though not given.
pub fn avoidable(position: &Position, findings: &mut Findings) -> Flow {
    let (shape, mut shortlist) = (position.shape(), Shortlist::default());
    let solved = position.solved();
    let common_to = |[one, other]: [Cell; 2]| position.possible_digits(one) & position.possible_digits(other);
    for rectangle in rectangles(position, solved, solved | position.blanks()) {
        let diagonals = [rectangle.diagonal(), rectangle.other_diagonal()];
        let blanks = (diagonals[0] | diagonals[1]) & position.blanks();
        let (firsts, seconds) = (common_to([rectangle.anchor, rectangle.far]), common_to(rectangle.sides()));
        for (first, second) in iproduct!(firsts, seconds) {
            let swappable = |cell| if diagonals[0].contains(cell) { first } else { second };
            let extras: Digits =
                blanks.into_iter().map(|cell| position.digits(cell) - swappable(cell)).collect();
            let (eliminated, extra) = match (blanks.into_iter().collect_vec().as_slice(), extras.single()) {
                (&[last], _) => (position.among(blanks, swappable(last)), None),
                ([_, _], Some(extra)) if blanks.within(position.places(extra)) => {
                    (position.among(shape.common_peers(blanks), extra), Some(extra))
                }
                _ => continue,
            };
            let pattern = || Pattern::AvoidableRectangle { diagonals, digits: [first, second], extra };
            shortlist.offer(PatternCost::new(u8::from(extra.is_some()), CORNERS), eliminated, pattern);
        }
    }
    shortlist.report(findings)
}
