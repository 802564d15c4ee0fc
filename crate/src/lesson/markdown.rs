//! From Markdown's events to each page's words, choices and fence.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag};

use super::chinese::{self, unmasked};
use super::{Choice, Container, Words};
use crate::formats::text::settings_of_fence;
use crate::limits;
use crate::problem::{LessonError, Limited, Problem, Result, SyntaxError};

pub const MARKDOWN: Options = Options::ENABLE_MATH.union(Options::ENABLE_TABLES).union(Options::ENABLE_TASKLISTS);

/// A page whose fence has not been read yet. Places are bytes of the file.
#[derive(Default)]
pub struct RawPage {
    pub bytes: Range<usize>,
    pub words: Vec<Words>,
    pub choices: Vec<Choice>,
    pub first_choice: usize,
    pub fence: Option<Fence>,
    pub problem: Option<(usize, Problem)>,
}

pub struct Fence {
    /// What follows `prunelab` on its first line.
    pub settings: Range<usize>,
    pub source: String,
}

/// An element that has started, with what has been read inside it.
struct Open<'t> {
    tag: Tag<'t>,
    bytes: Range<usize>,
    children: Vec<Words>,
    /// An item of a task list is a choice, and the right one is ticked.
    is_ticked: Option<bool>,
}

struct PageBuilder<'t> {
    text: &'t str,
    open: Vec<Open<'t>>,
    page: RawPage,
    finished: Vec<RawPage>,
    blocks_before_choices: usize,
}

/// Reads the text from the byte `start` on.
pub fn raw_pages(text: &str, start: usize) -> Result<Vec<RawPage>> {
    let masked = chinese::masked(&text[start..]);
    let page = RawPage { bytes: start..start, ..RawPage::default() };
    let mut builder = PageBuilder { text, open: Vec::new(), page, finished: Vec::new(), blocks_before_choices: 0 };
    for (event, bytes) in Parser::new_ext(&masked, MARKDOWN).into_offset_iter() {
        builder.read(event, start + bytes.start..start + bytes.end)?;
    }
    builder.turn_page(text.len()..text.len())?;
    Ok(builder.finished)
}

/// Slide tools keep their directives and the speaker's notes in comments, which the room must not see.
pub fn without_comments(html: &str) -> String {
    let mut parts = html.split("<!--");
    let before = parts.next().unwrap_or_default().to_string();
    parts.fold(before, |text, part| text + part.split_once("-->").map_or("", |(_, after)| after))
}

/// Such as `- [] a` or `- [×] a`, which would be shown as words, tick and all.
fn is_nearly_a_choice(item: &[Words]) -> bool {
    let text = Words::plain(item);
    let inside = text.strip_prefix(['[', '【']).and_then(|rest| rest.split_once([']', '】']));
    inside.is_some_and(|(tick, _)| ["", "x", "X", "×", "✓", "✔", "√", "*"].contains(&tick.trim()))
}

impl<'t> PageBuilder<'t> {
    fn read(&mut self, event: Event<'t>, bytes: Range<usize>) -> Result<()> {
        match event {
            Event::Start(_) if self.open.len() == limits::LESSON_NESTING => {
                return Err(Limited::LessonNesting.exceeded().into());
            }
            Event::Start(tag) => self.open.push(Open { tag, bytes, children: Vec::new(), is_ticked: None }),
            Event::End(_) => return self.close(),
            Event::Rule if self.open.is_empty() => return self.turn_page(bytes),
            // A comment that starts within a paragraph must end there, or Markdown shows it.
            Event::Text(_) if self.opens_a_comment(bytes.start) => {
                self.report(SyntaxError::Unclosed { opener: "<!--".into() }, bytes.start);
            }
            Event::Text(text) if self.opens_latex_math(bytes.start) => {
                self.add_or_report(Err(LessonError::MathInBrackets.into()), &unmasked(&text), bytes.start - 1);
            }
            Event::Text(text) | Event::Html(text) => self.add([Words::text(&unmasked(&text))]),
            Event::InlineHtml(html) => self.add([Words::text(&without_comments(&unmasked(&html)))]),
            Event::Code(text) => self.add([Words::Code { text: unmasked(&text) }]),
            Event::InlineMath(tex) => self.add_math(&unmasked(&tex), false, bytes.start),
            Event::DisplayMath(tex) => self.add_math(&unmasked(&tex), true, bytes.start),
            Event::SoftBreak if chinese::runs_on(self.text, bytes.start) => {}
            Event::SoftBreak => self.add([Words::text("\n")]),
            Event::HardBreak => self.add([Words::LineBreak]),
            Event::TaskListMarker(is_ticked) => {
                if let Some(item) = self.open.iter_mut().rfind(|open| open.tag == Tag::Item) {
                    item.is_ticked = Some(is_ticked);
                }
            }
            Event::Rule | Event::FootnoteReference(_) => {}
        }
        Ok(())
    }

    fn add(&mut self, words: impl IntoIterator<Item = Words>) {
        self.open.last_mut().map_or(&mut self.page.words, |open| &mut open.children).extend(words);
    }

    fn report(&mut self, problem: impl Into<Problem>, byte: usize) {
        self.page.problem.get_or_insert((byte, problem.into()));
    }

    fn add_or_report(&mut self, words: Result<Words>, instead: &str, byte: usize) {
        let words = words.unwrap_or_else(|problem| {
            self.report(problem, byte);
            Words::text(instead)
        });
        self.add([words]);
    }

    fn add_math(&mut self, tex: &str, is_display: bool, byte: usize) {
        self.add_or_report(Words::math(tex, is_display), tex, byte);
    }

