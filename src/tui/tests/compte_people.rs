//! Declaring a count, several people at one keyboard, and a class.

use super::*;

#[test]
fn a_count_found_in_ones_head_is_declared_then_shown() {
    let mut player = Headless::new("compte.show_solver = false", round("721 100 3 7"));
    player.press("enter").wait(45 * SECOND).sees("What is your count?").sees("ends the round with no count");
    player
        .press("enter")
        .sees("What is your count?")
        .wait(SECOND)
        .press("721 enter")
        .sees("Show how you make 721");
    player.does_not_see("103").wait(20 * SECOND).press("(100+3)x7 enter").sees("Le compte est bon !");
    player.press("enter").sees("Easiest solution");
    assert_eq!(player.state().history.totals().points, 10);
}

#[test]
fn a_line_half_typed_at_the_bell_can_be_finished() {
    let mut player = Headless::new("", round("721 100 3 7"));
    player
        .press("enter (100+3)")
        .wait(45 * SECOND)
        .sees("(100+3)")
        .press("x7 enter")
        .sees("Le compte est bon !");
}

#[test]
fn azerty_types_a_sum_and_a_count_with_no_shift() {
    let mut player = Headless::new("", round("667 75 6 7 10 100"));
    player.press("enter è(").sees("> 75").press("-- enter").sees("75 − 6 = 69");
    player.wait(45 * SECOND).press("--è enter").sees("Show how you make 667");
}

#[test]
fn on_qwerty_shift_and_a_digit_is_no_digit() {
    let mut player = Headless::new("", nearly_solved());
    player.press("! (").sees("78 of 81").press("é u !").sees("79 of 81");
}

#[test]
fn several_people_declare_hidden_and_their_match_can_be_sent_to_a_friend() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rounds.txt").display().to_string();
    let mut player = Headless::new("", round("721 100 3 7"));
    player.press("t 5 4 Ana,Ben enter 2 1 enter s").wait(SECOND).sees("Ana · What is your count?");
    let draw = player.state().compte.round.draw.clone();
    let best = player.state().compte.round.best().clone();
    player
        .press("9999")
        .does_not_see("9999")
        .press("enter")
        .wait(SECOND)
        .sees("Ben · What")
        .does_not_see("9999");
    player
        .press(&format!("{} enter", best.value()))
        .sees("Ben · Show how")
        .wait(SECOND)
        .paste(&best.to_string());
    player.press("enter").sees("Ana · Show how").wait(30 * SECOND).sees("Ben wins the match");
    assert_eq!(player.state().history.records().count(), 0);
    player
        .wait(SECOND)
        .press("enter w ctrl-u")
        .paste(&file)
        .press("enter esc t 5 5")
        .paste(&file)
        .press("enter");
    assert_eq!(player.sees("round 1 of 1").state().compte.round.draw, draw);
}

#[test]
fn a_class_sees_nothing_until_the_teacher_shows_it() {
    let mut player = Headless::new("", round("721 100 3 7"));
    player
        .press("t 9 ctrl-p own_round enter 100 space 3 space 7 enter 721 enter enter")
        .does_not_see("Solver")
        .does_not_see("pts");
    player
        .wait(45 * SECOND)
        .does_not_see("= 103")
        .wait(SECOND)
        .press("100x7 enter 7x7 enter 100x7,700+3 enter");
    player.sees("700 < 721").sees("✗").sees("18 more needed");
    player.press("ctrl-p solutions enter").sees("Uncover the solution first").does_not_see("= 103");
    player.press("right").sees("100 + 3 = 103").does_not_see("103 × 7").press("right").sees("103 × 7 = 721");
    assert_eq!(player.state().history.records().count(), 0);
}

#[test]
fn the_palette_finds_a_command_without_its_accents_and_runs_it() {
    let mut player = Headless::new(FRENCH, nearly_solved());
    player.press("ctrl-p reglages").sees("c Réglages").does_not_see("Quitter").press("enter").sees("Langue");
    player.press("esc tab ctrl-p l'idee").sees("l’idée, puis");
}

#[test]
fn the_palette_knows_a_command_by_other_words() {
    let mut player = Headless::new(FRENCH, nearly_solved());
    player.press("ctrl-p killer enter").sees("Autre type…");
    player.press("esc tab ctrl-p sprint enter").sees("Pour une classe");
}

#[test]
fn a_pupils_answer_may_be_typed_a_step_at_a_time() {
    let mut player = Headless::new("", round("721 100 3 7"));
    player
        .press("t 9 ctrl-p own_round enter 100 space 3 space 7 enter 721 enter enter")
        .wait(45 * SECOND)
        .wait(SECOND);
    player.press("100+3 enter 103x7 enter").sees("103 × 7 = 721").sees("Answer 1 · ✓").does_not_see("✗");
    player.press("720 enter").sees("How did you find 720?").does_not_see("✗");
}
