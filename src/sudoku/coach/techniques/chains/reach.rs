//! What every candidate rules out by way of chains, worked out for all of them together.
//!
//! Ruling out is mutual: if a chain leads from x true to y false, the same chain backwards leads from y
//! true to x false. So take a strong link, a choice with two members a and b. Whatever rules out a makes b
//! true, and so rules out all that b does. One such join for each link covers the chains of any length.

use super::bits::Bits;
use super::graph::Graph;

/// How many strong links a chain may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    OneLink,
    Any,
}

/// For each candidate, those that it rules out when only the `open` ones are left.
pub fn ruled_out<const WORDS: usize>(
    graph: &Graph<WORDS>,
    open: Bits<WORDS>,
    length: Length,
) -> Vec<Bits<WORDS>> {
    let mut rows: Vec<_> = graph.clashes.iter().map(|&clashes| clashes & open).collect();
    for (a, b) in strong_links(graph, open) {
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

/// The two members of each choice that has two left.
fn strong_links<const WORDS: usize>(
    graph: &Graph<WORDS>,
    open: Bits<WORDS>,
) -> impl Iterator<Item = (usize, usize)> {
    graph.choices.iter().filter_map(move |choice| {
        let left = choice.members & open;
        (left.len() == 2).then(|| left.into_iter()).and_then(|mut ends| ends.next().zip(ends.next()))
    })
}
