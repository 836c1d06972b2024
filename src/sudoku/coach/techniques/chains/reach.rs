//! What every candidate rules out by way of chains, worked out for all of them together.
//!
//! It starts from the clashes, and takes the strong links one at a time. Say that one of a and b is true. Then any
//! candidate that rules out a makes b true, and so rules out all that b does.
//!
//! Ruling out is mutual, since a chain from x true to y false, read backwards, leads from y true to x false. So the
//! candidates that rule out a are simply those that a rules out. Each link builds on what the earlier ones found,
//! and one pass covers the chains of any length.

use super::bits::Bits;
use super::graph::PackedGraph;

/// How many strong links a chain may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    OneLink,
    Any,
}

/// For each candidate, those that it rules out when only the `open` ones are left.
pub fn ruled_out<const WORDS: usize>(
    graph: &PackedGraph<WORDS>,
    open: Bits<WORDS>,
    length: Length,
) -> Vec<Bits<WORDS>> {
    let mut rows: Vec<_> = graph.clashes.iter().map(|&clashes| clashes & open).collect();
    for &members in &graph.choices {
        let mut left = (members & open).into_iter();
        let (Some(a), Some(b), None) = (left.next(), left.next(), left.next()) else { continue };
        let (mut by_a, mut by_b) = match length {
            Length::OneLink => (graph.clashes[a] & open, graph.clashes[b] & open),
            Length::Any => (rows[a], rows[b]),
        };
        // An end that rules itself out makes the other end true.
        if by_a.contains(a) {
            by_a |= by_b;
        }
        if by_b.contains(b) {
            by_b |= by_a;
        }
        by_a.each(|against_a| rows[against_a] |= by_b);
        by_b.each(|against_b| rows[against_b] |= by_a);
    }
    rows
}
