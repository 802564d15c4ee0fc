//! The course's files, as found in a folder or dropped on the page.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::problem::{CourseError, Problem, Result};

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct CourseFile {
    /// The path has forward slashes.
    pub path: String,
    pub text: String,
}

#[derive(Clone, Copy)]
pub struct Files<'f>(pub &'f [CourseFile]);

impl<'f> Files<'f> {
    /// Whether a file of this name can matter. macOS leaves `._` copies beside the real ones.
    pub fn is_wanted(path: &str) -> bool {
        let name = path.rsplit('/').next().unwrap_or(path);
        let has_its_ending = [".test", ".solution", ".lay", ".py"].iter().any(|ending| name.ends_with(ending));
        name == "CONFIG" || (has_its_ending && !name.starts_with("._"))
    }

    /// The `.test` files, in the autograder's order.
    pub fn tests(self) -> Vec<&'f CourseFile> {
        let tests = self.0.iter().filter(|file| file.path.ends_with(".test") && Files::is_wanted(&file.path));
        tests.sorted_by_key(|&file| &file.path).collect()
    }

    pub fn solution(self, test: &CourseFile) -> Result<&'f CourseFile> {
        let path = format!("{}.solution", test.path.trim_end_matches(".test"));
        self.0.iter().find(|file| file.path == path).ok_or_else(|| missing(path.rsplit('/').next().unwrap_or_default()))
    }

    /// The maze in the nearest `layouts` folder above the test, or else any of that name.
    pub fn layout(self, test: &CourseFile, name: &str) -> Result<&'f CourseFile> {
        let named = self.0.iter().filter(|file| file.path.rsplit('/').next() == Some(name));
        let nearness = |file: &&CourseFile| {
            let above = file.path.strip_suffix(&format!("layouts/{name}"));
            above.filter(|above| test.path.starts_with(above)).map(str::len)
        };
        named.max_by_key(nearness).ok_or_else(|| missing(name))
    }

    /// Finds the test that a log names. Questions reuse names, so a file in another question's folder does not match.
    pub fn logged(self, logged: &str) -> Option<&'f CourseFile> {
        let last_two = |path: &str| {
            let mut parts = path.rsplit('/').map(String::from);
            (parts.next(), parts.next())
        };
        let is_question = |folder: &str| folder.strip_prefix('q').is_some_and(|number| number.parse::<u32>().is_ok());
        let (name, folder) = last_two(logged);
        let named = || self.0.iter().filter(|file| last_two(&file.path).0 == name);
        let loose = |file: &&CourseFile| !last_two(&file.path).1.is_some_and(|folder| is_question(&folder));
        named().find(|file| last_two(&file.path).1 == folder).or_else(|| named().find(loose))
    }
}

fn missing(name: &str) -> Problem {
    CourseError::MissingFile { name: name.into() }.into()
}
