//! The comparison of a program with the classroom count.

use super::Paragraphs;
use crate::compte::classroom::{self, Comparison, Difference, Fault, ListedStep, ListingError, MOST_STEPS};
use crate::compte::{Draw, RoundStep};
use crate::i18n::{Lang, t};
use crate::printout;
use crate::text::Joined;

pub fn verdict(lang: Lang, draw: &Draw, comparison: &Comparison, printout: &str) -> String {
    let mut paragraphs = Paragraphs::default();
    paragraphs.say(&summary(lang, comparison));

    for difference in &comparison.differences {
        match difference {
            Difference::Wrong { line, steps, fault } => {
                let text = t!(lang, "compare-line", line = line, why = why(lang, draw, fault));
                // The steps as we read them, since a sequence may be several lines, or a small part of one.
                if steps.is_empty() || *fault == Fault::Unreadable {
                    paragraphs.quote(&text, &printout::line(printout, *line));
                } else {
                    paragraphs.quote(&text, &listed(steps));
                }
            }
            Difference::Missing { steps, .. } if steps.is_empty() => {
                paragraphs.say(&t!(lang, "compare-missing-stepless"));
            }
            Difference::Missing { steps, printed: 0, .. } => {
                paragraphs.quote(&t!(lang, "compare-missing"), &listed(steps));
            }
            Difference::Missing { steps, printed, expected } => {
                let text = t!(lang, "compare-missing-copies", printed = printed, expected = expected);
                paragraphs.quote(&text, &listed(steps));
            }
            Difference::Count { .. } if comparison.is_count_only => {}
            Difference::Count { line, stated } => {
                let why = t!(lang, "compare-miscounted", stated = lang.count(stated));
                paragraphs.quote(
                    &t!(lang, "compare-line", line = line, why = why),
                    &printout::line(printout, *line),
                );
            }
        }
    }

    if let Some(cause) = comparison.cause {
        let lead = if comparison.is_count_only {
            t!(lang, "compare-cause-of-count")
        } else {
            t!(lang, "compare-cause")
        };
        paragraphs.say(&format!("{lead} {}", t!(lang, "compare-compte-cause-{}", cause)));
    }
    if comparison.is_count_only {
        paragraphs.quote(&t!(lang, "compare-count-only"), &sample(draw));
    }
    if let Some(line) = comparison.left_out {
        paragraphs
            .quote(&t!(lang, "compare-calculation-left-out", line = line), &printout::line(printout, line));
    }
    paragraphs.mention_crash(lang, printout);
    paragraphs.text()
}

fn summary(lang: Lang, comparison: &Comparison) -> String {
    let Comparison { found, expected, wrong, missing, .. } = *comparison;
    let [total, counted] = [expected, found].map(|count| lang.count(count));
    match (&comparison.differences[..], comparison.is_count_only) {
        ([], true) => t!(lang, "compare-same-count", total = total),
        ([], false) => t!(lang, "compare-same-list", count = expected, total = total),
        (_, true) => t!(lang, "compare-other-count", found = counted, total = total),
        ([Difference::Count { .. }], false) => t!(lang, "compare-same-list-only", total = total),
        (_, false) => {
            let [wrong, missing] = [wrong, missing].map(|count| lang.count(count));
            t!(lang, "compare-other-list", found = counted, total = total, wrong = wrong, missing = missing)
        }
    }
}

fn listed(steps: &[ListedStep]) -> String {
    steps.iter().joined(", ")
}

fn why(lang: Lang, draw: &Draw, fault: &Fault) -> String {
    let target = draw.target().to_string();
    match fault {
        Fault::Unreadable => t!(lang, "compare-unreadable"),
        Fault::NoSuchTile { step, tile, left } => {
            let (step, tile) = (step.calculation(), tile.to_string());
            t!(lang, "compare-no-such-tile", step = step, tile = tile, left = lang.list(left))
        }
        Fault::Forbidden(op) => t!(lang, "illegal-forbidden", sign = op.sign().to_string()),
        Fault::NotWhole(step) => t!(lang, "illegal-not-whole", step = step.calculation()),
        Fault::NotPositive(step) => t!(lang, "illegal-not-positive", step = step.calculation()),
        Fault::WrongResult { step, actual } => {
            let [actual, printed] = [actual, &step.result].map(f64::to_string);
            t!(lang, "compare-wrong-result", step = step.calculation(), actual = actual, printed = printed)
        }
        Fault::TooLarge(step) => {
            t!(lang, "compare-too-large", step = step.calculation(), result = step.result.to_string())
        }
        Fault::DivisionByOne(step) => t!(lang, "compare-division-by-one", step = step.calculation()),
        Fault::AfterTarget(step) => {
            t!(lang, "compare-after-target", step = step.calculation(), target = target)
        }
        Fault::NoTarget => t!(lang, "compare-no-target", target = target),
        Fault::Repeated { printed, expected } => {
            t!(lang, "compare-repeated", printed = printed, expected = expected)
        }
    }
}

/// The round's first sequence, or any steps if it has none to show.
fn sample(draw: &Draw) -> String {
    let first = classroom::enumerate(draw, |steps| Err(steps.iter().map(RoundStep::compact).joined(", ")));
    first.err().filter(|line| !line.is_empty()).unwrap_or_else(|| "3+9=12, 12*8=96".into())
}

/// The line at fault, if there is one, and the reason.
pub fn refusal(lang: Lang, error: ListingError) -> (Option<usize>, String) {
    match error {
        ListingError::Empty => (None, t!(lang, "compare-nothing")),
        ListingError::Unreadable { line } => (Some(line), t!(lang, "compare-unreadable")),
        ListingError::TooLong => (None, t!(lang, "compare-too-many-steps", most = lang.count(MOST_STEPS))),
    }
}

pub fn example(lang: Lang, draw: &Draw, printout: &str) -> String {
    super::example(lang, &[sample(draw)], &t!(lang, "compare-compte-advice"), printout)
}
