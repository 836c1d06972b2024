//! A worksheet on Kaprekar's routine: starts to work out, a guess, the steps of the proof, exercises in
//! programming, and an answer key.

use std::borrow::Cow;

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::sheet::{Booklet, Lettering, Sheet};
use crate::config::Paper;
use crate::figure::Area;
use crate::i18n::words::kaprekar_listing::{Notation, listing};
use crate::i18n::words::kaprekar_proof as say;
use crate::i18n::{Lang, t};
use crate::kaprekar::algorithm::Exercise;
use crate::kaprekar::{Case, Orbit, Proof, Subtraction};

pub const STARTS: usize = CARDS.0 * CARDS.1;
/// Every card has this many rows, so that it does not tell how long its sequence is.
pub const ROWS: usize = 8;
const CARDS: (usize, usize) = (2, 3);
const COLUMNS: [&str; 4] = ["D", "G", "P", "K(D)"];
/// Pupils follow this many cases of the proof, which for three digits is all of them.
const CASES_ASKED: usize = 9;
const TEXT: f32 = 10.5;
const LINE: f32 = 15.0;
/// The height of a line to write on.
const RULED: f32 = 22.0;
const CODE: f32 = 9.5;
const CODE_LINE: f32 = 12.5;
/// The margin inside an exercise's box.
const PADDING: f32 = 8.0;
const MOST_LETTERS_A_LINE: usize = 100;

/// Each of `starts` has at most `ROWS` numbers.
pub fn pdf(starts: &[Orbit], proof: &Proof, paper: Paper, lang: Lang) -> Vec<u8> {
    let (mut booklet, title) = (Booklet::new(paper), t!(lang, "worksheet-title"));
    for is_key in [false, true] {
        let title = if is_key { format!("{title} · {}", t!(lang, "paper-answers")) } else { title.clone() };
        Writer::new(booklet.sheet(), &title, is_key, lang).experiment(starts, proof);
        Writer::new(booklet.sheet(), &title, is_key, lang).proof(proof);
        // The key has the exercises twice, so that a teacher finds them as the class writes them.
        let notations: &[Notation] =
            if is_key { &[Notation::PseudoCode, Notation::Python] } else { &[Notation::PseudoCode] };
        for &notation in notations {
            Writer::new(booklet.sheet(), &title, is_key, lang).exercises(notation);
        }
    }
    booklet.finish(&title)
}

/// Lines that break neither inside a formula nor before French punctuation. `room` is in points.
fn wrap(text: &str, lettering: Lettering, room: f32) -> Vec<String> {
    let glue = |text: String, loose: &str| text.replace(loose, &loose.replace(' ', "\u{a0}"));
    let glued = [" = ", " + ", " − ", " ;", " :", " ?"].into_iter().fold(text.into(), glue);
    let fits = |lines: &Vec<Cow<str>>| lines.iter().all(|line| lettering.width(line) * TEXT <= room);
    let lines = (1..=MOST_LETTERS_A_LINE).rev().map(|letters| textwrap::wrap(&glued, letters)).find(fits);
    lines.into_iter().flatten().map(String::from).collect()
}

/// `99 × 4 = 396; then 594 and 495`. Bare commas would read as decimals in French.
fn case_in_words(lang: Lang, proof: &Proof, case: &Case) -> String {
    let (sum, sequel) = (say::case_sum(proof, case), &case.orbit.numbers()[1..]);
    match sequel.len() {
        0 => sum,
        1..=ROWS => t!(lang, "worksheet-then", sum = sum, numbers = lang.list(sequel)),
        _ => t!(lang, "worksheet-then", sum = sum, numbers = sequel[..ROWS].iter().join(", ") + "…"),
    }
}

/// Fills a page from the top. The answer key is the same pages, with the blanks filled in.
struct Writer<'a> {
    sheet: Sheet<'a>,
    /// What is left of the page.
    rest: Area,
    is_key: bool,
    lang: Lang,
}

impl<'a> Writer<'a> {
    fn new(mut sheet: Sheet<'a>, title: &str, is_key: bool, lang: Lang) -> Self {
        let area = sheet.area;
        sheet.heading(area, 18.0, Lettering::Bold, title);
        if !is_key {
            sheet.name_blank(&t!(lang, "paper-name"));
        }
        Self { sheet, rest: area.below(32.0), is_key, lang }
    }

    fn paragraph(&mut self, lettering: Lettering, text: &str) {
        for line in wrap(text, lettering, self.rest.width) {
            self.sheet.text((self.rest.x, self.rest.y + TEXT), TEXT, lettering, &line);
            self.rest = self.rest.below(LINE);
        }
        self.rest = self.rest.below(LINE / 3.0);
    }

    /// Lines to write on, which in the key hold the answer.
    fn blank(&mut self, count: usize, answer: &str) {
        let answer = wrap(answer, Lettering::Bold, self.rest.width - 8.0);
        for index in 0..count {
            self.sheet.writing_line(Area { height: RULED - 5.0, ..self.rest });
            self.rest = self.rest.below(RULED);
            if let Some(line) = answer.get(index).filter(|_| self.is_key) {
                self.sheet.text((self.rest.x + 8.0, self.rest.y - 9.0), TEXT, Lettering::Bold, line);
            }
        }
        self.rest = self.rest.below(LINE / 2.0);
    }

