//! Where a clicker stops. An optional search is used up, so the page passes a `cloneHandle` of its rival.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::lesson::Example;
use crate::lesson::clicks::{NodeBudget, through_search};
use crate::problem::Result;
use crate::scene::pace::Searches;
use crate::scene::saved::{Pace, Scene};
use crate::wasm::api::Search;
use crate::wasm::{each_to_js, from_js, to_count, to_js, to_value};

pub fn both<'s>(main: &'s Search, rival: &'s Option<Search>) -> Searches<'s> {
    Searches { main: &*main.history, rival: rival.as_ref().map(|rival| &*rival.history), tour: &main.tour }
}

fn as_numbers(steps: Vec<u64>) -> Vec<f64> {
    steps.into_iter().map(|step| step as f64).collect()
}

#[wasm_bindgen(js_name = tourOf)]
pub fn tour_of(main: &Search, rival: Option<Search>) -> Result<Vec<f64>> {
    Ok(as_numbers(both(main, &rival).tour()?))
}

#[wasm_bindgen(js_name = hitsOf)]
pub fn hits_of(search: &Search) -> Vec<f64> {
    as_numbers(both(search, &None).hits())
}

#[wasm_bindgen(js_name = pacesOf)]
pub fn paces_of(main: &Search, rival: Option<Search>) -> Vec<Ts<Pace>> {
    each_to_js(&both(main, &rival).paces())
}

#[wasm_bindgen(js_name = paceOf)]
pub fn pace_of(main: &Search, rival: Option<Search>, chosen: Option<Ts<Pace>>) -> Result<Ts<Pace>> {
    Ok(to_js(&both(main, &rival).pace(chosen.as_ref().map(from_js).transpose()?)))
}

#[wasm_bindgen(js_name = nearestCutIn)]
pub fn nearest_cut_in(main: &Search, rival: Option<Search>, step: f64, is_later: bool) -> Result<Option<f64>> {
    Ok(both(main, &rival).nearest_cut(to_count(step)?, is_later).map(|step| step as f64))
}

#[wasm_bindgen(js_name = nextStopIn)]
pub fn next_stop_in(
    main: &Search,
    rival: Option<Search>,
    pace: Ts<Pace>,
    step: f64,
    is_later: bool,
) -> Result<Option<f64>> {
    Ok(both(main, &rival).next_stop(from_js(&pace)?, to_count(step)?, is_later)?.map(|step| step as f64))
}

#[wasm_bindgen(js_name = toldAt, unchecked_return_type = "[main: boolean, rival: boolean]")]
pub fn told_at(main: &Search, rival: Option<Search>, pace: Ts<Pace>, step: f64) -> Result<JsValue> {
    Ok(to_value(&both(main, &rival).told(from_js(&pace)?, to_count(step)?)?))
}

/// The scene and each later stop of these, its searches, which are not run again.
#[wasm_bindgen(js_name = clicksThrough)]
pub fn clicks_through(main: &Search, rival: Option<Search>, scene: Ts<Scene>) -> Result<Vec<Ts<Scene>>> {
    Ok(each_to_js(&through_search(&from_js(&scene)?, None, both(main, &rival))?))
}

#[wasm_bindgen(js_name = clicksOf)]
pub fn clicks_of(example: Ts<Example>) -> Result<Vec<Ts<Scene>>> {
    Ok(each_to_js(&from_js(&example)?.clicks(&mut NodeBudget::default())?))
}
