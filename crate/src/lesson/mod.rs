//! A lesson: a Markdown file whose pages have words, and an example in a `prunelab` fence. `docs/lessons.md` has the format.

mod chinese;
pub mod clicks;
mod edit;
mod example;
mod markdown;
mod pictures;
mod questions;
mod reader;
mod settings;
#[cfg(test)]
mod tests;
mod words;
mod writer;

pub use edit::{PageEdit, edit_pages, page_text, split_pages, written_words};
pub use example::{Example, RandomTree, Walk};
pub use markdown::{MARKDOWN, without_comments};
pub use pictures::LessonParts;
pub use questions::digest;
pub use reader::recognises;
use serde::Serialize;
use tsify::Tsify;
pub use words::{Container, Words};

use crate::problem::Problem;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Lesson {
    /// The front matter's, or else the first page's.
    pub title: String,
    pub description: String,
    /// There is always one.
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Page {
    /// Its first and last line in the file, counted from 1, without the `---` on either side.
    pub lines: (usize, usize),
    /// The heading as plain text, or else the first words.
    pub title: String,
    /// Whether it is the first, and has little more than its heading.
    #[serde(rename = "isTitlePage")]
    pub is_title_page: bool,
    pub heading: Vec<Words>,
    pub words: Vec<Words>,
    pub choices: Vec<Choice>,
    /// A question's quotations, which are held back until its answer shows.
    pub explanation: Vec<Words>,
    /// On a page that can be marked, a digest of exactly what it asks.
    pub question: Option<String>,
    #[serde(flatten)]
    pub example: Example,
    /// The first thing that is wrong with it. The rest of the page is read all the same.
    #[tsify(type = "Refusal | null")]
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    pub words: Vec<Words>,
    pub is_right: bool,
}
