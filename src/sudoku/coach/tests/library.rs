//! The techniques against HoDoKu's regression library, which is not ours to ship. To run it:
//! `TECHNIQUE_CASES=reglib.txt cargo test library -- --ignored --nocapture`

use std::collections::{BTreeMap, BTreeSet};

use super::*;

/// Our techniques for one of the library's codes.
fn techniques(code: &str) -> &'static [Technique] {
    use Technique::*;
    match code {
        "0000" => &[LastCell],
        "0002" => &[HiddenSingle],
        "0003" => &[NakedSingle],
        "0100" => &[Pointing],
        "0101" => &[Claiming],
        "0110" | "0200" => &[NakedPair],
        "0111" | "0201" => &[NakedTriple],
        "0202" => &[NakedQuad],
        "0210" => &[HiddenPair],
        "0211" => &[HiddenTriple],
        "0212" => &[HiddenQuad],
        "0300" => &[XWing],
        "0301" => &[Swordfish],
        "0302" => &[Jellyfish],
        "0400" => &[Skyscraper],
        "0401" => &[TwoStringKite],
        // With two candidates in its box, an empty rectangle is a turbot fish.
        "0402" => &[EmptyRectangle, TurbotFish],
        "0403" => &[TurbotFish, Skyscraper, TwoStringKite],
        "0600" | "0601" | "0602" | "0603" | "0604" => &[UniqueRectangle],
        "0610" => &[BivalueUniversalGrave],
        "0701" => &[XChain],
        "0702" | "0703" => &[XyChain],
        "0706" | "0707" | "0708" => &[AlternatingInferenceChain],
        "0800" => &[XyWing],
        "0801" => &[XyzWing],
        _ => &[],
    }
}

/// Each is a digit, a row and a column.
fn candidates(field: &str) -> BTreeSet<Candidate> {
    field.split_whitespace().map(|text| entry(&format!("{}{}", &text[1..], &text[..1]))).collect()
}

/// A pattern must give just what is expected. Of chains we find only the shortest between two ends, and a
/// loop one link at a time, so together they must give all that is expected.
fn passes(code: &str, is_absent: bool, fields: &[&str]) -> bool {
    let mut position = Position::new(&fields[3].replace('+', "").parse().unwrap(), true);
    candidates(fields[4]).into_iter().for_each(|deleted| position.remove(deleted));
    let expected = &candidates(fields[5]) | &candidates(fields[6]);
    let steps = techniques(code).iter().flat_map(|technique| technique.all(&position));
    let found: Vec<BTreeSet<Candidate>> = steps.map(|step| step.targets().collect()).collect();
    match code {
        _ if is_absent => found.is_empty(),
        _ if code.starts_with("07") => expected.is_subset(&found.into_iter().flatten().collect()),
        _ => found.contains(&expected),
    }
}

#[test]
#[ignore = "needs the library's path in TECHNIQUE_CASES"]
fn the_cases_of_our_techniques_pass() {
    let library = std::fs::read(std::env::var("TECHNIQUE_CASES").unwrap()).unwrap();
    let library = String::from_utf8_lossy(&library);
    let (mut passed, mut failed) = (BTreeMap::<&str, usize>::new(), Vec::new());
    for line in library.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<&str> = line.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        match techniques(code) {
            [] => {}
            _ if passes(code, variant == "x", &fields) => *passed.entry(code).or_default() += 1,
            _ => failed.push(line),
        }
    }
    println!("{} passed: {passed:?}", passed.values().sum::<usize>());
    assert!(failed.is_empty(), "{} failed:\n{}", failed.len(), failed.join("\n"));
}
