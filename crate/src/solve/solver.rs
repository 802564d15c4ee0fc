//! One run of the search on a tree with unknowns.

use std::cell::Cell;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::traced::{Affine, SamplePoint, Traced};
use crate::games::Board;
use crate::games::tree::{self, Bindings, Linear, TreeState};
use crate::history::Path;
use crate::limits;
use crate::problem::{Limited, Result, SearchError, UnknownError, excerpt};
use crate::search::plain::{self, Number, NumberSource, SearchSummary, Walk};
use crate::search::{Progress, SearchSpec, Turn};

/// All that a search does, as far as a question about an unknown cares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunOutcome {
    /// The index of the root's move. Chance makes none.
    pub choice: Option<u32>,
    /// The moves that are cut, from left to right.
    pub skipped: Vec<Path>,
}

impl RunOutcome {
    pub fn prunes(&self, path: &[u32]) -> bool {
        self.skipped.iter().any(|skipped| path.starts_with(skipped))
    }
}

/// A typed tree at some position, with the search to try on it.
pub struct Solver<'p> {
    board: Box<dyn Board>,
    pub(super) state: TreeState,
    pub(super) spec: SearchSpec,
    /// The nodes of all the runs so far.
    work: usize,
    progress: Progress<'p>,
}

impl<'p> Solver<'p> {
    pub fn new(board: Box<dyn Board>, spec: SearchSpec, progress: Progress<'p>) -> Result<Self> {
        let state = board.downcast::<TreeState>(&tree::PROFILE)?.clone();
        if state.tree().unknowns().is_empty() {
            return Err(UnknownError::NoUnknowns.into());
        }
        if state.tree().walk().count() > limits::SOLVED_TREE_NODES {
            return Err(Limited::SolvedTreeNodes.exceeded().into());
        }
        Ok(Solver { board, state, spec, work: 0, progress })
    }

    /// The nodes that are evaluated unless they are pruned, from left to right.
    pub(super) fn leaves(&mut self) -> Vec<Path> {
        fn add(board: &mut dyn Board, plies: u32, path: &mut Path, leaves: &mut Vec<Path>) {
            if plies == 0 || board.is_over() {
                return leaves.push(path.clone());
            }
            for index in 0..board.move_count() {
                board.make(index);
                path.push(index);
                add(board, plies - 1, path, leaves);
                path.pop();
                board.unmake();
            }
        }
        let mut leaves = Vec::new();
        add(&mut *self.board, self.spec.plies, &mut Path::new(), &mut leaves);
        leaves
    }

    /// Searches with the unknowns at their `held` values, but for one that runs `along` the number line.
    pub(super) fn run(&mut self, held: &Bindings, along: Option<(&str, &SamplePoint)>) -> Result<(RunOutcome, Affine)> {
        let mut at_zero = held.clone();
        at_zero.extend(along.map(|(unknown, _)| (unknown.into(), 0.0)));
        let mut summary = SearchSummary::default();
        let lines = Lines { at_zero, along, evaluations: Cell::new(0) };
        let value = plain::star1(&mut Walk::new(&mut *self.board, &self.spec, &mut summary, None), &lines)?;
        if let Some((unknown, _)) = along.filter(|(_, probe)| probe.is_nonlinear.get()) {
            return Err(UnknownError::SelfMultiplied { name: excerpt(unknown) }.into());
        }
        self.work += lines.evaluations.get().max(summary.stats.nodes as usize);
        if self.work > limits::SOLVING_WORK {
            return Err(Limited::SolvingWork.exceeded().into());
        }
        if self.progress.as_mut().is_some_and(|report| report(self.work as u64).is_break()) {
            return Err(SearchError::Cancelled.into());
        }
        let chooses = self.spec.method.treats(self.board.mover().turn) != Turn::Chance;
        let choice = summary.best.filter(|_| chooses);
        Ok((RunOutcome { choice, skipped: summary.skipped.into_iter().sorted().collect() }, value.line()))
    }
}

/// Reads a tree's leaves and probabilities as lines in one unknown.
struct Lines<'a> {
    at_zero: Bindings,
    along: Option<(&'a str, &'a SamplePoint)>,
    /// Unlike a summary's stats, these include what ordering looks at.
    evaluations: Cell<usize>,
}

impl<'a> Lines<'a> {
    fn line(&self, linear: &Linear) -> Result<Traced<'a>, SearchError> {
        let intercept =
            linear.value(&self.at_zero).map_err(|name| SearchError::NeedsUnknown { name: excerpt(name) })?;
        Ok(match self.along {
            Some((unknown, probe)) => Traced::new(intercept, linear.coefficient(unknown), probe),
            None => Traced::of(intercept),
        })
    }
}

fn state_of<'b>(board: &'b (dyn Board + 'static)) -> &'b TreeState {
    board.downcast(&tree::PROFILE).expect("a solver has a tree")
}

impl<'a> NumberSource<dyn Board> for Lines<'a> {
    type Number = Traced<'a>;

    fn evaluate(&self, board: &mut dyn Board) -> Result<Traced<'a>, SearchError> {
        self.evaluations.set(self.evaluations.get() + 1);
        match &state_of(board).node().unknown_value {
            Some(linear) => self.line(linear),
            None => board.evaluate().map(Traced::of),
        }
    }

    fn probability(&self, board: &dyn Board, index: u32) -> Result<Option<Traced<'a>>, SearchError> {
        let child = state_of(board).child(index);
        let unknown = child.unknown_probability.as_deref().map(|linear| self.line(linear)).transpose()?;
        Ok(unknown.or(child.probability.map(Traced::of)))
    }
}
