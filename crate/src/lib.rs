//! Minimax, alpha-beta and expectimax on Pacman, typed trees and tic-tac-toe.
//!
//! ```
//! let mut options = prunelab::Options::default();
//! options.cutoff = prunelab::Cutoff::Inclusive;
//! let decision = prunelab::Game::new("[[3, 12, 8], [2, 4, 6], [14, 5, 2]]", options)?.decide()?;
//! assert_eq!((decision.value, decision.leaves), (3.0, 7));
//! # Ok::<(), prunelab::Problem>(())
//! ```

// Much of the crate serves only the page. The wasm build has all of it in use, and CI lints that build too.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod figure;
mod formats;
mod games;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod limits;
mod play;
mod problem;
mod scene;
mod search;
mod teach;
#[cfg(test)]
mod testing;
mod trace;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use play::{Ghost, Seed};
pub use problem::Problem;
pub use scene::{Agent, Decision, Game, Options, Side};
pub use search::{Cutoff, Order};
