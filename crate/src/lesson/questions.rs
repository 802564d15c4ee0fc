//! Tells a lesson's questions apart, so that an answer is never marked against another question.

use std::collections::HashMap;

use itertools::Itertools;
use sha2::{Digest, Sha256};

use super::{Example, Page, Words};
use crate::scene::saved::{Mode, Task};

/// Short, since a hand-in has one for each answer.
pub fn digest(parts: &[&str]) -> String {
    Sha256::digest(parts.join("\0"))[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The fence without its points. The words count only where they are the question.
fn what_is_asked(page: &Page) -> Option<String> {
    let scene = &page.example.scene;
    let is_a_sheet = scene.mode == Mode::Practice && scene.practice.task == Task::Solve;
    let words = [&page.heading, &page.words].into_iter().chain(page.choices.iter().map(|choice| &choice.words));
    let mut words =
        words.filter(|_| !page.choices.is_empty()).map(|words| Words::plain(words).split_whitespace().join(""));
    (is_a_sheet || scene.quiz.is_some()).then(|| Example::of(scene.clone()).fence() + &words.join("\n"))
}

pub fn name_questions(pages: &mut [Page]) {
    let mut repeats: HashMap<String, usize> = HashMap::new();
    for page in pages {
        page.question = what_is_asked(page).map(|asked| {
            let count = repeats.entry(asked.clone()).or_default();
            *count += 1;
            digest(&[&asked, &count.to_string()])
        });
    }
}
