//! What to draw on the grid for a step, whatever the grid's size.

mod links;
mod named_units;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use self::links::{link, links_of};
use self::named_units::{regions_among, unit_named, units_named};
use crate::sudoku::coach::{
    Argument, Assertion, CellSet, Claim, Cluster, DeadEnd, Deduction, Escape, Focus, Pattern, Reason, Remark,
    Statement, Step, StrongLink, Total, TotalSource, Via, blockers, demand_giving, digits_seen, places,
};
use crate::sudoku::display::{Annotations, Link, Role};
use crate::sudoku::{Board, Candidate, Cell, Cells, Digit, Digits, Leftovers, Technique, Unit};

/// With more claims than this, a chain drawn whole is a tangle. It then shows its two ends alone.
const MOST_DRAWN_WHOLE: usize = 12;
/// The lines of so many earlier statements stay, dimmed. Their candidates all stay.
const LINES_KEPT: usize = 8;

/// Fills in the annotations for a step, on the board that it was found on.
pub struct StepDrawing<'a> {
    board: &'a Board,
    shown: Annotations,
}

impl<'a> StepDrawing<'a> {
    fn new(board: &'a Board, shows_candidates: bool) -> Self {
        Self { board, shown: Annotations { shows_candidates, ..Annotations::default() } }
    }

    /// The board alone, with what it takes to find the step.
    pub fn before(step: &Step) -> Annotations {
        Annotations { shows_candidates: step.placed().is_none(), ..Annotations::default() }
    }

    /// Where to look.
    pub fn focus(board: &'a Board, step: &Step) -> Annotations {
        let (shape, mut drawing) = (board.shape(), Self { board, shown: Self::before(step) });
        match Focus::of(step, shape) {
            Focus::Units(units) => {
                drawing.shown.area = units.iter().map(|&unit| shape.cells_of(unit)).collect();
                drawing.shown.named_regions = regions_among(units);
            }
            Focus::Digit(digit) => drawing.mark(shape.cells(), digit, Role::Holds),
            Focus::Cage(cage) => drawing.shown.area = cage.cells,
            Focus::Clue(clue) => drawing.shown.area = clue.cells(shape.side()),
            Focus::Cell(cell) => drawing.shown.area = cell.into(),
        }
        drawing.shown.pattern = drawing.shown.area & board.digits().blanks().collect::<Cells>();
        drawing.shown
    }

    pub fn whole(board: &'a Board, step: &Step) -> Annotations {
        let mut drawing =
            Self::new(board, step.technique >= Technique::DirectHiddenPair || step.placed().is_none());
        drawing.add_step(step);
        if board.shape().is_jigsaw() {
            drawing.shown.named_regions = regions_among(units_named(step, board));
        }
        drawing.shown
    }

    /// One statement of a chain that is being followed.
    pub fn statement(board: &'a Board, step: &Step, statements: &[Statement], index: usize) -> Annotations {
        if statements[index].link.is_none() {
            return Self::whole(board, step);
        }
        let mut drawing = Self::new(board, true);
        drawing.add_statement(statements, index);
        drawing.add_sets_so_far(statements, index, matches!(step.reason, Reason::Pattern(_)));
        drawing.shown
    }

    fn mark(&mut self, cells: Cells, digits: impl Into<Digits>, role: Role) {
        let digits = digits.into();
        for cell in cells {
            let present = self.board.candidates(cell) & digits;
            self.shown.marks.extend(present.into_iter().map(|digit| (Candidate::new(cell, digit), role)));
        }
    }

    fn add_pattern(&mut self, cells: Cells, digits: impl Into<Digits>) {
        self.shown.pattern = self.shown.pattern | cells;
        self.mark(cells, digits, Role::Holds);
    }

