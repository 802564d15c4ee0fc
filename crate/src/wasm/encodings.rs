//! A student's file as text, and back. The tables of the encodings are too large for the page's own wasm.

use wasm_bindgen::prelude::*;

use crate::formats::python::encoding;
use crate::problem::Result;

#[wasm_bindgen(js_name = decodePython)]
pub fn decode_python(bytes: &[u8]) -> Result<String> {
    encoding::decode(bytes)
}

#[wasm_bindgen(js_name = encodePython)]
pub fn encode_python(edited: &str, original: &[u8]) -> Result<Vec<u8>> {
    encoding::encode(edited, original)
}
