//! Cuts PDN into tokens. Comments, variations, marks and punctuation are passed over.
//!
//! No stretch of text is scanned more than a few times, so the work is linear.

use super::error::Cause;
use super::{MAX_NESTING, spelling};

const QUOTES: [char; 3] = ['"', '“', '”'];

#[derive(Debug)]
pub enum Token<'a> {
    /// `value` still holds its backslash escapes.
    Tag {
        name: &'a str,
        value: &'a str,
        quoted: bool,
    },
    /// A `/FEN "…"/` command.
    Setup(&'a str),
    /// `dotted` tells a move number from what may be the stump of a move.
    Number {
        value: u32,
        dotted: bool,
    },
    Move,
    /// A result, or the `*` that stands for one.
    Result,
    Word,
    LineEnd,
    Broken(Cause),
}

pub struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
}

/// A token with its text and where that starts.
pub struct Lexeme<'a> {
    pub token: Token<'a>,
    pub text: &'a str,
    pub offset: usize,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        loop {
            let offset = self.offset();
            let first = self.rest.chars().next()?;
            if let Some(token) = self.step(first) {
                return Some(Lexeme { token, text: &self.text[offset..self.offset()], offset });
            }
        }
    }
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn skip_until(&mut self, stop: impl Fn(char) -> bool) -> &'a str {
        let (skipped, rest) = self.rest.split_at(self.rest.find(stop).unwrap_or(self.rest.len()));
        self.rest = rest;
        skipped
    }

    /// Consumes at least one character.
    fn step(&mut self, first: char) -> Option<Token<'a>> {
        if first.is_alphanumeric() {
            return Some(self.movetext());
        }
        let before = &self.text[..self.offset()];
        self.rest = &self.rest[first.len_utf8()..];
        match first {
            '\r' if self.rest.starts_with('\n') => None,
            '\r' | '\n' => Some(Token::LineEnd),
            '[' if self.rest.trim_start_matches(' ').starts_with(char::is_alphabetic) => {
                Some(self.tag())
            }
            '(' | '[' => self.skip_variation().err().map(Token::Broken),
            '{' => self.skip_comment().err().map(Token::Broken),
            '/' if self.rest.starts_with("FEN") => {
                let command = self.skip_until(|c| c == '/' || is_line_end(c));
                Some(Token::Setup(unquote(&command[3..])))
            }
            '%' => {
                self.skip_until(is_line_end);
                None
            }
            '$' => {
                self.skip_until(|c| !c.is_ascii_digit());
                None
            }
            // Next to a move, a star marks it as forced.
            '*' => {
                let solid = |c: char| !c.is_whitespace() && !matches!(c, '[' | ']' | '{' | '}');
                (!before.ends_with(solid) && !self.rest.starts_with(solid)).then_some(Token::Result)
            }
            _ => None,
        }
    }

    fn movetext(&mut self) -> Token<'a> {
        if let Some(rest) = spelling::after_result(self.rest) {
            self.rest = rest;
            return Token::Result;
        }
        if let Some(rest) = spelling::after_move(self.rest) {
            self.rest = rest;
            return Token::Move;
        }
        let digits = self.skip_until(|c| !c.is_ascii_digit());
        let dotted = self.rest.starts_with(['.', '…', ')']) || self.rest.starts_with(" .");
        let ends = dotted
            || self
                .rest
                .trim_start_matches(['-', '–', ':', ','])
                .chars()
                .next()
                .is_none_or(char::is_whitespace);
        match digits.parse() {
            Ok(value) if ends => Token::Number { value, dotted },
            _ => {
                self.skip_until(|c| c.is_whitespace() || matches!(c, '{' | '(' | '['));
                Token::Word
            }
        }
    }

    fn tag(&mut self) -> Token<'a> {
        self.skip_until(char::is_alphabetic);
        let name = self.skip_until(|c| !c.is_alphanumeric() && c != '_');
        self.skip_until(|c| !matches!(c, ' ' | '\t' | '\u{a0}' | ':' | '='));
        let quoted = self.rest.starts_with(QUOTES);
        // People leave inner quotes unescaped, so only a quote before a bracket ends the value.
        let mut after_quote = false;
        let mut chars = self.rest.char_indices();
        let end = loop {
            match chars.next() {
                None => break self.rest.len(),
                Some((at, c)) if is_line_end(c) || (c == ']' && (after_quote || !quoted)) => {
                    break at;
                }
                Some((at, '\\')) if self.rest[at + 1..].starts_with(['"', '\\']) => {
                    chars.next();
                    after_quote = false;
                }
                Some((_, ' ')) => {}
                Some((_, c)) => after_quote = QUOTES.contains(&c),
            }
        };
        let (value, rest) = self.rest.split_at(end);
        self.rest = rest;
        Token::Tag { name, value: unquote(value), quoted }
    }

    /// A comment that lacks its `}` ends at the next game's tags, so that it costs one game only.
    fn skip_comment(&mut self) -> Result<(), Cause> {
        let mut next_game = None;
        loop {
            self.skip_until(|c| matches!(c, '{' | '}' | '['));
            if let Some(rest) = self.rest.strip_prefix('}') {
                self.rest = rest;
                return Ok(());
            }
            if self.rest.is_empty() || (self.rest.starts_with('{') && next_game.is_some()) {
                self.rest = next_game.unwrap_or(self.rest);
                return Err(Cause::UnclosedComment);
            }
            if next_game.is_none() && self.at_tag_line() {
                next_game = Some(self.rest);
            }
            self.rest = &self.rest[1..];
        }
    }

    fn skip_variation(&mut self) -> Result<(), Cause> {
        let (mut depth, mut deepest) = (1, 1);
        while depth > 0 {
            self.skip_until(|c| matches!(c, '(' | ')' | '[' | ']' | '{'));
            if self.rest.is_empty() || self.at_tag_line() {
                break;
            }
            let (bracket, rest) = self.rest.split_at(1);
            self.rest = rest;
            match bracket {
                "{" => self.skip_comment()?,
                "(" | "[" => depth += 1,
                _ => depth -= 1,
            }
            deepest = deepest.max(depth);
        }
        match depth {
            _ if deepest > MAX_NESTING => Err(Cause::TooDeep),
            0 => Ok(()),
            _ => Err(Cause::UnclosedVariation),
        }
    }

    fn at_tag_line(&self) -> bool {
        self.text[..self.offset()].trim_end_matches(' ').ends_with(is_line_end)
            && self.rest.strip_prefix('[').is_some_and(|tag| {
                let value = tag.trim_start_matches(char::is_alphanumeric);
                value.len() < tag.len() && value.trim_start_matches(' ').starts_with(QUOTES)
            })
    }
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\r' | '\n')
}

fn unquote(value: &str) -> &str {
    let value = value.trim();
    let value = value.strip_prefix(QUOTES).unwrap_or(value);
    value.strip_suffix(QUOTES).unwrap_or(value).trim()
}
