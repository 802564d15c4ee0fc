//! The `name=value` pairs on a fence's first line.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

use crate::problem::{At, LessonError, Place, Problem, Result, SyntaxError, excerpt};

pub struct Setting {
    pub name: String,
    /// As it was written, without quotes. A name on its own has none.
    pub text: Option<String>,
    pub place: Place,
}

/// Word processors curl the quotes.
const QUOTES: [(char, char); 3] = [('\'', '\''), ('“', '”'), ('‘', '’')];

/// Splits off a word, a quoted text, or a list or object as JSON has them.
fn split_value(rest: &str) -> Option<(String, &str)> {
    if let Some((opener, closer)) = QUOTES.into_iter().find(|(opener, _)| rest.starts_with(*opener)) {
        let (value, after) = rest[opener.len_utf8()..].split_once(closer)?;
        return Some((value.into(), after));
    }
    if !rest.starts_with(['"', '[', '{']) {
        let (word, after) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        return Some((word.trim_end_matches(',').into(), after));
    }
    let mut values = Deserializer::from_str(rest).into_iter::<Value>();
    let value = values.next()?.ok()?;
    Some((value.as_str().map_or_else(|| value.to_string(), String::from), &rest[values.byte_offset()..]))
}

/// Reads the settings in these bytes of a file.
pub fn read(file: &str, bytes: Range<usize>) -> Result<Vec<Setting>> {
    let start = Place::of(file, bytes.start);
    let line = &file[bytes];
    let mut settings: Vec<Setting> = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let place = Place { column: start.column + line[..line.len() - rest.len()].chars().count(), ..start };
        let (name, after) = rest.split_at(rest.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(rest.len()));
        let (text, after) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
            Some(value) => {
                let unreadable = LessonError::BadValue { name: excerpt(name), found: excerpt(value), choices: None };
                split_value(value).map(|(text, after)| (Some(text), after)).ok_or(unreadable.at(place))?
            }
            None => (None, after),
        };
        if name.is_empty() || settings.len() == MOST_SETTINGS {
            return Err(SyntaxError::unexpected(rest).at(place));
        }
        if settings.iter().any(|earlier| earlier.name == name) {
            return Err(SyntaxError::Repeated { name: excerpt(name) }.at(place));
        }
        settings.push(Setting { name: name.into(), text, place });
        rest = after.trim_start_matches(',').trim_start();
    }
    Ok(settings)
}

/// More than a scene has fields and unknowns.
const MOST_SETTINGS: usize = 200;

impl Setting {
    /// Writes it at `path` in `fields`, as JSON if a `T` takes that there, and otherwise as text.
    pub fn write_into<T: DeserializeOwned>(&self, fields: &mut Value, path: &[&str]) -> Result<()> {
        let at_path =
            |value| path.iter().rfold(value, |value, &key| Value::Object([(key.into(), value)].into_iter().collect()));
        let text = self.text.as_deref().unwrap_or("true");
        let mut complaint = String::new();
        for value in serde_json::from_str(text).ok().into_iter().chain([Value::from(text)]) {
            match serde_json::from_value::<T>(at_path(value.clone())) {
                Ok(_) if self.text.is_some() || value.is_boolean() => {
                    *path.iter().fold(fields, |section, &key| &mut section[key]) = value;
                    return Ok(());
                }
                Ok(_) => {}
                Err(error) => complaint = error.to_string(),
            }
        }
        // serde lists a choice's variants in its message alone.
        let listed = complaint.strip_prefix("unknown variant").and_then(|rest| rest.rsplit_once("`, expected "));
        Err(self.refused(listed.map(|(_, list)| list.split('`').skip(1).step_by(2).collect::<Vec<_>>().join(", "))))
    }

    pub fn number<T: std::str::FromStr>(&self) -> Result<T> {
        self.text.as_ref().and_then(|text| text.parse().ok()).ok_or_else(|| self.refused(None))
    }

    pub fn refused(&self, choices: Option<String>) -> Problem {
        let found = excerpt(self.text.as_deref().unwrap_or_default());
        LessonError::BadValue { name: excerpt(&self.name), found, choices }.at(self.place)
    }

    pub fn unknown<'n>(&self, known: impl IntoIterator<Item = &'n str>) -> Problem {
        SyntaxError::unknown(&self.name, known).at(self.place)
    }
}
