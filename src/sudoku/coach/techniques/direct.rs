//! An elimination that at once leaves a hidden single, and so needs no pencil marks. The step only places
//! the digit: such a player would not remember the elimination.

use std::ops::ControlFlow::Continue;

use crate::sudoku::coach::table::{Finds, Flow};
use crate::sudoku::coach::{Position, Reason, Step, Technique};
use crate::sudoku::{Candidate, Cells, Digits, Unit};

pub fn pointing(position: &Position, finds: &mut Finds) -> Flow {
    Technique::Pointing.each(position, &mut |lemma| singles_after(position, &lemma, Unit::boxes(), finds))
}

pub fn claiming(position: &Position, finds: &mut Finds) -> Flow {
    Technique::Claiming.each(position, &mut |lemma| match &lemma.reason {
        Reason::Confined { bases, .. } if matches!(bases[..], [Unit::Row(_)]) => {
            singles_after(position, &lemma, Unit::rows(), finds)
        }
        _ => singles_after(position, &lemma, Unit::columns(), finds),
    })
}

pub fn hidden_pair(position: &Position, finds: &mut Finds) -> Flow {
    after_hidden(Technique::HiddenPair, position, finds)
}

pub fn hidden_triple(position: &Position, finds: &mut Finds) -> Flow {
    after_hidden(Technique::HiddenTriple, position, finds)
}

fn after_hidden(technique: Technique, position: &Position, finds: &mut Finds) -> Flow {
    technique.each(position, &mut |lemma| match lemma.reason {
        Reason::Hidden { unit, .. } => singles_after(position, &lemma, [unit].into_iter(), finds),
        _ => Continue(()),
    })
}

fn singles_after(
    position: &Position,
    lemma: &Step,
    units: impl Iterator<Item = Unit> + Clone,
    finds: &mut Finds,
) -> Flow {
    for digit in lemma.eliminate.iter().map(|gone| gone.digit).collect::<Digits>() {
        let gone: Cells =
            lemma.eliminate.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect();
        for unit in units.clone().filter(|unit| gone.meets(unit.cells())) {
            if let Some(cell) = ((position.places(digit) & unit) - gone).single() {
                let lemma = Box::new(Step { eliminate: position.among(gone & unit, digit), ..lemma.clone() });
                finds.place(0, Candidate::new(cell, digit), Reason::Direct { lemma, unit })?;
            }
        }
    }
    Continue(())
}
