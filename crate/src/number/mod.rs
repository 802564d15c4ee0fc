//! Numbers as people type them: exact arithmetic, and how each is spelt.

pub mod exact;
pub mod json;
pub mod spelling;
