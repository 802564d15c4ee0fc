//! Unknowns that cannot be given a value, or be solved for.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum UnknownError {
    #[error("there is no unknown to solve for; write a leaf as ?x")]
    NoUnknowns,
    #[error("there is no unknown called “{name}”")]
    NoSuchUnknown { name: String },
    #[error("say which of {names} to solve for")]
    WhichUnknown { names: String },
    #[error("“{name} = {value}” puts a leaf outside its bounds, or a probability outside 0 to 1")]
    OutOfRange { name: String, value: String },
    #[error("no value of {name} keeps every leaf within its bounds and every probability within 0 to 1")]
    NoRange { name: String },
    #[error(
        "“{name}” is multiplied by itself, so its ranges may have no exact ends; one value at a time can still be searched"
    )]
    SelfMultiplied { name: String },
}
