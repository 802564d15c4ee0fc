//! Beamer slides, in the page's words.

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clicks::both;
use crate::figure::Style;
use crate::lesson::Lesson;
use crate::lesson::clicks::NodeBudget;
use crate::limits;
use crate::problem::Result;
use crate::scene::saved::Scene;
use crate::slides::{self, Deck, Message, SlideOptions, Translator};
use crate::wasm::api::{JsGame, Search};
use crate::wasm::{from_js, to_js, to_value};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "(message: Message) => string")]
    pub type Translate;
}

/// Only the `words` of the style are used. An exception from `translate` is passed on.
fn translated<T>(
    translate: Translate,
    style: Ts<Style>,
    write: impl FnOnce(&Translator) -> Result<T>,
) -> Result<T, JsValue> {
    let (translate, thrown) = (translate.unchecked_into::<Function>(), std::cell::OnceCell::new());
    let say = |message: &Message| {
        let text = translate.call1(&JsValue::NULL, &to_value(message));
        text.map_err(|error| thrown.set(error)).ok().and_then(|text| text.as_string()).unwrap_or_default()
    };
    let written = write(&Translator { translate: &say, words: from_js(&style)?.words })?;
    thrown.into_inner().map_or(Ok(written), Err)
}

#[wasm_bindgen(js_name = tourInBeamer)]
pub fn tour_in_beamer(
    main: &Search,
    rival: Option<Search>,
    game: &JsGame,
    scene: Ts<Scene>,
    options: Ts<SlideOptions>,
    translate: Translate,
    style: Ts<Style>,
) -> Result<String, JsValue> {
    translated(translate, style, |translator| {
        slides::tour(&from_js(&scene)?, &game.0, both(main, &rival), from_js(&options)?, translator)
    })
}

#[derive(Serialize, Tsify)]
pub struct BeamerDeck {
    latex: String,
    pictures: Vec<(String, Vec<u8>)>,
    notes: Vec<(usize, String)>,
}

#[wasm_bindgen(js_name = lessonInBeamer)]
pub fn lesson_in_beamer(text: &str, translate: Translate, style: Ts<Style>) -> Result<Ts<BeamerDeck>, JsValue> {
    let budget = NodeBudget::new(limits::CLICK_WORK_IN_BROWSER);
    let Deck { latex, pictures, notes } =
        translated(translate, style, |translator| slides::deck(&Lesson::read(text)?, translator, budget))?;
    Ok(to_js(&BeamerDeck { latex, pictures, notes }))
}
