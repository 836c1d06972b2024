//! A newspaper's killer or jigsaw, typed in.

use super::*;

#[test]
fn a_killer_is_typed_cage_by_cage_and_says_when_its_sums_are_wrong() {
    let mut player = Headless::new("", nearly_solved());
    player.press("e T 1 shift-right 9 enter").sees("2 cells make").press("backspace 3 enter");
    // The grid is 1234, 3412, 2143, 4321.
    for sum in [7, 7, 3, 3, 7, 7] {
        player.press(&format!("shift-right {sum} enter"));
    }
    player.sees("Sums: 37 of 40").press("shift-right 4 enter").sees("cannot total 40");
    player.press("u").sees("Sums: 37 of 40").press("left enter 2 enter enter 1 enter").sees("Sums: 40 of 40");
    player
        .sees("Several solutions")
        .press("1 2 3 4 3")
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
    player.press("e T 1 shift-right shift-right enter 2").sees("r1c1 has 3");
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
