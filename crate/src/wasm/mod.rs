//! The JavaScript bindings. `api` is the public part; `page` serves the page alone and may change.

mod api;
mod page;

use std::ops::ControlFlow;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::problem::{Cause, Problem};
use crate::search::Progress;

const MILLISECONDS_BETWEEN_REPORTS: f64 = 50.0;

type Js<T = JsValue> = Result<T, JsValue>;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// An `Error` with the problem's `cause` and `at` added.
impl From<Problem> for JsValue {
    fn from(problem: Problem) -> JsValue {
        let error = js_sys::Error::new("");
        error.set_name("PrunelabError");
        to_js(&problem)
            .map_or_else(|failure| failure, |fields| js_sys::Object::assign(&error, fields.unchecked_ref()).into())
    }
}

fn to_js(value: &impl Serialize) -> Js {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

fn json_of(value: &JsValue) -> Js<String> {
    Ok(js_sys::JSON::stringify(value)?.as_string().unwrap_or_else(|| "null".into()))
}

/// Goes through JSON, since serde-wasm-bindgen would let a misspelt field pass.
fn from_js<T: DeserializeOwned>(what: &str, value: &JsValue) -> Js<T> {
    let refused =
        |error: serde_json::Error| Problem::from(Cause::BadOption { option: what.into(), value: error.to_string() });
    Ok(serde_json::from_str(&json_of(value)?).map_err(refused)?)
}

/// The clock of a window, a worker or Node.
fn clock() -> impl Fn() -> f64 {
    let performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into()).ok().filter(JsValue::is_object);
    let performance = performance.map(web_sys::Performance::unchecked_from_js);
    move || performance.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now)
}

/// Runs a search that reports to `callback` now and then. An exception from the callback ends it, and is passed on.
fn reporting<T>(callback: Option<js_sys::Function>, search: impl FnOnce(Progress) -> Result<T, Problem>) -> Js<T> {
    let Some(callback) = callback else { return Ok(search(None)?) };
    let (now, mut thrown) = (clock(), None);
    let mut last = f64::NEG_INFINITY;
    let found = search(Some(&mut |work| {
        if now() - last >= MILLISECONDS_BETWEEN_REPORTS {
            thrown = callback.call1(&JsValue::NULL, &(work as f64).into()).err();
            last = now();
        }
        if thrown.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }));
    thrown.map_or_else(|| Ok(found?), Err)
}
