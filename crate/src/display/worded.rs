//! Facts that travel with their English.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The page shows the English as it is, and writes its Chinese from the facts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Worded<T> {
    pub facts: T,
    pub english: String,
}

impl<T: Display> From<T> for Worded<T> {
    fn from(facts: T) -> Worded<T> {
        Worded { english: facts.to_string(), facts }
    }
}
