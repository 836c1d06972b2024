//! Colouring and remote pairs.
//!
//! Where a unit has two places for a digit, one of them has it and the other not. Give the two different
//! colours, and carry on from each through its other units. One colour then has the digit in all its cells,
//! and the other in none. So a cell that sees both colours cannot have it, nor can a colour that sees itself.

use itertools::iproduct;

use super::chains::graph::strong_links;
use super::shortlist::{PatternCost, Shortlist};
use crate::sudoku::coach::{Cluster, Findings, Flow, Pattern, Position, StrongLink};
use crate::sudoku::{Cell, Cells, Digit, PerCell, Shape};

pub fn simple(position: &Position, findings: &mut Findings) -> Flow {
    let (shape, mut shortlist) = (position.shape(), Shortlist::default());
    for digit in shape.digits() {
        // A lone link can only show what pointing or claiming does.
        for cluster in clusters_of(position, digit).into_iter().filter(|cluster| cluster.links.len() > 1) {
            let cost = PatternCost::new(0, cluster.cells().len());
            for (index, colour) in cluster.colours.into_iter().enumerate() {
                if let clash @ Some(_) = meeting(shape, colour, colour) {
                    let pattern =
                        || Pattern::Colouring { digit, cluster: cluster.starting_with(index), clash };
                    shortlist.offer(cost, position.among(colour, digit), pattern);
                }
            }
            let trapped = position.among(seeing_both(shape, cluster.colours) - cluster.cells(), digit);
            shortlist.offer(cost, trapped, || Pattern::Colouring { digit, cluster, clash: None });
        }
    }
    shortlist.report(findings)
}

/// Two clusters of one digit. Where a colour of each see each other, they are not both true.
pub fn multi(position: &Position, findings: &mut Findings) -> Flow {
    let (shape, mut shortlist) = (position.shape(), Shortlist::default());
    for digit in shape.digits() {
        let clusters = clusters_of(position, digit);
        for (first, second, first_colour, second_colour) in iproduct!(&clusters, &clusters, 0..2, 0..2) {
            let touching = [first.colours[first_colour], second.colours[second_colour]];
            let opposites = [first.colours[1 - first_colour], second.colours[1 - second_colour]];
            let Some(bridge) = meeting(shape, touching[0], touching[1]) else { continue };
            if first == second {
                continue;
            }
            let cells = first.cells() | second.cells();
            let mut offer = |closed, second_bridge| {
                shortlist.offer(PatternCost::new(0, cells.len()), position.among(closed, digit), || {
                    let clusters = [first.starting_with(first_colour), second.starting_with(second_colour)];
                    Pattern::MultiColouring { digit, clusters, bridge, second_bridge }
                });
            };
            offer(seeing_both(shape, opposites) - cells, None);
            if let second_bridge @ Some(_) = meeting(shape, touching[0], opposites[1]) {
                offer(touching[0], second_bridge);
            }
        }
    }
    shortlist.report(findings)
}

/// Cells with the same two candidates take them by turns wherever they see each other.
pub fn remote_pair(position: &Position, findings: &mut Findings) -> Flow {
    let (shape, pairs, mut shortlist) = (position.shape(), position.pairs(), Shortlist::default());
    let twins = |cell| {
        let seen = (pairs & shape.peers(cell)).into_iter();
        seen.filter(|&other| position.digits(other) == position.digits(cell)).collect()
    };
    for cluster in clusters(pairs, twins) {
        // With one cell of a colour, that cell and a neighbour are a naked pair.
        if cluster.colours.iter().all(|colour| colour.len() > 1) {
            let (cells, digits) = (cluster.cells(), position.digits(cluster.links[0][0]));
            let trapped = position.among(seeing_both(shape, cluster.colours) - cells, digits);
            shortlist
                .offer(PatternCost::new(0, cells.len()), trapped, || Pattern::RemotePair { digits, cluster });
        }
    }
    shortlist.report(findings)
}

fn clusters_of(position: &Position, digit: Digit) -> Vec<Cluster> {
    let mut linked = PerCell::filled(Cells::NONE);
    for unit in position.shape().units() {
        for StrongLink { near, far, .. } in strong_links(position, unit, digit, []) {
            (near | far).into_iter().for_each(|cell| linked[cell] = (linked[cell] | near | far) - cell);
        }
    }
    clusters(position.places(digit), |cell| linked[cell])
}

/// Colours these cells, given the cells that each is linked to. A cell with no link is left out.
fn clusters(mut uncoloured: Cells, linked: impl Fn(Cell) -> Cells) -> Vec<Cluster> {
    let mut clusters = Vec::new();
    while let Some(start) = uncoloured.first() {
        let mut cluster = Cluster { colours: [start.into(), Cells::NONE], links: Vec::new() };
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            let other_colour = usize::from(cluster.colours[0].contains(cell));
            for next in linked(cell) - cluster.cells() {
                cluster.colours[other_colour] = cluster.colours[other_colour] | next;
                cluster.links.push([cell, next]);
                waiting.push(next);
            }
        }
        uncoloured = uncoloured - cluster.cells();
        clusters.extend((!cluster.links.is_empty()).then_some(cluster));
    }
    clusters
}

fn seeing_both(shape: &Shape, colours: [Cells; 2]) -> Cells {
    let [first, second] =
        colours.map(|colour| colour.into_iter().map(|cell| shape.peers(cell)).collect::<Cells>());
    first & second
}

/// A cell of each set that see each other.
fn meeting(shape: &Shape, first: Cells, second: Cells) -> Option<[Cell; 2]> {
    first.into_iter().find_map(|cell| Some([cell, (shape.peers(cell) & second).first()?]))
}
