//! Text in and out: what kind of thing a text holds, and the autograder's files and output. A game reads its own.

pub mod fields;
pub mod kind;
pub mod log;
pub mod python;
pub mod test_file;
pub mod test_writer;
#[cfg(test)]
mod tests;
pub mod text;
