//! A word that Rust writes on a figure.

use serde::Serialize;
use tsify::Tsify;

/// The command writes the English. The page translates by the code.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Word {
    pub code: &'static str,
    pub english: &'static str,
}

impl Word {
    pub const fn new(code: &'static str, english: &'static str) -> Word {
        Word { code, english }
    }
}
