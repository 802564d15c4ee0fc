//! The JavaScript bindings. `api` is the public part; `page` serves the page alone and may change.
//! `debugger` is built as a wasm of its own, without those two, so that the page does not grow by it.
//!
//! Values cross through serde-wasm-bindgen in both directions, and `Ts` gives them their TypeScript types.

#[cfg(not(all(feature = "debugger", target_family = "wasm")))]
mod api;
mod arguments;
#[cfg(feature = "debugger")]
mod classroom;
#[cfg(feature = "debugger")]
mod debugger;
#[cfg(feature = "debugger")]
mod encodings;
#[cfg(feature = "debugger")]
mod gradebook;
#[cfg(not(all(feature = "debugger", target_family = "wasm")))]
mod page;
mod recorder;
#[cfg(feature = "debugger")]
mod submissions;

use std::ops::ControlFlow;

use js_sys::{Function, Reflect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::history::Path;
use crate::problem::{Problem, Result, SearchError};
use crate::search::Progress;

const MILLISECONDS_BETWEEN_REPORTS: f64 = 50.0;

/// Milliseconds since the page, the worker or Node started. Each of them has a global `performance`.
fn now() -> f64 {
    thread_local! {
        static CLOCK: Performance = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_throw().unchecked_into();
    }
    CLOCK.with(Performance::now)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// An `Error` with the problem's `cause` and `at` added.
impl From<Problem> for JsValue {
    fn from(problem: Problem) -> JsValue {
        let error = js_sys::Error::new("");
        error.set_name("PrunelabError");
        js_sys::Object::assign(&error, to_value(&problem).unchecked_ref()).into()
    }
}

fn to_value(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_value(value))
}

fn each_to_js<T: Tsify + Serialize>(values: &[T]) -> Vec<Ts<T>> {
    values.iter().map(to_js).collect()
}

fn from_js<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    serde_wasm_bindgen::from_value(value.js_value()).map_err(|error| arguments::invalid("argument", error.to_string()))
}

fn each_from_js<T: Tsify + DeserializeOwned>(values: &[Ts<T>]) -> Result<Vec<T>> {
    values.iter().map(from_js).collect()
}

/// The indices, in the given order, of the moves that lead to a node.
#[derive(Deserialize, Tsify)]
pub struct NodePath(Vec<u32>);

fn path_from_js(path: &Ts<NodePath>) -> Result<Path> {
    Ok(from_js(path)?.0)
}

/// A count or a step. As a `u64` it would cross as a `BigInt`.
fn to_count(number: f64) -> Result<u64> {
    if number >= 0.0 && number.fract() == 0.0 { Ok(number as u64) } else { Err(SearchError::NoSuchNode.into()) }
}

/// Runs a search that reports to `callback` now and then. An exception from the callback ends it, and is passed on.
fn reporting<T>(callback: Option<Function>, search: impl FnOnce(Progress) -> Result<T>) -> Result<T, JsValue> {
    let Some(callback) = callback else { return Ok(search(None)?) };
    let mut thrown = None;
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
