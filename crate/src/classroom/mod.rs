//! A whole class: from a teacher's folders, zips and roster to a table with a row for each student.

mod archive;
pub mod code;
mod delivery;
mod file;
mod gradebook;
mod gradescope;
mod inbox;
mod item;
mod own_work;
mod roll_call;
mod roster;
mod roster_columns;
mod sender;
mod sites;
pub mod spreadsheet;
#[cfg(test)]
mod tests;
mod text;

pub use delivery::{Contents, Delivery, Unread};
pub use file::{Content, SentFile, Source, is_litter};
pub use gradebook::{Gradebook, GradebookRow, Received};
pub use inbox::Inbox;
pub use item::Item;
pub use roll_call::{Identity, Register, roll_call};
pub use roster::Roster;
pub use sender::Sender;
pub use text::{decode, decode_names};
