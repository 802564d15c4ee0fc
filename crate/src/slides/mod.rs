//! Beamer slides: a tour as one frame with overlays, and a lesson as a deck.

mod deck;
mod maths;
mod prose;
mod saying;
mod stills;
#[cfg(test)]
mod tests;
mod tour;

pub use deck::{Deck, deck};
pub use saying::{Saying, Voice};
pub use stills::Look;
pub use tour::tour;
