//! Dealing, contests and effects, with no screen.

use std::time::Duration;

use super::CompteAction::{self, *};
use crate::Dice;
use crate::compte::{
    Allowance, Contest, DealFilter, DealRequest, Draw, Ending, Hand, LargeChoice, Match, Method, Mode, Phase,
    Player, Round, RoundLevel, RoundRules, RoundSettings, SPRINT, Scale, Scoring, Sprint, Strength,
};
use crate::state::effect::Effect;
use crate::state::games::{CompteState, DealPurpose, Seed};
use crate::state::history::History;
use crate::state::stamp::Stamp;
use crate::state::world::World;

const SECOND: Duration = Duration::from_secs(1);

struct Fixture {
    game: CompteState,
    settings: RoundSettings,
    dice: Dice,
}

impl Fixture {
    /// A practice round of 45 seconds that has not begun.
    fn new() -> Self {
        let settings = RoundSettings {
            request: DealRequest::standard(),
            clock: Some(45 * SECOND),
            show_solver: false,
            allowance: Allowance::default(),
        };
        let round = Round::new("721 100 3 7".parse::<Draw>().unwrap(), Mode::Practice, settings.clock, false);
        Self { game: CompteState::new(round), settings, dice: crate::seeded(1) }
    }

    /// Returns the effects of the last action.
    fn act(&mut self, actions: impl IntoIterator<Item = CompteAction>) -> Vec<Effect> {
        let stamp = || Stamp { id: 0, at: jiff::civil::Date::constant(2026, 1, 1).into() };
        let world = World {
            stamp: &stamp,
            shows_mistakes: false,
            solo_points: &Scale(vec![(0, 10)]),
            rounds: self.settings.clone(),
        };
        let mut effects = Vec::new();
        for action in actions {
            effects = self.game.update(action, &History::default(), &world, &mut self.dice);
            effects.retain(|effect| !matches!(effect, Effect::StageEnded { .. }));
            if let Some(Effect::Deal(deal)) = effects.pop_if(|last| matches!(last, Effect::Deal(_)))
                && let Some(dealt) = deal.run(&Default::default())
            {
                self.game.update(Open(dealt.into()), &History::default(), &world, &mut self.dice);
            }
        }
        effects
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut RoundSettings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.act([SettingsChanged { before }]);
    }

    fn rounds_played(&self) -> usize {
        self.game.contest.as_ref().unwrap().played().len()
    }
}

fn begin_sprint() -> CompteAction {
    Begin(DealPurpose::Contest(Contest::Sprint(Sprint::default())), Vec::new())
}

fn begin_match(rules: RoundRules) -> CompteAction {
    let game = Match {
        players: vec![Player::You, Player::Computer(Strength::Club)],
        length: 2,
        rules,
        scoring: Scoring::Closest,
        scale: Scale(vec![(0, 10)]),
        clock: 30 * SECOND,
        played: Vec::new(),
        large_choice: LargeChoice::NotOffered,
    };
    Begin(DealPurpose::Contest(Contest::Match(game)), Vec::new())
}

#[test]
fn a_sprint_starts_its_next_round_with_the_time_left() {
    let mut table = Fixture::new();
    table.act([begin_sprint(), Start, Tick(20 * SECOND)]);
    let best = table.game.round.best().clone();
    let effects = table.act([SetLine(best.to_string()), Enter]);
    assert_eq!(effects.first(), Some(&Effect::RoundEnded(Ending::Exact)));
    assert!(effects.contains(&Effect::SprintAdvanced { was_exact: true, best }));
    let round = &table.game.round;
    assert_eq!(
        (round.phase(), round.countdown().map(|clock| clock.left), round.best_distance()),
        (Phase::Running, Some(160 * SECOND), 0)
    );

    assert!(matches!(table.act([Stop]).last(), Some(Effect::SprintAdvanced { was_exact: false, .. })));
    assert_eq!(table.rounds_played(), 2);
}

#[test]
fn a_sprint_does_not_go_on_when_time_is_up_or_the_player_leaves() {
    for (action, ending) in [(Tick(SPRINT), Ending::TimeUp), (GiveUp, Ending::Stopped)] {
        let mut table = Fixture::new();
        let effects = table.act([begin_sprint(), Start, action]);
        assert!(matches!(effects[..], [Effect::RoundEnded(_), Effect::Store(_)]), "{effects:?}");
        assert_eq!((table.game.round.phase(), table.rounds_played()), (Phase::Over(ending), 1));
    }
}

#[test]
fn each_round_of_a_match_has_a_legal_answer_from_the_opponent() {
    let mut table = Fixture::new();
    for action in [begin_match(RoundRules::Fr), Next] {
        table.act([action]);
        let round = &table.game.round;
        let answer = round.answers()[1].way().unwrap();
        assert_eq!(Hand::new(round.draw.tiles()).answer(&answer.to_string()), Ok(answer.value()));
        assert_eq!((round.phase(), round.clock()), (Phase::Ready, Some(30 * SECOND)));
        table.act([Start, Stop]);
    }
    let finished = table.game.clone();
    table.act([Next]);
    assert_eq!((table.rounds_played(), &table.game), (2, &finished));
}

