use std::time::Duration;

use super::*;
use crate::job::to_the_end;
use crate::sudoku::coach::{Moment, walkthrough};
use crate::sudoku::{Board, Candidate, Edit, Game, Grid, Hinted, Technique, complete, generate_needing};

/// A game that needs pointing, its solution, and the coach's way through it.
fn pointing() -> (Game, Grid, Vec<Moment>) {
    let puzzle =
        to_the_end(|progress| generate_needing(Technique::Pointing, None, &mut crate::seeded(1), progress));
    let (start, solution) = (Board::new(puzzle.givens.clone()), complete(&puzzle.givens, []).unwrap());
    let moments = to_the_end(|progress| walkthrough(&start, &solution, true, progress));
    (Game::new(puzzle), solution, moments)
}

fn review(game: &Game) -> Review {
    assert!(game.is_solved());
    to_the_end(|progress| Review::of(game.log().clone(), progress))
}

#[test]
fn a_game_played_by_logic_has_no_guess_and_its_stall_names_the_drill() {
    let (mut game, _, moments) = pointing();
    let slow = moments.iter().position(|moment| moment.step.technique == Technique::HiddenSingle).unwrap();
    for (index, Moment { step, .. }) in moments.iter().enumerate() {
        game.tick(Duration::from_secs(if index == slow { 200 } else { 12 }));
        game.play(step.to_move(Edit::Place));
    }
    let review = review(&game);
    assert_eq!((review.scenes.len(), review.count(Event::is_notable)), (moments.len() + 1, 1));
    assert!(matches!(review.scenes[slow].event, Event::Stall { lasted, .. } if lasted.as_secs() == 200));
    assert_eq!(
        (review.techniques()[0].1, review.drill()),
        (Technique::Pointing, Some(Technique::HiddenSingle))
    );
}

#[test]
fn a_wrong_digit_is_remembered_though_it_was_undone() {
    let (mut game, solution, moments) = pointing();
    let cell = game.givens().blanks().next().unwrap();
    let wrong = Candidate::new(cell, (game.shape().digits() - solution[cell].unwrap()).first().unwrap());
    game.play(Edit::Place(wrong).into());
    game.undo();
    moments.iter().for_each(|moment| game.play(moment.step.to_move(Edit::Place)));
    let review = review(&game);
    assert_eq!((&review.scenes[0].event, review.count(Event::is_notable)), (&Event::WrongDigit(wrong), 1));
}

#[test]
fn marks_that_lack_the_true_digit_are_a_mistake_only_if_they_are_left_so() {
    for (finishes_the_list, mistakes) in [(true, 0), (false, 1)] {
        let (mut game, solution, moments) = pointing();
        let first_placed = moments[0].step.placed().unwrap().cell;
        let has_three = |&cell: &_| cell != first_placed && game.board().candidates(cell).len() >= 3;
        let cell = game.givens().blanks().find(has_three).unwrap();
        let truth = solution[cell].unwrap();
        let others = (game.board().candidates(cell) - truth).into_iter().take(2);
        for digit in others.chain(finishes_the_list.then_some(truth)) {
            game.play(Edit::ToggleCandidate(Candidate::new(cell, digit)).into());
        }
        moments.iter().for_each(|moment| game.play(moment.step.to_move(Edit::Place)));
        assert_eq!(review(&game).count(Event::is_mistake), mistakes);
    }
}

#[test]
fn digits_copied_from_the_solution_in_reading_order_are_guesses_until_they_show() {
    let (mut game, solution, _) = pointing();
    solution.entries().for_each(|entry| game.play(Edit::Place(entry).into()));
    let review = review(&game);
    assert!(review.count(|event| matches!(event, Event::Guess(_))) > 0);
    assert!(matches!(review.scenes.last().unwrap().event, Event::Placed(_, Technique::LastCell)));
}

#[test]
fn after_a_game_played_by_hints_the_drill_is_that_of_the_hardest() {
    let (mut game, _, moments) = pointing();
    for Moment { step, .. } in &moments {
        game.note_hint(Hinted { technique: step.technique, step: step.to_move(Edit::Place) });
        game.play(step.to_move(Edit::Place));
    }
    let review = review(&game);
    assert_eq!((review.techniques(), review.drill()), (Vec::new(), Some(Technique::Pointing)));
}
