//! A page's words, as the few kinds of thing that the page and LaTeX both set. None of them is markup.

use math_core::{LatexToMathML, MathDisplay};
use serde::Serialize;
use tsify::Tsify;

use crate::limits;
use crate::problem::{LessonError, Limited, Result, excerpt};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Words {
    Text {
        text: String,
    },
    Code {
        text: String,
    },
    CodeBlock {
        text: String,
    },
    /// `tex` has only the commands that the converter knows, so none that reads a file or defines another.
    Math {
        tex: String,
        mathml: String,
        is_display: bool,
    },
    /// Its address holds the picture itself.
    Picture {
        address: String,
        alt: String,
    },
    LineBreak,
    /// Its address is http or https.
    Link {
        address: String,
        children: Vec<Words>,
    },
    /// A numbered list has a `start`.
    List {
        start: Option<u32>,
        children: Vec<Words>,
    },
    Container {
        tag: Container,
        children: Vec<Words>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Container {
    Paragraph,
    Heading,
    Quotation,
    Item,
    Emphasis,
    Strong,
    Table,
    HeaderRow,
    Row,
    Cell,
}

const PICTURE_TYPES: [&str; 5] = ["png", "jpeg", "gif", "webp", "svg+xml"];

impl Words {
    pub fn text(text: &str) -> Words {
        Words::Text { text: text.into() }
    }

    pub fn math(tex: &str, is_display: bool) -> Result<Words> {
        if tex.chars().count() > limits::MATH_CHARACTERS {
            return Err(Limited::MathLength.exceeded().into());
        }
        let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
        let mathml = LatexToMathML::default().convert_with_local_counter(tex, display).map_err(|error| {
            let rest = tex.get(error.0.start..).filter(|rest| !rest.trim().is_empty());
            LessonError::UnreadableMath { found: excerpt(rest.unwrap_or(tex).trim()) }
        })?;
        Ok(Words::Math { tex: tex.into(), mathml, is_display })
    }

    pub fn picture(address: &str, alt: String) -> Result<Words> {
        let header = address.strip_prefix("data:image/").and_then(|rest| rest.split_once(";base64,"));
        if !header.is_some_and(|(kind, _)| PICTURE_TYPES.contains(&kind)) {
            return Err(LessonError::PictureElsewhere { address: excerpt(address) }.into());
        }
        Ok(Words::Picture { address: address.into(), alt })
    }

    /// Any other kind of link leaves just its words.
    pub fn link(address: &str, children: Vec<Words>) -> Vec<Words> {
        let scheme = address.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
        match scheme.as_deref() {
            Some("http" | "https") => vec![Words::Link { address: address.into(), children }],
            _ => children,
        }
    }

    pub fn is(&self, container: Container) -> bool {
        matches!(self, Words::Container { tag, .. } if *tag == container)
    }

    pub fn into_children(self) -> Vec<Words> {
        match self {
            Words::Link { children, .. } | Words::List { children, .. } | Words::Container { children, .. } => children,
            leaf => vec![leaf],
        }
    }

    pub fn plain(all: &[Words]) -> String {
        let text_of = |words: &Words| match words {
            Words::Text { text } | Words::Code { text } | Words::CodeBlock { text } => text.clone(),
            Words::Math { tex, .. } => tex.clone(),
            Words::Picture { alt, .. } => alt.clone(),
            Words::LineBreak => " ".into(),
            Words::Container { tag: Container::Emphasis | Container::Strong, children }
            | Words::Link { children, .. } => Words::plain(children),
            Words::List { children, .. } | Words::Container { children, .. } => Words::plain(children) + " ",
        };
        all.iter().map(text_of).collect()
    }
}
