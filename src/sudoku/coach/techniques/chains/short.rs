//! Short chains on one digit, made of strong links: a unit has the digit at one end of the link or at the
//! other. An end may be a group of cells that share a box and a line.
//!
//! Say that row 1 has its 5 in r1c5 or r1c1, and row 4 in r4c1 or r4c6. Column 1 cannot have both r1c1 and
//! r4c1, so r1c5 or r4c6 is a 5, and a cell that sees both is not: a skyscraper.

use std::ops::ControlFlow::Continue;

use itertools::Itertools;

use super::graph::strong_links;
use crate::sudoku::coach::{Claim, Findings, Flow, Pattern, Position, Reason, StrongLink, Technique, Via};
use crate::sudoku::{Cells, Digit, Shape, Unit};

/// The rating of any two links with a group, in tenths.
const GROUPED: u8 = 43;

/// If the digit is not in `from`, it is in `to`.
#[derive(Clone, Copy)]
struct DirectedLink {
    unit: Unit,
    from: Cells,
    to: Cells,
    /// The cells that see all of `to`.
    reach: Cells,
}

impl DirectedLink {
    #[inline]
    fn cells(&self) -> Cells {
        self.from | self.to
    }

    fn is_grouped(&self) -> bool {
        self.from.len() + self.to.len() > 2
    }

    fn is_parallel_to(&self, other: &Self) -> bool {
        matches!((self.unit, other.unit), (Unit::Row(_), Unit::Row(_)) | (Unit::Column(_), Unit::Column(_)))
    }

    /// Whether one unit holds this link's end and the next one's start, so that only one has the digit.
    #[inline]
    fn leads_to(&self, next: &Self, shape: &Shape) -> bool {
        next.from.within(self.reach)
            && !self.cells().meets(next.cells())
            && shape.units_holding(self.to | next.from).next().is_some()
    }
}

/// Each link, once in each direction. A group lies where a box and a line cross.
fn links_of(position: &Position, digit: Digit) -> Vec<DirectedLink> {
    let (shape, mut links) = (position.shape(), Vec::new());
    for unit in shape.units() {
        let crossing = shape.units().filter(|other| other.is_box() != unit.is_box());
        for StrongLink { near, far, .. } in
            strong_links(position, unit, digit, crossing.map(|other| shape.cells_of(other)))
        {
            for (from, to) in [(far, near), (near, far)] {
                links.push(DirectedLink { unit, from, to, reach: shape.common_peers(to) });
            }
        }
    }
    links
}

/// The name that players give to a chain of these two links.
fn name_of(first: &DirectedLink, second: &DirectedLink) -> Technique {
    match [first, second].into_iter().filter(|link| link.unit.is_box()).map(DirectedLink::is_grouped).max() {
        Some(true) => Technique::EmptyRectangle,
        Some(false) => Technique::TurbotFish,
        None if first.is_parallel_to(second) => Technique::Skyscraper,
        None => Technique::TwoStringKite,
    }
}

/// Skyscraper, kite, turbot fish or empty rectangle: whichever is asked for.
pub fn two(position: &Position, findings: &mut Findings) -> Flow {
    let shape = position.shape();
    findings.sorted(&mut |findings| {
        for digit in findings.scope(position).digits {
            // Each chain is there in both directions, and one will do.
            for (first, second) in links_of(position, digit).iter().tuple_combinations() {
                if first.leads_to(second, shape) && name_of(first, second) == findings.technique() {
                    let is_grouped = first.is_grouped() || second.is_grouped();
                    let surcharge = if is_grouped { GROUPED - findings.technique().rating().0 } else { 0 };
                    conclude(position, digit, &[first, second], surcharge, findings)?;
                }
            }
        }
        Continue(())
    })
}

/// Every empty rectangle, the smallest included. With just two places in its box, one on each arm, it is also a
/// turbot fish, which is what a rating calls it.
pub fn empty_rectangle(position: &Position, findings: &mut Findings) -> Flow {
    two(position, findings)?;
    let shape = position.shape();
    for turbot in Findings::gather(Technique::TurbotFish, &mut |turbots| two(position, turbots)) {
        let Reason::Pattern(Pattern::TwoLinks { links: [line, block], bridge, .. }) = turbot.reason else {
            continue;
        };
        if line.unit.is_box() || bridge.is_box() {
            continue;
        }
        for arm in shape.units_holding(block.far).filter(|arm| !arm.is_box()) {
            let on_arm = turbot.eliminated().iter().filter(|gone| shape.cells_of(arm).contains(gone.cell));
            findings.eliminate(0, on_arm.copied().collect(), || turbot.reason.clone())?;
        }
    }
    Continue(())
}

pub fn three(position: &Position, findings: &mut Findings) -> Flow {
    let shape = position.shape();
    findings.sorted(&mut |findings| {
        for digit in findings.scope(position).digits {
            let links = links_of(position, digit);
            for (index, first) in links.iter().enumerate() {
                for second in links.iter().filter(|second| first.leads_to(second, shape)) {
                    // Each chain is there in both directions, so the one whose last link comes earlier is left out.
                    for third in &links[index..] {
                        if second.leads_to(third, shape) && !first.cells().meets(third.cells()) {
                            let chain = [first, second, third];
                            conclude(position, digit, &chain, surcharge_of_three(chain), findings)?;
                        }
                    }
                }
            }
        }
        Continue(())
    })
}

/// Three links are a tenth harder if they are not all parallel, and two tenths harder with a group.
fn surcharge_of_three(chain: [&DirectedLink; 3]) -> u8 {
    let is_bent = !chain.iter().all(|link| link.is_parallel_to(chain[0]));
    let is_grouped = chain.iter().any(|link| link.is_grouped());
    u8::from(is_bent) + 2 * u8::from(is_grouped)
}

/// One of the chain's two ends holds the digit.
fn conclude(
    position: &Position,
    digit: Digit,
    chain: &[&DirectedLink],
    surcharge: u8,
    findings: &mut Findings,
) -> Flow {
    let shape = position.shape();
    let body: Cells = chain.iter().map(|link| link.cells()).collect();
    let seen = (shape.common_peers(chain[0].from) & chain[chain.len() - 1].reach) - body;
    findings.eliminate(surcharge, position.among(seen, digit), || reason(shape, digit, chain))
}

/// Two links are told as a named pattern, and more as a chain.
fn reason(shape: &Shape, digit: Digit, chain: &[&DirectedLink]) -> Reason {
    if let [first, second] = chain
        && let Some(bridge) = shape.units_holding(first.to | second.from).min()
    {
        let mut links = [
            StrongLink { unit: first.unit, near: first.to, far: first.from },
            StrongLink { unit: second.unit, near: second.from, far: second.to },
        ];
        let order = links.map(|link| (link.unit.is_box(), (link.near | link.far).len()));
        if order[1] < order[0] {
            links.reverse();
        }
        return Reason::Pattern(Pattern::TwoLinks { digit, links, bridge });
    }
    let mut claims: Vec<Claim> = Vec::new();
    for link in chain {
        let bridge = claims.last().and_then(|last| shape.units_holding(last.cells | link.from).next());
        claims.push(Claim::alternating(claims.len(), link.from, digit, bridge.map(Via::Unit)));
        claims.push(Claim::alternating(claims.len(), link.to, digit, Some(Via::Unit(link.unit))));
    }
    Reason::Chain(claims)
}
