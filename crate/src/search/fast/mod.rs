//! The fast search. Its top layers are `recording`, which keeps an `sparse_trace`; nearly all of its nodes lie below them,
//! in `tuned`.

mod ordering;
mod recording;
mod sparse_trace;
mod tuned;

use std::marker::PhantomData;

pub use recording::{Keep, LARGE, record};
pub use sparse_trace::{Record, SparseTrace};

use super::meter::{Meter, Progress};
use super::ordering::Ranked;
use super::{Evaluation, GameState, Method, SearchSpec, Tally};

/// What all the calls of one search share.
struct Searcher<'a, 'p, G, E> {
    method: Method,
    evaluation: &'a mut E,
    tally: Tally,
    /// The moves still to be tried at every ordered node on the path, next one last.
    ranked: Vec<Ranked>,
    meter: Meter<'p>,
    game: PhantomData<G>,
}

impl<'a, 'p, G: GameState, E: Evaluation<G>> Searcher<'a, 'p, G, E> {
    fn new(evaluation: &'a mut E, spec: &SearchSpec, tally: Tally, progress: Progress<'p>) -> Self {
        let meter = Meter::new(spec.budget, progress);
        Searcher { method: spec.method, evaluation, tally, ranked: Vec::new(), meter, game: PhantomData }
    }

    fn work(&self) -> u64 {
        self.tally.nodes + self.meter.other_work
    }

    #[inline(always)]
    fn may_go_on(&mut self) -> bool {
        self.meter.may_go_on(self.tally.nodes)
    }

    fn check_in(&mut self) -> bool {
        self.meter.check_in(self.tally.nodes)
    }
}
