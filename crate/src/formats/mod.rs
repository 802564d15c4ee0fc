//! Text in and out: mazes, tree notations, and the autograder's files and output.

pub mod fields;
mod graph;
pub mod log;
pub mod maze;
pub mod test_file;
pub mod test_writer;
#[cfg(test)]
mod tests;
pub mod text;
mod tokens;
pub mod tree;
pub mod tree_writer;
