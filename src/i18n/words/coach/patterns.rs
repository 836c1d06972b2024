//! Why a step is sound.

use super::names::{all_of, target_cells};
use super::passage::Passage;
use super::voice::Voice;
use super::{chains, one_digit, sets, sums, uniqueness, wings};
use crate::i18n::t;
use crate::i18n::words::sudoku::{cell, unit, units};
use crate::sudoku::coach::{Pattern, Reason, Step, blockers};
use crate::sudoku::{Board, Candidate, Cells, Unit, Variant};

pub fn reasoning<'a>(voice: Voice, board: &Board, step: &'a Step) -> Vec<Passage<'a>> {
    let Some(target) = step.targets().next() else { return Vec::new() };
    let sentences = match &step.reason {
        Reason::LastCell(home) => {
            vec![t!(voice, "why-last-cell", unit = unit(*voice, *home), digit = voice.digit(target.digit))]
        }
        Reason::HiddenSingle(home) => hidden_single(voice, board, target, *home),
        Reason::NakedSingle => naked_single(voice, board, target),
        Reason::Direct { lemma, unit: home } => {
            let (digit, gone) = (voice.digit(target.digit), all_of(voice, target_cells(lemma)));
            let (home, last) = (unit(*voice, *home), cell(*voice, target.cell));
            let ending = t!(voice, "why-direct", digit = digit, cells = gone, unit = home, cell = last);
            let mut passages = reasoning(voice, board, lemma);
            passages.push(ending.into());
            return passages;
        }
        Reason::Confined { digit, bases, covers } => {
            let is_fish = bases.len() > 1;
            let (bases, covers) =
                (units(*voice, bases.iter().copied()), units(*voice, covers.iter().copied()));
            vec![if is_fish {
                t!(voice, "why-fish", digit = voice.digit(*digit), bases = bases, covers = covers)
            } else {
                t!(voice, "why-locked", digit = voice.digit(*digit), bases = bases, covers = covers)
            }]
        }
        &Reason::Naked { cells, digits, .. } => {
            let homes = units(*voice, board.shape().units_holding(cells));
            let (cells, digits) = (all_of(voice, cells), voice.list(digits));
            vec![t!(voice, "why-naked", cells = cells, digits = digits, units = homes)]
        }
        &Reason::Hidden { unit: home, cells, digits } => {
            let (cells, digits) = (all_of(voice, cells), voice.list(digits));
            vec![t!(voice, "why-hidden", unit = unit(*voice, home), digits = digits, cells = cells)]
        }
        &Reason::Wing { pivot, cells, digits, digit } => {
            wings::wing(voice, board, step, pivot, cells, digits, digit)
        }
        Reason::Deadly { cells, extras, escape } => {
            uniqueness::deadly(voice, board, step, *cells, extras, *escape)
        }
        Reason::Pattern(pattern) => named(voice, board, step, pattern),
        Reason::Sum { total, argument } => sums::sum(voice, board, step, total, argument),
        Reason::Leftovers { leftovers, from, held } => {
            sums::leftovers(voice, board, step, leftovers, *from, *held)
        }
        Reason::Merged(parts) => {
            let mut sentences = Vec::new();
            for passage in parts.iter().flat_map(|part| reasoning(voice, board, part)) {
                if !sentences.contains(&passage.text) {
                    sentences.push(passage.text);
                }
            }
            sentences
        }
        Reason::Chain(_) | Reason::Loop(_) | Reason::Forcing { .. } | Reason::Contradiction(_) => {
            return chains::passages(voice, board, step);
        }
        Reason::Guess => vec![t!(voice, "why-guess")],
    };
    sentences.into_iter().map(Passage::from).collect()
}

fn hidden_single(voice: Voice, board: &Board, target: Candidate, home: Unit) -> Vec<String> {
    let (digit, grid, others) =
        (&voice.digit(target.digit), board.digits(), board.shape().cells_of(home) - target.cell);
    let placed = blockers(grid, target.digit, others);
    let struck: Cells =
        others.into_iter().filter(|&other| grid.allowed(other).contains(target.digit)).collect();
    let mut sentences = vec![t!(voice, "why-needs", unit = unit(*voice, home), digit = digit)];
    if !struck.is_empty() {
        sentences.push(t!(voice, "why-struck", digits = digit, cells = all_of(voice, struck)));
    }
    if !placed.is_empty() {
        sentences.push(t!(
            voice,
            "why-blocked",
            count = placed.len(),
            digit = digit,
            cells = all_of(voice, placed)
        ));
    }
    sentences.push(t!(voice, "why-only-place", cell = cell(*voice, target.cell)));
    vec![sentences.join(" ")]
}

fn naked_single(voice: Voice, board: &Board, target: Candidate) -> Vec<String> {
    let (allowed, name) = (board.digits().allowed(target.cell), cell(*voice, target.cell));
    let mut sentences = Vec::new();
    let seen = board.shape().digits() - allowed;
    if !seen.is_empty() {
        sentences.push(match board.shape().kind().variant {
            Variant::Classic => t!(voice, "why-seen", cell = name.as_str(), digits = voice.list(seen)),
            _ => t!(voice, "why-in-sight", cell = name.as_str(), digits = voice.list(seen)),
        });
    }
    if allowed.len() > 1 {
        sentences.push(t!(voice, "why-struck", digits = voice.list(allowed - target.digit), cells = name));
    }
    sentences.push(t!(voice, "why-only-digit", digit = voice.digit(target.digit)));
    vec![sentences.join(" ")]
}

fn named(voice: Voice, board: &Board, step: &Step, pattern: &Pattern) -> Vec<String> {
    match *pattern {
        Pattern::TwoLinks { digit, ref links, bridge } => {
            one_digit::two_links(voice, board, step, digit, links, bridge)
        }
        Pattern::Fish { digit, ref bases, ref covers, fins } => {
            one_digit::fish(voice, board, step, digit, [bases, covers], fins)
        }
        Pattern::WWing { ends, digit, link, unit } => {
            wings::w_wing(voice, board, step, ends, [digit, link], unit)
        }
        Pattern::RemotePair { digits, ref cluster } => {
            one_digit::remote_pair(voice, board, step, digits, cluster)
        }
        Pattern::Colouring { digit, ref cluster, clash } => {
            one_digit::colouring(voice, board, step, digit, cluster, clash)
        }
        Pattern::MultiColouring { digit, ref clusters, bridge, second_bridge } => {
            one_digit::multi_colouring(voice, board, step, digit, clusters, (bridge, second_bridge))
        }
        Pattern::HiddenRectangle { anchor, far, sides, digit, locked } => {
            uniqueness::hidden_rectangle(voice, [anchor, far], sides, [digit, locked])
        }
        Pattern::CrossedRectangle { pairs, others, lines, digit, other } => {
            uniqueness::crossed_rectangle(voice, [pairs, others], lines, [digit, other])
        }
        Pattern::AvoidableRectangle { diagonals, digits, extra } => {
            uniqueness::avoidable_rectangle(voice, board, step, diagonals, digits, extra)
        }
        Pattern::SueDeCoq { crossing, digits, ref sides } => sets::sue_de_coq(voice, crossing, digits, sides),
        Pattern::SetChain { ref sets, ref links, ends } => sets::chain(voice, board, step, sets, links, ends),
        Pattern::SetLoop { ref sets, links } => sets::two_links(voice, sets, links),
        Pattern::DeathBlossom { stem, ref petals, digit } => {
            sets::death_blossom(voice, board, step, stem, petals, digit)
        }
    }
}
