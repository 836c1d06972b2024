//! `chiffres kaprekar census` and `cycles`.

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
    let conclusion =
        "All 990 three-digit starts whose digits are not all equal reach 495, in at most 6 steps.";
    assert!(text.starts_with(conclusion) && text.contains("99×7 = 693 → 594 → 495"), "{text}");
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
