//! Telling one student's project from a folder that has an entry for each student.

use itertools::Itertools;

use super::file::extension;
use super::item::Item;
use super::sender::{Sender, personal_words};

/// A student may keep a few copies of their work. More are a class, whatever they are called.
const COPIES: usize = 3;

fn is_the_assignment(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    matches!(&*name, "multiagents.py" | "tictactoe.py" | "submission.py")
}

/// Whether a name could tell one student from another, as `alice` and `7` can, and `multiAgents (1).py` cannot.
fn is_personal(item: &Item) -> bool {
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    let words = personal_words(&item.name);
    let is_a_number = !has_letters(super::sender::stem(&item.name));
    !is_the_assignment(&item.name)
        && (is_a_number || words.iter().any(|word| has_letters(word)) || Sender::called(&item.name).id.is_some())
}

pub fn is_one_students(items: &[Item]) -> bool {
    let has = |name: &str| items.iter().any(|item| item.name == name);
    let has_framework = has("pacman.py") || has("runner.py") || has("pacai") || (has("game.py") && has("util.py"));
    let is_code = |item: &Item| !item.is_folder && matches!(&*extension(&item.name), "py" | "ipynb");
    let holds_work = |item: &Item| item.is_archive() || item.files.iter().any(|file| is_the_assignment(&file.name));
    let with_ids = items.iter().filter(|item| item.is_container() || is_code(item));
    if with_ids.filter_map(|item| Sender::called(&item.name).id).unique().count() > 1 {
        return false;
    }
    // Beside the course's framework, the other Python files are its modules.
    let works: Vec<&Item> = items.iter().filter(|item| holds_work(item) || (is_code(item) && !has_framework)).collect();
    let people = works.iter().filter(|item| is_personal(item)).count();
    let is_a_repository = has(".gitignore") || has("README.md");
    match works[..] {
        _ if has_framework => people < 2,
        [only] if is_a_repository && !only.is_archive() => true,
        _ => people == 0 && works.len() <= COPIES && works.iter().any(|item| holds_work(item) && !item.is_archive()),
    }
}
