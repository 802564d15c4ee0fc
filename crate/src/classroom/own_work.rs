//! Telling one student's project from a folder that has an entry for each student.

use itertools::Itertools;

use super::file::extension;
use super::item::Item;
use super::sender::{Sender, personal_words, stem};
use crate::formats::fields::folded;

/// A student may keep a few copies of their work. More are a class, whatever they are called.
const COPIES: usize = 3;
/// Beside the course's own files, a project may have this many that could be named for a person.
const EXTRAS: usize = 8;

const MODULES: &str = "pacman game util layout ghostAgents pacmanAgents keyboardAgents graphicsDisplay graphicsUtils \
                       textDisplay autograder grading testClasses testParser multiagentTestClasses projectParams \
                       submission_autograder grader graderUtil runner";

fn is_a_module(item: &Item) -> bool {
    item.name.strip_suffix(".py").is_some_and(|name| MODULES.split(' ').map(folded).contains(&folded(name)))
}

fn is_the_assignment(path: &str) -> bool {
    let name = folded(path.rsplit('/').next().unwrap_or(path));
    name == "tictactoe.py" || name == "submission.py" || (name.starts_with("multiagents") && name.ends_with(".py"))
}

fn holds_the_assignment(item: &Item) -> bool {
    item.files.iter().any(|file| is_the_assignment(&file.name))
}

/// Whether it could be some student's, as `name.py` and `7/` could, and `multiAgents (1).py` and `old/` could not.
fn is_personal(item: &Item) -> bool {
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    let could_be_work =
        item.is_container() || matches!(&*extension(&item.name), "py" | "ipynb" | "md" | "txt" | "html");
    let is_named = !has_letters(stem(&item.name)) || personal_words(&item.name).into_iter().any(has_letters);
    could_be_work
        && !is_a_module(item)
        && item.name != "submission.py"
        && (is_named || Sender::called(&item.name).id.is_some())
}

/// No one entry decides it, since in a class a student may have named that entry.
pub fn is_one_students(items: &[Item]) -> bool {
    let has = |name: &str| items.iter().any(|item| item.name == name);
    let personal: Vec<&Item> = items.iter().filter(|item| is_personal(item)).collect();
    let rivals = personal.iter().filter(|item| item.is_archive() || holds_the_assignment(item)).count();
    let ids = personal.iter().filter_map(|item| Sender::called(&item.name).id).unique().count();
    let copies = items.iter().filter(|item| holds_the_assignment(item)).count();
    if ids > 1 || rivals > 1 || personal.len() > EXTRAS {
        return false;
    }
    let has_framework = items.iter().filter(|item| is_a_module(item)).count() > 2
        || (has("runner.py") && has("tictactoe.py"))
        || (has("pacai") && copies == 1);
    let is_alone = match personal[..] {
        [] => true,
        [only] if holds_the_assignment(only) => copies == 1,
        [only] => !only.is_archive(),
        _ => has(".gitignore"),
    };
    has_framework || (is_alone && (1..=COPIES).contains(&copies))
}
