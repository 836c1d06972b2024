//! The proof of where Kaprekar's routine ends, in the algebra of the classroom.

use itertools::Itertools;

use super::kaprekar::{chain, ends};
use crate::i18n::{Lang, t};
use crate::kaprekar::{Case, Proof, digit_character};
use crate::text::Joined;

/// A letter for each digit, from the largest. They are capitals where small letters are digits.
pub fn letters(proof: &Proof) -> Vec<char> {
    let first = if proof.size.base.get() > 10 { 'A' } else { 'a' };
    (first..).take(proof.size.digits).collect()
}

pub fn naming(lang: Lang, proof: &Proof) -> String {
    t!(lang, "proof-naming", order = letters(proof).iter().joined(" ≥ "))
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

/// G, P and their difference.
pub fn formulas(proof: &Proof) -> [String; 3] {
    let falling = letters(proof);
    let rising = falling.iter().rev().copied().collect_vec();
    let difference =
        proof.factors.iter().zip(gaps(proof)).map(|(factor, gap)| format!("{factor}({gap})")).joined(" + ");
    [
        format!("G = {}", by_place_value(&falling)),
        format!("P = {}", by_place_value(&rising)),
        format!("K(D) = G − P = {difference}"),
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

pub fn conclusion(lang: Lang, proof: &Proof) -> String {
    let cycles = proof.ends();
    match &cycles[..] {
        [only] if only.len() == 1 => t!(lang, "proof-constant", end = only[0].to_string()),
        [only] => t!(lang, "proof-cycle", cycle = only.iter().joined(", ")),
        _ => {
            let fixed = cycles.iter().filter(|cycle| cycle.len() == 1).count();
            t!(lang, "proof-no-constant", ends = ends(lang, fixed, cycles.len() - fixed))
        }
    }
}
