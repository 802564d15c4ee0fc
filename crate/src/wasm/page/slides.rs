//! Beamer slides, in the page's words.

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clicks::both;
use crate::figure::Style;
use crate::lesson::Lesson;
use crate::problem::Result;
use crate::scene::saved::Scene;
use crate::slides::{self, Deck, Look, Saying, Voice};
use crate::wasm::api::{JsGame, Search};
use crate::wasm::{from_js, to_js, to_value};

#[wasm_bindgen]
extern "C" {
    /// It is given the English that the command would use.
    #[wasm_bindgen(typescript_type = "(saying: Saying, english: string) => string")]
    pub type Speaker;
}

/// Only the `words` of the style are used. An exception from the speaker is passed on.
fn voiced<T>(speaker: Speaker, style: Ts<Style>, write: impl FnOnce(&Voice) -> Result<T>) -> Result<T, JsValue> {
    let (speaker, thrown) = (speaker.unchecked_into::<Function>(), std::cell::OnceCell::new());
    let say = |saying: &Saying| {
        let said = speaker.call2(&JsValue::NULL, &to_value(saying), &saying.english().into());
        said.map_err(|error| thrown.set(error)).ok().and_then(|text| text.as_string()).unwrap_or_default()
    };
    let written = write(&Voice { say: &say, words: from_js(&style)?.words })?;
    thrown.into_inner().map_or(Ok(written), Err)
}

#[wasm_bindgen(js_name = tourInBeamer)]
pub fn tour_in_beamer(
    main: &Search,
    rival: Option<Search>,
    game: &JsGame,
    scene: Ts<Scene>,
    look: Ts<Look>,
    speaker: Speaker,
    style: Ts<Style>,
) -> Result<String, JsValue> {
    voiced(speaker, style, |voice| slides::tour(&from_js(&scene)?, &game.0, both(main, &rival), from_js(&look)?, voice))
}

#[derive(Serialize, Tsify)]
pub struct BeamerDeck {
    latex: String,
    pictures: Vec<(String, Vec<u8>)>,
    notes: Vec<(usize, String)>,
}

#[wasm_bindgen(js_name = lessonInBeamer)]
pub fn lesson_in_beamer(text: &str, speaker: Speaker, style: Ts<Style>) -> Result<Ts<BeamerDeck>, JsValue> {
    let Deck { latex, pictures, notes } = voiced(speaker, style, |voice| slides::deck(&Lesson::read(text)?, voice))?;
    Ok(to_js(&BeamerDeck { latex, pictures, notes }))
}
