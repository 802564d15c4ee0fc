//! Numbers in JSON, which has no word for infinity or NaN.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
