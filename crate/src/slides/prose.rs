//! A lesson's words in LaTeX. They come from a stranger, so every character of theirs is escaped or checked.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use itertools::Itertools;

use super::maths;
use super::messages::LeftOut;
use crate::figure::tikz::text::escaped;
use crate::lesson::{Container, Words};

/// Beamer has no deeper lists. What lies deeper is set as paragraphs.
const MOST_NESTING: usize = 3;
const LONGEST_ADDRESS: usize = 2_000;
/// About how many letters a slide's line holds.
const LINE: usize = 100;
const PICTURE_LINES: usize = 8;

#[derive(Default)]
pub struct Prose {
    /// The pictures' files, which have names of our own.
    pub pictures: Vec<(String, Vec<u8>)>,
    pub left_out: Vec<LeftOut>,
}

fn letters(text: &str) -> usize {
    text.chars().map(|symbol| if symbol >= '\u{2E80}' { 2 } else { 1 }).sum()
}

/// About how much room they take, in letters.
fn size(all: &[Words]) -> usize {
    let of = |words: &Words| match words {
        Words::Text { text } | Words::Code { text } => letters(text),
        Words::CodeBlock { text } => text.lines().map(|line| (letters(line) + 1).next_multiple_of(LINE)).sum(),
        Words::Math { tex, is_display, .. } => tex.len() / 2 + if *is_display { 2 * LINE } else { 1 },
        Words::Picture { alt, .. } => PICTURE_LINES * LINE + letters(alt),
        Words::LineBreak => LINE,
        Words::Link { children, address } => size(children) + address.len() / LINE + 1,
        Words::Container { tag: Container::Cell, children } => size(children) + 10,
        Words::Container { tag: Container::Emphasis | Container::Strong, children } => size(children),
        Words::List { children, .. } | Words::Container { children, .. } => {
            size(children).max(1).next_multiple_of(LINE)
        }
    };
    all.iter().map(of).sum()
}

pub fn lines(words: &[Words]) -> usize {
    size(words).div_ceil(LINE)
}

fn code(text: &str) -> String {
    format!("\\texttt{{{}}}", text.replace('\t', "    ").split(' ').map(escaped).join("\\ "))
}

/// Only what means nothing to TeX or to PDF stays as it is.
fn address_in_latex(address: &str) -> String {
    let byte = |byte: u8| match byte {
        b'%' | b'#' | b'&' => format!("\\{}", byte as char),
        _ if byte.is_ascii_alphanumeric() || b"-._/:?=+,;@!*".contains(&byte) => (byte as char).into(),
        _ => format!("\\%{byte:02X}"),
    };
    address.bytes().map(byte).collect()
}

fn children(words: &Words) -> &[Words] {
    match words {
        Words::Container { children, .. } => children,
        _ => &[],
    }
}

impl Prose {
    /// The file's first bytes tell its type, whatever the address calls it.
    fn picture(&mut self, address: &str, alt: &str, is_inline: bool) -> String {
        let bytes = address.split_once(',').and_then(|(_, data)| BASE64_STANDARD.decode(data).ok()).unwrap_or_default();
        let types = [(&b"\x89PNG\r\n\x1a\n"[..], "png"), (b"\xff\xd8\xff", "jpg")];
        let Some((_, ending)) = types.into_iter().find(|(start, _)| bytes.starts_with(start)) else {
            self.left_out.push(LeftOut::Picture);
            return format!(
                "\\textcolor{{lessonmuted}}{{[{}]}}",
                if alt.is_empty() { "\\dots".into() } else { escaped(alt) }
            );
        };
        let name = format!("picture-{}.{ending}", self.pictures.len() + 1);
        let height = if is_inline { "2em" } else { "0.55\\textheight" };
        let latex = format!("\\adjustbox{{max totalsize={{\\linewidth}}{{{height}}}}}{{\\includegraphics{{{name}}}}}");
        self.pictures.push((name, bytes));
        latex
    }

