//! Finds where two searches of one small tree diverge.

use crate::history::{History, Path, StepKind};
use crate::search::{Turn, Window};

/// What two searches must agree on at a step.
#[derive(PartialEq)]
struct StepSummary {
    path: Path,
    moves: usize,
    /// This is none at a leaf, where nobody moves.
    turn: Option<Turn>,
    /// The value that a child returns at this step.
    taken: Option<f64>,
    running: Option<f64>,
    window: Option<Window>,
    /// This is none unless a cut skips moves here. It is false if those moves were already generated.
    cut_saves: Option<bool>,
    choice: Option<u32>,
}

fn summarize(history: &dyn History, index: u64) -> Option<StepSummary> {
    let step = history.seek(index).ok()?;
    let node = step.node();
    let pruning = step.cut.as_ref().filter(|cut| cut.skipped > 0);
    Some(StepSummary {
        path: node.path.clone(),
        moves: node.moves,
        turn: (node.moves > 0).then_some(node.turn),
        taken: step.child.as_ref().and_then(|child| child.returned),
        running: node.running,
        window: node.window,
        cut_saves: pruning.map(|cut| !history.comes_too_late(cut)),
        choice: history.choice().filter(|_| step.kind == StepKind::Done),
    })
}

/// The first step at which two searches differ, in the node that they visit or in what they compute.
pub fn first_divergence(right: &dyn History, wrong: &dyn History) -> Option<u64> {
    (0..=right.last_step().min(wrong.last_step())).find(|&index| summarize(right, index) != summarize(wrong, index))
}
