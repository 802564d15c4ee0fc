//! The `key: "value"` syntax of the autograder's `.test` and `.solution` files.

use std::collections::HashMap;
use std::str::FromStr;

use crate::problem::{At, CourseError, Place, Problem, Result, SettingError, SyntaxError, excerpt};

const BLOCK: &str = "\"\"\"";

/// The fields of a file, by their `folded` keys.
pub struct FileFields(HashMap<String, FileField>);

/// Gives the same text for a name in camel case and in snake case, since editions of the course use both.
pub fn folded(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

pub struct FileField {
    key: String,
    pub text: String,
    /// The line on which `text` starts.
    pub line: usize,
}

impl FileField {
    pub fn invalid(&self) -> Problem {
        let error = SettingError::BadOption { option: self.key.clone(), setting: None, value: excerpt(&self.text) };
        error.at(Place { line: self.line, column: 1 })
    }

    pub fn parse<T: FromStr>(&self) -> Result<T> {
        self.text.trim().parse().map_err(|_| self.invalid())
    }

    /// The lines of a block that are not blank, each with its place.
    pub fn lines(&self) -> impl Iterator<Item = (&str, Place)> {
        let placed = self.text.lines().zip(self.line..).map(|(text, line)| (text.trim(), Place { line, column: 1 }));
        placed.filter(|(text, _)| !text.is_empty())
    }
}

impl FileFields {
    pub fn read(text: &str) -> Result<FileFields> {
        let mut fields = HashMap::new();
        let mut lines = text.lines().zip(1..);
        while let Some((whole, line)) = lines.next() {
            let place = Place { line, column: 1 };
            let content = uncommented(whole);
            if content.is_empty() {
                continue;
            }
            let (key, value) = content.split_once(':').ok_or_else(|| SyntaxError::unexpected(content).at(place))?;
            let (key, value) = (key.trim(), value.trim());
            let field = if value == BLOCK {
                let mut text = String::new();
                loop {
                    let (next, _) =
                        lines.next().ok_or_else(|| SyntaxError::Unclosed { opener: BLOCK.into() }.at(place))?;
                    if uncommented(next) == BLOCK {
                        break FileField { key: key.into(), text, line: line + 1 };
                    }
                    text.extend([next.trim_end(), "\n"]);
                }
            } else {
                let quoted = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
                let text = quoted.ok_or_else(|| SyntaxError::unexpected(content).at(place))?.into();
                FileField { key: key.into(), text, line }
            };
            // As in the course, the last of a repeated key counts.
            fields.insert(folded(key), field);
        }
        Ok(FileFields(fields))
    }

    pub fn get(&self, key: &str) -> Option<&FileField> {
        self.0.get(&folded(key))
    }

    /// A field that must be there, under its usual key or an older edition's.
    pub fn require(&self, keys: &[&str]) -> Result<&FileField> {
        keys.iter().find_map(|key| self.get(key)).ok_or_else(|| CourseError::MissingKey { key: keys[0].into() }.into())
    }

    pub fn words(&self, key: &str) -> impl Iterator<Item = &str> {
        self.get(key).into_iter().flat_map(|field| field.text.split_whitespace())
    }
}

fn uncommented(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}
