//! The one search. It knows no game; observers watch it and rules vary it.

mod engine;
mod game;
mod interval;
mod observer;
mod ordering;
mod rules;
#[cfg(test)]
mod tests;

pub use engine::{Halt, Job, Progress, Tally, count, run};
pub use game::{Describe, Evaluation, Facts, Game, Turn};
pub use interval::{Interval, Knowledge, Window};
pub use observer::{Choice, Observer, Return, Standing, decide};
pub use rules::{Algorithm, Average, Cutoff, Order, Rules};
