//! What to draw on the grid for each named pattern. The letters are those that its words use.

use crate::sudoku::coach::{CellSet, Cluster, Pattern, StrongLink, places};
use crate::sudoku::{Board, Candidate, Cell, Cells, Digit, Digits, Unit};
use crate::tui::tabs::sudoku::grid::{Annotations, Link, Role};

impl Annotations {
    pub(super) fn add_named_pattern(&mut self, board: &Board, pattern: &Pattern) {
        let shape = board.shape();
        let area = |units: &[Unit]| units.iter().map(|&unit| shape.cells_of(unit)).collect::<Cells>();
        match *pattern {
            Pattern::TwoLinks { digit, links: [first, second], .. } => {
                self.area = area(&[first.unit, second.unit]);
                for StrongLink { near, far, .. } in [first, second] {
                    self.pattern = self.pattern | near | far;
                    self.mark(board, near, digit, Role::Fails);
                    self.mark(board, far, digit, Role::Holds);
                    self.join(near, far, digit, true);
                }
                self.join(first.near, second.near, digit, false);
            }
            Pattern::Fish { digit, ref bases, fins, .. } => {
                self.area = area(bases);
                self.add_pattern(board, places(board, self.area, digit), digit);
                self.mark(board, fins, digit, Role::Fails);
            }
            Pattern::WWing { ends, digit, link, unit } => {
                self.area = area(&[unit]);
                let (between, both) = (places(board, self.area, link), ends.into_iter().collect::<Cells>());
                self.add_pattern(board, both, digit);
                self.pattern = self.pattern | between;
                self.mark(board, both | between, link, Role::Fails);
                let seen = ends.map(|end| between & shape.peers(end));
                self.join(seen[0], seen[1] - seen[0], link, true);
                ends.into_iter().zip(seen).for_each(|(end, seen)| self.join(end.into(), seen, link, false));
            }
            Pattern::RemotePair { digits, ref cluster } => self.add_cluster(board, cluster, digits),
            Pattern::Colouring { digit, ref cluster, clash } => {
                self.add_cluster(board, cluster, digit.into());
                clash.into_iter().for_each(|cells| self.add_bridge(cells, digit));
            }
            Pattern::MultiColouring { digit, ref clusters, bridge, second_bridge } => {
                clusters.iter().for_each(|cluster| self.add_cluster(board, cluster, digit.into()));
                second_bridge.into_iter().chain([bridge]).for_each(|cells| self.add_bridge(cells, digit));
            }
            Pattern::HiddenRectangle { anchor, far, sides, digit, locked } => {
                self.pattern = sides | anchor | far;
                self.mark(board, self.pattern, Digits::from(digit) | locked, Role::Fails);
                self.mark(board, sides | far, locked, Role::Holds);
                sides.into_iter().for_each(|side| self.join(far.into(), side.into(), locked, true));
            }
            Pattern::CrossedRectangle { pairs, others, lines, digit, other } => {
                (self.pattern, self.area) = (pairs | others, area(&lines));
                self.mark(board, self.pattern, other, Role::Fails);
                self.mark(board, pairs, digit, Role::Holds);
                for line in lines.map(|line| shape.cells_of(line)) {
                    self.join(pairs & line, others & line, digit, true);
                }
            }
            Pattern::AvoidableRectangle { diagonals, digits, extra } => {
                self.pattern = diagonals[0] | diagonals[1];
                self.area = self.pattern;
                for (cells, digit) in diagonals.into_iter().zip(digits) {
                    self.mark(board, places(board, cells, digit), digit, Role::Fails);
                }
                if let Some(extra) = extra {
                    self.mark(board, places(board, self.pattern, extra), extra, Role::Holds);
                }
            }
            Pattern::SueDeCoq { crossing, digits, sides } => {
                self.area = area(&sides.map(|side| side.unit));
                self.lettered.push(crossing);
                self.mark(board, crossing, digits, Role::Holds);
                sides.iter().for_each(|side| self.add_set(board, side, side.digits));
            }
            Pattern::SetChain { ref sets, ref links, ends } => {
                for (index, set) in sets.iter().enumerate() {
                    let is_end = index == 0 || index == links.len();
                    self.add_set(board, set, if is_end { ends } else { Digits::NONE });
                }
                for (pair, &link) in sets.windows(2).zip(links) {
                    self.join_places(board, pair[0].cells, pair[1].cells, link);
                }
            }
            Pattern::SetLoop { sets, links } => {
                sets.iter().for_each(|set| self.add_set(board, set, set.digits - links));
                links
                    .into_iter()
                    .for_each(|link| self.join_places(board, sets[0].cells, sets[1].cells, link));
            }
            Pattern::DeathBlossom { stem, ref petals, digit } => {
                self.add_pattern(board, stem.into(), shape.digits());
                for (choice, petal) in petals {
                    self.add_set(board, petal, digit.into());
                    self.join_places(board, stem.into(), petal.cells, *choice);
                }
            }
        }
    }

    /// A line between two groups, from the first cell of each.
    fn join(&mut self, from: Cells, to: Cells, digit: Digit, is_strong: bool) {
        let end = |cells: Cells| cells.first().map(|cell| Candidate::new(cell, digit));
        self.links.extend(end(from).zip(end(to)).map(|(from, to)| Link { from, to, is_strong }));
    }

    fn join_places(&mut self, board: &Board, from: Cells, to: Cells, digit: Digit) {
        self.join(places(board, from, digit), places(board, to, digit), digit, false);
    }

    fn add_bridge(&mut self, [from, to]: [Cell; 2], digit: Digit) {
        self.join(from.into(), to.into(), digit, false);
    }

    fn add_cluster(&mut self, board: &Board, cluster: &Cluster, digits: Digits) {
        self.lettered.extend(cluster.colours);
        self.mark(board, cluster.colours[0], digits, Role::Fails);
        self.mark(board, cluster.colours[1], digits, Role::Holds);
        if let Some(digit) = digits.first() {
            cluster.links.iter().for_each(|&[from, to]| self.join(from.into(), to.into(), digit, true));
        }
    }

    /// The digits that the conclusion rests on stand out from the set's others.
    fn add_set(&mut self, board: &Board, set: &CellSet, held: Digits) {
        self.lettered.push(set.cells);
        self.area = self.area | set.cells;
        self.mark(board, set.cells, set.digits - held, Role::Fails);
        self.mark(board, set.cells, held, Role::Holds);
    }
}