    fn table(&mut self, rows: &[Words]) -> String {
        let count = rows.iter().map(|row| children(row).len()).max().unwrap_or(0).max(1);
        let widest = |column| rows.iter().filter_map(|row| children(row).get(column..=column)).map(size).max();
        let widths = (0..count).map(|column| widest(column).unwrap_or(10)).collect_vec();
        let (total, is_long) = (widths.iter().sum::<usize>(), widths.iter().any(|&width| width > 50));
        let column = |&width: &usize| match total > LINE + 5 * count && is_long {
            true => format!(">{{\\raggedright}}p{{{:.3}\\linewidth}}", width as f64 / total as f64),
            false => "l".into(),
        };
        let mut latex = format!("\\begin{{tabular}}{{{}}}\n\\toprule\n", widths.iter().map(column).join(""));
        for row in rows {
            let (font, rule) = if row.is(Container::HeaderRow) { ("\\bfseries", "\\midrule") } else { ("", "") };
            let cells =
                children(row).iter().map(|cell| format!("{{{font}{{}}{}}}", self.inline(children(cell)))).join(" & ");
            latex += &format!("{cells} \\tabularnewline{rule}\n");
        }
        format!("\\par\\adjustbox{{max width=\\linewidth}}{{{latex}\\bottomrule\n\\end{{tabular}}}}\\par\n")
    }

    fn list(&mut self, start: Option<u32>, items: &[Words], depth: usize) -> String {
        let is_flat = depth >= MOST_NESTING;
        let item = |(item, index): (&Words, u64)| {
            let number = start.map(|start| format!("{}.", u64::from(start) + index));
            let label = match is_flat {
                true => format!("\\par {}~", number.as_deref().unwrap_or("--")),
                false => number.map_or("\\item{}".into(), |number| format!("\\item[{number}]")),
            };
            format!("{label} {}\n", self.set(children(item), depth + 1, false).trim_end())
        };
        let items: String = items.iter().zip(0..).map(item).collect();
        if is_flat { items + "\\par\n" } else { format!("\\begin{{itemize}}\n{items}\\end{{itemize}}\n") }
    }

    fn one(&mut self, words: &Words, depth: usize, is_inline: bool) -> String {
        match words {
            Words::Text { text } => escaped(text),
            Words::Code { text } => code(text),
            Words::CodeBlock { text } => {
                format!(
                    "\\par {}\\par\n",
                    text.lines().map(|line| format!("\\mbox{{}}{}", code(line))).join("\\newline\n")
                )
            }
            Words::Math { tex, is_display, .. } => match maths::checked(tex) {
                Some(tex) if *is_display && !is_inline => {
                    format!("\\par{{\\centering\\adjustbox{{max width=\\linewidth}}{{$\\displaystyle {tex}$}}\\par}}")
                }
                Some(tex) => format!("\\({tex}\\)"),
                None => {
                    self.left_out.push(LeftOut::Formula);
                    code(tex)
                }
            },
            Words::Picture { address, alt } => self.picture(address, alt, is_inline),
            Words::LineBreak if is_inline => " ".into(),
            Words::LineBreak => "\\mbox{}\\newline{}".into(),
            Words::Link { address, children } if address.len() <= LONGEST_ADDRESS => {
                format!(
                    "\\href{{{}}}{{\\textcolor{{lessonlink}}{{{}}}}}",
                    address_in_latex(address),
                    self.inline(children)
                )
            }
            Words::Link { children, .. } => self.inline(children),
            Words::List { start, children } => self.list(*start, children, depth),
            Words::Container { tag, children } => match tag {
                Container::Emphasis => format!("\\textit{{{}}}", self.inline(children)),
                Container::Strong => format!("\\textbf{{{}}}", self.inline(children)),
                Container::Heading => format!("\\par\\textbf{{{}}}\\par\n", self.inline(children)),
                Container::Table => self.table(children),
                Container::Quotation if depth < MOST_NESTING => {
                    format!(
                        "\\begin{{itemize}}\\itshape\\item[] {}\\end{{itemize}}\n",
                        self.set(children, depth + 1, false)
                    )
                }
                _ => self.set(children, depth, false) + "\\par\n",
            },
        }
    }

    fn set(&mut self, all: &[Words], depth: usize, is_inline: bool) -> String {
        all.iter().map(|words| self.one(words, depth, is_inline)).collect()
    }

    /// Words that must stay in one paragraph.
    pub fn inline(&mut self, words: &[Words]) -> String {
        self.set(words, 0, true)
    }

    /// `depth` is the number of lists around them.
    pub fn blocks(&mut self, words: &[Words], depth: usize) -> String {
        self.set(words, depth, false)
    }
}
