//! The id by which a student is known.

use itertools::Itertools;

use crate::games::tree::plain_text;
use crate::problem::{HomeworkError, Result};

const LONGEST: usize = 64;

/// The id without the stray spaces and full-width letters that it may be typed with.
pub fn student_id(typed: &str) -> Result<String> {
    let id = plain_text(typed).split_whitespace().join(" ");
    if id.is_empty() || id.chars().count() > LONGEST || id.contains(char::is_control) {
        return Err(HomeworkError::BadStudentId { longest: LONGEST }.into());
    }
    Ok(id)
}

/// Two ids are one student's if their keys are equal. Case does not count, and leading zeros do.
pub fn id_key(id: &str) -> String {
    plain_text(id).split_whitespace().join(" ").to_lowercase()
}
