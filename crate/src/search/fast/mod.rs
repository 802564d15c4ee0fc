//! The fast search. Its top layers are `recording`, which keeps an `outline`; nearly all of its nodes lie below them,
//! in `tuned`.

mod ordering;
mod outline;
mod recording;
mod tuned;

use std::marker::PhantomData;

pub use outline::{Outline, Record};
pub use recording::{Keep, LARGE, record};

use super::meter::{Meter, Progress};
use super::ordering::Ranked;
use super::{Evaluation, GameState, Job, Method, Tally};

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
    fn new(evaluation: &'a mut E, job: &Job, tally: Tally, progress: Progress<'p>) -> Self {
        let meter = Meter::new(job.budget, progress);
        Searcher { method: job.method, evaluation, tally, ranked: Vec::new(), meter, game: PhantomData }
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
