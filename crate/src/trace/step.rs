//! What happens at one step, and why.

use serde::Serialize;
use tsify::Tsify;

use super::{NodeInfo, Trace, Visit};
use crate::problem::{Cause, Result};
use crate::search::{Cutoff, Turn};

/// A cut lists this many of the moves that it skips.
const LISTED_MOVES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StepKind {
    /// The search arrives at an inner node.
    Enter,
    /// It arrives at a leaf and evaluates it.
    Leaf,
    /// A node takes a child's value.
    Return,
    /// A node takes a child's value, and the cut test passes.
    Cut,
    /// The root has its value.
    Done,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Step {
    pub index: u64,
    pub kind: StepKind,
    /// The calls in progress, from the root to the node that acts.
    pub stack: Vec<NodeInfo>,
    /// The child whose value is taken, at a return or a cut.
    pub child: Option<NodeInfo>,
    /// Whether that child became the best so far.
    pub improved: bool,
    /// Whether it moved α or β.
    pub tightened: bool,
    pub cut: Option<Cut>,
    /// Nodes generated so far.
    pub nodes: u64,
    /// Moves skipped so far.
    pub pruned: u64,
    /// Cuts so far that skipped something.
    pub cuts: u64,
}

/// Why a node stopped trying moves.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Cut {
    pub step: u64,
    /// The node that stopped.
    pub at: NodeInfo,
    /// The test that passed reads `value comparison bound`.
    pub value: f64,
    #[tsify(type = "\"<\" | \"≤\" | \">\" | \"≥\"")]
    pub comparison: char,
    /// α at a MIN node, β at a MAX node.
    pub bound: f64,
    /// None when the bound is infinite.
    pub source: Option<BoundSource>,
    /// The number of moves skipped. With 0 the cut is no pruning.
    pub skipped: usize,
    /// The first few of them, where moves have names.
    pub actions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct BoundSource {
    /// The ancestor that set the bound.
    pub owner: NodeInfo,
    /// Its child that gave the bound.
    pub via: NodeInfo,
    /// The leaf that the bound came from, or the chance node that averaged it.
    pub leaf: NodeInfo,
}

impl Step {
    pub fn node(&self) -> &NodeInfo {
        &self.stack[self.stack.len() - 1]
    }
}

impl Trace {
    pub fn seek(&self, index: u64) -> Result<Step> {
        if index > self.last_step() {
            return Err(Cause::NoSuchNode.into());
        }
        let line = self.line_at(index);
        let mut stack = line.iter().map(|visit| self.inspect(visit, index)).collect::<Result<Vec<_>>>()?;
        let (visit, above) = line.split_last().ok_or(Cause::NoSuchNode)?;
        let arrives = index == visit.first_step();
        let tally = if arrives { visit.before } else { visit.record.after };
        let standing = visit.record.parent();
        let kind = match arrives {
            true if visit.size() == 0 => StepKind::Leaf,
            true => StepKind::Enter,
            false if above.is_empty() => StepKind::Done,
            false if standing.cut => StepKind::Cut,
            false => StepKind::Return,
        };
        let (mut child, mut improved, mut tightened, mut cut) = (None, false, false, None);
        if let (false, Some(parent)) = (arrives, above.last()) {
            let children = self.children(parent);
            child = stack.pop();
            improved = standing.best as usize + 1 == children.returned(index);
            tightened =
                standing.window != children.standing(index - 1).map_or(parent.record.entry, |before| before.window);
            if standing.cut {
                cut = Some(self.cut(above, &stack, index)?);
            }
        }
        let (nodes, pruned, cuts) = (tally.nodes, tally.skipped, tally.prunings);
        Ok(Step { index, kind, stack, child, improved, tightened, cut, nodes, pruned, cuts })
    }

    /// `line` and `stack` both run from the root to the node that cuts.
    fn cut(&self, line: &[Visit], stack: &[NodeInfo], step: u64) -> Result<Cut> {
        let (at, ancestors) = stack.split_last().ok_or(Cause::NoSuchNode)?;
        let children = self.children(&line[ancestors.len()]);
        let standing = children.standing(step).ok_or(Cause::NoSuchNode)?;
        let strict = self.rules().cutoff == Cutoff::Strict;
        let (bound, comparison) = match at.turn {
            Turn::Max => (standing.window.beta, if strict { '>' } else { '≥' }),
            _ => (standing.window.alpha, if strict { '<' } else { '≤' }),
        };

        // No bound passes through a chance node, and the highest ancestor to reach a value is the one that set it.
        let first = ancestors.iter().rposition(|node| node.turn == Turn::Chance).map_or(0, |chance| chance + 1);
        let owns =
            |&depth: &usize| stack[depth].turn != at.turn && stack[depth].running == Some(bound) && bound.is_finite();
        let source =
            (first..ancestors.len()).find(owns).map(|depth| self.bound_source(&line[depth], step)).transpose()?;

        let listed = (children.searched..children.len()).take(LISTED_MOVES);
        let actions = listed.filter_map(|position| self.facts(&children.path(position)).ok()?.action).collect();
        let skipped = children.len() - children.searched;
        Ok(Cut { step, at: at.clone(), value: standing.value, comparison, bound, source, skipped, actions })
    }

    fn bound_source(&self, owner: &Visit, step: u64) -> Result<BoundSource> {
        let children = self.children(owner);
        let via = children.standing(step).and_then(|standing| children.visit(standing.best as usize));
        let line = self.best_line(via.ok_or(Cause::NoSuchNode)?);
        Ok(BoundSource {
            owner: self.visited(owner, Some(&children), step)?,
            via: self.inspect(&line[0], step)?,
            leaf: self.inspect(&line[line.len() - 1], step)?,
        })
    }
}
