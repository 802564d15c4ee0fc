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

fn letters_of(words: &[Words]) -> String {
    Words::plain(words).split_whitespace().join("")
}

/// The fence without its points. The words count only where they are the question.
fn what_is_asked(page: &Page) -> Option<String> {
    let scene = &page.example.scene;
    let is_a_sheet = scene.mode == Mode::Practice && scene.practice.task == Task::Solve;
    let words = [&page.heading, &page.words].into_iter().chain(page.choices.iter().map(|choice| &choice.words));
    let words = words.filter(|_| !page.choices.is_empty()).map(|words| letters_of(words)).join("\n");
    (is_a_sheet || scene.quiz.is_some()).then(|| Example::of(scene.unanswered()).fence() + &words)
}

/// Pages that ask the same are told apart by their words and points, so that moving one never moves marks.
pub fn name_questions(pages: &mut [Page]) {
    let asked = pages.iter().map(what_is_asked).collect_vec();
    let counts = asked.iter().counts();
    let mut repeats: HashMap<String, usize> = HashMap::new();
    for (page, asked) in pages.iter_mut().zip(&asked) {
        let Some(fence) = asked else { continue };
        let mut name = fence.clone();
        if counts[asked] > 1 {
            name += &format!("{}{}{}", page.example.points, letters_of(&page.heading), letters_of(&page.words));
        }
        let count = repeats.entry(name.clone()).or_default();
        *count += 1;
        page.question = Some(digest(&[&name, &count.to_string()]));
    }
}