    fn experiment(mut self, starts: &[Orbit], proof: &Proof) {
        let lang = self.lang;
        self.paragraph(Lettering::Plain, &t!(lang, "worksheet-rule", digits = proof.size.digits));
        self.paragraph(Lettering::Bold, &t!(lang, "worksheet-try"));
        let cards = Area { height: self.rest.height - 3.0 * RULED - 3.0 * LINE, ..self.rest };
        for (place, orbit) in starts.iter().enumerate() {
            self.card(cards.part(place, CARDS, 14.0), orbit);
        }
        self.rest = self.rest.below(cards.height + LINE);
        self.paragraph(Lettering::Bold, &t!(lang, "worksheet-guess"));
        let guess = match &proof.ends()[..] {
            [only] if only.len() == 1 => t!(lang, "worksheet-guess-constant", end = only[0].to_string()),
            _ => t!(lang, "worksheet-guess-none"),
        };
        self.blank(3, &guess);
    }

    fn card(&mut self, area: Area, orbit: &Orbit) {
        let cell = |row: usize, column: usize| {
            area.part(row * COLUMNS.len() + column, (COLUMNS.len(), ROWS + 1), 0.0)
        };
        for (row, column) in (0..=ROWS).cartesian_product(0..COLUMNS.len()) {
            self.sheet.frame(cell(row, column), 0.4, 0.5);
        }
        self.sheet.frame(area, 1.0, 0.0);
        for (column, name) in COLUMNS.into_iter().enumerate() {
            self.sheet.digits(cell(0, column), TEXT, Lettering::Grey, name);
        }
        for (row, number) in (1..).zip(orbit.numbers()) {
            let Subtraction { falling, rising, difference } = number.subtraction();
            for (column, value) in [number, &falling, &rising, &difference].into_iter().enumerate() {
                match (row, column) {
                    (1, 0) => self.sheet.digits(cell(row, column), 12.0, Lettering::Bold, &value.to_string()),
                    _ if self.is_key => {
                        self.sheet.digits(cell(row, column), 12.0, Lettering::Plain, &value.to_string())
                    }
                    _ => {}
                }
            }
        }
    }

    fn proof(mut self, proof: &Proof) {
        let (lang, [largest, smallest, difference]) = (self.lang, say::formulas(proof));
        let gaps = lang.list(say::gaps(proof));
        self.paragraph(Lettering::Bold, &t!(lang, "worksheet-prove"));
        self.paragraph(
            Lettering::Plain,
            &t!(lang, "worksheet-prove-write", letters = lang.list(say::letters(proof)), largest = largest),
        );
        self.blank(1, &smallest);
        self.paragraph(Lettering::Plain, &t!(lang, "worksheet-prove-subtract", gaps = gaps.clone()));
        self.blank(2, &difference);
        self.paragraph(Lettering::Plain, &t!(lang, "worksheet-prove-count", gaps = gaps));
        self.blank(2, &say::cases_left(lang, proof));
        let spacing = (proof.cases.len() / CASES_ASKED).max(1);
        let asked = proof.cases.iter().step_by(spacing).take(CASES_ASKED);
        let question = match proof.cases.len() {
            ..=CASES_ASKED => t!(lang, "worksheet-prove-follow"),
            _ => t!(lang, "worksheet-prove-share", count = CASES_ASKED),
        };
        self.paragraph(Lettering::Plain, &question);
        for case in asked {
            self.blank(1, &case_in_words(lang, proof, case));
        }
        self.paragraph(Lettering::Plain, &t!(lang, "worksheet-prove-conclude"));
        self.blank(2, &say::conclusion(lang, proof));
    }

    /// A box for each exercise, with lines to write on. The key has its answers in this notation.
    fn exercises(mut self, notation: Notation) {
        let lang = self.lang;
        let heading = match self.is_key {
            true => t!(lang, "exercises-key", notation = t!(lang, "notation-{}", notation)),
            false => t!(lang, "exercises-heading"),
        };
        self.paragraph(Lettering::Bold, &heading);

        let page = self.rest;
        for (place, exercise) in Exercise::iter().enumerate() {
            let frame = page.part(place, CARDS, PADDING);
            self.sheet.frame(frame, 0.6, 0.4);
            let (x, width) = (frame.x + PADDING, frame.width - 2.0 * PADDING);
            self.rest = Area { x, width, ..frame }.below(PADDING / 2.0);

            self.paragraph(Lettering::Plain, &t!(lang, "exercise-{}", exercise));
            if self.is_key {
                self.program(exercise, notation);
            } else {
                self.rule_the_rest();
            }
        }
    }

    /// Lines to write on, set close, since a program has many short ones.
    fn rule_the_rest(&mut self) {
        while self.rest.height > LINE + PADDING / 2.0 {
            self.sheet.writing_line(Area { height: LINE, ..self.rest });
            self.rest = self.rest.below(LINE);
        }
    }

    fn program(&mut self, exercise: Exercise, notation: Notation) {
        for line in listing(self.lang, &exercise.answer(), notation) {
            self.sheet.text((self.rest.x, self.rest.y + CODE), CODE, Lettering::Bold, &line.text);
            self.rest = self.rest.below(CODE_LINE);
        }
    }
}
