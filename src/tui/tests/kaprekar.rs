use super::*;

#[test]
fn a_typed_number_plays_to_its_cycle() {
    let mut player = Player::new("", number("5294"));
    player.press("6 3 space 9 5 4 enter").does_not_see("cycle");
    (0..50).for_each(|_| _ = player.wait(SECOND));
    player.sees("63954 is on a cycle of 4").sees("╭→ 63954 → 61974 → 82962 → 75933");
}

#[test]
fn steps_go_forward_and_back() {
    let mut player = Player::new("", number("007"));
    player
        .press("home")
        .sees("6 9 3")
        .does_not_see("5 9 4")
        .press("right")
        .sees("5 9 4")
        .press("left")
        .does_not_see("5 9 4");
}

#[test]
fn equal_digits_say_why_they_go_to_zero() {
    Player::new("", number("777")).sees("The digits of 777 are all equal");
}
