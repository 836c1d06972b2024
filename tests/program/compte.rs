//! The commands of Le compte est bon.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::home::Home;

/// Hands a printed solution to the rule checker, as steps and, if it has one, as its expression.
fn replay(home: &Home, solution: &Value) {
    let numbers =
        format!("{} {}", solution["target"], solution["tiles"].as_array().unwrap().iter().join(" "));
    let step = |step: &Value| {
        format!("{}{}{}={}", step["a"], step["op"].as_str().unwrap(), step["b"], step["result"])
    };
    let steps = solution["steps"].as_array().unwrap().iter().map(step).join(",");
    for answer in [steps].into_iter().chain(solution["expression"].as_str().map(|text| text.replace(' ', "")))
    {
        let checked = home.json(&format!("compte check {numbers} --answer {answer}"), "");
        assert_eq!(checked, [json!({"value": solution["value"], "distance": solution["distance"]})]);
    }
}

#[test]
fn solve_gives_the_easiest_of_the_shortest() {
    let home = Home::new();
    let steps =
        json!([{"a": 100, "op": "+", "b": 3, "result": 103}, {"a": 103, "op": "*", "b": 7, "result": 721}]);
    let solution = json!({
        "target": 722, "tiles": [100, 3, 7], "value": 721, "distance": 1, "steps": steps,
        "expression": "(100 + 3) × 7", "effort": 13, "level": "hard", "method": "adjust-first",
        "methods": ["adjust-first"],
    });
    assert_eq!(home.json("compte solve 722 100 3 7", ""), [solution]);
    assert!(home.run("compte solve 600 100 6 24 25", "").out.starts_with("600, exact: 100 × 6\n"));
}

#[test]
fn all_lists_legal_solutions_from_the_easiest() {
    let home = Home::new();
    for (numbers, count) in [("899 3 5 8 9 9 25", 3), ("952 25 50 75 100 3 6", 2), ("899 1 1 4 5 6 7", 1)] {
        let solutions = home.json(&format!("compte solve {numbers} --all"), "");
        assert_eq!(solutions.len(), count);
        assert!(solutions.is_sorted_by_key(|solution| solution["effort"].as_u64()));
        solutions.iter().for_each(|solution| replay(&home, solution));
    }
    assert!(
        home.run("compte solve 899 3 5 8 9 9 25 --all --lang fr", "")
            .out
            .ends_with("3 solutions distinctes\n")
    );
}

#[test]
fn eight_tiles_are_solved() {
    let home = Home::new();
    for numbers in ["99999 999 999 999 999 999 999 999 999", "98765 2 3 7 9 25 50 75 100"] {
        replay(&home, &home.json(&format!("compte solve {numbers}"), "")[0]);
    }
}

#[test]
fn the_classroom_count_lists_in_its_own_order() {
    let home = Home::new();
    assert_eq!(home.json("compte count 721 100 3 7", ""), [json!({"count": 4})]);
    assert_eq!(home.json("compte count 7 100 7 --list", ""), [json!({"count": 1, "solutions": [[]]})]);
    let listed = &home.json("compte count 899 3 5 8 9 9 25 --list", "")[0];
    assert_eq!((&listed["count"], listed["solutions"].as_array().unwrap().len()), (&json!(192), 192));
    assert_eq!(listed["solutions"][0], json!(["3+9=12", "8*9=72", "5+72=77", "12*77=924", "924-25=899"]));
    assert_eq!(
        listed["solutions"][191],
        json!(["25+9=34", "34*9=306", "306-8=298", "298*3=894", "894+5=899"])
    );
}

#[test]
fn deals_follow_the_flags_and_the_seed() {
    let home = Home::new();
    let deal = |jobs| {
        home.json(&format!("compte deal --level hard --large 2 --count 12 --seed 7 --jobs {jobs}"), "")
    };
    assert_eq!(deal(1), deal(3));
    for round in deal(2) {
        let large = round["tiles"].as_array().unwrap().iter().filter(|tile| tile.as_u64() > Some(10));
        assert_eq!((large.count(), &round["level"], &round["reachable"]), (2, &json!("hard"), &json!(true)));
    }
}

#[test]
fn deals_follow_the_settings_and_feed_a_batch() {
    let home = Home::new();
    let settings = "[compte]\ntargets = [2000, 3000]\nlarge_tiles = [12, 37, 62, 87]\nonly_reachable = true";
    home.write("config/chiffres/config.toml", settings);
    let solutions = home.json("compte solve --batch -", &home.run("compte deal --large 4 --count 8", "").out);
    assert_eq!(solutions.len(), 8);
    for solution in solutions {
        assert!((2000..=3000).contains(&solution["value"].as_u64().unwrap()) && solution["distance"] == 0);
        assert!(solution["tiles"].as_array().unwrap().contains(&json!(87)));
        replay(&home, &solution);
    }
}