    fn add_step(&mut self, step: &Step) {
        let shape = self.board.shape();
        let Some(target) = step.targets().next() else { return };
        match &step.reason {
            Reason::LastCell(unit) => self.shown.area = shape.cells_of(*unit),
            Reason::HiddenSingle(unit) => self.add_blockers(target, *unit),
            Reason::NakedSingle => match demand_giving(shape, target) {
                Some(demand) => self.shown.area = shape.demands()[demand].cells,
                None => self.add_digits_seen(target),
            },
            Reason::Direct { lemma, unit } => {
                self.add_step(lemma);
                self.add_blockers(target, *unit);
            }
            &Reason::Confined { digit, ref bases, .. } => {
                for base in bases {
                    let places = places(self.board, shape.cells_of(*base), digit);
                    let ends = places.into_iter().map(|cell| Candidate::new(cell, digit)).collect_tuple();
                    self.shown.links.extend(ends.map(|(from, to)| Link { from, to, is_strong: true }));
                    self.add_pattern(places, digit);
                    self.shown.area = self.shown.area | shape.cells_of(*base);
                }
            }
            &Reason::Naked { unit, cells, digits } | &Reason::Hidden { unit, cells, digits } => {
                self.shown.area = shape.cells_of(unit);
                self.add_pattern(cells, digits);
            }
            &Reason::Wing { pivot, cells, digits, digit } => {
                self.shown.pattern = cells;
                self.mark(cells, digits, Role::Fails);
                self.mark(cells, digit, Role::Holds);
                for tip in cells - pivot {
                    let shared = (self.board.candidates(tip) & self.board.candidates(pivot)) - digit;
                    if let Some(shared) = shared.first() {
                        self.join(pivot.into(), tip.into(), shared, false);
                    }
                }
            }
            Reason::Deadly { cells, extras, escape } => {
                if step.technique == Technique::UniqueRectangle {
                    self.shown.pattern = *cells;
                    self.mark(*cells, shape.digits(), Role::Fails);
                }
                extras.iter().for_each(|extra| self.add_pattern(extra.cell.into(), extra.digit));
                if let Escape::Subset { cells, digits, .. } = *escape {
                    self.add_pattern(cells, digits);
                }
                if let Escape::Subset { unit, .. } | Escape::Locked { unit, .. } = escape {
                    self.shown.area = shape.cells_of(*unit);
                }
            }
            Reason::Chain(_) | Reason::Loop(_) | Reason::Forcing { .. } | Reason::Contradiction(_) => {
                self.add_chain(step)
            }
            Reason::Pattern(pattern) => self.add_named_pattern(pattern),
            Reason::Sum { total, argument } => self.add_sum(total, argument),
            Reason::Clue(deduction) => self.add_deduction(deduction),
            Reason::Leftovers { leftovers, from, held } => self.add_leftovers(leftovers, *from, *held),
            Reason::Merged(parts) => parts.iter().for_each(|part| self.add_step(part)),
            Reason::Guess => {}
        }
        self.shown.marks.extend(step.eliminated().iter().map(|&gone| (gone, Role::Removed)));
        self.shown.marks.extend(step.placed().map(|entry| (entry, Role::Placed)));
    }

    /// The digits that leave one for a cell. They are the whole proof, so the other cells' candidates stay hidden.
    fn add_digits_seen(&mut self, Candidate { cell, digit }: Candidate) {
        (self.shown.area, self.shown.shows_candidates) = (self.board.shape().peers(cell), false);
        for seen in digits_seen(self.board.digits(), cell) {
            self.shown.pattern = self.shown.pattern | seen.cell;
            self.shown.marks.push((seen, Role::Holds));
        }
        let struck = self.board.digits().allowed(cell) - digit;
        self.shown.marks.extend(struck.into_iter().map(|gone| (Candidate::new(cell, gone), Role::Removed)));
    }