    fn turn_page(&mut self, rule: Range<usize>) -> Result<()> {
        if self.finished.len() == limits::LESSON_PAGES {
            return Err(Limited::LessonPages.exceeded().into());
        }
        self.page.bytes.end = rule.start;
        let next = RawPage { bytes: rule.end..rule.end, ..RawPage::default() };
        self.finished.push(std::mem::replace(&mut self.page, next));
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        let Some(Open { tag, bytes, children, is_ticked }) = self.open.pop() else { return Ok(()) };
        let container = |tag| [Words::Container { tag, children: children.clone() }];
        match tag {
            // Markdown takes `---` right under a line for that line's underlining. Here it always turns the page.
            Tag::Heading { level: HeadingLevel::H2, .. } if self.open.is_empty() && self.ends_in_rule(&bytes) => {
                self.add(container(Container::Paragraph));
                let rule = bytes.start + self.text[bytes.clone()].trim_end().len() - "---".len();
                return self.turn_page(rule..bytes.end);
            }
            Tag::Heading { .. } => self.add(container(Container::Heading)),
            Tag::Item => match is_ticked {
                Some(is_right) => self.add_choice(Choice { words: children, is_right }, bytes.start),
                None if is_nearly_a_choice(&children) => self.report(LessonError::BadChoice, bytes.start),
                None => self.add(container(Container::Item)),
            },
            Tag::List(_) if children.is_empty() => {}
            Tag::List(start) => self.add([Words::List { start: start.map(|start| start as u32), children }]),
            Tag::CodeBlock(kind) => self.add_code(&kind, Words::plain(&children), bytes),
            Tag::HtmlBlock => {
                let html = Words::plain(&children);
                if html.rsplit_once("<!--").is_some_and(|(_, comment)| !comment.contains("-->")) {
                    self.report(SyntaxError::Unclosed { opener: "<!--".into() }, bytes.start);
                }
                let text = without_comments(&html);
                let children = vec![Words::text(text.trim())];
                self.add((!text.trim().is_empty()).then_some(Words::Container { tag: Container::Paragraph, children }));
            }
            Tag::Link { dest_url, .. } => self.add(Words::link(&unmasked(&dest_url), children)),
            Tag::Image { dest_url, .. } => {
                let alt = Words::plain(&children);
                self.add_or_report(Words::picture(&dest_url, alt.clone()), &alt, bytes.start);
            }
            Tag::BlockQuote(_) => self.add(container(Container::Quotation)),
            Tag::Emphasis => self.add(container(Container::Emphasis)),
            Tag::Strong => self.add(container(Container::Strong)),
            Tag::Table(_) => self.add(container(Container::Table)),
            Tag::TableHead => self.add(container(Container::HeaderRow)),
            Tag::TableRow => self.add(container(Container::Row)),
            Tag::TableCell => self.add(container(Container::Cell)),
            _ => self.add(container(Container::Paragraph)),
        }
        Ok(())
    }

    fn is_in_code(&self) -> bool {
        self.open.last().is_some_and(|open| matches!(open.tag, Tag::CodeBlock(_)))
    }

    fn opens_a_comment(&self, byte: usize) -> bool {
        self.text[byte..].starts_with("<!--") && !self.text[..byte].ends_with('\\') && !self.is_in_code()
    }

    /// Markdown would drop the backslashes of `\(x^2\)`, and show the rest.
    fn opens_latex_math(&self, byte: usize) -> bool {
        self.text[..byte].ends_with('\\') && self.text[byte..].starts_with('(') && !self.is_in_code()
    }

    fn ends_in_rule(&self, bytes: &Range<usize>) -> bool {
        self.text[bytes.clone()].lines().next_back().is_some_and(|line| line.trim() == "---")
    }

    fn add_choice(&mut self, choice: Choice, byte: usize) {
        if self.page.choices.is_empty() {
            self.page.first_choice = byte;
            self.blocks_before_choices = self.page.words.len();
        } else if self.page.words[self.blocks_before_choices..].iter().any(|block| !block.is(Container::Quotation)) {
            self.report(LessonError::SecondQuestion, byte);
        }
        self.page.choices.push(choice);
    }

    fn add_code(&mut self, kind: &CodeBlockKind, code: String, bytes: Range<usize>) {
        let block = &self.text[bytes.clone()];
        let (first, rest) = block.split_once('\n').unwrap_or((block, ""));
        let marks = first.trim_start().get(..3).unwrap_or_default();
        // Only a longer fence can be meant to hold an example's.
        let holds_a_fence = first.trim_start().get(3..4) != marks.get(..1)
            && code.lines().any(|line| line.starts_with(marks) && settings_of_fence(line).is_some());
        if kind.is_fenced() && (!rest.trim_end().ends_with(marks) || holds_a_fence) {
            // It has taken in the rest of the file, which may be megabytes of pictures.
            return self.report(SyntaxError::Unclosed { opener: marks.into() }, bytes.start);
        }
        let text = code.trim_end_matches('\n').to_string();
        // The settings are taken from the file, since Markdown would undo the backslashes in them.
        let Some(settings) = settings_of_fence(first).filter(|_| kind.is_fenced()) else {
            let language = first.trim_start_matches(['`', '~', ' ']).split_whitespace().next().unwrap_or_default();
            if kind.is_fenced() && strsim::damerau_levenshtein(&language.to_lowercase(), "prunelab") <= 2 {
                return self.report(SyntaxError::unknown(language, ["prunelab"]), bytes.start);
            }
            return self.add([Words::CodeBlock { text }]);
        };
        let end = bytes.start + first.len();
        match self.page.fence {
            Some(_) => self.report(LessonError::SecondExample, bytes.start),
            None => self.page.fence = Some(Fence { settings: end - settings.len()..end, source: text }),
        }
    }
}
