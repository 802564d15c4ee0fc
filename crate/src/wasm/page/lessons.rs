//! Reading lessons.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::lesson::{self, Lesson};
use crate::problem::Result;
use crate::wasm::to_js;

/// `name` is its file's, or empty.
#[wasm_bindgen(js_name = isLesson)]
pub fn is_lesson(text: &str, name: &str) -> bool {
    lesson::recognises(text, name)
}

/// With a `student`, it is their homework, and `text` is the students' copy.
#[wasm_bindgen(js_name = readLesson)]
pub fn read_lesson(text: &str, student: Option<String>) -> Result<Ts<Lesson>> {
    Ok(to_js(&student.map_or_else(|| Lesson::read(text), |student| Lesson::read_for(text, &student))?))
}
