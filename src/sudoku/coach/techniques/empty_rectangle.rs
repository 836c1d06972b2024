//! Every empty rectangle, the smallest included. With just two places in its box, one on each arm, it is also a
//! turbot fish, which is what a rating calls it.

use std::ops::ControlFlow::Continue;

use super::links;
use crate::sudoku::coach::findings::{Findings, Flow};
use crate::sudoku::coach::pattern::Pattern;
use crate::sudoku::coach::position::Position;
use crate::sudoku::coach::step::Reason;
use crate::sudoku::coach::technique::Technique;

pub fn search(position: &Position, findings: &mut Findings) -> Flow {
    links::two(position, findings)?;
    let shape = position.shape();
    for turbot in Findings::gather(Technique::TurbotFish, |turbots| links::two(position, turbots)) {
        let Reason::Pattern(Pattern::TwoLinks { links: [line, block], bridge, .. }) = turbot.reason else {
            continue;
        };
        if line.unit.is_box() || bridge.is_box() {
            continue;
        }
        for arm in shape.units_holding(block.far).filter(|arm| !arm.is_box()) {
            let on_arm = turbot.eliminated().iter().filter(|gone| shape.cells_of(arm).contains(gone.cell));
            findings.eliminate(0, on_arm.copied().collect(), || turbot.reason.clone())?;
        }
    }
    Continue(())
}
