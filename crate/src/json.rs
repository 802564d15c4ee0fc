//! Everything reaches JavaScript as JSON, which has no word for infinity.
//!
//! `JSON.parse` reads 1e999 as `Infinity`. A number that may be infinite must be written with one of these, or it
//! arrives as null.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

pub fn real<S: Serializer>(value: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if !value.is_infinite() {
        return serializer.serialize_f64(*value);
    }
    let digits = if *value > 0.0 { "1e999" } else { "-1e999" };
    RawValue::from_string(digits.into()).map_err(serde::ser::Error::custom)?.serialize(serializer)
}

pub fn optional_real<S: Serializer>(value: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    match value {
        Some(value) => real(value, serializer),
        None => serializer.serialize_none(),
    }
}

pub fn optional_reals<S: Serializer>(values: &Option<Vec<f64>>, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Real(#[serde(serialize_with = "real")] f64);
    serializer.collect_seq(values.iter().flatten().copied().map(Real))
}

/// A number as text, which Rust and Python both write and read whatever it is.
#[derive(Clone, Copy, Debug)]
pub struct Spelled(pub f64);

impl Serialize for Spelled {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Spelled {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Spelled, D::Error> {
        String::deserialize(from)?.parse().map(Spelled).map_err(serde::de::Error::custom)
    }
}
