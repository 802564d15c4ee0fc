//! Reading and writing lessons.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::lesson::{self, Example, Lesson};
use crate::problem::Result;
use crate::wasm::{from_js, to_js};

/// `name` is its file's, or empty.
#[wasm_bindgen(js_name = isLesson)]
pub fn is_lesson(text: &str, name: &str) -> bool {
    lesson::recognises(text, name)
}

#[wasm_bindgen(js_name = readLesson)]
pub fn read_lesson(text: &str) -> Result<Ts<Lesson>> {
    Ok(to_js(&Lesson::read(text)?))
}

#[wasm_bindgen(js_name = fenceOf)]
pub fn fence_of(example: Ts<Example>) -> Result<String> {
    Ok(from_js(&example)?.fence())
}
