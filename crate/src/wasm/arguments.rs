//! The public methods' arguments. Any value may arrive, and wasm-bindgen would trap on it or coerce it.

use js_sys::{Array, Function, JSON, JsString, Number, Reflect, Symbol};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::to_count;
use crate::history::{END, Path};
use crate::options::Options;
use crate::problem::{Problem, Result, SearchError, SettingError, excerpt};

/// For these options `Infinity` means no limit, and is the same as leaving them out.
const MAY_BE_INFINITE: [&str; 3] = ["depth", "plies", "ghosts"];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = String)]
    fn spelt(value: &JsValue) -> Result<String, JsValue>;
}

/// One move or several. A number is a move's name, such as a cell's.
pub fn moves(value: &JsValue) -> Result<String> {
    text(value).ok_or_else(|| refused("move", value))
}

/// A step or a count. It may be a string, as a slider's value is.
pub fn number(value: &JsValue) -> Result<f64> {
    Ok(value.as_f64().or_else(|| text(value)?.trim().parse().ok()).ok_or(SearchError::NoSuchNode)?)
}

pub fn step_or_end(value: &JsValue) -> Result<u64> {
    if value.is_null_or_undefined() { Ok(END) } else { to_count(number(value)?) }
}

pub fn callback(value: JsValue) -> Result<Option<Function>> {
    if value.is_null_or_undefined() {
        return Ok(None);
    }
    value.dyn_into().map(Some).map_err(|value| refused("callback", &value))
}

pub fn path(value: &JsValue) -> Result<Path> {
    parsed("path", &json("path", value)?)
}

pub fn options(value: &JsValue) -> Result<Options> {
    const WHAT: &str = "set of options";
    if value.is_null_or_undefined() {
        return Ok(Options::default());
    }
    let json = json(WHAT, value)?;
    // A `Map` or a `Promise` looks empty, and an array would fill the fields in their order.
    let hides_its_content = json == "{}" && Reflect::has(value, &Symbol::to_string_tag()).unwrap_or(true);
    if hides_its_content || !json.starts_with('{') { Err(refused(WHAT, value)) } else { parsed(WHAT, &json) }
}

pub fn has_infinite_depth(options: &JsValue) -> bool {
    let is_infinite = |key: &str| Reflect::get(options, &key.into()).is_ok_and(|depth| depth == f64::INFINITY);
    options.is_object() && (is_infinite("depth") || is_infinite("plies"))
}

/// A string, or a number's digits.
fn text(value: &JsValue) -> Option<String> {
    let is_string = value.is_string() || value.is_instance_of::<JsString>();
    let is_number = value.as_f64().is_some() || value.is_bigint() || value.is_instance_of::<Number>();
    if is_string || is_number { spelt(value).ok() } else { None }
}

/// Takes a `BigInt`, and refuses what JSON would drop or turn into null, such as a function or NaN.
fn json(what: &str, value: &JsValue) -> Result<String> {
    let mut refusal = None;
    let mut replace = |key: JsString, part: JsValue| {
        let key = String::from(key);
        let is_unlimited = part == f64::INFINITY && MAY_BE_INFINITE.contains(&&*key);
        let is_lost = part.is_function() || part.is_symbol() || part.as_f64().is_some_and(|part| !part.is_finite());
        if is_lost && !is_unlimited {
            refusal = Some(refused(if key.starts_with(char::is_alphabetic) { &key } else { what }, &part));
        }
        Ok(match text(&part).filter(|_| part.is_bigint()) {
            // A seed needs every digit.
            Some(digits) if key == "seed" => Some(digits.into()),
            Some(digits) => digits.parse::<f64>().ok().map(JsValue::from),
            None => Some(part),
        })
    };
    let json = JSON::stringify_with_replacer_func(value, &mut replace, None).ok().and_then(|json| json.as_string());
    refusal.map_or_else(|| json.ok_or_else(|| refused(what, value)), Err)
}

/// `what` names the value in a refusal.
fn parsed<T: DeserializeOwned>(what: &str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| invalid(what, error.to_string()))
}

fn refused(what: &str, value: &JsValue) -> Problem {
    // An array of one move would be spelt like that move.
    let shown = if Array::is_array(value) { Ok("[…]".into()) } else { spelt(value) };
    invalid(what, excerpt(shown.as_deref().unwrap_or("{…}")))
}

pub fn invalid(what: &str, value: String) -> Problem {
    SettingError::BadOption { option: excerpt(what), setting: None, value }.into()
}
