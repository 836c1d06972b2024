//! Why a step is sound.

use itertools::Itertools;

use super::names::all_of;
use super::passage::Passage;
use super::{chains, one_digit, sets, sums, uniqueness, wings};
use crate::i18n::words::sudoku::{cell, unit, units};
use crate::i18n::{Lang, t};
use crate::sudoku::coach::{Pattern, Reason, Step, blockers};
use crate::sudoku::{Board, Candidate, Cells, Unit, Variant};

pub fn reasoning<'a>(lang: Lang, board: &Board, step: &'a Step) -> Vec<Passage<'a>> {
    let Some(target) = step.targets().next() else { return Vec::new() };
    let sentences = match &step.reason {
        Reason::LastCell(home) => {
            vec![t!(lang, "why-last-cell", unit = unit(lang, *home), digit = target.digit.get())]
        }
        Reason::HiddenSingle(home) => hidden_single(lang, board, target, *home),
        Reason::NakedSingle => naked_single(lang, board, target),
        Reason::Direct { lemma, unit: home } => {
            let gone = all_of(lang, lemma.eliminated().iter().map(|gone| gone.cell).collect());
            let (home, last) = (unit(lang, *home), cell(lang, target.cell));
            let mut passages = reasoning(lang, board, lemma);
            passages.push(
                t!(lang, "why-direct", digit = target.digit.get(), cells = gone, unit = home, cell = last)
                    .into(),
            );
            return passages;
        }
        Reason::Confined { digit, bases, covers } => {
            let is_fish = bases.len() > 1;
            let (bases, covers) = (units(lang, bases.iter().copied()), units(lang, covers.iter().copied()));
            vec![if is_fish {
                t!(lang, "why-fish", digit = digit.get(), bases = bases, covers = covers)
            } else {
                t!(lang, "why-locked", digit = digit.get(), bases = bases, covers = covers)
            }]
        }
        &Reason::Naked { cells, digits, .. } => {
            let homes = units(lang, board.shape().units_holding(cells));
            vec![t!(
                lang,
                "why-naked",
                cells = all_of(lang, cells),
                digits = lang.list(digits),
                units = homes
            )]
        }
        &Reason::Hidden { unit: home, cells, digits } => {
            let home = unit(lang, home);
            vec![t!(lang, "why-hidden", unit = home, digits = lang.list(digits), cells = all_of(lang, cells))]
        }
        &Reason::Wing { pivot, cells, digits, digit } => {
            wings::wing(lang, board, step, pivot, cells, digits, digit)
        }
        Reason::Deadly { cells, extras, escape } => {
            uniqueness::deadly(lang, board, step, *cells, extras, *escape)
        }
        Reason::Pattern(pattern) => named(lang, board, step, pattern),
        Reason::Sum { total, argument } => sums::sum(lang, board, step, total, argument),
        Reason::Leftovers { leftovers, from, held } => {
            sums::leftovers(lang, board, step, leftovers, *from, *held)
        }
        Reason::Merged(parts) => parts
            .iter()
            .flat_map(|part| reasoning(lang, board, part))
            .map(|passage| passage.text)
            .unique()
            .collect(),
        Reason::Chain(_) | Reason::Loop(_) | Reason::Forcing { .. } | Reason::Contradiction(_) => {
            return chains::passages(lang, board, step);
        }
        Reason::Guess => vec![t!(lang, "why-guess")],
    };
    sentences.into_iter().map(Passage::from).collect()
}

fn hidden_single(lang: Lang, board: &Board, target: Candidate, home: Unit) -> Vec<String> {
    let (digit, grid, others) =
        (target.digit.get(), board.digits(), board.shape().cells_of(home) - target.cell);
    let placed = blockers(grid, target.digit, others);
    let struck: Cells =
        others.into_iter().filter(|&other| grid.allowed(other).contains(target.digit)).collect();
    let mut sentences = vec![t!(lang, "why-needs", unit = unit(lang, home), digit = digit)];
    if !struck.is_empty() {
        sentences.push(t!(lang, "why-struck", digits = digit, cells = all_of(lang, struck)));
    }
    if !placed.is_empty() {
        sentences.push(t!(
            lang,
            "why-blocked",
            count = placed.len(),
            digit = digit,
            cells = all_of(lang, placed)
        ));
    }
    sentences.push(t!(lang, "why-only-place", cell = cell(lang, target.cell)));
    vec![sentences.join(" ")]
}

fn naked_single(lang: Lang, board: &Board, target: Candidate) -> Vec<String> {
    let (allowed, name) = (board.digits().allowed(target.cell), cell(lang, target.cell));
    let mut sentences = Vec::new();
    let seen = board.shape().digits() - allowed;
    if !seen.is_empty() {
        sentences.push(match board.shape().kind().variant {
            Variant::Classic => t!(lang, "why-seen", cell = name.as_str(), digits = lang.list(seen)),
            _ => t!(lang, "why-in-sight", cell = name.as_str(), digits = lang.list(seen)),
        });
    }
    if allowed.len() > 1 {
        sentences.push(t!(lang, "why-struck", digits = lang.list(allowed - target.digit), cells = name));
    }
    sentences.push(t!(lang, "why-only-digit", digit = target.digit.get()));
    vec![sentences.join(" ")]
}

fn named(lang: Lang, board: &Board, step: &Step, pattern: &Pattern) -> Vec<String> {
    match *pattern {
        Pattern::TwoLinks { digit, ref links, bridge } => {
            one_digit::two_links(lang, board, step, digit, links, bridge)
        }
        Pattern::Fish { digit, ref bases, ref covers, fins } => {
            one_digit::fish(lang, board, step, digit, [bases, covers], fins)
        }
        Pattern::WWing { ends, digit, link, unit } => {
            wings::w_wing(lang, board, step, ends, [digit, link], unit)
        }
        Pattern::RemotePair { digits, ref cluster } => {
            one_digit::remote_pair(lang, board, step, digits, cluster)
        }
        Pattern::Colouring { digit, ref cluster, clash } => {
            one_digit::colouring(lang, board, step, digit, cluster, clash)
        }
        Pattern::MultiColouring { digit, ref clusters, bridge, second_bridge } => {
            one_digit::multi_colouring(lang, board, step, digit, clusters, (bridge, second_bridge))
        }
        Pattern::HiddenRectangle { anchor, far, sides, digit, locked } => {
            uniqueness::hidden_rectangle(lang, [anchor, far], sides, [digit, locked])
        }
        Pattern::CrossedRectangle { pairs, others, lines, digit, other } => {
            uniqueness::crossed_rectangle(lang, [pairs, others], lines, [digit, other])
        }
        Pattern::AvoidableRectangle { diagonals, digits, extra } => {
            uniqueness::avoidable_rectangle(lang, board, step, diagonals, digits, extra)
        }
        Pattern::SueDeCoq { crossing, digits, ref sides } => sets::sue_de_coq(lang, crossing, digits, sides),
        Pattern::SetChain { ref sets, ref links, ends } => sets::chain(lang, board, step, sets, links, ends),
        Pattern::SetLoop { ref sets, links } => sets::two_links(lang, sets, links),
        Pattern::DeathBlossom { stem, ref petals, digit } => {
            sets::death_blossom(lang, board, step, stem, petals, digit)
        }
    }
}