#[test]
fn a_retry_keeps_the_match_and_is_not_recorded() {
    let mut table = Fixture::new();
    let effects = table.act([begin_match(RoundRules::Fr), Start, Stop, Retry, Stop]);
    assert_eq!((effects, table.rounds_played()), (vec![Effect::RoundEnded(Ending::Stopped)], 1));
    table.act([Practise(DealFilter::default())]);
    assert_eq!(table.game.contest, None);
}

#[test]
fn a_round_of_the_history_ends_the_contest_that_was_given_up_for_it() {
    for begin in [begin_match(RoundRules::Fr), begin_sprint()] {
        let mut table = Fixture::new();
        table.act([begin, Start, GiveUp, Play("721 100 3 7".parse().unwrap(), Mode::Retry)]);
        assert_eq!((table.game.under_way(), &table.game.contest), (None, &None));
        table.act([Start, Stop, Next]);
        assert_eq!(table.game.round.mode, Mode::Practice);
    }
}

#[test]
fn large_tiles_are_chosen_only_under_british_rules_and_before_the_start() {
    let mut table = Fixture::new();
    for count in 0..=4 {
        table.act([begin_match(RoundRules::Uk), ChooseLarge(count)]);
        assert_eq!(table.game.round.draw.large_tiles(), count);
    }
    for (action, count) in [
        (begin_match(RoundRules::Uk), 5),
        (ChooseLarge(2), 1),
        (Start, 1),
        (begin_match(RoundRules::Fr), 1),
        (begin_sprint(), 1),
    ] {
        table.act([action]);
        let before = table.game.clone();
        table.act([ChooseLarge(count)]);
        assert_eq!(table.game, before);
    }
}

#[test]
fn the_players_of_a_british_match_choose_in_turn() {
    let mut table = Fixture::new();
    table.act([begin_match(RoundRules::Uk)]);
    assert!(table.game.awaits_large_choice());
    table.act([ChooseLarge(1), Start, Stop, Next]);
    assert_eq!(
        table.game.current_match().unwrap().large_choice,
        LargeChoice::Made,
        "the computer has chosen"
    );
}

#[test]
fn a_seed_fixes_every_round_and_prepared_rounds_come_in_order() {
    let rounds = |luck| {
        let mut table = Fixture { dice: crate::seeded(luck), ..Fixture::new() };
        table.game.supply.seed = Some(Seed { number: 7, dealt: 0 });
        let prepared = ["200 100 2", "300 100 3"].map(|text| text.parse::<Draw>().unwrap());
        [Begin(DealPurpose::Practice, prepared.into()), Next, Next, Next].map(|action| {
            table.act([action]);
            table.game.round.draw.clone()
        })
    };
    let draws = rounds(1);
    assert_eq!((draws[0].target(), draws[1].target()), (200, 300));
    assert!(draws[2] != draws[3] && draws == rounds(2));
}

#[test]
fn an_impossible_deal_changes_nothing() {
    let mut table = Fixture::new();
    table.settings.request.targets = 99_991..=99_991;
    let before = table.game.clone();
    let filter = DealFilter { level: Some(RoundLevel::Easy), large: Some(0), ..DealFilter::default() };
    assert_eq!((table.act([Practise(filter)]), table.game), (Vec::new(), before));
}

#[test]
fn a_drill_takes_any_level_where_its_own_cannot_be_dealt() {
    let mut table = Fixture::new();
    // The four large tiles alone make 500, which is hard.
    (table.settings.request.tiles, table.settings.request.targets) = (4, 500..=500);
    table.act([Practise(DealFilter::drill(Method::FourLarge))]);
    assert_eq!(table.game.filter, DealFilter::drill(Method::FourLarge));
    assert_eq!(table.game.round.best().value(), 500);
}

#[test]
fn settings_apply_only_to_a_single_round_that_has_not_begun() {
    let mut table = Fixture::new();
    table.change_settings(|settings| settings.clock = None);
    assert_eq!((table.game.round.draw.target(), table.game.round.clock()), (721, None));
    table.change_settings(|settings| settings.request.targets = 200..=200);
    assert_eq!(table.game.round.draw.target(), 200);

    for (action, target) in [(Start, 300), (begin_match(RoundRules::Fr), 400)] {
        table.act([action]);
        let before = table.game.clone();
        table.change_settings(|settings| settings.request.targets = target..=target);
        assert_eq!(table.game, before);
    }
}

#[test]
fn a_contest_is_under_way_from_the_start_of_its_first_round() {
    let mut table = Fixture::new();
    let steps = [
        (Start, Some("round")),
        (begin_match(RoundRules::Fr), None),
        (Start, Some("match")),
        (Stop, Some("match")),
    ];
    for (action, expected) in steps {
        table.act([action]);
        assert_eq!(table.game.under_way().map(<&str>::from), expected);
    }
}

#[test]
fn the_last_seconds_are_announced_once() {
    let mut table = Fixture::new();
    assert_eq!(table.act([Start, Tick(39 * SECOND)]), []);
    assert_eq!(table.act([Tick(SECOND)]), [Effect::LastSeconds]);
    assert_eq!(table.act([Tick(SECOND)]), []);
}
