//! Game trees that people write out in full.

mod arena;
pub mod graph;
mod linear;
mod opening;
pub mod reader;
mod state;
mod tokens;
mod unknowns;
pub mod writer;

pub use arena::{Node, NodeId, ROOT, Tree};
pub use linear::{Held, Linear};
pub use opening::PROFILE;
pub use state::{TreeState, tree_board};
pub use tokens::{plain, read_number};
