//! The fast search. Its top layers are `recording`, which keeps an `outline`; nearly all of its nodes lie below them,
//! in `tuned`.

mod ordering;
mod outline;
mod recording;
mod tuned;

use std::marker::PhantomData;
use std::ops::ControlFlow;

pub use outline::{Outline, Record};
pub use recording::{Keep, LARGE, record};

use super::ordering::Ranked;
use super::{Cutoff, Evaluation, GameState, Job, Method, Tally, Turn, Window};
use crate::problem::SearchError;

const WORK_BETWEEN_REPORTS: u64 = 1 << 16;

/// Told the work done so far, now and then. It can stop the search.
pub type Progress<'a> = Option<&'a mut dyn FnMut(u64) -> ControlFlow<()>>;

/// What all the calls of one search share.
struct Searcher<'a, 'p, G, E> {
    method: Method,
    evaluation: &'a mut E,
    tally: Tally,
    /// The nodes that ordering has looked at.
    other_work: u64,
    /// The moves still to be tried at every ordered node on the path, next one last.
    ranked: Vec<Ranked>,
    budget: u64,
    progress: Progress<'p>,
    next_report: u64,
    /// The node count at which the budget is next checked.
    checkpoint: u64,
    /// Why the search is unwinding, unless it is that an evaluation failed.
    halt: Option<SearchError>,
    game: PhantomData<G>,
}

impl<'a, 'p, G: GameState, E: Evaluation<G>> Searcher<'a, 'p, G, E> {
    fn new(evaluation: &'a mut E, job: &Job, tally: Tally, progress: Progress<'p>) -> Self {
        Searcher {
            method: job.method,
            evaluation,
            tally,
            other_work: 0,
            ranked: Vec::new(),
            budget: job.budget,
            progress,
            next_report: WORK_BETWEEN_REPORTS,
            checkpoint: 0,
            halt: None,
            game: PhantomData,
        }
    }

    fn work(&self) -> u64 {
        self.tally.nodes + self.other_work
    }

    #[inline(always)]
    fn may_go_on(&mut self) -> bool {
        self.tally.nodes < self.checkpoint || self.check_in()
    }

    /// Checks the budget and reports progress. False when the search must halt.
    #[cold]
    fn check_in(&mut self) -> bool {
        let work = self.work();
        if work > self.budget {
            self.halt.get_or_insert(SearchError::BudgetSpent { budget: self.budget });
        } else if work >= self.next_report {
            self.next_report = work + WORK_BETWEEN_REPORTS;
            if self.progress.as_mut().is_some_and(|report| report(work).is_break()) {
                self.halt.get_or_insert(SearchError::Cancelled);
            }
        }
        self.checkpoint = self.tally.nodes + self.budget.saturating_sub(work).min(WORK_BETWEEN_REPORTS);
        self.halt.is_none()
    }
}

impl Method {
    /// Whether a node with the best value `value` cuts, and its window afterwards.
    ///
    /// "α ≥ β after the update" passes exactly when the inclusive test does.
    #[inline(always)]
    fn after_child(self, turn: Turn, value: f64, window: Window) -> (bool, Window) {
        if !self.prunes() {
            return (false, window);
        }
        let cut = match (turn, self.cutoff) {
            (Turn::Max, Cutoff::Strict) => value > window.beta,
            (Turn::Max, _) => value >= window.beta,
            (_, Cutoff::Strict) => value < window.alpha,
            (_, _) => value <= window.alpha,
        };
        let tightens = !cut || self.cutoff == Cutoff::UpdateFirst;
        (cut, if tightens { window.tightened(turn, value) } else { window })
    }
}
