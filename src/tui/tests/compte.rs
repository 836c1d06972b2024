use super::*;

#[test]
fn the_target_is_hidden_until_the_clock_starts() {
    Player::new("", round("899 3 5 8 9 9 25"))
        .does_not_see("899")
        .press("enter")
        .sees("899, exact")
        .press("p")
        .does_not_see("899");
}

#[test]
fn the_solver_follows_each_step_and_undo() {
    let mut player = Player::new("", round("721 100 3 7"));
    player.press("enter").sees("721, exact, 2 more").press("100x3 enter").sees("307, 414 away");
    player
        .press("u 100+3 enter")
        .sees("721, exact, 1 more")
        .press("x7=721 enter")
        .sees("Le compte est bon !")
        .sees("10 pts");
}

#[test]
fn an_illegal_step_says_why() {
    let mut player = Player::new("", round("899 3 5 8 9 9 25"));
    player.press("enter 25:8 enter").sees("25 ÷ 8 is not whole").press("esc 9+9+9 enter").sees("no third 9");
}

#[test]
fn tiles_and_operators_can_be_picked() {
    let mut player = Player::new("", round("721 100 3 7"));
    player.press("enter space space space").sees("100 + 3 = 103").press("space right right space space");
    player.sees("Le compte est bon !");
}

#[test]
fn at_zero_the_round_ends_and_a_solution_shows() {
    Player::new("", round("721 100 3 7"))
        .press("enter")
        .wait(45 * SECOND)
        .sees("Time is up")
        .sees("103 × 7 = 721");
}
