//! The pseudocode of Monte Carlo tree search, with the lines of the phase on hand.

use super::line::{Phrase, PseudocodeLine, Statement};
use crate::display::numerals::in_hundredths;
use crate::history::{History, MctsHistory, StepKind};

pub fn lines(mcts: &MctsHistory, step: u64) -> Vec<PseudocodeLine> {
    let playout_step = mcts.playout_step(step);
    let is = |phase: StepKind| playout_step.as_ref().is_some_and(|playout_step| playout_step.phase == phase);
    let is_last = step >= mcts.last_step();
    let options = mcts.options();
    let number = playout_step.as_ref().map(|playout_step| format!("{}/{}", playout_step.number, options.playouts));
    let selects =
        is(StepKind::Select) && playout_step.as_ref().is_some_and(|playout_step| !playout_step.selected().is_empty());
    let share = playout_step
        .as_ref()
        .filter(|_| is(StepKind::Playout))
        .map(|playout_step| in_hundredths(playout_step.playout.rewards[0]));
    vec![
        PseudocodeLine::new(0, Statement::Header { signature: "mcts(root)".into() }).lit(step == 0),
        PseudocodeLine::say(1, Phrase::RepeatPlayouts).live(number),
        PseudocodeLine::assign(2, "n ← root").lit(is(StepKind::Select)),
        PseudocodeLine::say(2, Phrase::WhileAllTried).lit(is(StepKind::Select)),
        PseudocodeLine::say(3, Phrase::TakeHighestUcb).lit(selects),
        PseudocodeLine::say(2, Phrase::AddChild).lit(is(StepKind::Expand)),
        PseudocodeLine::say(2, Phrase::PlayOut).lit(is(StepKind::Playout)).live(share),
        PseudocodeLine::say(2, Phrase::UpToTheRoot).lit(is(StepKind::BackUp)),
        PseudocodeLine::assign(3, "N(n) ← N(n) + 1").lit(is(StepKind::BackUp)),
        PseudocodeLine::say(3, Phrase::AddShare).lit(is(StepKind::BackUp)),
        PseudocodeLine::say(1, Phrase::ReturnMostVisited).lit(is_last),
        PseudocodeLine::new(0, Statement::Header { signature: "UCB1(c)".into() }).lit(selects),
        PseudocodeLine::assign(1, "W(c) / N(c) +").lit(selects),
        PseudocodeLine::assign(2, "C · √(ln N(n) / N(c))").lit(selects),
        PseudocodeLine::assign(1, format!("C ≈ {}", in_hundredths(options.exploration))),
    ]
}
