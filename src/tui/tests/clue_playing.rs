//! A puzzle with clues: its page of rules, the panel, and the tools that heed its clues.

use serde_json::{Value, json};

use super::*;
use crate::i18n::words::clue_rules::Medium;
use crate::i18n::{Lang, words};
use crate::sudoku::{Cell, Digits, Filter};

/// These rules, and no givens but those that the text begins with.
fn grid(mut rules: Value, givens: &str) -> Grid {
    let side = rules["size"].as_u64().unwrap_or(9) as usize;
    rules["givens"] = format!("{givens:.<0$}", side * side).into();
    serde_json::from_value(rules).unwrap()
}

fn with_clues(clues: Value) -> Puzzle {
    Puzzle::ungraded(grid(json!({"clues": clues}), ""))
}

/// Nothing here needs a grade, so no test waits for the solver.
fn open(settings: &str, puzzle: Puzzle) -> Headless {
    let slow_solutions = Some(crate::sudoku::Solutions::Several);
    let graded_by = crate::sudoku::GRADING_VERSION;
    Headless::new(settings, Opening::Puzzle(Puzzle { slow_solutions, graded_by, ..puzzle }))
}

fn thermometer() -> Value {
    json!({"rule": "thermometer", "cells": [[1, 1], [1, 2], [1, 3]]})
}

fn elapsed(player: &Headless) -> Duration {
    player.state().sudoku.game.log().elapsed
}

fn filled(player: &Headless) -> usize {
    player.state().sudoku.game.board().digits().filled()
}

#[test]
fn short_rules_stand_beside_the_grid_and_cost_no_key_and_no_time() {
    let puzzle = with_clues(json!([thermometer()]));
    let mut player = open("", Puzzle { title: Some("Fever".into()), setter: Some("Ana".into()), ..puzzle });
    player.sees("Fever").sees("by Ana").sees("from the bulb").wait(30 * SECOND);
    assert_eq!(elapsed(&player), Duration::ZERO);

    player.press("4").does_not_see("from the bulb").wait(SECOND);
    assert_eq!((filled(&player), elapsed(&player)), (1, SECOND));
    player.press("?").sees("Fever").sees("by Ana").sees("rise from the bulb");
}

#[test]
fn long_rules_cover_the_grid_and_scroll_and_no_digit_is_written_behind_them() {
    let ruleset = format!("\x1b[31mRouge\n{}Dernier mot", "Une ligne de plus.\n".repeat(50));
    let puzzle = Puzzle { ruleset: Some(ruleset), ..with_clues(json!([thermometer()])) };
    let mut player = open(FRENCH, puzzle);
    assert!(!player.sees("Rouge").screen().contains('\x1b'));
    player
        .does_not_see("Dernier mot")
        .press("end")
        .sees("Dernier mot")
        .press("4")
        .does_not_see("Dernier mot");
    assert_eq!(filled(&player), 0);

    player.resize(160, 40).press("? pagedown").sees("Dernier mot");
}

#[test]
fn nothing_opens_on_a_classic_grid_or_on_a_game_under_way() {
    let signed = Puzzle { setter: Some("Ana".into()), ..Puzzle::new(Grid::textbook_without([0, 1]), None) };
    let mut player = Headless::new("", Opening::Puzzle(signed));
    assert_eq!(elapsed(player.does_not_see("usual rules").wait(SECOND)), SECOND);

    let folder = tempfile::tempdir().unwrap();
    let puzzle = Puzzle::ungraded(grid(json!({"size": 4, "clues": [thermometer()]}), ""));
    Headless::with_data("", Opening::Puzzle(puzzle), Some(folder.path()))
        .sees("usual rules")
        .press("1")
        .save();
    Headless::with_data("", Opening::WhereLeft, Some(folder.path())).does_not_see("usual rules");
}

#[test]
fn each_sentence_is_true_of_the_puzzle_at_hand() {
    let pair = |rule, value| json!({"rule": rule, "cells": [[1, 1], [1, 2]], "value": value});
    let general = |rule| json!({"rule": rule});
    let diagonal = (1..=9).map(|at| [at, at]).collect_vec();
    let cases = [
        (json!([pair("whisper", 4)]), "by at least 4.", "5"),
        (
            json!([pair("whisper", 4), {"rule": "whisper", "cells": [[5, 5], [5, 6]], "value": 5}]),
            "from r5c5, they differ by at least 5.",
            "cursor",
        ),
        (json!([pair("difference", 1)]), "differ by 1.", "number"),
        (json!([pair("difference", 3)]), "by the number on it.", "by 1"),
        (json!([pair("ratio", 3), pair("ratio", 2)]), "or times 2 if it has none", "white"),
        (json!([pair("xv", 5)]), "A V joins", "X"),
        (json!([general("non-consecutive")]), "never differ by 1", "dot"),
        (json!([general("all-ratios"), general("non-consecutive"), pair("ratio", 2)]), "All dots", "never"),
        (json!([{"rule": "different", "cells": diagonal}]), "repeats on a marked diagonal.", "cage"),
        (
            json!([pair("whisper", 5), {"rule": "renban", "cells": [[5, 5], [5, 6]]}]),
            "starts at r5c5",
            "grey",
        ),
    ];
    for (clues, said, unsaid) in cases {
        let rules = words::kinds::rules(Lang::En, with_clues(clues).givens.shape(), Medium::Picture);
        assert!(rules.contains(said) && !rules.contains(unsaid), "{rules}");
    }

    let line = json!({"rule": "region-sum", "cells": [[1, 1], [2, 1]]});
    let regions = (0..16).map(|index| index / 4 + 1).collect_vec();
    let jigsaw =
        grid(json!({"size": 4, "regions": regions, "clues": [line, general("disjoint-groups")]}), "");
    assert!(!words::kinds::rules(Lang::En, jigsaw.shape(), Medium::Picture).contains("box"));
}

