use std::collections::BTreeSet;
use std::time::Duration;

use super::*;
use crate::job::to_the_end;
use crate::sudoku::coach::{Moment, Position, hardest_step, walkthrough};
use crate::sudoku::shape::clues::Odd;
use crate::sudoku::{
    Board, Candidate, Cell, Clue, Edit, Game, Grid, Hinted, Level, Puzzle, Rules, Shape, Technique, complete,
    generate, generate_needing,
};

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
fn a_stall_names_the_drill() {
    let (mut game, _, moments) = pointing();
    let slow = moments.iter().position(|moment| moment.step.technique == Technique::HiddenSingle).unwrap();
    for (index, Moment { step, .. }) in moments.iter().enumerate() {
        game.tick(Duration::from_secs(if index == slow { 200 } else { 12 }));
        game.play(step.to_move(Edit::Place));
    }
    let review = review(&game);
    assert_eq!(
        (review.scenes.len(), review.count(|event| matches!(event, Event::Stall { .. }))),
        (moments.len() + 1, 1)
    );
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
    assert!(matches!(&review.scenes[0].event, Event::WrongDigit(why) if why.entry == wrong));
    assert_eq!(review.count(Event::is_mistake), 1);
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

const SINGLES: [Technique; 3] = [Technique::LastCell, Technique::HiddenSingle, Technique::NakedSingle];

/// Some new games of a level, each with its solution.
fn games(level: Level, count: u64) -> impl Iterator<Item = (Game, Grid)> {
    (0..count).map(move |seed| {
        let puzzle = generate(level, &mut crate::seeded(seed));
        let solution = complete(&puzzle.givens, []).unwrap();
        (Game::new(puzzle), solution)
    })
}

fn credited_beyond_singles(review: &Review) -> BTreeSet<Technique> {
    review.techniques().into_iter().map(|(_, each)| each).filter(|each| !SINGLES.contains(each)).collect()
}

fn early_digits(review: &Review) -> usize {
    review.count(|event| matches!(event, Event::Early(_)))
}

/// The singles that the placed digits alone leave.
fn singles(game: &Game) -> Vec<Candidate> {
    let position = Position::new(game.board().digits(), true);
    SINGLES.into_iter().flat_map(|single| position.steps(single)).filter_map(|step| step.placed()).collect()
}

#[test]
fn a_player_who_copies_the_solution_is_credited_with_singles_alone_and_the_rest_came_early() {
    for (mut game, solution) in games(Level::Easy, 12).chain(games(Level::Hard, 12)) {
        let mut not_singles = 0;
        for cell in game.givens().blanks().collect_vec() {
            let entry = Candidate::new(cell, solution[cell].unwrap());
            not_singles += usize::from(!singles(&game).contains(&entry));
            game.play(Edit::Place(entry).into());
        }
        let review = review(&game);
        assert!(not_singles > 0);
        assert_eq!((early_digits(&review), credited_beyond_singles(&review)), (not_singles, BTreeSet::new()));
    }
}

#[test]
fn so_is_one_who_first_rubs_out_the_false_marks_of_each_cell() {
    for (mut game, solution) in games(Level::Easy, 6).chain(games(Level::Hard, 6)) {
        game.play(game.board().marks_filled());
        for cell in game.givens().blanks().collect_vec() {
            let truth = solution[cell].unwrap();
            for other in game.board().candidates(cell) - truth {
                game.play(Edit::ToggleCandidate(Candidate::new(cell, other)).into());
            }
            game.play(Edit::Place(Candidate::new(cell, truth)).into());
        }
        assert_eq!(credited_beyond_singles(&review(&game)), BTreeSet::new());
    }
}

#[test]
fn a_player_with_no_marks_is_credited_with_the_only_way_forward() {
    let (mut game, _, moments) = pointing();
    moments.iter().filter_map(|moment| moment.step.placed()).for_each(|at| game.play(Edit::Place(at).into()));
    assert!(credited_beyond_singles(&review(&game)).contains(&Technique::Pointing));
}

#[test]
fn a_player_who_uses_only_singles_is_credited_with_nothing_else_even_if_they_pencil_by_hand() {
    let mut solved = 0;
    for (mut game, _) in games(Level::Easy, 4).chain(games(Level::Medium, 8)) {
        for cell in game.givens().blanks().collect_vec() {
            for digit in game.givens().allowed(cell) {
                game.play(Edit::ToggleCandidate(Candidate::new(cell, digit)).into());
            }
        }
        while let Some(&entry) = singles(&game).last() {
            game.play(Edit::Place(entry).into());
        }
        if game.is_solved() {
            let review = review(&game);
            assert_eq!(review.count(|event| matches!(event, Event::Placed(..))), review.scenes.len());
            assert_eq!(credited_beyond_singles(&review), BTreeSet::new());
            solved += 1;
        }
    }
    assert!(solved > 6);
}

#[test]
fn a_player_who_takes_the_steps_of_the_coach_is_credited_with_each_and_with_nothing_harder() {
    for (mut game, solution) in games(Level::Hard, 6).chain(games(Level::Expert, 4)) {
        let moments = to_the_end(|progress| walkthrough(game.board(), &solution, true, progress));
        moments.iter().for_each(|moment| game.play(moment.step.to_move(Edit::Place)));
        let review = review(&game);
        for (Moment { step, .. }, scene) in moments.iter().zip_eq(&review.scenes) {
            let is_direct = step.technique.parent() != step.technique;
            match scene.event {
                Event::Placed(_, way) if SINGLES.contains(&way) => assert!(step.placed().is_some()),
                // The same marks may go by a kite or by a skyscraper, and the easier is credited.
                Event::Placed(_, way) | Event::RuledOut(_, Some(way)) => assert!(way <= step.technique),
                // The coach may take a direct step while a naked single is there, and such a step leaves no mark.
                _ => assert!(is_direct, "{step:?} as {:?}", scene.event),
            }
        }
        assert!(!credited_beyond_singles(&review).is_empty());
    }
}

#[test]
fn the_hardest_step_found_is_not_that_of_the_grade() {
    let (mut game, solution, moments) = pointing();
    let hard = moments.iter().position(|moment| moment.step.technique == Technique::Pointing).unwrap();
    // Digits that come early take the player past the hard step.
    let later = moments[hard..].iter().filter_map(|moment| moment.step.placed());
    later.rev().chain(solution.entries()).for_each(|entry| game.play(Edit::Place(entry).into()));
    assert!(review(&game).hardest_found() < Some(Technique::Pointing));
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
    assert_eq!(review.hardest_found(), None);
}

#[test]
fn a_player_who_reads_the_clues_with_no_marks_is_not_taken_to_guess() {
    let (_, classic, _) = pointing();
    let is_odd = |cell: &Cell| classic[*cell].unwrap().get() % 2 == 1;
    let odd = Odd { cells: classic.shape().cells().into_iter().filter(is_odd).step_by(2).collect() };
    let shape = Shape::new(Rules { clues: vec![Clue::Odd(odd)], ..Rules::default() }).unwrap();
    let solution = Grid::filled_by(&shape, |cell| classic[cell]);

    let mut givens = solution.clone();
    for cell in shape.cells() {
        givens[cell] = None;
        let (_, hardest) = to_the_end(|progress| hardest_step(&givens, Level::Easy.ceiling(), progress));
        if hardest == Some(Technique::Guess) {
            givens[cell] = solution[cell];
        }
    }

    let moments = to_the_end(|progress| walkthrough(&Board::new(givens.clone()), &solution, true, progress));
    let mut game = Game::new(Puzzle::new(givens, None));
    moments.iter().filter_map(|moment| moment.step.placed()).for_each(|at| game.play(Edit::Place(at).into()));
    let review = review(&game);
    assert_eq!(review.count(|event| matches!(event, Event::Early(_))), 0);
    assert!(review.count(|event| matches!(event, Event::Placed(_, Technique::AllowedDigits))) > 0);
}
