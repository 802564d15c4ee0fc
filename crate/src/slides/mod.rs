//! Beamer slides: a tour as one frame with overlays, and a lesson as a deck.

mod deck;
#[cfg(any(feature = "cli", test))]
mod english;
mod maths;
mod messages;
mod prose;
mod renderer;
#[cfg(test)]
mod tests;
mod tour;

pub use deck::{Deck, deck};
pub use messages::{Message, Translator};
pub use renderer::SlideOptions;
pub use tour::tour;