#[test]
fn four_signs_and_a_line_are_all_stated_on_the_smallest_screen_in_french() {
    let puzzle = with_clues(json!([
        {"rule": "difference", "cells": [[4, 5], [5, 5]], "value": 1},
        {"rule": "ratio", "cells": [[5, 4], [5, 5]], "value": 2},
        {"rule": "greater", "cells": [[5, 6], [5, 5]]},
        {"rule": "xv", "cells": [[5, 5], [6, 5]], "value": 10},
        {"rule": "arrow", "circle": [[4, 4]], "cells": [[5, 5], [6, 6]]},
    ]));
    let title = Some("Un titre bien trop long pour tenir sur une seule ligne du panneau".into());
    let mut player = open(FRENCH, Puzzle { title, ..puzzle });
    player.press("; 5 5");
    for line in
        ["l4c5 l5c5 : écart 1", "l5c4 l5c5 : double", "l5c5 < l5c6", "l5c5 + l6c5 = 10", "l5c5 + l6c6 = l4c4"]
    {
        player.sees(line);
    }
}

#[test]
fn a_digit_that_breaks_a_clue_names_it_unless_clashes_are_hidden() {
    let puzzle = with_clues(json!([
        thermometer(),
        {"rule": "odd", "cells": [[9, 9], [2, 2]]},
        {"rule": "anti-knight"},
    ]));
    let notice = |player: &Headless| player.app.cx.notice().map(|(_, text)| text.clone()).unwrap_or_default();
    let mut player = open("", puzzle.clone());
    assert_eq!(notice(player.press("5 right 4")), "Broken clue: the thermometer at r1c1.");
    assert_eq!(notice(player.press("down 2")), "Broken clue: the mark for odd at r2c2.");
    assert_eq!(
        notice(player.press("; 3 4 2")),
        "Broken clue: the rule of the knight’s move at r2c2 and r3c4."
    );
    assert_eq!(notice(player.press("; 7 7 1")), "", "the earlier faults are not this digit's");

    assert_eq!(notice(open("sudoku.show_conflicts = false", puzzle).press("5 right 4")), "");
}

#[test]
fn the_key_for_a_clue_goes_through_those_of_the_cell_and_their_sums_are_known() {
    let puzzle = with_clues(json!([
        {"rule": "little-killer", "cells": [[1, 3], [2, 2], [3, 1]], "value": 20},
        {"rule": "ratio", "cells": [[1, 3], [1, 4]], "value": 2},
        {"rule": "odd", "cells": [[9, 9], [9, 1], [5, 5]]},
    ]));
    let mut player = open("", puzzle);
    // The diagonal lies in one box, so r1c3 is at least 20 − 9 − 8, and the dot is not 1 and 2.
    player.press("; 1 3 $").sees("2 cells: sum 6 to 12").sees("3+6").does_not_see("3+4");
    player.press("$").sees("3 cells: sum 20").press("$").does_not_see("cells: sum");
    player.press("; 9 9 $").does_not_see("cells: sum");
}

#[test]
fn filled_marks_and_filters_leave_out_what_a_clue_forbids_by_itself() {
    let even = json!({"rule": "even", "cells": [[5, 5]]});
    let listed = json!({"rule": "one-of", "cells": [[9, 9]], "digits": [2, 7]});
    let mut player = open("", with_clues(json!([thermometer(), even, listed])));
    let board = player.state().sudoku.game.board();
    assert_eq!(board.lit_by(Filter::TwoCandidates), Cell::at(8, 8).into());

    let board = player.press("f").state().sudoku.game.board();
    let spelled = |digits: Digits| digits.into_iter().join("");
    let marks = [(0, 0), (0, 2), (4, 4)].map(|(row, column)| spelled(board.marks(Cell::at(row, column))));
    assert_eq!(marks, ["1234567", "3456789", "2468"]);
}

#[test]
fn the_rule_of_a_dot_shows_it_only_beside_a_grid_in_characters() {
    let puzzle = with_clues(json!([
        {"rule": "difference", "cells": [[1, 1], [1, 2]], "value": 1},
        {"rule": "ratio", "cells": [[2, 1], [2, 2]], "value": 3},
    ]));
    for lang in [Lang::En, Lang::Fr] {
        let rules = |medium| words::kinds::rules(lang, puzzle.givens.shape(), medium);
        let signs: String = rules(Medium::Text).matches(['○', '●']).collect();
        assert_eq!(signs, "○●");
        assert!(!rules(Medium::Picture).contains(['(', '○', '●']));
    }
}

#[test]
fn an_outlined_sum_is_said_to_repeat_digits_only_if_it_can() {
    let rules = |cells| {
        let puzzle = with_clues(json!([{"rule": "little-killer", "cells": cells, "value": 9}]));
        words::kinds::rules(Lang::En, puzzle.givens.shape(), Medium::Picture)
    };
    assert!(
        rules(json!([[4, 4], [3, 4], [3, 3]]))
            .contains("at r3c3 add up to 9. Unlike a cage, they may repeat")
    );
    assert!(rules(json!([[3, 3], [3, 4]])).contains("at r3c3 all differ"));
}