    /// The digits that leave one place in a unit, each with a line to the cells that it closes.
    fn add_blockers(&mut self, Candidate { cell: last, digit }: Candidate, unit: Unit) {
        let closed: Cells = (self.board.shape().cells_of(unit) - last)
            .into_iter()
            .filter(|&cell| self.board.digits()[cell].is_none())
            .collect();
        let at = |cell| Candidate::new(cell, digit);
        self.shown.area = self.shown.area | self.board.shape().cells_of(unit);
        self.shown.marks.extend(closed.into_iter().map(|cell| (at(cell), Role::Removed)));
        for blocker in blockers(self.board.digits(), digit, closed) {
            self.shown.pattern = self.shown.pattern | blocker;
            self.shown.marks.push((at(blocker), Role::Holds));
            let is_in_line = |cell: &Cell| cell.row() == blocker.row() || cell.column() == blocker.column();
            let lines = closed.into_iter().filter(is_in_line);
            self.shown.links.extend(lines.map(|cell| Link {
                from: at(blocker),
                to: at(cell),
                is_strong: false,
            }));
        }
    }

    /// The letters are those that its words use.
    fn add_named_pattern(&mut self, pattern: &Pattern) {
        let shape = self.board.shape();
        let area = |units: &[Unit]| units.iter().map(|&unit| shape.cells_of(unit)).collect::<Cells>();
        match *pattern {
            Pattern::TwoLinks { digit, links: [first, second], .. } => {
                self.shown.area = area(&[first.unit, second.unit]);
                for StrongLink { near, far, .. } in [first, second] {
                    self.shown.pattern = self.shown.pattern | near | far;
                    self.mark(near, digit, Role::Fails);
                    self.mark(far, digit, Role::Holds);
                    self.join(near, far, digit, true);
                }
                self.join(first.near, second.near, digit, false);
            }
            Pattern::Fish { digit, ref bases, fins, .. } => {
                self.shown.area = area(bases);
                self.add_pattern(places(self.board, self.shown.area, digit), digit);
                self.mark(fins, digit, Role::Fails);
            }
            Pattern::WWing { ends, digit, link, unit } => {
                self.shown.area = area(&[unit]);
                let (between, both) =
                    (places(self.board, self.shown.area, link), ends.into_iter().collect::<Cells>());
                self.add_pattern(both, digit);
                self.shown.pattern = self.shown.pattern | between;
                self.mark(both | between, link, Role::Fails);
                let seen = ends.map(|end| between & shape.peers(end));
                self.join(seen[0], seen[1] - seen[0], link, true);
                ends.into_iter().zip(seen).for_each(|(end, seen)| self.join(end.into(), seen, link, false));
            }
            Pattern::RemotePair { digits, ref cluster } => self.add_cluster(cluster, digits),
            Pattern::Colouring { digit, ref cluster, clash } => {
                self.add_cluster(cluster, digit.into());
                clash.into_iter().for_each(|cells| self.add_bridge(cells, digit));
            }
            Pattern::MultiColouring { digit, ref clusters, bridge, second_bridge } => {
                clusters.iter().for_each(|cluster| self.add_cluster(cluster, digit.into()));
                second_bridge.into_iter().chain([bridge]).for_each(|cells| self.add_bridge(cells, digit));
            }
            Pattern::HiddenRectangle { anchor, far, sides, digit, locked } => {
                self.shown.pattern = sides | anchor | far;
                self.mark(self.shown.pattern, Digits::from(digit) | locked, Role::Fails);
                self.mark(sides | far, locked, Role::Holds);
                sides.into_iter().for_each(|side| self.join(far.into(), side.into(), locked, true));
            }
            Pattern::CrossedRectangle { pairs, others, lines, digit, other } => {
                (self.shown.pattern, self.shown.area) = (pairs | others, area(&lines));
                self.mark(self.shown.pattern, other, Role::Fails);
                self.mark(pairs, digit, Role::Holds);
                for line in lines.map(|line| shape.cells_of(line)) {
                    self.join(pairs & line, others & line, digit, true);
                }
            }
            Pattern::AvoidableRectangle { diagonals, digits, extra } => {
                self.shown.pattern = diagonals[0] | diagonals[1];
                self.shown.area = self.shown.pattern;
                for (cells, digit) in diagonals.into_iter().zip(digits) {
                    self.mark(places(self.board, cells, digit), digit, Role::Fails);
                }
                if let Some(extra) = extra {
                    self.mark(places(self.board, self.shown.pattern, extra), extra, Role::Holds);
                }
            }
            Pattern::SueDeCoq { crossing, digits, sides } => {
                self.shown.area = area(&sides.map(|side| side.unit));
                self.add_set(&CellSet { cells: crossing, digits, ..sides[0] }, digits);
                sides.iter().for_each(|side| self.add_set(side, side.digits));
            }
            Pattern::SetChain { ref sets, ref links, ends } => {
                for (index, set) in sets.iter().enumerate() {
                    let is_end = index == 0 || index == links.len();
                    self.add_set(set, if is_end { ends } else { Digits::NONE });
                }
                for (pair, &link) in sets.windows(2).zip(links) {
                    self.join_places(pair[0].cells, pair[1].cells, link);
                }
            }
            Pattern::SetLoop { sets, links } => {
                sets.iter().for_each(|set| self.add_set(set, set.digits - links));
                links.into_iter().for_each(|link| self.join_places(sets[0].cells, sets[1].cells, link));
            }
            Pattern::DeathBlossom { stem, ref petals, digit } => {
                self.add_pattern(stem.into(), shape.digits());
                for (choice, petal) in petals {
                    self.add_set(petal, digit.into());
                    self.join_places(stem.into(), petal.cells, *choice);
                }
            }
        }
    }

