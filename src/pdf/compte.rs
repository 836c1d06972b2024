//! A worksheet of rounds, and its answer key.

use itertools::Itertools;

use super::sheet::{Booklet, Lettering, Sheet};
use crate::compte::{Draw, Expr, Operations, RoundGrade, for_pupils};
use crate::config::Paper;
use crate::figure::Area;
use crate::i18n::words::class::{listed_signs, signs};
use crate::i18n::words::compte::closeness;
use crate::i18n::{Lang, t};

const CARDS: (usize, usize) = (2, 3);
const ANSWERS: (usize, usize) = (2, 6);
const HEADER: f32 = 78.0;
/// As many as six tiles can need.
const STEP_LINES: usize = 5;

pub fn pdf(rounds: &[(Draw, RoundGrade)], paper: Paper, lang: Lang) -> Vec<u8> {
    let (mut booklet, title) = (Booklet::new(paper), t!(lang, "tab-compte"));
    let numbered = (1..).zip(rounds).collect_vec();
    let operations = rounds.first().map(|(draw, _)| draw.operations()).unwrap_or_default();
    let is_for_children = rounds.iter().all(|(draw, _)| draw.is_short() || !draw.operations().are_all());
    for page in numbered.chunks(CARDS.0 * CARDS.1) {
        let mut sheet = booklet.sheet();
        let area = sheet.area;
        sheet.heading(area, 18.0, Lettering::Bold, &title);
        sheet.name_blank(&t!(lang, "paper-name"));
        draw_rules(&mut sheet, is_for_children, operations, lang);
        for (place, (number, (draw, grade))) in page.iter().enumerate() {
            let name = round_name(*number, remarks(draw, grade, operations, lang), lang);
            draw_card(&mut sheet, area.below(HEADER).part(place, CARDS, 24.0), &name, draw);
        }
    }
    for page in numbered.chunks(ANSWERS.0 * ANSWERS.1) {
        let mut sheet = booklet.sheet();
        sheet.heading(sheet.area, 18.0, Lettering::Bold, &t!(lang, "paper-answers"));
        for (place, (number, (draw, RoundGrade { best, .. }))) in page.iter().enumerate() {
            let area = sheet.area.below(40.0).part(place, ANSWERS, 12.0);
            let name = round_name(*number, vec![closeness(lang, draw, best.value())], lang);
            draw_answer(&mut sheet, area, &name, draw, &for_pupils(draw, best.clone()));
        }
    }
    booklet.finish(&title)
}

/// Children get simpler words, in larger and darker type.
fn draw_rules(sheet: &mut Sheet, is_for_children: bool, operations: Operations, lang: Lang) {
    let (rules, size, lettering) = match is_for_children {
        true => {
            (t!(lang, "paper-rules-young", signs = listed_signs(lang, operations)), 12.0, Lettering::Plain)
        }
        false => (t!(lang, "paper-rules", signs = listed_signs(lang, operations)), 9.0, Lettering::Grey),
    };
    for (line, text) in rules.lines().enumerate() {
        let baseline = 26.0 + size * 4.0 / 3.0 * (line + 1) as f32;
        sheet.text((0.0, baseline), size, lettering, text);
    }
}

fn round_name(number: usize, remarks: Vec<String>, lang: Lang) -> String {
    [t!(lang, "paper-round", number = number)].into_iter().chain(remarks).join(" · ")
}

/// What a pupil should know of a round. `usual` are the operations that the page's heading names.
fn remarks(draw: &Draw, grade: &RoundGrade, usual: Operations, lang: Lang) -> Vec<String> {
    let mut remarks = Vec::new();
    if grade.best.value() != draw.target() {
        remarks.push(t!(lang, "paper-nearest"));
    } else if grade.is_for_school() || draw.operations().are_all() {
        // A round that is neither a child's nor one of television has no level that a pupil could trust.
        remarks.push(t!(lang, "compte-level-{}", grade.level()));
    }
    if draw.operations() != usual {
        remarks.push(signs(draw.operations()));
    }
    remarks
}

fn draw_answer(sheet: &mut Sheet, area: Area, name: &str, draw: &Draw, best: &Expr) {
    sheet.heading(area, 11.0, Lettering::Bold, name);
    let numbers = format!("{} · {}", draw.target(), draw.tiles().iter().join("  "));
    sheet.heading(area.below(14.0), 9.0, Lettering::Grey, &numbers);
    let steps = best.steps();
    // The steps of a round with many tiles close up, to fit the same room.
    let spacing = 13.0_f32.min(72.0 / steps.len() as f32);
    for (line, step) in steps.iter().enumerate() {
        sheet.heading(area.below(30.0 + spacing * line as f32), 10.0, Lettering::Plain, &step.to_string());
    }
}

fn draw_card(sheet: &mut Sheet, area: Area, name: &str, draw: &Draw) {
    sheet.heading(area.below(12.0), 10.0, Lettering::Bold, name);
    let target = Area { x: area.x + area.width - 92.0, width: 92.0, height: 34.0, ..area };
    sheet.frame(target, 1.6, 0.0);
    sheet.digits(target, 24.0, Lettering::Bold, &draw.target().to_string());
    for (index, tile) in draw.tiles().iter().enumerate() {
        let place = Area { height: 30.0, ..area.below(44.0) }.part(index, (draw.tiles().len(), 1), 5.0);
        sheet.frame(place, 0.8, 0.0);
        sheet.digits(place, 15.0, Lettering::Plain, &tile.to_string());
    }
    let lines = STEP_LINES.max(draw.tiles().len() - 1);
    for index in 0..lines {
        sheet.writing_line(area.below(78.0).part(index, (1, lines), 0.0));
    }
}
