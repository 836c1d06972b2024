//! A newspaper's killer or jigsaw, typed in.

use super::*;

#[test]
fn a_killer_is_typed_cage_by_cage_and_says_when_its_sums_are_wrong() {
    let mut player = Headless::new("", nearly_solved());
    player.press("e T 4 shift-right 9 enter").sees("2 cells make").press("backspace 3 enter");
    // The grid is 1234, 3412, 2143, 4321.
    for sum in [7, 7, 3, 3, 7, 7] {
        player.press(&format!("shift-right {sum} enter"));
    }
    player.sees("Sums: 37 of 40").press("shift-right 4 enter").sees("cannot total 40");
    player.press("u").sees("Sums: 37 of 40").press("left enter 2 enter enter 1 enter").sees("Sums: 40 of 40");
    player
        .sees("Several solutions")
        .press("m 1 2 3 4 3")
        .sees("One solution")
        .press("enter")
        .sees("5 of 16 filled");
    assert_eq!(player.state().sudoku.game.shape().cages().len(), 9);
}

#[test]
fn a_jigsaw_says_which_region_is_wrong_and_outlasts_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Headless::with_data("", Opening::WhereLeft, Some(folder.path()));
    let mut player = open();
    player.press("e T 4 shift-right shift-right enter 2").sees("r1c1 has 3");
    player.press("enter").sees("Finish the regions");
    player
        .press("home shift-right shift-right shift-down enter enter")
        .sees("Regions: 1 of 4")
        .does_not_see("needs 4");
    drop(player);
    let mut player = open();
    player.press("e end shift-down shift-down shift-left enter enter").sees("Regions: 2 of 4");
    player.press("right shift-left shift-down shift-down enter enter").sees("Regions: 4 of 4").press("enter");
    assert!(player.state().sudoku.game.shape().is_jigsaw());
}

#[test]
fn a_dot_is_a_blank() {
    let mut player = Headless::new("", nearly_solved());
    player.press("e 53..7");
    assert!(player.state().extras.draft.grid().to_string().starts_with("53..7...."));
}

fn sums(player: &Headless) -> Vec<usize> {
    player.state().extras.edited().shape().cages().iter().map(|cage| cage.sum).collect()
}

#[test]
fn a_number_typed_on_a_cage_corrects_its_sum_on_either_keyboard() {
    for (settings, twelve) in [("", "12"), ("ui.keyboard = 'azerty'", "&é")] {
        let mut player = Headless::new(settings, nearly_solved());
        player.press("e shift-right 9 enter shift-right 5 enter left").press(twelve).press("enter");
        assert_eq!(sums(player.sees("0 givens")), [9, 12]);
        assert_eq!(sums(player.press("7 enter")), [9, 7], "the cursor stays on the cage");
        assert_eq!(sums(player.press("u m 4").sees("1 given")), [9, 12]);
    }
}

#[test]
fn a_cage_may_be_picked_cell_by_cell() {
    let mut player = Headless::new("", nearly_solved());
    player.press("e * right * down * up right * down 30 enter");
    assert_eq!(player.state().extras.draft.shape().cages()[0].cells.len(), 4);
}

#[test]
fn the_puzzle_in_play_is_offered_and_the_typed_grid_is_kept() {
    let mut player = Headless::new("", nearly_solved());
    player
        .press("e 12 esc e")
        .sees("again to edit")
        .press("e")
        .sees("78 givens")
        .does_not_see("again to edit");
    player.press("1 enter").sees("79 of 81 filled").press("e").sees("2 givens");
}

#[test]
fn the_sizes_open_on_the_current_one_and_choosing_it_keeps_the_grid() {
    let mut player = Headless::new("", nearly_solved());
    player.press("e 12 T enter").sees("2 givens").press("T down enter");
    assert_eq!(player.state().extras.draft.shape().side(), 12);
}