    /// A line between two groups, from the first cell of each.
    fn join(&mut self, from: Cells, to: Cells, digit: Digit, is_strong: bool) {
        let end = |cells: Cells| cells.first().map(|cell| Candidate::new(cell, digit));
        self.shown.links.extend(end(from).zip(end(to)).map(|(from, to)| Link { from, to, is_strong }));
    }

    fn join_places(&mut self, from: Cells, to: Cells, digit: Digit) {
        self.join(places(self.board, from, digit), places(self.board, to, digit), digit, false);
    }

    fn add_bridge(&mut self, [from, to]: [Cell; 2], digit: Digit) {
        self.join(from.into(), to.into(), digit, false);
    }

    fn add_cluster(&mut self, cluster: &Cluster, digits: Digits) {
        self.shown.lettered.extend(cluster.colours);
        self.mark(cluster.colours[0], digits, Role::Fails);
        self.mark(cluster.colours[1], digits, Role::Holds);
        if let Some(digit) = digits.first() {
            cluster.links.iter().for_each(|&[from, to]| self.join(from.into(), to.into(), digit, true));
        }
    }

    /// The digits that the conclusion rests on stand out from the set's others.
    fn add_set(&mut self, set: &CellSet, held: Digits) {
        self.shown.lettered.push(set.cells);
        self.shown.sets.push(set.cells);
        self.shown.area = self.shown.area | set.cells;
        self.mark(set.cells, set.digits - held, Role::Fails);
        self.mark(set.cells, held, Role::Holds);
    }

    /// The cells that the step speaks of get a symbol, and what was added up to learn of them is shaded.
    fn add_sum(&mut self, total: &Total, argument: &Argument) {
        self.shown.area = match &total.source {
            TotalSource::Cage(cage) => cage.cells,
            TotalSource::Zone(zone) => zone.cells,
        };
        self.shown.pattern = total.cells();
        match argument {
            // A sum is all that it takes, and candidates would crowd the cages' sums.
            Argument::LastCell => (self.shown.shows_candidates, self.shown.pattern) = (false, Cells::NONE),
            Argument::Combinations(_) | Argument::EveryWay => {}
            Argument::Required { digit, .. } => self.mark(total.cells(), *digit, Role::Holds),
            Argument::Claimed { unit, digit, .. } => {
                self.shown.area = self.board.shape().cells_of(*unit);
                self.mark(self.shown.area, *digit, Role::Holds);
            }
            Argument::Clash { spoiled, .. } => {
                for &(combination, victim) in spoiled {
                    self.shown.pattern = self.shown.pattern | victim;
                    self.mark(victim, combination, Role::Holds);
                }
            }
        }
    }

