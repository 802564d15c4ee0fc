//! Adds, replaces, moves and deletes the pages of a lesson's text. What is written on the others stays as it is.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use serde::Deserialize;
use tsify::Tsify;

use super::{Example, Lesson, LessonParts};
use crate::formats::text;
use crate::problem::{LessonError, Result};

/// Pages are counted from 0.
#[derive(Debug, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PageEdit {
    Insert { page: usize, text: String },
    Replace { page: usize, text: String },
    Move { page: usize, to: usize },
    Duplicate { page: usize },
    Delete { page: usize },
}

/// What stands before the first page, and the text of each page.
pub fn split_pages(typed: &str) -> Result<(String, Vec<String>)> {
    let typed = text::normalize(typed)?;
    let lines: Vec<&str> = typed.split_inclusive('\n').collect();
    let between = |first: usize, last: usize| lines.get(first - 1..last.min(lines.len())).unwrap_or_default().concat();
    let pages = Lesson::read(&typed)?.pages;
    let texts = pages.iter().map(|page| match between(page.lines.0, page.lines.1) {
        // A page without a line has the next rule's. It becomes an empty heading, so that it counts at either end too.
        text if matches!(text.trim(), "" | "---") => "#".into(),
        text => text.trim_start_matches('\n').trim_end().into(),
    });
    Ok((between(1, pages[0].lines.0 - 1), texts.collect()))
}

/// Other pages may use the links that this one defines.
fn definitions_in(page: &str) -> String {
    let parser = Parser::new(page);
    let mut spans: Vec<_> = parser.reference_definitions().iter().map(|(_, link)| link.span.clone()).collect();
    spans.sort_by_key(|span| span.start);
    spans.into_iter().flat_map(|span| ["\n\n", page[span].trim_end()]).collect()
}

pub fn edit_pages(text: &str, edit: PageEdit) -> Result<String> {
    let LessonParts { typed, mut pictures } = LessonParts::of(text);
    let (front, mut pages) = split_pages(&typed)?;
    let last = pages.len() - 1;
    let mut definitions = String::new();
    match edit {
        PageEdit::Insert { page, text } => {
            let (added, place) = (LessonParts::of(&text), page.min(last + 1));
            pages.splice(place..place, split_pages(&added.typed)?.1);
            pictures.extend(added.pictures);
        }
        PageEdit::Replace { page, text } if page <= last => {
            let added = LessonParts::of(&text);
            pages.splice(page..=page, split_pages(&added.typed)?.1);
            pictures.extend(added.pictures);
        }
        PageEdit::Move { page, to } if page <= last => {
            let moved = pages.remove(page);
            pages.insert(to.min(last), moved);
        }
        PageEdit::Duplicate { page } if page <= last => pages.insert(page, pages[page].clone()),
        PageEdit::Delete { page } if page <= last && last > 0 => definitions = definitions_in(&pages.remove(page)),
        _ => return Ok(text.into()),
    }
    let gap = if front.is_empty() { "" } else { "\n" };
    let typed = format!("{front}{gap}{}{definitions}\n", pages.join("\n\n---\n\n"));
    let edited = LessonParts { typed, pictures }.joined();
    if Lesson::read(&edited)?.pages.len() != pages.len() {
        return Err(LessonError::PagesRunTogether.into());
    }
    Ok(edited)
}

/// A new page. It is refused if it would have a problem.
pub fn page_text(heading: &str, words: &str, example: Option<&Example>) -> Result<String> {
    let heading = Some(heading.trim()).filter(|heading| !heading.is_empty()).map(|heading| format!("# {heading}"));
    let parts = [heading.unwrap_or_default(), words.trim().into(), example.map(Example::fence).unwrap_or_default()];
    let text =
        parts.iter().map(|part| part.trim_end()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");
    let lesson = Lesson::read(&text)?;
    if let Some((_, problem)) = lesson.first_problem() {
        return Err(problem.cause().clone().into());
    }
    if example.is_some()
        && lesson.pages.last().is_some_and(|page| page.example.scene.mode == Example::default().scene.mode)
    {
        return Err(LessonError::PagesRunTogether.into());
    }
    Ok(text + "\n")
}

/// A page's heading and its other words, as they are written.
pub fn written_words(text: &str, page: usize) -> Result<(String, String)> {
    let mut words = split_pages(&LessonParts::of(text).typed)?.1.into_iter().nth(page).unwrap_or_default();
    let fence = Parser::new(&words).into_offset_iter().find_map(|(event, bytes)| {
        let is_fenced = matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))));
        (is_fenced && text::settings_of_fence(&words[bytes.clone()]).is_some()).then_some(bytes)
    });
    words.replace_range(fence.unwrap_or_default(), "");
    let (first, rest) = words.split_once('\n').unwrap_or((&words, ""));
    Ok(match first.trim_start_matches('#').strip_prefix(' ').filter(|_| first.starts_with('#')) {
        Some(heading) => (heading.trim().into(), rest.trim().into()),
        None => (String::new(), words.trim().into()),
    })
}
