//! What the solvers have to say about the round on the table. Each part is worked out only while it shows.

use super::current::round;
use crate::compte::{
    DistinctSolutions, Draw, Expr, Goal, Mode, RoundAdvice, RoundGrade, RoundStep, USUAL_TILES, Value,
    advise, easiest_of_shortest, easiest_within, hinted_solution, nearest, solutions,
};
use crate::state::CompteAction;
use crate::tui::runtime::task::{Derived, Workers};
use crate::tui::screen::context::Context;

#[derive(Default)]
pub struct Analysis {
    /// With seven or eight tiles: the search that may use one more tile than the last one did.
    wider: Derived<(Draw, Mode, usize), Expr>,
    from_here: Derived<(Goal, Vec<Value>), Option<Expr>>,
    advice: Derived<(Draw, Expr, Vec<RoundStep>), RoundAdvice>,
    solutions: Derived<Draw, DistinctSolutions>,
    grade: Derived<(Draw, Expr), RoundGrade>,
    shortest: Derived<Draw, Expr>,
    /// The steps on the table when the player asked for the next one.
    step_asked_after: Option<Vec<RoundStep>>,
}

impl Analysis {
    pub fn refresh(&mut self, cx: &mut Context) {
        self.search_wider(cx);
        let round = round(cx);
        let (draw, free) = (&round.draw, round.hand().free());
        // With up to six tiles, a search takes less time than starting a thread would.
        let workers = |tiles: usize| if tiles <= USUAL_TILES { &Workers(None) } else { cx.workers() };

        // Before the first step, the wider search is looking for the very same thing.
        let is_wanted = round.shows_solver() && (draw.is_usual_size() || !round.steps().is_empty());
        let (tiles, position) = (free.len(), (is_wanted && round.is_running()).then(|| (draw.goal(), free)));
        self.from_here.follow_if(position, workers(tiles), |(goal, tiles), progress| {
            Some(nearest(*goal, tiles, progress))
        });

        self.step_asked_after
            .take_if(|steps| !round.hinted || !round.is_under_way() || steps != round.steps());
        let missed = (round.is_over() && round.shortfall() > 0).then(|| round.steps_to_answer().to_vec());
        let reviewed = missed.map(|steps| (draw.clone(), round.best().clone(), steps));
        let hinted = |steps| (draw.clone(), hinted_solution(draw, round.best()), steps);
        let position = reviewed.or_else(|| self.step_asked_after.clone().map(hinted));
        self.advice.follow_if(position, workers(draw.tiles().len()), |(draw, best, steps), progress| {
            advise(draw, best, steps, progress)
        });

        let graded = round.is_over().then(|| (draw.clone(), round.best().clone()));
        self.grade.follow_if(graded, &Workers(None), |(draw, best), _| Some(RoundGrade::knowing(draw, best)));

        let ended = (round.is_over() && draw.is_usual_size()).then(|| draw.clone());
        self.shortest.follow_if(ended.clone(), &Workers(None), |draw, progress| {
            easiest_of_shortest(draw.goal(), draw.tiles(), progress)
        });
        self.solutions.follow_if(ended, cx.workers(), solutions);
    }

    fn search_wider(&mut self, cx: &mut Context) {
        loop {
            let next = round(cx).next_search().map(|most| (round(cx).draw.clone(), round(cx).mode, most));
            self.wider.follow_if(next, cx.workers(), |(draw, _, most), progress| {
                easiest_within(draw.goal(), draw.tiles(), *most, progress)
            });
            let Some(best) = self.wider.get() else { return };
            cx.act(CompteAction::Improve(best.clone()));
        }
    }

    /// The first hint of a round gives the idea of the solution. Each later one gives the next step.
    pub fn ask_hint(&mut self, cx: &mut Context) {
        self.step_asked_after = round(cx).hinted.then(|| round(cx).steps().to_vec());
        cx.act(CompteAction::Hint);
    }

    pub fn stop_searching(&mut self) {
        self.wider.cancel();
    }

    pub fn is_searching(&self) -> bool {
        self.wider.task().is_some()
    }

    /// The best that the free tiles still allow.
    pub fn still_reachable(&self) -> Option<&Expr> {
        self.from_here.get()?.as_ref()
    }

    /// For a hint while the round runs, and for the review of one that was missed.
    pub fn advice(&self) -> Option<&RoundAdvice> {
        self.advice.get()
    }

    /// Once the round is over.
    pub fn grade(&self) -> Option<&RoundGrade> {
        self.grade.get()
    }

    /// A solution in the fewest steps, once a round of up to six tiles is over.
    pub fn shortest(&self) -> Option<&Expr> {
        self.shortest.get()
    }

    pub fn solutions(&self) -> Option<&DistinctSolutions> {
        self.solutions.get()
    }
}
