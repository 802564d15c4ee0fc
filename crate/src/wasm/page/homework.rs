//! Setting homework, and handing it in.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::homework::{self, Completion, HandIn};
use crate::problem::Result;
use crate::scene::quiz::Attempt;
use crate::scene::saved::Scene;
use crate::wasm::{from_js, to_js};

#[wasm_bindgen(js_name = studentsCopy)]
pub fn students_copy(text: &str) -> Result<String> {
    homework::students_copy(text)
}

#[wasm_bindgen(js_name = studentId)]
pub fn student_id(typed: &str) -> Result<String> {
    homework::student_id(typed)
}

#[wasm_bindgen(js_name = idKey)]
pub fn id_key(id: &str) -> String {
    homework::id_key(id)
}

#[wasm_bindgen(js_name = completionOf)]
pub fn completion_of(scene: Ts<Scene>, attempt: Ts<Attempt>) -> Result<Ts<Completion>> {
    Ok(to_js(&homework::completion(&from_js(&scene)?, &from_js(&attempt)?)?))
}

#[wasm_bindgen(js_name = holdsHandIn)]
pub fn holds_hand_in(text: &str) -> bool {
    !HandIn::find_in(text).is_empty()
}

#[wasm_bindgen(js_name = writeHandIn)]
pub fn write_hand_in(hand_in: Ts<HandIn>) -> Result<String> {
    Ok(from_js(&hand_in)?.write())
}
