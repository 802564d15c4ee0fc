//! Editing a lesson's text.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::lesson::{self, Example, LessonParts, PageEdit};
use crate::problem::Result;
use crate::wasm::{from_js, to_js};

#[wasm_bindgen(js_name = splitLesson)]
pub fn split_lesson(text: &str) -> Ts<LessonParts> {
    to_js(&LessonParts::of(text))
}

/// Of the `definitions` of pictures, a line each, it keeps those that are used.
#[wasm_bindgen(js_name = joinLesson)]
pub fn join_lesson(typed: &str, definitions: &str) -> String {
    let mut parts = LessonParts::of(typed);
    parts.pictures.extend(LessonParts::of(definitions).pictures);
    parts.joined()
}

#[wasm_bindgen(js_name = withPageEdit)]
pub fn with_page_edit(text: &str, edit: Ts<PageEdit>) -> Result<String> {
    lesson::edit_pages(text, from_js(&edit)?)
}

#[wasm_bindgen(js_name = pageText)]
pub fn page_text(heading: &str, words: &str, example: Option<Ts<Example>>) -> Result<String> {
    lesson::page_text(heading, words, example.map(|example| from_js(&example)).transpose()?.as_ref())
}

/// The heading, and the rest.
#[wasm_bindgen(js_name = writtenWords)]
pub fn written_words(text: &str, page: usize) -> Result<Vec<String>> {
    Ok(<[String; 2]>::from(lesson::written_words(text, page)?).into())
}
