//! The lines that number a solution, or say how many there are.

use crate::printout::folded;

/// In bytes. Only the start of a line is looked at, since a whole list may follow.
const LONGEST: usize = 200;
const NOUNS: [&str; 8] =
    ["solution", "solutions", "sequence", "sequences", "suite", "suites", "facons", "ways"];
const COUNTERS: [&str; 5] = ["total", "count", "compteur", "cpt", "nb"];
/// What may stand between the noun and its number.
const FILLERS: [&str; 12] =
    ["found", "trouvee", "trouvees", "is", "est", "de", "au", "en", "tout", "in", "total", "possibles"];
/// A line with one of these counts something else.
const OTHER_COUNTS: [&str; 18] = [
    "distinct",
    "distinctes",
    "different",
    "differentes",
    "unique",
    "uniques",
    "time",
    "temps",
    "s",
    "ms",
    "calls",
    "appels",
    "seconds",
    "secondes",
    "steps",
    "etapes",
    "operations",
    "coups",
];

/// The words and numbers of a line. `0.31` stays one word, so that it is never taken for a count.
fn words(line: &str) -> Vec<String> {
    let start = line[..line.floor_char_boundary(LONGEST)].replace("(s)", "s");
    let pieces = start.split(|c: char| !c.is_alphanumeric() && c != '.');
    pieces
        .map(|piece| folded(piece.trim_matches('.').trim_end_matches(".0")))
        .filter(|word| !word.is_empty())
        .collect()
}

/// The 12 of `Solution 12:` or `Solution n°12`.
pub fn solution_number(line: &str) -> Option<u64> {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let (word, rest) = line.split_at_checked("solution".len())?;
    let rest = rest.trim_start_matches([' ', '#', 'n', 'N', 'o', '°']);
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|_| word.eq_ignore_ascii_case("solution"))
}

/// The count in `192 solutions`, `Nombre de solutions pour 899 : 192`, `Total: 2,460` or `No solution`.
pub fn stated_count(line: &str) -> Option<u64> {
    let words = words(&without_thousands(&line[..line.floor_char_boundary(LONGEST)]));
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let names_another = |word: Option<&&str>| word.is_some_and(|word| OTHER_COUNTS.contains(word));

    let after_noun = (0..words.len()).find_map(|at| {
        let is_noun = NOUNS.contains(&words[at]) || COUNTERS.contains(&words[at]);
        // `Solution trouvée : 899` gives a result, and `Nombre de solution : 192` a count.
        let is_noun = is_noun
            && (words[at] != "solution"
                || words[..at].iter().any(|word| ["nombre", "nb", "number"].contains(word)));
        let is_qualified = at > 0 && names_another(words.get(at - 1));
        let (count, after) = number_after(&words[at + 1..]).filter(|_| is_noun && !is_qualified)?;
        (!names_another(after.first())).then_some(count)
    });
    let before_noun = (1..words.len()).find_map(|at| {
        if !NOUNS.contains(&words[at]) || names_another(words.get(at + 1)) {
            return None;
        }
        match words[..at] {
            [.., "no" | "aucune"] | [.., "pas", "de"] => Some(0),
            [.., "one" | "une"] if words.len() == 2 => Some(1),
            _ => words[at - 1].parse().ok(),
        }
    });
    before_noun.or(after_noun)
}

/// The number that these words lead to, and the words after it.
fn number_after<'a>(words: &'a [&'a str]) -> Option<(u64, &'a [&'a str])> {
    match words {
        ["pour" | "for", _, rest @ ..] | ["d" | "of", "etapes" | "steps", rest @ ..] => number_after(rest),
        [word, rest @ ..] if FILLERS.contains(word) => number_after(rest),
        [number, rest @ ..] => Some((number.parse().ok()?, rest)),
        [] => None,
    }
}

/// `2,460` and `2 460` become `2460`. In `pour 899 192 solutions` the two numbers stay apart.
fn without_thousands(line: &str) -> String {
    let characters: Vec<char> = line.chars().collect();
    let is_digit = |c: &&char| c.is_ascii_digit();
    let parts_thousands = |at: usize| {
        let before = characters[..at].iter().rev().take_while(is_digit).count();
        let after = characters[at + 1..].iter().take_while(is_digit).count();
        let most_before = if characters[at] == ' ' { 2 } else { 3 };
        ", \u{a0}\u{202f}".contains(characters[at]) && (1..=most_before).contains(&before) && after == 3
    };
    (0..characters.len()).filter(|&at| !parts_thousands(at)).map(|at| characters[at]).collect()
}

/// Spares the search for a count on the many lines that cannot hold one.
pub fn may_state_a_count(line: &str) -> bool {
    let start = &line.as_bytes()[..line.len().min(LONGEST)];
    let has = |stem: &[u8]| start.windows(stem.len()).any(|letters| letters.eq_ignore_ascii_case(stem));
    has(b"solution") || (start.iter().any(u8::is_ascii_digit) && start.iter().any(u8::is_ascii_alphabetic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_told_from_other_numbers() {
        for line in [
            "2460 solutions",
            "Il y a 2 460 solution(s) pour 355.",
            "Nombre de solutions pour 355 : 2460",
            "Found 2,460 solutions in 0.31 s",
            "TOTAL = 2460",
            "2460.0 solutions",
            "nb_solutions=2460",
            "{\"count\":2460}",
            "Nombre de solutions trouvées : 2460 (en 3 s)",
        ] {
            assert_eq!(stated_count(line), Some(2460), "{line}");
        }
        assert_eq!(stated_count("Pas de solution !"), Some(0));
        for line in [
            "Total time: 3",
            "Solution trouvée en 5 étapes",
            "Temps total : 3",
            "Total: 0.31",
            "Total: 3 s",
            "3 solutions distinctes",
            "Solutions for 355:",
            "Solutions pour 355 avec 1 4 5 7 7 9",
            "Nombre d'appels : 81234",
        ] {
            assert_eq!(stated_count(line), None, "{line}");
        }
    }
}
