//! What there is to say about a search, as facts that the page words. Numbers come already written.

mod cuts;
mod deepening;
mod futures;
mod listing;
mod listing_of_playouts;
mod mcts;
mod sentences;
#[cfg(test)]
mod tests;
mod tour;
mod verdict;

pub use deepening::{PassSummary, passes};
pub use futures::{Outlook, outlook};
pub use listing::{Line, listing};
pub use sentences::{Move, Sentence, about_node, about_step};
pub use tour::tour;
