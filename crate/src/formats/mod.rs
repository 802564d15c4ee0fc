//! Tells what kind of thing a text holds, and reads Python and the autograder's files and output. Each game has its own
//! reader in `games`.

pub mod fields;
pub mod kind;
pub mod log;
pub mod python;
pub mod test_file;
pub mod test_writer;
#[cfg(test)]
mod tests;
pub mod text;