#[test]
fn a_batch_takes_no_bad_cell_for_a_comment_or_a_target() {
    let run = Home::new().run("compte solve --batch -", "#rounds\n700;100;7 # easy\n#N/A;100;7\n;100;7;2\n");
    assert_eq!((run.code, run.out.as_str()), (1, "700, exact: 100 × 7\ninvalid\ninvalid\n"));
    assert!(run.err.contains("line 3: \"#N/A\" is not") && run.err.contains("line 4: the target is missing"));
}

#[test]
fn every_command_gives_a_round_the_same_level() {
    let home = Home::new();
    for level in ["easy", "medium", "hard", "expert"] {
        let rounds = home.run(&format!("compte deal --level {level} --count 2 --seed 3"), "").out;
        for (line, graded) in rounds.lines().zip(home.json("compte grade --batch -", &rounds)) {
            let solved =
                &home.json(&format!("compte solve {}", line.split('#').next().unwrap().trim()), "")[0];
            assert_eq!([&graded["level"], &solved["level"]], [level; 2]);
            assert!(
                (0.0..=1.0).contains(&graded["chance"].as_f64().unwrap()) && graded["methods"].is_array()
            );
            replay(&home, &graded);
        }
    }
}

#[test]
fn rounds_for_young_pupils_keep_their_operations() {
    let home = Home::new();
    let rounds = home.run("compte deal --preset sums --draw 5 --targets 12-15 --count 9", "").out;
    let solutions = home.json("compte solve --batch -", &rounds);
    assert_eq!(solutions.len(), 9);
    for solution in solutions {
        assert!((12..=15).contains(&solution["value"].as_u64().unwrap()) && solution["distance"] == 0);
        assert_eq!(solution["tiles"].as_array().unwrap().len(), 5);
        assert!(
            solution["steps"].as_array().unwrap().iter().all(|step| step["op"] == "+" || step["op"] == "-")
        );
    }
    let run = home.run("compte check 24 3 8 +- --answer 3x8", "");
    assert!(run.code == 1 && run.err.contains("does not allow ×"), "{}", run.err);
}

#[test]
fn an_impossible_order_is_refused() {
    let home = Home::new();
    home.write("config/chiffres/config.toml", "compte.targets = [99991, 99991]");
    let run = home.run("compte deal --level easy --large 0", "");
    assert!(run.code == 1 && run.out.is_empty() && run.err.contains("no such round"), "{}", run.err);
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let home = Home::new();
    for (arguments, cause) in [
        ("count 100 1 2 3 4 5 6 7", "up to 6 tiles, not 7"),
        ("solve 100 1 2 3 4 5 6 7 8 9 --all", "2 to 8 tiles, not 9"),
        ("solve 100 1000 1", "the tile 1000"),
        ("deal --draw 9", "2–8"),
        ("deal --targets 99-10", "1-99999"),
        ("deal --large 5", "0–4"),
        ("deal --level extreme", "expert"),
        ("--target 100 --tiles 1,2 --level easy", "cannot go with"),
    ] {
        let run = home.run(&format!("compte {arguments}"), "");
        assert!(run.code == 2 && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn the_survey_gives_the_published_totals() {
    let survey = &Home::new().json("compte survey", "")[0];
    assert_eq!([&survey["draws"], &survey["exact"], &survey["perfect_draws"]], [13_243, 10_858_746, 1226]);
    assert_eq!(survey["by_large_tiles"]["4"]["exact"], 43_710);
}

#[test]
fn dealt_json_reads_back_with_its_operations() {
    let (home, deal) = (Home::new(), "compte deal --count 5 --seed 1 --operations +- --targets 10-99");
    let [text, json] = ["", "--json"].map(|flag| home.run(&format!("{deal} {flag}"), "").out);
    let solutions = home.json("compte solve --batch -", &json);
    assert_eq!(solutions.len(), 5);
    assert_eq!(solutions, home.json("compte solve --batch -", &text));
}

#[test]
fn a_round_in_televisions_order_is_refused_and_the_spelling_offered_works() {
    let home = Home::new();
    let run = home.run("compte solve 25 50 75 100 3 6 952", "");
    assert!(run.code == 2 && run.err.contains("\"952:\""), "{}", run.err);
    assert_eq!(home.json("compte solve 952: 25 50 75 100 3 6", "")[0]["value"], 952);
}

#[test]
fn prepared_rounds_print_with_the_operations_of_a_preset() {
    let home = Home::new();
    let sheet = |rounds: &str, flags: &str| {
        assert_eq!(home.run(&format!("compte print --rounds - --out sheet.pdf{flags}"), rounds).code, 0);
        home.pdf("sheet.pdf")
    };
    let limited = sheet("24: 3 8 9 7 +-", "");

    assert!(sheet("24: 3 8 9 7", " --preset sums") == limited);
    assert!(sheet("24: 3 8 9 7", " --operations +-") == limited);
    assert!(sheet("24: 3 8 9 7 +-", " --preset tables") == limited);
    assert!(sheet("24: 3 8 9 7", "") != limited);
}
