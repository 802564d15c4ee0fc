//! A search that one can walk: its steps, its nodes, and the reason for each cut. It knows no game.
//!
//! Every node has two steps: the search arrives at it, and later it returns its value. A subtree of n nodes therefore
//! spans 2n steps, and any step is found by descending through the sizes.

mod label;
mod node;
mod outline;
mod step;
mod subject;
#[cfg(test)]
mod tests;
mod visit;

pub use label::{label, number};
pub use node::{NodeInfo, Status};
pub use outline::Outline;
pub use step::{Cut, Step, StepKind};
pub use subject::{Searchable, Subject};
pub use visit::{Children, Path, Trace, Visit};
