//! Le compte est bon in words for a class, which keep to the operations that its round allows.

use std::cmp::Ordering;

use super::compte;
use crate::compte::{Draw, Illegal, MarkedAnswer, Op, Operations, RoundStep};
use crate::i18n::{Lang, t};
use crate::text::Joined;

/// `+ − ×`
pub fn signs(operations: Operations) -> String {
    operations.iter().map(Op::sign).joined(" ")
}

/// `+, − and ×`, for a sentence.
pub fn listed_signs(lang: Lang, operations: Operations) -> String {
    lang.list(operations.iter().map(Op::sign))
}

pub fn rules(lang: Lang, operations: Operations) -> String {
    t!(lang, "class-rules", signs = listed_signs(lang, operations))
}

/// Two steps from 16, 4 and 2, which any two operations can join. They show the first that is allowed, and a later one.
fn example_steps(operations: Operations) -> [RoundStep; 2] {
    let step =
        |a, op: Option<Op>, b| RoundStep::new(a, op.unwrap_or(Op::Add), b).expect("an even number above b");
    let first = step(16, operations.iter().next(), 4);
    [first, step(first.result, operations.iter().take(3).last(), 2)]
}

/// `18 from 16 4 2: 16 + 4 = 20, then 20 − 2 = 18.`
pub fn example(lang: Lang, operations: Operations) -> String {
    let [first, second] = example_steps(operations);
    let (target, tiles) = (second.result.to_string(), [first.a, first.b, second.b].iter().joined(" "));
    t!(
        lang,
        "class-example",
        target = target,
        tiles = tiles,
        first = first.to_string(),
        second = second.to_string()
    )
}

/// The example's steps as they are typed: `16+4` and `20x2`.
fn example_keys(operations: Operations) -> [String; 2] {
    example_steps(operations).map(|step| format!("{}{}{}", step.a, step.op.ascii(), step.b).replace('*', "x"))
}

/// How the teacher types an answer.
pub fn how_to_answer(lang: Lang, operations: Operations) -> String {
    let [first, second] = example_keys(operations);
    t!(lang, "class-answers-help", first = first, second = second)
}

/// How a child plays alone.
pub fn how_to_play(lang: Lang, operations: Operations) -> String {
    let [first, second] = example_keys(operations);
    t!(lang, "class-playing-alone", first = first, second = second)
}

/// How close the answer is, or the rule that it breaks.
pub fn verdict(lang: Lang, draw: &Draw, answer: &MarkedAnswer) -> String {
    let text = match &answer.outcome {
        Ok(value) => match (value.cmp(&draw.target()), draw.distance(*value).to_string()) {
            (Ordering::Equal, _) => t!(lang, "ending-exact"),
            (Ordering::Less, distance) => t!(lang, "class-too-small", distance = distance),
            (Ordering::Greater, distance) => t!(lang, "class-too-large", distance = distance),
        },
        Err(fault) => match fault.illegal {
            Illegal::NotPositive(a, b) => t!(lang, "class-nothing-left", step = format!("{a} − {b}")),
            _ => compte::illegal(lang, &fault.illegal),
        },
    };
    with_sums_unbroken(&text)
}

/// A kind word on right steps that were run together. The blackboard shows them apart.
pub fn remark(lang: Lang, answer: &MarkedAnswer) -> Option<String> {
    let Some(Illegal::RunOn(sums)) = &answer.remark else { return None };
    let text = t!(lang, "class-run-on", first = sums[0].to_string(), second = sums[1].to_string());
    Some(with_sums_unbroken(&text))
}

/// A child cannot read a sum that is cut by the end of a line, so its spaces become no-break ones.
fn with_sums_unbroken(text: &str) -> String {
    let signs = Op::ALL.into_iter().map(Op::sign);
    signs.fold(text.into(), |text, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}")))
}
