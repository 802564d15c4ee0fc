//! The map of a search.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::searches::Exported;
use crate::display::marks::Mark;
use crate::display::palette::Theme;
use crate::display::percent;
use crate::figure::map::{self, Canvas, Fill, Frontier, SearchMap, Titled};
use crate::figure::{self, Figure, Format, Style};
use crate::history::END;
use crate::problem::Result;
use crate::wasm::api::Search;
use crate::wasm::{each_from_js, each_to_js, from_js, to_count, to_js};

#[wasm_bindgen(js_name = needsMap)]
pub fn needs_map(search: &Search) -> bool {
    figure::of(&*search.history).needs_map()
}

/// Gives the map at a step, or else at the last step.
#[wasm_bindgen(js_name = mapOf)]
pub fn map_of(search: &Search, step: Option<f64>) -> Result<Ts<SearchMap>> {
    let step = step.map_or(Ok(END), to_count)?;
    Ok(match search.overview.as_ref().filter(|_| step >= search.history.last_step()) {
        Some(overview) => to_js(&overview.map),
        None => to_js(&figure::of(&*search.history).map(step)),
    })
}

#[wasm_bindgen(js_name = mapFrontier)]
pub fn map_frontier(search: &Search, step: f64) -> Result<Ts<Frontier>> {
    Ok(to_js(&figure::of(&*search.history).frontier(to_count(step)?)))
}

#[wasm_bindgen(js_name = drawMap)]
pub fn draw_map(map: Ts<SearchMap>, style: Ts<Style>) -> Result<Ts<Figure>> {
    let map = from_js(&map)?;
    Ok(to_js(&Canvas::new(&from_js(&style)?, map.rows).figure(&map)))
}

/// For the legend.
#[wasm_bindgen(js_name = mapColour)]
pub fn map_colour(fill: Ts<Fill>, theme: Ts<Theme>) -> Result<String> {
    Ok(from_js(&fill)?.colour(from_js(&theme)?.palette()).into())
}

#[wasm_bindgen(js_name = drawFrontier)]
pub fn draw_frontier(frontier: Ts<Frontier>, rows: usize, style: Ts<Style>) -> Result<Vec<Ts<Mark>>> {
    Ok(each_to_js(&map::overlay(&Canvas::new(&from_js(&style)?, rows), &from_js(&frontier)?)))
}

#[wasm_bindgen(js_name = stackMaps)]
pub fn stack_maps(maps: Vec<Ts<Titled>>, style: Ts<Style>) -> Result<Ts<Figure>> {
    Ok(to_js(&map::stack(&each_from_js(&maps)?, &from_js(&style)?)))
}

#[wasm_bindgen(js_name = exportMaps)]
pub fn export_maps(format: Ts<Format>, maps: Vec<Ts<Titled>>, style: Ts<Style>) -> Result<Ts<Exported>> {
    Ok(to_js(&Exported::new(&map::stack(&each_from_js(&maps)?, &from_js(&style)?), from_js(&format)?)))
}

#[wasm_bindgen(js_name = writeSaving)]
pub fn write_saving(searched: f64, counted: f64, more: bool) -> Result<String> {
    Ok(percent::saving(to_count(searched)?, to_count(counted)?, more))
}
