//! The lines of the working in words, each with what its picture shows.

use ratatui::text::{Line, Span};

use crate::i18n::t;
use crate::kaprekar::{
    Extraction, Number, Operation, Sorting, Subtraction, Working, WorkingLine, digit_character,
};
use crate::text::Joined;
use crate::tui::screen::context::Context;

pub struct WorkingRow {
    pub text: Line<'static>,
    /// A heading has none.
    pub picture: Option<RowPicture>,
}

pub struct RowPicture {
    /// The line's arithmetic alone, for large digits.
    pub headline: String,
    pub digits: Vec<u8>,
    pub lit: Vec<usize>,
}

/// `None` for a number that is too long.
pub fn entries(number: &Number, cx: &Context) -> Option<Vec<WorkingRow>> {
    let (theme, settings) = (cx.preferences().theme(), &cx.config().kaprekar);
    let sorting = Some(settings.sorting).filter(|way| way.suits(number.len())).unwrap_or(Sorting::Exchanges);
    let working = Working::new(number, sorting)?;
    let heading = |text: String| WorkingRow { text: Line::styled(text, theme.title), picture: None };
    let entry = |line: WorkingLine| {
        let (text, result, headline) = describe(&line, number, cx);
        let text = Line::from(vec![format!("  {text}").into(), Span::styled(result, theme.accent)]);
        WorkingRow { text, picture: Some(RowPicture { headline, digits: line.digits, lit: line.lit }) }
    };
    let mut entries = vec![heading(t!(cx, "extraction-{}", settings.extraction))];
    entries.extend(working.extraction.into_iter().map(entry));
    entries.push(heading(t!(cx, "sorting-{}", sorting)));
    entries.extend(working.sorting.into_iter().map(entry));
    entries.push(heading(t!(cx, "working-subtract")));
    let Subtraction { falling, rising, difference } = number.subtraction();
    let results = [
        ("G", falling.to_string(), &falling),
        ("P", rising.to_string(), &rising),
        ("K(D)", format!("{falling} − {rising} = {difference}"), &difference),
    ];
    entries.extend(results.map(|(name, sum, shown)| WorkingRow {
        text: Line::from(vec![format!("  {name} = ").into(), Span::styled(sum.clone(), theme.good)]),
        picture: Some(RowPicture { headline: sum, digits: shown.digits().into(), lit: Vec::new() }),
    }));
    Some(entries)
}

fn spaced(digits: &[u8]) -> String {
    digits.iter().map(|&digit| digit_character(digit)).joined(" ")
}

/// A line's text, its result, and its arithmetic alone.
fn describe(
    WorkingLine { operation, digits, lit }: &WorkingLine,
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
    }
}
