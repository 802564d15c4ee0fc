//! Any game with any evaluation behind one interface, so that everything above the fast search is compiled once.

use std::any::Any;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use super::{Describe, Profile};
use crate::problem::{InputError, SearchError};
use crate::search::deepening::{self, CallLog, PassResult};
use crate::search::fast::{self, Keep, SparseTrace};
use crate::search::mcts::{self, MctsResult};
use crate::search::plain::{self, Correct, Cursor, Mover, Summary, Value};
use crate::search::{self, Evaluation, GameState, Progress, Rules, SearchKind, SearchSpec, Tally};

/// The public `Game` holds a board, and has all of these traits.
pub trait Shareable: Send + Sync + UnwindSafe + RefUnwindSafe + 'static {}

impl<T: Send + Sync + UnwindSafe + RefUnwindSafe + 'static> Shareable for T {}

pub trait Board: Cursor + Shareable {
    fn state(&self) -> &dyn Describe;
    fn state_mut(&mut self) -> &mut dyn Describe;
    /// Makes a move that will not be taken back.
    fn play(&mut self, index: u32);
    /// Goes back to the first position. The evaluation keeps what it has worked out.
    fn restart(&mut self);
    /// A copy at this position, with no moves to take back.
    fn duplicate(&self) -> Box<dyn Board>;
    /// The nodes and leaves of the whole tree to `plies`, or none if it has more than `limit` nodes.
    fn count(&mut self, plies: u32, limit: u64) -> Option<Tally>;
    /// The game ends within this many plies.
    fn longest_game(&self) -> u32;
    /// Whether this search of one pass is certain to run out of its budget.
    fn exceeds_budget(&self, spec: &SearchSpec) -> bool;
    /// Runs the fast search.
    fn record(&mut self, spec: &SearchSpec, keep: Keep, progress: Progress) -> Result<SparseTrace, SearchError>;
    /// Searches with deepening or a table.
    fn remember(&mut self, spec: &SearchSpec, log: &mut CallLog, progress: Progress) -> Result<(), SearchError>;
    /// Runs Monte Carlo tree search, and writes down the first `kept` playouts.
    fn sample(&mut self, spec: &SearchSpec, kept: usize, progress: Progress) -> Result<MctsResult, SearchError>;
}

impl dyn Board {
    /// The position, for a feature that only the game `wanted` has.
    pub fn downcast<G: Describe>(&self, wanted: &Profile) -> Result<&G, InputError> {
        let wrong_kind = InputError::WrongKind { found: self.state().profile().kind, wanted: wanted.kind };
        (self.state() as &dyn Any).downcast_ref().ok_or(wrong_kind)
    }
}

/// What a search comes to.
pub struct Finding {
    pub value: Value,
    /// The index of the root's best move; none when the root is a leaf.
    pub best: Option<u32>,
    /// The moves that are worth the root's value as they were returned, where the fast search ran.
    pub ties: Vec<u32>,
    /// It counts nodes and leaves.
    pub tally: Tally,
    /// With deepening or a table.
    pub passes: Vec<PassResult>,
    /// With Monte Carlo tree search.
    pub result: Option<MctsResult>,
}

impl Finding {
    fn new(value: Value, best: Option<u32>, tally: Tally) -> Finding {
        Finding { value, best, ties: Vec::new(), tally, passes: Vec::new(), result: None }
    }
}

impl dyn Board {
    /// Runs the quickest search that the game's rules allow, and keeps none of its steps.
    pub fn decide(&mut self, spec: &SearchSpec, progress: Progress) -> Result<Finding, SearchError> {
        match spec.kind {
            SearchKind::OnePass => self.decide_in_one_pass(spec, progress),
            SearchKind::Iterative(_) => {
                let mut log = CallLog::new(0);
                self.remember(spec, &mut log, progress)?;
                let PassResult { value, best, tally, .. } = *log.passes.last().ok_or(SearchError::NoSuchNode)?;
                let found = Finding::new(Value::Number(value), (tally.nodes > 0).then_some(best), tally);
                Ok(Finding { passes: log.passes, ..found })
            }
            SearchKind::Mcts(_) => {
                let result = self.sample(spec, 0, progress)?;
                let best = result.choice().map(|choice| result.tree[choice].index);
                let found = Finding::new(Value::Number(result.value), best, result.tally);
                Ok(Finding { result: Some(result), ..found })
            }
        }
    }

