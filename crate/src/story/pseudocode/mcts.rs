//! The pseudocode of Monte Carlo tree search, with the lines of the phase on hand.

use super::line::{Line, Phrase, Statement};
use crate::history::{History, MctsHistory, StepKind};
use crate::numerals::in_hundredths;

pub fn lines(sampled: &MctsHistory, step: u64) -> Vec<Line> {
    let playout_step = sampled.playout_step(step);
    let is = |phase: StepKind| playout_step.as_ref().is_some_and(|playout_step| playout_step.phase == phase);
    let is_last = step >= sampled.last_step();
    let sampling = sampled.options();
    let number = playout_step.as_ref().map(|playout_step| format!("{}/{}", playout_step.number, sampling.playouts));
    let selects =
        is(StepKind::Select) && playout_step.as_ref().is_some_and(|playout_step| !playout_step.selected().is_empty());
    let share = playout_step
        .as_ref()
        .filter(|_| is(StepKind::Playout))
        .map(|playout_step| in_hundredths(playout_step.playout.shares[0]));
    vec![
        Line::new(0, Statement::Header { signature: "mcts(root)".into() }).lit(step == 0),
        Line::say(1, Phrase::RepeatPlayouts).live(number),
        Line::assign(2, "n ← root").lit(is(StepKind::Select)),
        Line::say(2, Phrase::WhileAllTried).lit(is(StepKind::Select)),
        Line::say(3, Phrase::TakeHighestUcb).lit(selects),
        Line::say(2, Phrase::AddChild).lit(is(StepKind::Expand)),
        Line::say(2, Phrase::PlayOut).lit(is(StepKind::Playout)).live(share),
        Line::say(2, Phrase::UpToTheRoot).lit(is(StepKind::BackUp)),
        Line::assign(3, "N(n) ← N(n) + 1").lit(is(StepKind::BackUp)),
        Line::say(3, Phrase::AddShare).lit(is(StepKind::BackUp)),
        Line::say(1, Phrase::ReturnMostVisited).lit(is_last),
        Line::new(0, Statement::Header { signature: "UCB1(c)".into() }).lit(selects),
        Line::assign(1, "W(c) / N(c) +").lit(selects),
        Line::assign(2, "C · √(ln N(n) / N(c))").lit(selects),
        Line::assign(1, format!("C ≈ {}", in_hundredths(sampling.exploration))),
    ]
}
