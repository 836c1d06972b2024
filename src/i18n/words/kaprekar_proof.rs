//! The proof of where Kaprekar's routine ends, in the algebra of the classroom.

use itertools::Itertools;

use super::kaprekar::{chain, ends};
use crate::i18n::{Lang, t};
use crate::kaprekar::{Case, Number, Proof, digit_character};
use crate::text::Joined;

/// A letter for each digit, from the largest. They are capitals where small letters are digits.
pub fn letters(proof: &Proof) -> Vec<char> {
    let first = if proof.size.base.get() > 10 { 'A' } else { 'a' };
    (first..).take(proof.size.digits).collect()
}

/// `a ≥ b ≥ c`
pub fn order(proof: &Proof) -> String {
    letters(proof).iter().joined(" ≥ ")
}

pub fn naming(lang: Lang, proof: &Proof) -> String {
    t!(lang, "proof-naming", order = order(proof))
}

/// `100a + 10b + c`
fn by_place_value(letters: &[char]) -> String {
    let term = |(place, letter): (usize, &char)| match letters.len() - 1 - place {
        0 => letter.to_string(),
        zeros => format!("1{}{letter}", "0".repeat(zeros)),
    };
    letters.iter().enumerate().map(term).joined(" + ")
}

/// `a − d`, then `b − c`
pub fn gaps(proof: &Proof) -> Vec<String> {
    let letters = letters(proof);
    let pairs = letters.iter().zip(letters.iter().rev()).take(proof.factors.len());
    pairs.map(|(larger, smaller)| format!("{larger} − {smaller}")).collect()
}

/// `999(a − d) + 90(b − c)`
pub fn factored(proof: &Proof) -> String {
    proof.factors.iter().zip(gaps(proof)).map(|(factor, gap)| format!("{factor}({gap})")).joined(" + ")
}

/// `1 ≤ a − d ≤ 9`, then `0 ≤ b − c ≤ a − d`
pub fn bounds(proof: &Proof) -> Vec<String> {
    let gaps = gaps(proof);
    let outermost = format!("1 ≤ {} ≤ {}", gaps[0], digit_character(proof.size.base.top()));
    let inner = gaps.iter().tuple_windows().map(|(outer, inner)| format!("0 ≤ {inner} ≤ {outer}"));
    std::iter::once(outermost).chain(inner).collect()
}

/// G, P and their difference.
pub fn formulas(proof: &Proof) -> [String; 3] {
    let falling = letters(proof);
    let rising = falling.iter().rev().copied().collect_vec();
    [
        format!("G = {}", by_place_value(&falling)),
        format!("P = {}", by_place_value(&rising)),
        format!("K(D) = G − P = {}", factored(proof)),
    ]
}

pub fn cases_left(lang: Lang, proof: &Proof) -> String {
    let (gaps, top) = (gaps(proof), digit_character(proof.size.base.top()).to_string());
    match &gaps[..] {
        [gap] => t!(lang, "proof-one-gap", gap = gap.clone(), top = top, cases = proof.cases.len()),
        _ => t!(lang, "proof-gaps", gap = gaps[0].clone(), top = top, cases = proof.cases.len()),
    }
}

/// `999 × 7 + 90 × 1 = 7083`
pub fn case_sum(proof: &Proof, case: &Case) -> String {
    let mut terms = proof
        .factors
        .iter()
        .zip(&case.gaps)
        .map(|(factor, &gap)| format!("{factor} × {}", digit_character(gap)));
    format!("{} = {}", terms.join(" + "), case.orbit.numbers()[0])
}

/// ` → 8352 → 6174`, within `room` columns.
pub fn case_sequel(case: &Case, room: usize) -> String {
    let steps = (case.orbit.numbers().len() - 1).max(1);
    let sequel = (0..steps).map(|step| case.orbit.after(step).clone()).collect_vec();
    format!(" → {}", chain(&sequel, room.saturating_sub(3)))
}

/// `→ … → 495`: where a case enters its cycle, or what it gives if it is on one.
pub fn case_end(case: &Case) -> String {
    let steps = case.orbit.tail().len().max(1);
    format!("{}→ {}", if steps > 1 { "→ … " } else { "" }, case.orbit.after(steps - 1))
}

/// `D → … → 495` for each of the first few ends. A cycle is written from its least member back to that.
pub fn destinations(proof: &Proof) -> Vec<String> {
    const MOST: usize = 4;
    let written = |cycle: &Vec<Number>| match &cycle[..] {
        [fixed] => format!("D → … → {fixed}"),
        _ => format!("{0} → … → {0}", cycle[0]),
    };
    proof.ends().iter().take(MOST).map(written).collect()
}

pub fn conclusion(lang: Lang, proof: &Proof) -> String {
    let cycles = proof.ends();
    match &cycles[..] {
        [only] if only.len() == 1 => t!(lang, "proof-constant", end = only[0].to_string()),
        [only] => t!(lang, "proof-cycle", cycle = only.iter().joined(" → ")),
        _ => {
            let fixed = cycles.iter().filter(|cycle| cycle.len() == 1).count();
            t!(lang, "proof-no-constant", ends = ends(lang, fixed, cycles.len() - fixed))
        }
    }
}
