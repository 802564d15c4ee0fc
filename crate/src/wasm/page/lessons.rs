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

#[wasm_bindgen(js_name = readLesson)]
pub fn read_lesson(text: &str) -> Result<Ts<Lesson>> {
    Ok(to_js(&Lesson::read(text)?))
}
