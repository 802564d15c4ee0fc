//! The sentences, the board's overlay and the tour of a Monte Carlo search.

use super::overlay::{MOST_MOVES, Outlook, RootMove, Sight};
use super::sentence::{Move, PlayoutResult, SamplingSentence, Scoring, Selection, Sentence, Who};
use crate::history::{History, MctsHistory, PHASES, PlayoutStep, Status, StepKind};
use crate::numerals::{in_hundredths, terms_that_add_up, wins_over_visits};
use crate::problem::Result;
use crate::search::mcts::{NodeId, ROOT};
use crate::search::{Reward, Turn};
use crate::shares::percent;

impl Scoring {
    fn of(sampled: &MctsHistory) -> Scoring {
        match sampled.options().reward {
            Reward::Outcome => Scoring::Wins,
            Reward::Range(_) => Scoring::Leaves,
            Reward::Gain { rounds, .. } => Scoring::Gain { rounds },
        }
    }
}

fn who(history: &dyn History, path: &[u32]) -> Result<Who> {
    Ok(Who::at(&history.node(path, 0)?))
}

/// MAX or MIN, or else one of several players.
fn side(history: &dyn History, side: u32) -> Who {
    let seat = side as u8;
    let player = history.scope().rules.players.map(|_| seat + 1);
    Who { turn: if side == 0 || player.is_some() { Turn::Max } else { Turn::Min }, seat, player, name: None }
}

/// Such as `3/4 + 1.41 × √(ln 11 / 4) ≈ 0.75 + 1.09 ≈ 1.84`.
fn written_sum(sampled: &MctsHistory, node: NodeId, step: u64) -> Option<String> {
    let (mean, bonus) = sampled.ucb1(node, step)?;
    let (score, parents) = (sampled.score(node, step), sampled.score(sampled.tree()[node].parent, step));
    let [exploration, sum] = [sampled.options().exploration, mean + bonus].map(in_hundredths);
    let [mean, bonus] = terms_that_add_up(mean, bonus);
    let root = format!("√(ln {} / {})", parents.visits, score.visits);
    Some(format!("{} + {exploration} × {root} ≈ {mean} + {bonus} ≈ {sum}", wins_over_visits(score)))
}

/// The same, unless chance leads to the node.
fn weighing(sampled: &MctsHistory, path: &[u32], step: u64) -> Option<String> {
    let history: &dyn History = sampled;
    let parent = history.facts(path.split_last()?.1, step).ok()?;
    written_sum(sampled, sampled.find(path)?, step).filter(|_| parent.turn != Turn::Chance)
}

pub(super) fn about_step(sampled: &MctsHistory, step: u64) -> Result<Vec<Sentence>> {
    let history: &dyn History = sampled;
    if history.facts(&[], step)?.moves == 0 {
        let value = history.scope().explorer.evaluate(&[]).unwrap_or(sampled.result.value);
        return Ok(vec![Sentence::GameOver { value: history.scope().numerals.number(value) }]);
    }
    let playouts = sampled.options().playouts;
    let value = sampled.result.value;
    let scoring = Scoring::of(sampled);
    let mean =
        if scoring == Scoring::Wins { percent((1e6 * value).round() as u64, 1_000_000) } else { in_hundredths(value) };
    let sentence = match (sampled.playout_step(step), history.choice()) {
        (Some(playout_step), _) => about_a_phase(sampled, &playout_step, step)?,
        _ if step == 0 => SamplingSentence::Begins { who: who(history, &[])?, playouts, scoring },
        (_, Some(index)) => {
            let visits = sampled.find(&[index]).map_or(0, |node| sampled.score(node, step).visits);
            SamplingSentence::Chooses {
                who: who(history, &[])?,
                via: Move::to(history, &[index]),
                visits,
                playouts,
                mean,
                scoring,
            }
        }
        (_, None) => SamplingSentence::Estimates { playouts, mean, scoring, whose: side(history, 0) },
    };
    Ok(vec![Sentence::Sampling { said: sentence }])
}

fn about_a_phase(sampled: &MctsHistory, playout_step: &PlayoutStep, step: u64) -> Result<SamplingSentence> {
    let history: &dyn History = sampled;
    let PlayoutStep { number, path, playout, .. } = playout_step;
    Ok(match (playout_step.phase, playout_step.selected()) {
        (StepKind::Select, []) => SamplingSentence::StaysAtTheRoot { number: *number },
        (StepKind::Select, selected) => {
            let own = &selected[..1];
            let ucb1 = weighing(sampled, own, step);
            let first = Selection { who: who(history, &[])?, via: Move::to(history, own), ucb1 };
            SamplingSentence::Selects { number: *number, first, further: selected.len() - 1 }
        }
        (StepKind::Expand, _) if !playout_step.expands => SamplingSentence::AddsNothing,
        (StepKind::Expand, parent) => {
            SamplingSentence::Expands { who: who(history, parent)?, via: Move::to(history, path) }
        }
        (StepKind::Playout, _) => SamplingSentence::PlaysOut {
            plies: playout_step.random_moves.len(),
            result: result(sampled, playout_step)?,
        },
        _ => {
            let roots = sampled.tree()[ROOT].side;
            let share = playout.shares[roots as usize];
            let rest = history.scope().rules.players.is_none().then(|| in_hundredths(1.0 - share));
            SamplingSentence::BacksUp {
                nodes: path.len() + 1,
                who: side(history, roots),
                share: in_hundredths(share),
                rest,
            }
        }
    })
}

