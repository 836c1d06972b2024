//! What it took to see a move. The player's mind is not in the log, so this is the easiest way that the coach finds.

use strum::IntoEnumIterator;

use crate::job::Progress;
use crate::sudoku::coach::{Position, Step};
use crate::sudoku::{Rating, Technique};

/// Tried first, as a player would: several techniques that are rated below the naked single are harder to see.
const SINGLES: [Technique; 3] = [Technique::LastCell, Technique::HiddenSingle, Technique::NakedSingle];

/// The hardest technique on the way to a step that `is_wanted`, with candidates ruled out on the way but no digit
/// placed. `None` if the techniques up to `ceiling` do not lead there, or once cancelled.
pub fn technique_behind(
    mut position: Position,
    is_wanted: impl Fn(&Step) -> bool,
    ceiling: Rating,
    progress: &Progress,
) -> Option<Technique> {
    let others = Technique::iter().filter(|each| each.rating() <= ceiling && !SINGLES.contains(each));
    let techniques: Vec<Technique> = SINGLES.into_iter().chain(others).collect();
    let mut hardest = None;
    'again: loop {
        for &technique in &techniques {
            progress.proceed()?;
            let mut steps = position.steps(technique);
            if steps.iter().any(&is_wanted) {
                return hardest.max(Some(technique));
            }
            steps.retain(|step| step.placed().is_none());
            if !steps.is_empty() {
                steps.iter().for_each(|step| position.apply(step));
                hardest = hardest.max(Some(technique));
                continue 'again;
            }
        }
        return None;
    }
}
