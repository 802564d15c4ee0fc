//! The functions that the page's Python worker calls.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{each_from_js, each_to_js, to_js};
use crate::debug::protocol::{InterpreterError, PYTHON_FILES, Python};
use crate::debug::report::DebugReport;
use crate::debug::{self, Submission};
use crate::problem::Result;
use crate::teach::files::{CourseFile, Files};

impl Python for js_sys::Function {
    fn answer(&mut self, request: &str) -> Result<String, InterpreterError> {
        self.call1(&JsValue::NULL, &request.into())
            .ok()
            .and_then(|answer| answer.as_string())
            .ok_or(InterpreterError::Died)
    }
}

#[wasm_bindgen(js_name = recorderFiles)]
pub fn recorder_files() -> Vec<Ts<CourseFile>> {
    let file = |&(path, text): &(&str, &str)| CourseFile { path: path.into(), text: text.into() };
    each_to_js(&PYTHON_FILES.iter().map(file).collect::<Vec<_>>())
}

/// `modules` are the Python files of the course's folder, by their bare names.
#[wasm_bindgen(js_name = debugCode)]
pub fn debug_code(
    #[wasm_bindgen(unchecked_param_type = "(request: string) => string")] mut recorder: js_sys::Function,
    code: &str,
    modules: Vec<Ts<CourseFile>>,
    tests: Vec<Ts<CourseFile>>,
) -> Result<Ts<DebugReport>> {
    let (modules, tests) = (each_from_js(&modules)?, each_from_js(&tests)?);
    Ok(to_js(&debug::debug(&mut recorder, Submission { code, modules: &modules, tests: Files(&tests) })))
}
