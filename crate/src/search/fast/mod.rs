//! The fast search: minimax, alpha-beta and expectimax, with or without iterative deepening and a transposition table.
//!
//! `main_loop` searches the nodes that are recorded or looked up in the table, and tells a `Recorder` about them. In a
//! search of one pass, nearly all nodes lie below those, and `inner_loop` searches them.

mod call_log;
mod inner_loop;
mod main_loop;
mod principal_variation;
mod recorder;
mod searcher;
mod sparse_trace;

pub use call_log::{CallLog, LoggedCall};
pub use main_loop::search;
pub use recorder::{PassResult, RootResults};
pub use sparse_trace::{LARGE, Record, SparseRecorder, SparseTrace};
