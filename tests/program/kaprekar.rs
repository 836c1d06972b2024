//! `chiffres kaprekar census` and `cycles`.

use itertools::Itertools;
use serde_json::json;

use crate::home::Home;

#[test]
fn a_census_gives_every_count_as_a_string() {
    let census = |arguments| Home::new().json(&format!("kaprekar census {arguments}"), "");
    let cycles = json!([
        {"members": ["000"], "starts": "10", "steps": ["1", "9"]},
        {"members": ["495"], "starts": "990", "steps": ["1", "149", "144", "270", "222", "150", "54"]},
    ]);
    assert_eq!(census("3"), [json!({ "cycles": cycles })]);
    let zero = json!({"members": ["0"], "starts": "60", "steps": ["0", "9", "51"]});
    assert_eq!(census("3 --drop-zeros --jobs 1")[0]["cycles"][0], zero);
}

#[test]
fn a_census_for_a_spreadsheet_has_a_row_for_each_cycle() {
    assert_eq!(
        Home::new().run("kaprekar census 2 --csv --lang fr", "").out,
        "members,length,starts,steps_0,steps_1,steps_2\n00,1,10,1,9,0\n09 81 63 27 45,5,90,5,45,40\n"
    );
}

#[test]
fn a_census_for_people_concludes_and_proves() {
    let text = Home::new().run("kaprekar census 3", "").out;
    let conclusion = "All 990 three-digit starts (000 to 999) whose digits are not all equal reach 495, in at most 6 steps.";
    assert!(text.starts_with(conclusion) && text.contains("99 × 7 = 693 → 594 → 495"), "{text}");
}

#[test]
fn cycles_come_one_a_line_from_their_least_member() {
    let home = Home::new();
    let lines = [json!({"members": ["0111"]}), json!({"members": ["1001"]})];
    assert_eq!(home.json("kaprekar cycles 4 --base 2", ""), lines);
    assert_eq!(home.run("kaprekar cycles 1 --json", "").out, "");
    let text = home.run("kaprekar cycles 6", "").out;
    assert!(text.starts_with("420876 → 851742") && text.contains("2 fixed points and 1 cycle"), "{text}");
}

#[test]
fn too_much_work_is_refused_with_the_limit_for_the_base() {
    for (arguments, limit) in [
        ("census 39", "38 digits"),
        ("census 0", "38 digits"),
        ("census 14 --base 36", "13 digits"),
        ("cycles 99999999999", "151 digits"),
        ("census 4 --csv --json", "--csv"),
    ] {
        let run = Home::new().run(&format!("kaprekar {arguments}"), "");
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(limit), "{arguments}: {}", run.err);
    }
}

#[test]
fn the_table_agrees_with_plain_arithmetic() {
    let next = |start: u32| {
        let mut digits = [start / 100, start / 10 % 10, start % 10];
        digits.sort_unstable();
        99 * (digits[2] - digits[0])
    };
    let home = Home::new();
    let rows = home.json("kaprekar table 3", "");
    assert_eq!(rows.len(), 1000);
    for (start, row) in (0..).zip(&rows) {
        let steps = std::iter::successors(Some(start), |&at| Some(next(at))).position(|at| next(at) == at);
        assert_eq!([&row["start"], &row["next"]], [&format!("{start:03}"), &format!("{:03}", next(start))]);
        assert_eq!(row["steps"], steps.unwrap().to_string());
    }
    let csv = home.run("kaprekar table 3 --csv", "").out;
    assert!(
        csv.starts_with("start,largest,smallest,next,steps,cycle\n")
            && csv.contains("\n634,643,346,297,4,495\n")
    );
    assert_eq!(home.run("kaprekar table 7", "").code, 2);
}

#[test]
fn several_numbers_are_traced_one_by_one() {
    let cycles = |words: &str| {
        Home::new()
            .json(&format!("kaprekar trace {words}"), "")
            .iter()
            .map(|trace| trace["cycle"][0].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(cycles("634 5294"), ["495", "6174"]);
    assert_eq!(cycles("63 954"), ["63954"]);
}

#[test]
fn a_worksheet_gives_the_constant_only_in_its_key() {
    let home = Home::new();
    for digits in 2..=6 {
        assert_eq!(home.run(&format!("kaprekar print --out {digits}.pdf --digits {digits}"), "").code, 0);
    }
    let pdf = home.pdf("4.pdf");
    let pages: Vec<bool> = pdf.split("endstream").take(4).map(|page| page.contains("(6174)")).collect();
    assert_eq!(pages, [false, false, false, true]);
}

#[test]
fn a_worksheet_answers_its_exercises_only_in_its_key() {
    let home = Home::new();
    home.run("kaprekar print --out sheet.pdf", "");
    let pdf = home.pdf("sheet.pdf");
    let pages_with =
        |text| pdf.split("endstream").take(7).positions(|page| page.contains(text)).collect_vec();
    assert_eq!(pages_with("Read two numbers"), [2, 5, 6]);
    assert_eq!([pages_with("(Input a)"), pages_with("else:")], [[5], [6]]);
}

#[test]
fn a_quiz_needs_exactly_one_start() {
    for (arguments, cause) in [("--quiz", "NUMBER"), ("151 5294 --quiz", "one start, not 2")] {
        let run = Home::new().run(&format!("kaprekar {arguments}"), "");
        assert!(run.code == 2 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_trace_writes_no_zero_that_is_dropped() {
    let trace = Home::new().run("kaprekar trace 5294 --drop-zeros", "").out;
    assert!(trace.contains("8730 − 378 = 8352"), "{trace}");
}

#[test]
fn groups_of_three_digits_are_in_doubt_and_each_spelling_offered_works() {
    let home = Home::new();
    let run = home.run("kaprekar trace 634 521", "");
    assert_eq!((run.code, run.out.as_str()), (2, ""));
    for (spelling, starts) in [("634521", 1), ("634, 521", 2)] {
        assert!(run.err.contains(&format!("\"{spelling}\"")), "{}", run.err);
        assert_eq!(home.json(&format!("kaprekar trace {spelling}"), "").len(), starts);
    }
}
