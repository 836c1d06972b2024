//! The batch commands on other sizes and variants.

use serde_json::json;

use crate::home::Home;

#[test]
fn every_command_takes_what_generate_prints() {
    let home = Home::new();
    for (variant, size) in [("classic", 6), ("classic", 16), ("diagonal", 9), ("jigsaw", 7), ("killer", 6)] {
        let order = format!("sudoku generate --variant {variant} --size {size} --level medium --seed 1");
        let puzzle = home.run(&order, "").out;
        assert_eq!(puzzle.starts_with('{'), variant != "classic");
        assert_eq!(home.run("sudoku solve -", &puzzle).out.trim().len(), size * size, "{order}");
        assert_eq!(home.run("sudoku count -", &puzzle).out, "1\n");
        assert_eq!(home.json("sudoku grade -", &puzzle)[0]["level"], "medium");
        let filled = home.json("sudoku check -", &puzzle)[0]["filled"].as_u64().unwrap() as usize;
        let steps = home.json("sudoku explain -", &puzzle)[0]["steps"].as_array().unwrap().clone();
        assert_eq!(steps.iter().filter(|step| step["place"] != json!([])).count(), size * size - filled);
        assert_eq!(home.run("sudoku print - --out out.pdf --solutions", &puzzle).code, 0);
    }
}

#[test]
fn a_size_or_a_level_that_a_variant_lacks_is_refused_with_those_that_it_has() {
    let home = Home::new();
    for (options, choices) in
        [("--size 4 --level hard", "warmup or easy"), ("--variant killer --size 16", "4, 6, 8 or 9")]
    {
        let run = home.run(&format!("sudoku generate {options}"), "");
        assert!(run.code == 2 && run.err.contains(choices), "{}", run.err);
    }
}

#[test]
fn check_names_a_diagonal_and_a_cage() {
    let cages = json!([{"sum": 4, "cells": [[1, 1], [1, 2]]}]);
    let puzzle = json!({"size": 4, "diagonals": true, "cages": cages, "givens": "12.............1"});
    let run = Home::new().run("sudoku check - --json", &puzzle.to_string());
    assert_eq!(run.code, 1);
    assert!(run.out.contains(r#""conflicts":["diagonal 1","cage 1"]"#), "{}", run.out);
}

#[test]
fn the_flags_settle_a_grid_in_doubt() {
    let home = Home::new();
    let puzzle = home.run("sudoku generate --variant diagonal --level medium --seed 1", "").out;
    let givens = serde_json::from_str::<serde_json::Value>(&puzzle).unwrap()["givens"].clone();
    let (bare, wrapped) = (givens.as_str().unwrap(), json!({"grid": givens, "lines": [1, 2]}).to_string());

    let refused = home.run("sudoku solve -", &wrapped);
    assert!(refused.code == 1 && refused.err.contains("\"lines\""), "{}", refused.err);
    assert_eq!(home.run("sudoku solve - --as-read", &wrapped).out, "multiple\n");
    assert_eq!(home.run("sudoku convert - --variant diagonal", &wrapped).out, puzzle);
    assert!(home.run("sudoku grade -", bare).err.contains("--variant diagonal"));
}