fn result(sampled: &MctsHistory, playout_step: &PlayoutStep) -> Result<PlayoutResult> {
    let history: &dyn History = sampled;
    let (explorer, numerals) = (&history.scope().explorer, &history.scope().numerals);
    let (evaluation, share) = (playout_step.playout.evaluation, in_hundredths(playout_step.playout.shares[0]));
    Ok(match sampled.options().reward {
        Reward::Outcome => {
            PlayoutResult::Outcome { winner: (evaluation != 0.0).then(|| side(history, u32::from(evaluation < 0.0))) }
        }
        Reward::Range(range) => {
            let utilities = history.facts(&playout_step.end(), 0)?.jotting.utilities;
            let value = utilities.map_or_else(|| numerals.number(evaluation), |utilities| numerals.tuple(&utilities));
            PlayoutResult::Leaf { value, share, range: numerals.label(range), whose: side(history, 0) }
        }
        Reward::Gain { .. } => {
            let gain =
                explorer.evaluate(&[]).filter(|&start| start != evaluation).map_or(0.0, |start| evaluation - start);
            PlayoutResult::Gain { gain: numerals.number(gain), share }
        }
    })
}

pub(super) fn about_node(sampled: &MctsHistory, path: &[u32], step: u64) -> Result<Vec<Sentence>> {
    let history: &dyn History = sampled;
    let node = history.node(path, step)?;
    if node.status == Status::Unvisited {
        return Ok(vec![Sentence::Sampling { said: SamplingSentence::NotInTheTree }]);
    }
    // Below chance, a node counts for whoever chose last.
    let above = (0..path.len()).rev().map(|length| who(history, &path[..length])).collect::<Result<Vec<_>>>()?;
    let chooser = above.into_iter().find(|who| who.turn != Turn::Chance);
    let whose = chooser.unwrap_or_else(|| side(history, sampled.tree()[ROOT].side));
    let ucb1 = weighing(sampled, path, step);
    Ok(vec![Sentence::Sampling {
        said: SamplingSentence::Scores { score: node.label, whose, scoring: Scoring::of(sampled), ucb1 },
    }])
}

pub(super) fn outlook(sampled: &MctsHistory, step: u64, selected: Option<&[u32]>) -> Result<Outlook> {
    let history: &dyn History = sampled;
    let sight = match (selected, sampled.playout_step(step)) {
        (Some(path), _) if history.is_a_searched_root_move(path, step) => {
            Sight::Future { end: history.end_of_variation(path, step) }
        }
        (Some(path), _) => Sight::Position { end: path.to_vec() },
        (None, Some(playout_step)) => match playout_step.phase {
            StepKind::Select => Sight::Position { end: playout_step.selected().to_vec() },
            StepKind::Expand => Sight::Position { end: playout_step.path },
            StepKind::Playout => Sight::Playout { end: playout_step.end(), from: playout_step.path.len() },
            _ => Sight::Position { end: playout_step.end() },
        },
        (None, None) => Sight::Position { end: Vec::new() },
    };
    let choice = history.choice().filter(|_| step >= history.last_step());
    let count = Some(history.facts(&[], step)?.moves).filter(|&count| count <= MOST_MOVES).unwrap_or(0);
    let root_move = |index: u32| {
        let score = sampled.find(&[index]).map(|node| sampled.score(node, step)).filter(|score| score.visits > 0);
        let label = score.map(wins_over_visits).unwrap_or_default();
        RootMove { index, name: Move::to(history, &[index]).name, label, chosen: choice == Some(index) }
    };
    Ok(Outlook { moves: (0..count as u32).map(root_move).collect(), sight })
}

/// The first playout, the first in which UCB1 has a say, and then the tree as it grows fourfold.
pub(super) fn tour(sampled: &MctsHistory) -> Vec<u64> {
    let logged = sampled.result.playouts.len();
    let has_selected = |&number: &usize| {
        sampled
            .playout_step(MctsHistory::step_of(number, StepKind::Select))
            .is_some_and(|playout_step| !playout_step.selected().is_empty())
    };
    let first_selection = (1..=logged).find(has_selected);
    let in_full = [(logged > 0).then_some(1), first_selection].into_iter().flatten();
    let later = std::iter::successors(first_selection, |number| Some(4 * number)).skip(1);
    let glimpses =
        later.take_while(|&number| number < logged).map(|number| MctsHistory::step_of(number, StepKind::Select));
    let phases = in_full.flat_map(|number| PHASES.map(|phase| MctsHistory::step_of(number, phase)));
    [0].into_iter().chain(phases).chain(glimpses).chain([sampled.last_step()]).collect()
}