    /// The cells that it speaks of are shaded, and the digits that it starts from stand out.
    fn add_deduction(&mut self, deduction: &Deduction) {
        self.shown.area = deduction.cells();
        for point in &deduction.points {
            match point.remark {
                Remark::Last { .. } => self.shown.shows_candidates = false,
                Remark::Ladder { ref rungs, .. } => {
                    self.shown.pattern = self.shown.pattern | rungs[0].cell;
                    rungs.iter().for_each(|rung| self.mark(rung.cell.into(), rung.digit, Role::Holds));
                }
                Remark::Outranks { others, digits, .. } => self.add_pattern(others, digits),
                Remark::Partners(link) => self.add_pattern(link.from.into(), link.digits),
                Remark::Held { digit, .. } => self.add_pattern(places(self.board, point.cells, digit), digit),
                Remark::Starved { digit, losers, .. } => self.add_pattern(losers, digit),
                Remark::DeadEnd(ref links) => {
                    links.iter().for_each(|link| self.mark(link.to.into(), link.partners, Role::Fails))
                }
                Remark::Pointing { unit, ref choices } => {
                    self.shown.area = unit.map_or(point.cells, |unit| self.board.shape().cells_of(unit));
                    choices.iter().for_each(|choice| self.add_pattern(choice.cell.into(), choice.digit));
                }
                Remark::Never { .. } | Remark::SumBound(_) | Remark::Crusts { .. } | Remark::Ways { .. } => {}
            }
        }
    }

    fn add_leftovers(&mut self, found: &Leftovers, from: Cells, held: Option<Digit>) {
        self.shown.area = found.lines.iter().map(|&line| self.board.shape().cells_of(line)).collect();
        self.shown.pattern = found.inside | found.outside;
        if let Some(digit) = held {
            self.mark(self.shown.pattern - from, digit, Role::Holds);
        }
    }

    /// The chain at a glance. A forcing chain shows only where it starts, as its cases would cover each other.
    fn add_chain(&mut self, step: &Step) {
        match &step.reason {
            Reason::Chain(_) | Reason::Loop(_) => {
                let statements = Statement::all_of(step, self.board);
                let mut claims = statements.iter().filter_map(Statement::claim).collect_vec();
                if claims.len() <= MOST_DRAWN_WHOLE {
                    self.shown.lettered =
                        lettered_cells(&statements).into_iter().filter(|new| !new.is_empty()).collect();
                    self.shown.sets = claims.iter().filter_map(|claim| claim.set()).collect();
                    self.shown.area = self.shown.sets.iter().copied().collect();
                    let links = claims.len() - usize::from(matches!(step.reason, Reason::Chain(_)));
                    let pairs = claims.iter().circular_tuple_windows().take(links);
                    self.shown.links.extend(pairs.filter_map(|(from, to)| link(from, to)));
                } else {
                    claims.drain(1..claims.len() - 1);
                    self.shown.pattern = claims.iter().map(|end| end.cells).collect();
                }
                // A chain may come to contradict itself, and a candidate has one colour. It keeps that of the first
                // claim that settles it, which "the digit is in one of these cells" does not.
                let (groups, settled): (Vec<_>, Vec<_>) =
                    claims.into_iter().partition(|claim| claim.holds && claim.cells.len() > 1);
                for claim in groups.into_iter().chain(settled.into_iter().rev()) {
                    self.mark(claim.cells, claim.digit, if claim.holds { Role::Holds } else { Role::Fails });
                }
            }
            Reason::Forcing { source, branches } => {
                for choice in branches.iter().filter_map(|branch| branch.first()) {
                    self.shown.pattern = self.shown.pattern | choice.cells;
                    self.mark(choice.cells, choice.digit, Role::Holds);
                }
                self.shown.area = if let Via::Unit(unit) = source {
                    self.board.shape().cells_of(*unit)
                } else {
                    self.shown.pattern
                };
            }
            Reason::Contradiction(refutation) => {
                self.shown.area = cells_of_dead_end(self.board, refutation.dead_end);
                if refutation.lemmas.is_empty() && refutation.claims.len() <= MOST_DRAWN_WHOLE {
                    refutation
                        .claims
                        .iter()
                        .for_each(|claim| self.mark(claim.cells, claim.digit, Role::Holds));
                }
            }
            _ => {}
        }
    }

