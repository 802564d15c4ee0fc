//! Homework: a lesson whose questions each student answers on their own trees. `docs/homework.md` is its guide.

mod completion;
mod copy;
mod hand_in;
pub mod marking;
mod own_trees;
mod student_id;
#[cfg(test)]
mod tests;

pub use completion::{Completion, completion};
pub use copy::students_copy;
pub use hand_in::HandIn;
pub use student_id::{id_key, student_id};
