//! Game trees that people write out in full.

mod arena;
pub mod graph;
mod linear;
pub mod reader;
mod state;
mod tokens;
pub mod writer;

pub use arena::{Node, NodeId, ROOT, Tree};
pub use linear::{Held, Linear};
pub use state::{PROFILE, TreeState, tree_board};
pub use tokens::read_number;