    fn decide_in_one_pass(&mut self, spec: &SearchSpec, progress: Progress) -> Result<Finding, SearchError> {
        if !self.rules().are_ordinary() {
            let mut summary = Summary::default();
            let value = plain::search(self, spec, &Correct, &mut summary)?;
            return Ok(Finding::new(value, summary.best, summary.tally));
        }
        let searched = self.record(spec, Keep::Decision, progress)?;
        let root = searched.root();
        let best = searched.root_moves().next_back().map(|last| last.parent().best);
        Ok(Finding {
            ties: searched.root_moves().filter(|child| child.value == root.value).map(|child| child.index).collect(),
            ..Finding::new(Value::Number(root.value), best, root.after)
        })
    }
}

impl Clone for Box<dyn Board> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

pub fn board<G, E>(start: G, evaluation: E) -> Box<dyn Board>
where
    G: GameState<Undo: Shareable> + Describe + Clone,
    E: Evaluation<G> + Clone + Shareable,
{
    Box::new(Evaluated { state: start.clone(), start: Arc::new(start), evaluation, undos: Vec::new() })
}

struct Evaluated<G: GameState, E> {
    start: Arc<G>,
    state: G,
    evaluation: E,
    undos: Vec<G::Undo>,
}

impl<G: GameState + Describe, E: Evaluation<G>> Cursor for Evaluated<G, E> {
    fn mover(&self) -> Mover {
        Mover { turn: self.state.turn(), seat: self.state.seat() }
    }

    fn ends_round(&self) -> bool {
        self.state.ends_round()
    }

    fn is_over(&self) -> bool {
        self.state.is_over()
    }

    fn move_count(&self) -> u32 {
        self.state.moves().len() as u32
    }

    fn probability(&self, index: u32) -> Option<f64> {
        self.state.probability(self.state.move_at(index))
    }

    fn require_probability(&self, index: u32) -> Result<(), SearchError> {
        self.state.require_probability(self.state.move_at(index))
    }

    fn rules(&self) -> Rules {
        self.state.rules()
    }

    fn make(&mut self, index: u32) {
        let undo = self.state.make(self.state.move_at(index));
        self.undos.push(undo);
    }

    fn unmake(&mut self) {
        let undo = self.undos.pop().expect("a move was made");
        self.state.unmake(undo);
    }

    fn evaluate(&mut self) -> Result<f64, SearchError> {
        let value = self.evaluation.evaluate(&self.state);
        if value.is_nan() { Err(self.evaluation.failure()) } else { Ok(value) }
    }

    fn utilities(&mut self) -> Result<Vec<f64>, SearchError> {
        self.evaluation.utilities(&self.state).ok_or_else(|| self.evaluation.failure())
    }
}

impl<G, E> Board for Evaluated<G, E>
where
    G: GameState<Undo: Shareable> + Describe + Clone,
    E: Evaluation<G> + Clone + Shareable,
{
    fn state(&self) -> &dyn Describe {
        &self.state
    }

    fn state_mut(&mut self) -> &mut dyn Describe {
        &mut self.state
    }

    fn play(&mut self, index: u32) {
        self.state.make(self.state.move_at(index));
    }

    fn restart(&mut self) {
        self.state = G::clone(&self.start);
        self.undos.clear();
    }

    fn duplicate(&self) -> Box<dyn Board> {
        Box::new(Evaluated {
            start: self.start.clone(),
            state: self.state.clone(),
            evaluation: self.evaluation.clone(),
            undos: Vec::new(),
        })
    }

    fn count(&mut self, plies: u32, limit: u64) -> Option<Tally> {
        search::count(&mut self.state, plies, limit)
    }

    fn longest_game(&self) -> u32 {
        self.state.longest_game()
    }

    fn exceeds_budget(&self, spec: &SearchSpec) -> bool {
        search::exceeds_budget(&self.state, &self.evaluation, spec)
    }

    fn record(&mut self, spec: &SearchSpec, keep: Keep, progress: Progress) -> Result<SparseTrace, SearchError> {
        fast::record(&mut self.state, &mut self.evaluation, spec, keep, progress)
    }

    fn remember(&mut self, spec: &SearchSpec, log: &mut CallLog, progress: Progress) -> Result<(), SearchError> {
        deepening::search(&mut self.state, &mut self.evaluation, spec, log, progress)
    }

    fn sample(&mut self, spec: &SearchSpec, kept: usize, progress: Progress) -> Result<MctsResult, SearchError> {
        mcts::search(&mut self.state, &mut self.evaluation, spec, kept, progress)
    }
}
