//! The gradebook, for the page's classroom worker. The marking between its two calls is the page's own wasm's.

use std::cell::RefCell;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::classroom::inbox;
use super::{each_from_js, from_js, to_js};
use crate::classroom::{Delivery, Gradebook, Received, Roster};
use crate::homework::HandIn;
use crate::homework::marking::Marking;
use crate::problem::Result;

thread_local! {
    static RECEIVED: RefCell<Vec<Received>> = RefCell::default();
}

/// Those in the inbox. The worker keeps who sent them.
#[wasm_bindgen(js_name = handInsIn)]
pub fn hand_ins_in() -> Vec<Ts<HandIn>> {
    RECEIVED.set(inbox().deliveries.iter().flat_map(Delivery::hand_ins).collect());
    RECEIVED.with_borrow(|received| received.iter().filter_map(|own| own.hand_in.as_ref()).map(to_js).collect())
}

#[wasm_bindgen]
pub fn gradebook(marking: Ts<Marking>, roster: Option<Ts<Roster>>) -> Result<Ts<Gradebook>> {
    let (received, roster) = (RECEIVED.with_borrow(Vec::clone), each_from_js(roster.as_slice())?);
    Ok(to_js(&Gradebook::new(received, from_js(&marking)?, roster.first())))
}
