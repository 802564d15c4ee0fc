//! Who sent something, as far as a course site or a file's name says.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::text::is_east_asian;

/// A shorter number in a file's name is more likely a year or a course's.
const ID_DIGITS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sender {
    /// The name of their folder or file, or the part of it that a course site wrote.
    pub label: String,
    /// The student's own id, and never a site's number for them.
    pub id: Option<String>,
    pub name: Option<String>,
    /// A user name or an email address.
    pub login: Option<String>,
    /// Canvas's number for them, which only its own gradebook lists.
    pub canvas_id: Option<String>,
    pub late: bool,
    /// What may tell the sender in a name that a person chose. A roster shows whether it does.
    pub words: Vec<String>,
}

impl Sender {
    /// From a name that a person chose, such as `20230001_张三_作业2.zip`. Without an id, it need not be a student's name.
    pub fn called(label: &str) -> Sender {
        Sender::of_words(label, &personal_words(label))
    }

    pub(super) fn of_words(label: &str, words: &[&str]) -> Sender {
        let id = words.iter().find(|word| word.bytes().filter(u8::is_ascii_digit).count() >= ID_DIGITS);
        let mut rest = words.iter().filter(|word| !word.contains(|symbol: char| symbol.is_ascii_digit()));
        let name =
            rest.clone().find(|word| word.starts_with(is_east_asian)).map_or_else(|| rest.join(" "), |&own| own.into());
        Sender {
            label: label.into(),
            id: id.map(|&id| id.into()),
            name: (id.is_some() && !name.is_empty()).then_some(name),
            words: words.iter().map(|&word| word.into()).collect(),
            ..Sender::default()
        }
    }
}

/// The words that most of these names share, such as a course's code or a date, and that so tell no sender.
pub fn shared_words<'n>(names: impl Iterator<Item = &'n str>) -> Vec<&'n str> {
    let names: Vec<Vec<&str>> = names.map(personal_words).unique().collect();
    let counts = names.iter().flat_map(|words| words.iter().copied().unique()).counts();
    counts.into_iter().filter(|&(_, count)| count > 2 && count * 3 > names.len() * 2).map(|(word, _)| word).collect()
}

pub fn stem(name: &str) -> &str {
    const ENDINGS: &str = "py ipynb txt md html htm pdf doc docx rtf json csv png jpg zip rar 7z tar gz tgz";
    match name.rsplit_once('.') {
        Some((stem, ending)) if ENDINGS.split(' ').any(|known| known.eq_ignore_ascii_case(ending)) => stem,
        _ => name,
    }
}

/// The words of a file's name, less those that anyone might call this work by.
pub fn personal_words(name: &str) -> Vec<&str> {
    let mut rest = stem(name);
    let mut words = Vec::new();
    while let Some(start) = rest.find(char::is_alphanumeric) {
        rest = &rest[start..];
        let script = rest.starts_with(is_east_asian);
        let end = rest.find(|symbol: char| !symbol.is_alphanumeric() || is_east_asian(symbol) != script);
        let word;
        (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
        words.extend((!is_about_the_work(word)).then_some(word));
    }
    words
}

fn is_about_the_work(word: &str) -> bool {
    const ENGLISH: &str = "multiagent multiagents multi agent agents pacman pacai tictactoe search minimax util utils \
                           helper helpers test tests src code proj project p pa hw homework assignment lab cs old new \
                           backup copy final fixed v version main master handin prunelab report readme \
                           notes docs requirements layouts cases";
    const CHINESE: &str = "作业 实验 项目 代码 副本 报告 人工智能";
    let letters = word.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let is_common = ENGLISH.split(' ').any(|common| common.eq_ignore_ascii_case(letters));
    (is_common && word.len() - letters.len() < ID_DIGITS)
        || word.ends_with('班')
        || CHINESE.split(' ').any(|common| word.contains(common))
}
