//! The functions by which the page judges a class's Python.

use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::classroom::inbox;
use super::recorder::Recorder;
use super::{each_from_js, from_js, to_js};
use crate::classroom::Roster;
use crate::classroom::code::choice::{CodeChoice, CodeVersion};
use crate::classroom::code::rows::{CodeRow, Coursework, JudgedVersion};
use crate::classroom::code::table::CodeTable;
use crate::debug::score::Questions;
use crate::debug::standard::Standard;
use crate::problem::{InterpreterError, Result};
use crate::teach::files::{CourseFile, Files};

/// `delivery` is a place in the open inbox.
#[wasm_bindgen(js_name = chooseCode)]
pub fn choose_code(delivery: usize) -> Ts<CodeChoice> {
    to_js(&inbox().deliveries.get(delivery).map(CodeChoice::of).unwrap_or_default())
}

/// `modules` are the course's Python files by their bare names, and `tests` its tests, solutions and `CONFIG`s.
#[wasm_bindgen(js_name = judgeVersion)]
pub fn judge_version(
    mut recorder: Recorder,
    version: Ts<CodeVersion>,
    modules: Vec<Ts<CourseFile>>,
    tests: Vec<Ts<CourseFile>>,
    python2: bool,
    standard: Option<Ts<Standard>>,
) -> Result<Ts<JudgedVersion>> {
    let (modules, tests) = (each_from_js(&modules)?, each_from_js(&tests)?);
    let (questions, standard) = (Questions::of(Files(&tests)), each_from_js(standard.as_slice())?.pop());
    let coursework = Coursework { modules, tests, questions, python2, standard };
    Ok(to_js(&coursework.judge(&mut recorder, &from_js(&version)?).0))
}

#[wasm_bindgen(js_name = stoppedVersion)]
pub fn stopped_version(version: Ts<CodeVersion>, why: Ts<InterpreterError>) -> Result<Ts<JudgedVersion>> {
    Ok(to_js(&JudgedVersion::stopped(&from_js(&version)?, from_js(&why)?)))
}

/// Reads what `judgeVersion` gave, as JSON. The code shared that worker, so it may have sent anything in its place.
#[wasm_bindgen(js_name = checkedVersion)]
pub fn checked_version(version: Ts<CodeVersion>, answer: &str) -> Result<Ts<JudgedVersion>> {
    let version = from_js(&version)?;
    let judged = serde_json::from_str(answer).ok().map(|judged| JudgedVersion { path: version.path.clone(), ..judged });
    let checked = judged.and_then(|judged| judged.serialize(&Serializer::json_compatible()).ok());
    Ok(checked.map_or_else(|| to_js(&JudgedVersion::stopped(&version, InterpreterError::Died)), Ts::new_unchecked))
}

/// An entry for each delivery of the open inbox, which is null until it has been judged.
#[derive(Deserialize, Tsify)]
pub struct CodeRows(Vec<Option<CodeRow>>);

#[wasm_bindgen(js_name = codeTable)]
pub fn code_table(rows: Ts<CodeRows>, roster: Option<Ts<Roster>>) -> Result<Ts<CodeTable>> {
    let senders: Vec<_> = inbox().deliveries.iter().map(|delivery| delivery.sender.clone()).collect();
    Ok(to_js(&CodeTable::new(&senders, &from_js(&rows)?.0, each_from_js(roster.as_slice())?.first())))
}
