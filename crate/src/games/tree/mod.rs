//! Game trees that people write out in full.

mod arena;
pub mod graph;
pub mod reader;
mod state;
mod tokens;
pub mod writer;

pub use arena::{Node, NodeId, ROOT, Tree};
pub use state::{PROFILE, TreeState, tree_board};
pub use tokens::read_number;
