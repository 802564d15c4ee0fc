//! A class's Python submissions: what to judge of each (`choice`), its result (`rows`), and the whole `table`.

pub mod choice;
mod csv;
pub mod rows;
pub mod table;

use std::fmt::Display;

use serde::Serialize;
use serde_json::Value;

use crate::display::worded::Worded;

/// In the page a row leaves Rust and comes back for the table, which only passes its facts on.
type Sentence = Worded<Value>;

fn sentence(facts: &(impl Serialize + Display)) -> Sentence {
    Worded { facts: serde_json::to_value(facts).unwrap_or_default(), english: facts.to_string() }
}
