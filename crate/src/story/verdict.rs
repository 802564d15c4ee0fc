//! The sentences about the finished search: what is chosen, and why not something as good.

use super::futures::foreseeing;
use super::sentences::{Move, Sentence, Who, caveat};
use crate::history::{History, Limit, NodeInfo, Soundness, child_path};
use crate::label::number;
use crate::problem::Result;
use crate::search::{Interval, Knowledge};

/// Ties name this many moves, and count the rest.
const NAMED: usize = 3;
/// Among more moves than this, ties are not looked for.
const MOST_COMPARED: usize = 10_000;

pub fn verdict(history: &dyn History, root: &NodeInfo, step: u64) -> Result<Vec<Sentence>> {
    let who = Who::at(root);
    let value = root.returned.map(number).unwrap_or_default();
    let is_proven = |node: &NodeInfo| match history.scope().soundness {
        Soundness::Sound => true,
        Soundness::Mistaken => root.returned.is_some_and(|value| node.known == Interval::exactly(value)),
        Soundness::Misreading => false,
    };
    let Some(index) = history.best_move(&root.path, step) else {
        return Ok(vec![if is_proven(root) {
            Sentence::RootWorth { value: root.label.clone() }
        } else {
            Sentence::Returned { who, value, caveat: caveat(history, root) }
        }]);
    };
    let chosen = history.node(&child_path(&root.path, index), step)?;
    let via = Move::to(history, &chosen.path);
    if !is_proven(&chosen) {
        return Ok(vec![Sentence::DecidesUnproven { who, via, value, caveat: caveat(history, &chosen) }]);
    }

    let mut sentences = vec![Sentence::Decides { who, via, value }];
    // A mistaken search may have another reason for the move that it takes among equals.
    if history.scope().soundness == Soundness::Sound && root.moves <= MOST_COMPARED {
        sentences.extend(equals(history, root, &chosen, step));
    }
    if history.plies(step) > 1 {
        sentences.extend(foreseeing(history, &chosen, step, false));
    }
    Ok(sentences)
}

/// The other moves that are as good, or else those that may be.
fn equals(history: &dyn History, root: &NodeInfo, chosen: &NodeInfo, step: u64) -> Vec<Sentence> {
    let limit = Limit::against(root.turn);
    let lineup = history.lineup(&root.path, step);
    let mut tied = Vec::new();
    let mut unproven = Vec::new();
    for index in lineup.searched_moves().filter(|&index| [index] != *chosen.path) {
        match history.fate(&[index], step).end().map(|end| end.known) {
            Some(known) if known == chosen.known => tied.push(index),
            Some(known) if limit.of(known) == limit.of(chosen.known) => unproven.push(index),
            _ => {}
        }
    }

    let name = |&index: &u32| Move::to(history, &[index]);
    let listed = |indices: &[u32]| if indices.len() <= NAMED { indices.iter().map(name).collect() } else { Vec::new() };
    let wins = |line: &[u32]| {
        let account = history.scope().explorer.at(&root.path, |board| board.state().account(line));
        account.ok().flatten().and_then(|account| account.ending).is_some_and(|end| end.winner == Some(root.seat))
    };
    let is_drawn = history.scope().drawn.is_some();
    let wins_later = !chosen.over && wins(&history.end_of_future(&chosen.path, step));
    let passed_over = tied.iter().find(|&&index| wins_later && wins(&[index]));
    match passed_over {
        Some(index) => vec![Sentence::PassesOverWin { via: name(index) }],
        None if !tied.is_empty() => vec![Sentence::Ties { moves: listed(&tied), count: tied.len(), drawn: is_drawn }],
        None if !unproven.is_empty() => vec![Sentence::MayTie { moves: listed(&unproven), count: unproven.len() }],
        None => Vec::new(),
    }
}
