//! The students' copy of a lesson, which holds nothing that gives an answer away.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use crate::formats::text::settings_of_fence;
use crate::lesson::{self, Example, Lesson, LessonParts, MARKDOWN, Page, without_comments};
use crate::problem::{Cause, HomeworkError, LessonError, Result};
use crate::scene::saved::Scene;

/// The copy ticks no choice, so this says of a page that several may be right.
const SEVERAL: &str = "<!-- several -->";

/// A page that was added from a solved sheet has those answers in its fence.
fn blank_fence(block: &str, Page { example, .. }: &Page) -> Option<String> {
    let (first, rest) = block.trim_end().split_once('\n')?;
    let blank = example.scene.unanswered();
    settings_of_fence(first).filter(|_| blank != example.scene)?;
    let source = if example.random.is_some() { rest.trim().lines().next()?.into() } else { blank.source.clone() };
    Some(Example { scene: Scene { source, ..blank }, ..example.clone() }.fence())
}

/// The page without its comments and, if it asks anything, without its explanation and its answers.
fn page_copy(text: &str, page: &Page) -> String {
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for (event, bytes) in Parser::new_ext(text, MARKDOWN).into_offset_iter() {
        let replacement = match event {
            _ if edits.last().is_some_and(|(edited, _)| edited.contains(&bytes.start)) => continue,
            Event::Start(Tag::BlockQuote(_)) if page.question.is_some() => "\n".into(),
            Event::Start(Tag::CodeBlock(_)) if page.question.is_some() => match blank_fence(&text[bytes.clone()], page)
            {
                Some(fence) => fence,
                None => continue,
            },
            Event::TaskListMarker(_) => "[ ]".into(),
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => without_comments(&text[bytes.clone()]),
            _ => continue,
        };
        edits.push((bytes, replacement));
    }
    let mut copy = text.to_string();
    edits.into_iter().rev().for_each(|(bytes, replacement)| copy.replace_range(bytes, &replacement));
    let has_several = page.choices.iter().filter(|choice| choice.is_right).count() > 1;
    if has_several { format!("{}\n\n{SEVERAL}", copy.trim()) } else { copy.trim().into() }
}

/// It is refused unless every page can be read, and some page asks a question.
pub fn students_copy(text: &str) -> Result<String> {
    let LessonParts { typed, pictures } = LessonParts::of(text);
    let lesson = Lesson::read(text)?;
    lesson.check_as_homework()?;
    let texts = lesson::split_pages(&typed)?.1;
    // An empty heading keeps a page that had nothing but a comment.
    let copies = texts.iter().zip(&lesson.pages).map(|(text, page)| page_copy(text, page));
    let pages: Vec<String> = copies.map(|copy| if copy.is_empty() { "#".into() } else { copy }).collect();
    let front = format!("---\ntitle: \"{}\"\ndescription: \"{}\"\n---", lesson.title, lesson.description);
    let copy = LessonParts { typed: format!("{front}\n\n{}\n", pages.join("\n\n---\n\n")), pictures }.joined();
    let read = Lesson::read_copy(&copy)?;
    let questions = |lesson: &Lesson| lesson.pages.iter().map(|page| page.question.clone()).collect::<Vec<_>>();
    if questions(&read) != questions(&lesson) || read.first_problem().is_some() {
        return Err(LessonError::PagesRunTogether.into());
    }
    Ok(copy)
}

impl Lesson {
    /// Refuses a lesson that cannot be set or marked.
    pub fn check_as_homework(&self) -> Result<()> {
        if let Some((page, problem)) = self.first_problem() {
            return Err(LessonError::OnPage { page, cause: Box::new(problem.cause().clone()) }.into());
        }
        if self.pages.iter().all(|page| page.question.is_none()) {
            return Err(HomeworkError::NoQuestions.into());
        }
        Ok(())
    }

    /// The first choices stand in for the right ones, so that the question can be posed.
    fn read_copy(copy: &str) -> Result<Lesson> {
        let mut lesson = Lesson::read(copy)?;
        for page in &mut lesson.pages {
            if page.problem.take_if(|problem| *problem.cause() == Cause::Lesson(LessonError::NoRightChoice)).is_some() {
                let has_several = copy.lines().take(page.lines.1).skip(page.lines.0 - 1).any(|line| line == SEVERAL);
                page.choices.iter_mut().take(1 + usize::from(has_several)).for_each(|choice| choice.is_right = true);
            }
        }
        Ok(lesson)
    }

    /// Reads the students' copy for one of them. Marking must read the teacher's text, and call `for_student`.
    pub fn read_for(copy: &str, student: &str) -> Result<Lesson> {
        Lesson::read_copy(copy)?.for_student(student)
    }
}