    /// The statement at `index` is lit, those that it follows are dim, and the later ones are not drawn.
    fn add_statement(&mut self, statements: &[Statement], index: usize) {
        let statement = &statements[index];
        let earlier = || statement.standing.iter().map(|&index| &statements[index]);
        for each in earlier() {
            self.mark_statement(each, Role::HeldEarlier, Role::StruckEarlier);
        }
        self.shown.earlier_links = earlier().rev().take(LINES_KEPT).flat_map(links_of).collect();
        for cause in statement.fallen.iter().map(|fallen| &fallen.cause).chain(&statement.premises) {
            self.mark(cause.cells, cause.digit, if cause.holds { Role::Holds } else { Role::Struck });
        }
        self.mark_statement(statement, Role::Holds, Role::Struck);
        self.shown.links = links_of(statement);
        self.shown.named_regions = regions_among(earlier().chain([statement]).filter_map(unit_named));
        self.shown.pattern = statement.claim().map_or(Cells::NONE, |claim| claim.cells);
        self.shown.area = match statement.point {
            Assertion::DeadEnd { at, .. } => cells_of_dead_end(self.board, at),
            Assertion::Clash { entries, .. } => entries.iter().map(|entry| entry.cell).collect(),
            Assertion::Claim(Claim { via: Some(Via::Unit(unit)), .. }) => self.board.shape().cells_of(unit),
            Assertion::Claim(Claim { via: Some(Via::Sum { cells, .. }), .. }) => cells,
            Assertion::Claim(Claim { via: Some(Via::Clue(demand) | Via::Demand(demand)), .. })
                if !self.board.shape().demands()[demand].is_cage() =>
            {
                self.board.shape().demands()[demand].cells
            }
            _ => self.shown.pattern,
        };
    }

    /// The sets that the chain has come to by the statement at `index`. Its own set's colour lies over any that it
    /// overlaps, but a cell that they share has the letter of each.
    fn add_sets_so_far(&mut self, statements: &[Statement], index: usize, have_letters: bool) {
        let own = statements[index].set;
        // Where a step is told as two chains, the second goes through the same sets.
        let is_conclusion = |statement: &Statement| matches!(statement.point, Assertion::Conclusion(..));
        let start = statements[..index].iter().rposition(is_conclusion).unwrap_or(0);
        let earlier = statements[start..index].iter().filter_map(|each| each.claim()?.set());
        if have_letters {
            self.shown.lettered = earlier.clone().chain(own).collect();
        }
        self.shown.sets = earlier.map(|set| set - own.unwrap_or(Cells::NONE)).chain(own).collect();
        self.shown.area = self.shown.area | own.unwrap_or(Cells::NONE);
    }

    fn mark_statement(&mut self, statement: &Statement, if_true: Role, if_false: Role) {
        self.shown.marks.extend(statement.fallen.iter().map(|fallen| (fallen.choice, if_false)));
        if let Some(claim) = statement.claim() {
            self.mark(claim.cells, claim.digit, if claim.holds { if_true } else { if_false });
        }
    }
}

/// For each statement of a chain, the cells that get the next letter: all those of a set that the chain enters, or
/// of a claim that comes to a new cell. Any other statement has none, so that no letter stands for two.
pub fn lettered_cells(statements: &[Statement]) -> Vec<Cells> {
    let mut lettered: Vec<Cells> = Vec::new();
    for statement in statements {
        let visited: Cells = lettered.iter().copied().collect();
        let new = match statement.set {
            Some(set) => Some(set).filter(|set| !lettered.contains(set)),
            None => statement.claim().map(|claim| claim.cells).filter(|cells| !cells.within(visited)),
        };
        lettered.push(new.unwrap_or(Cells::NONE));
    }
    lettered
}

fn cells_of_dead_end(board: &Board, dead_end: DeadEnd) -> Cells {
    match dead_end {
        DeadEnd::NoDigit(cell) => cell.into(),
        DeadEnd::NoPlace(unit, _) => board.shape().cells_of(unit),
    }
}
