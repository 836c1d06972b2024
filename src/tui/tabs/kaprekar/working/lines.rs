//! The lines of the working in words, each with what its picture shows.

use ratatui::text::{Line, Span};

use crate::i18n::t;
use crate::kaprekar::{Extraction, Number, Operation, Subtraction, Working, WorkingLine, digit_character};
use crate::text::Joined;
use crate::tui::screen::context::Context;

pub struct WorkingRow {
    pub text: Line<'static>,
    /// A heading has none.
    pub picture: Option<RowPicture>,
    /// The moment of the run from which it is true.
    pub moment: usize,
}

pub struct RowPicture {
    /// The line's arithmetic alone, for large digits.
    pub headline: String,
    pub digits: Vec<u8>,
    pub lit: Vec<usize>,
}

pub fn entries(working: &Working, number: &Number, cx: &Context) -> Vec<WorkingRow> {
    let theme = cx.preferences().theme();
    let (mut entries, mut last_heading) = (Vec::new(), String::new());

    for line in &working.lines {
        let (heading, moment) = (heading(&line.operation, number, cx), line.moment);
        if heading != last_heading {
            entries.push(WorkingRow {
                text: Line::styled(heading.clone(), theme.title),
                picture: None,
                moment,
            });
            last_heading = heading;
        }

        if let Operation::Subtract(subtraction) = &line.operation {
            entries.extend(results(subtraction, moment, cx));
            continue;
        }
        let (text, result, headline) = describe(line, number, cx);
        let text = Line::from(vec![format!("  {text}").into(), Span::styled(result, theme.accent)]);
        let picture = RowPicture { headline, digits: line.digits.clone(), lit: line.lit.clone() };
        entries.push(WorkingRow { text, picture: Some(picture), moment });
    }
    entries
}

/// The stage of the working that an operation belongs to.
fn heading(operation: &Operation, number: &Number, cx: &Context) -> String {
    let settings = &cx.config().kaprekar;
    match operation {
        Operation::Divide { .. } => t!(cx, "extraction-{}", settings.extraction),
        Operation::Subtract(_) => t!(cx, "working-subtract"),
        _ => t!(cx, "sorting-{}", settings.sorting.or_exchanges(number.len())),
    }
}

/// A row each for G, P and K(D).
fn results(subtraction: &Subtraction, moment: usize, cx: &Context) -> [WorkingRow; 3] {
    let Subtraction { falling, rising, difference } = subtraction.under(cx.state().kaprekar.zeros);
    let row = |name: &str, sum: String, shown: &Number| WorkingRow {
        text: Line::from(vec![
            format!("  {name} = ").into(),
            Span::styled(sum.clone(), cx.preferences().theme().good),
        ]),
        picture: Some(RowPicture { headline: sum, digits: shown.digits().into(), lit: Vec::new() }),
        moment,
    };
    [
        row("G", falling.to_string(), &subtraction.falling),
        row("P", rising.to_string(), &subtraction.rising),
        row("K(D)", format!("{falling} − {rising} = {difference}"), &subtraction.difference),
    ]
}

fn spaced(digits: &[u8]) -> String {
    digits.iter().map(|&digit| digit_character(digit)).joined(" ")
}

/// A line's text, its result, and its arithmetic alone.
fn describe(
    WorkingLine { operation, digits, lit, .. }: &WorkingLine,
    number: &Number,
    cx: &Context,
) -> (String, String, String) {
    let name = |nth: usize| digit_character(digits[lit[nth]]).to_string();
    let relation = || {
        let sign = ['<', '=', '>'][(digits[lit[0]].cmp(&digits[lit[1]]) as i8 + 1) as usize];
        format!("{} {sign} {}", name(0), name(1))
    };
    let is_in_order = || digits[lit[0]] >= digits[lit[1]];
    match *operation {
        Operation::Divide { dividend, quotient, remainder } => {
            let base = number.base().get();
            let letter = if remainder > 9 { format!(" → {}", name(0)) } else { String::new() };
            let column = number.value().unwrap_or(0).to_string().len();
            let (text, sum) = match cx.config().kaprekar.extraction {
                Extraction::Remainder => (
                    format!("{dividend:>column$} = {quotient} × {base} + "),
                    format!("{dividend} = {quotient} × {base} + "),
                ),
                Extraction::IntegerPart => {
                    let sum = format!("{dividend} − {base} × {quotient} = ");
                    let (division, quotient) = (format!("{dividend} ÷ {base}"), quotient.to_string());
                    (
                        t!(cx, "working-integer-part", division = division, quotient = quotient) + " " + &sum,
                        sum,
                    )
                }
            };
            (text, format!("{remainder}{letter}"), format!("{sum}{remainder}"))
        }
        Operation::Exchange => {
            let (before, after) = (spaced(&digits[..lit[0]]), spaced(&digits[lit[1] + 1..]));
            let text = format!("{}   ", format!("{before} [{} {}] {after}", name(0), name(1)).trim());
            let verdict = match is_in_order() {
                true => t!(cx, "working-keep", a = name(0), b = name(1)),
                false => t!(cx, "working-swap", a = name(0), b = name(1)),
            };
            (text, verdict, relation())
        }
        Operation::Test { depth } => {
            let text = format!("{}{} ", "  ".repeat(depth), t!(cx, "working-test", a = name(0), b = name(1)));
            (text, if is_in_order() { t!(cx, "choice-true") } else { t!(cx, "choice-false") }, relation())
        }
        Operation::Largest => (t!(cx, "working-largest") + " ", name(0), name(0)),
        Operation::Smallest => (t!(cx, "working-smallest") + " ", name(0), name(0)),
        Operation::Middle { largest, smallest, middle } => {
            let sum = format!("{} − {largest} − {smallest} = ", digits.iter().joined(" + "));
            (format!("{} {sum}", t!(cx, "working-middle")), middle.to_string(), format!("{sum}{middle}"))
        }
        Operation::Count => {
            let run = spaced(&vec![digits[lit[0]]; lit.len()]);
            (t!(cx, "working-count", digit = name(0), times = lit.len()) + " ", run.clone(), run)
        }
        Operation::Sorted => (t!(cx, "working-sorted") + " ", spaced(digits), spaced(digits)),
        Operation::Subtract(_) => unreachable!("a subtraction has rows of its own"),
    }
}
