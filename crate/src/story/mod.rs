//! What there is to say about a search, as facts that the page words. Numbers come already written.

mod listing;
mod sentences;
#[cfg(test)]
mod tests;

pub use listing::{Line, listing};
pub use sentences::{Move, Sentence, about_node, about_step};
