//! Where two searches of one small tree part ways.

use crate::history::{History, Path, StepKind};
use crate::search::{Turn, Window};

/// What two searches must agree on at a step.
#[derive(PartialEq)]
struct StepSummary {
    path: Path,
    moves: usize,
    /// None at a leaf, where nobody moves.
    turn: Option<Turn>,
    /// What a child hands back at this step.
    taken: Option<f64>,
    running: Option<f64>,
    window: Option<Window>,
    /// Whether a cut skips something, and if so whether that saves generating it.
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

/// The first step at which they differ: in where they go, or in what they compute.
pub fn first_divergence(right: &dyn History, wrong: &dyn History) -> Option<u64> {
    (0..=right.last_step().min(wrong.last_step())).find(|&index| summarize(right, index) != summarize(wrong, index))
}
