//! Short chains on one digit, made of strong links: a unit has the digit at one end of the link or at the
//! other. An end may be a group of cells that share a box and a line.

use std::mem::discriminant;
use std::ops::ControlFlow::Continue;

use itertools::Itertools;

use crate::sudoku::coach::table::{Finds, Flow};
use crate::sudoku::coach::{Claim, Position, Reason, Technique, Via};
use crate::sudoku::{Cells, Digit, Unit};

/// The rating of any two links with a group, in tenths.
const GROUPED: u8 = 43;

#[derive(Clone, Copy)]
struct Link {
    unit: Unit,
    from: Cells,
    to: Cells,
    /// The cells that see all of `to`.
    reach: Cells,
}

impl Link {
    fn is_grouped(&self) -> bool {
        self.from.len() + self.to.len() > 2
    }

    fn is_parallel_to(&self, other: &Self) -> bool {
        !self.unit.is_box() && discriminant(&self.unit) == discriminant(&other.unit)
    }

    fn leads_to(&self, next: &Self) -> bool {
        next.from.within(self.reach) && !(self.from | self.to).meets(next.from | next.to)
    }
}

/// Each link, once in each direction.
fn strong_links(position: &Position, digit: Digit) -> Vec<Link> {
    let mut links = Vec::new();
    for unit in Unit::all() {
        let places = position.places(digit) & unit;
        let is_end = |cells: Cells| cells.units().count() > 1;
        let ends: Vec<Cells> = match places.len() {
            2 => places.into_iter().map(Cells::from).collect(),
            3..=6 => {
                let crossing = Unit::all().filter(|other| other.is_box() != unit.is_box());
                let groups = crossing
                    .map(|other| places & other)
                    .filter(|&group| is_end(group) && is_end(places - group));
                groups.flat_map(|group| [group, places - group]).collect()
            }
            _ => continue,
        };
        for (index, &to) in ends.iter().enumerate() {
            if !ends[..index].contains(&to) {
                links.push(Link { unit, from: places - to, to, reach: to.common_peers() });
            }
        }
    }
    links
}

fn shape(first: &Link, second: &Link) -> Technique {
    match [first, second].into_iter().filter(|link| link.unit.is_box()).map(Link::is_grouped).max() {
        Some(true) => Technique::EmptyRectangle,
        Some(false) => Technique::TurbotFish,
        None if first.is_parallel_to(second) => Technique::Skyscraper,
        None => Technique::TwoStringKite,
    }
}

/// Skyscraper, kite, turbot fish or empty rectangle: whichever is asked for.
pub fn two(position: &Position, finds: &mut Finds) -> Flow {
    finds.sorted(|finds| {
        for digit in Digit::all() {
            // Each chain is there in both directions, and one will do.
            for (first, second) in strong_links(position, digit).iter().tuple_combinations() {
                if first.leads_to(second) && shape(first, second) == finds.technique {
                    let is_grouped = first.is_grouped() || second.is_grouped();
                    let surcharge = if is_grouped { GROUPED - finds.technique.rating().0 } else { 0 };
                    conclude(position, digit, &[first, second], surcharge, finds)?;
                }
            }
        }
        Continue(())
    })
}

pub fn three(position: &Position, finds: &mut Finds) -> Flow {
    finds.sorted(|finds| {
        for digit in Digit::all() {
            let links = strong_links(position, digit);
            for (index, first) in links.iter().enumerate() {
                for second in links.iter().filter(|second| first.leads_to(second)) {
                    let is_new = |third: &Link| !(first.from | first.to).meets(third.from | third.to);
                    for third in links[index..].iter().filter(|third| second.leads_to(third) && is_new(third))
                    {
                        let chain = [first, second, third];
                        let is_bent = !chain.iter().all(|link| link.is_parallel_to(first));
                        let is_grouped = chain.iter().any(|link| link.is_grouped());
                        conclude(
                            position,
                            digit,
                            &chain,
                            u8::from(is_bent) + 2 * u8::from(is_grouped),
                            finds,
                        )?;
                    }
                }
            }
        }
        Continue(())
    })
}

/// One of the chain's two ends holds the digit.
fn conclude(position: &Position, digit: Digit, chain: &[&Link], surcharge: u8, finds: &mut Finds) -> Flow {
    let body: Cells = chain.iter().map(|link| link.from | link.to).collect();
    let seen = (chain[0].from.common_peers() & chain[chain.len() - 1].reach) - body;
    finds.eliminate(surcharge, position.among(seen, digit), || {
        let mut claims: Vec<Claim> = Vec::new();
        for link in chain {
            let via = claims.last().and_then(|last| (last.cells | link.from).units().next()).map(Via::Unit);
            claims.push(Claim { cells: link.from, digit, holds: false, via });
            claims.push(Claim { cells: link.to, digit, holds: true, via: Some(Via::Unit(link.unit)) });
        }
        Reason::Chain(claims)
    })
}
