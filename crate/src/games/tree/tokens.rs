//! The tokens of typed trees, forgiving about the keyboard that typed them.

use crate::problem::{At, InputError, Place, Problem, Result, SyntaxError, excerpt};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// One of `[ ] ( ) { } , : = ;`
    Mark(char),
    Number(f64),
    Word(String),
    Quoted(String),
    End,
}

/// The ASCII character that a full-width or typographic one stands for.
pub fn plain(symbol: char) -> char {
    match symbol {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(symbol as u32 - 0xFEE0).unwrap_or(symbol),
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '−' | '–' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => symbol,
    }
}

/// Decimals, fractions such as `1/3`, and the spellings of infinity. Never NaN.
pub fn read_number(text: &str) -> Option<f64> {
    let text: String = text.trim().chars().map(plain).collect::<String>().to_lowercase();
    let decimal = |text: &str| text.parse::<f64>().ok().filter(|value| value.is_finite());
    match (text.strip_prefix(['-', '+']).unwrap_or(&text), text.split_once('/')) {
        ("inf" | "infinity" | "∞" | "math.inf", _) => {
            Some(if text.starts_with('-') { -1.0 } else { 1.0 } * f64::INFINITY)
        }
        (_, Some((top, bottom))) => Some(decimal(top)? / decimal(bottom)?).filter(|value| value.is_finite()),
        _ => decimal(&text),
    }
}

pub struct Tokens<'t> {
    pub text: &'t str,
    pub token: Token,
    /// The bytes of `token`.
    pub start: usize,
    pub end: usize,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Result<Tokens<'t>> {
        let mut tokens = Tokens { text, token: Token::End, start: 0, end: 0 };
        tokens.advance()?;
        Ok(tokens)
    }

    pub fn fail(&self, cause: impl At, byte: usize) -> Problem {
        cause.at(Place::of(self.text, byte))
    }

    pub fn unexpected(&self) -> Problem {
        let found = SyntaxError::unexpected(&self.text[self.start..self.end]);
        self.fail(if self.token == Token::End { SyntaxError::EndsEarly } else { found }, self.start)
    }

    pub fn skip(&mut self, mark: char) -> Result<bool> {
        let found = self.token == Token::Mark(mark);
        if found {
            self.advance()?;
        }
        Ok(found)
    }

    /// Moves on, and gives the token that was current.
    pub fn advance(&mut self) -> Result<Token> {
        let mut rest = self.text[self.end..].trim_start();
        while rest.starts_with(['#', '＃']) {
            rest = rest.split_once('\n').map_or("", |(_, below)| below.trim_start());
        }
        self.start = self.text.len() - rest.len();
        let (token, length) = match rest.chars().next() {
            None => (Token::End, 0),
            Some(first) if is_mark(first) => (Token::Mark(plain(first)), first.len_utf8()),
            Some(first) if matches!(plain(first), '\'' | '"') => self.quoted(rest, first)?,
            Some(_) => self.atom(rest)?,
        };
        self.end = self.start + length;
        if let Some(offset) = rest[..length].find('\u{FFFD}') {
            return Err(self.fail(InputError::NotText, self.start + offset));
        }
        Ok(std::mem::replace(&mut self.token, token))
    }

    fn quoted(&self, rest: &str, opener: char) -> Result<(Token, usize)> {
        let mut symbols = rest.char_indices().skip(1).peekable();
        // Lisp's '((4 7) (2 9)) has a quote that is never closed.
        let opens_tree = self.token == Token::End || self.token == Token::Mark('=');
        if let Some((offset, bracket)) = symbols.next_if(|&(_, next)| opens_tree && plain(next) == '(') {
            return Ok((Token::Mark('('), offset + bracket.len_utf8()));
        }
        let closes = |symbol: char| if opener.is_ascii() { symbol == opener } else { plain(symbol) == plain(opener) };
        let mut name = String::new();
        while let Some((offset, symbol)) = symbols.next() {
            match symbol {
                '\n' => break,
                '\\' => {
                    name.push(symbols.next_if(|&(_, next)| next == '\\' || closes(next)).map_or('\\', |(_, next)| next))
                }
                _ if closes(symbol) => return Ok((Token::Quoted(name), offset + symbol.len_utf8())),
                _ => name.push(symbol),
            }
        }
        Err(self.fail(SyntaxError::Unclosed { opener: opener.into() }, self.start))
    }

    fn atom(&self, rest: &str) -> Result<(Token, usize)> {
        let length = rest.find(|symbol: char| symbol.is_whitespace() || is_mark(symbol) || plain(symbol) == '#');
        let atom = &rest[..length.unwrap_or(rest.len())];
        let numeric = atom.starts_with(|first| matches!(plain(first), '0'..='9' | '-' | '+' | '.'));
        match read_number(atom) {
            Some(value) => Ok((Token::Number(value), atom.len())),
            None if numeric || atom.eq_ignore_ascii_case("nan") => {
                Err(self.fail(SyntaxError::NotANumber { found: excerpt(atom) }, self.start))
            }
            None => Ok((Token::Word(atom.chars().map(plain).collect()), atom.len())),
        }
    }
}

fn is_mark(symbol: char) -> bool {
    "[](){},:=;".contains(plain(symbol))
}
