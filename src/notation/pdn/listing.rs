//! Splits a file into games, and tells their moves from the prose around them.

use super::{
    Cause, FileError, MAX_BYTES, MAX_GAMES, Record,
    draft::Draft,
    lexer::{Lexeme, Lexer, Token},
};

const MAX_TITLE: usize = 120;

/// The games of a file, in order. Bytes that are not UTF-8 cost only the letters they stand for.
pub fn list(bytes: &[u8]) -> Result<Vec<Record>, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    let text = String::from_utf8_lossy(bytes);
    if text.trim_end_matches('\0').contains('\0') {
        return Err(FileError::NotText);
    }
    let mut lister = Lister { text: &text, ..Lister::default() };
    for lexeme in Lexer::new(&text) {
        lister.take(lexeme);
        if lister.records.len() > MAX_GAMES {
            break;
        }
    }
    lister.end_game();
    match lister.records.len() {
        0 => Err(FileError::NoGames),
        1..=MAX_GAMES => Ok(lister.records),
        _ => Err(FileError::TooManyGames),
    }
}

#[derive(Default)]
struct Lister<'a> {
    text: &'a str,
    records: Vec<Record>,
    game: Draft,
    line: Line<'a>,
    after_blank_line: bool,
    /// A number that no move has followed yet.
    number: Option<Number<'a>>,
    /// The first line of prose since the last move: the next game's title, if one follows.
    title: Option<String>,
}

#[derive(Clone, Copy, Default)]
enum Line<'a> {
    #[default]
    Blank,
    /// Only numbers so far, from this offset.
    Numbers(usize),
    Moves,
    /// Moves, then this word. A move after it may be the game's or the annotator's.
    Remark(&'a str),
    /// A title or a paragraph, from this word. The moves that it mentions are not the game's.
    Prose(&'a str),
}

#[derive(Clone, Copy)]
struct Number<'a> {
    value: u32,
    dotted: bool,
    /// «1.», and not «1...».
    opens_game: bool,
    text: &'a str,
}

impl<'a> Lister<'a> {
    fn take(&mut self, Lexeme { token, text, offset }: Lexeme<'a>) {
        match token {
            Token::LineEnd => {
                if matches!(self.line, Line::Prose(_) | Line::Remark(_)) {
                    self.number = None;
                }
                self.after_blank_line = matches!(self.line, Line::Blank);
                self.line = Line::Blank;
            }
            Token::Tag { quoted: false, .. } if self.game.has_moves() => {}
            Token::Tag { name, value, .. } => self.tag(name, value),
            Token::Setup(_) if self.game.has_moves() => self.game.fail("", Cause::SetupMidGame),
            Token::Setup(fen) => self.tag("FEN", fen),
            Token::Number { value, dotted } => {
                self.check_stump();
                let after = &self.text[offset + text.len()..];
                let opens_game = value == 1 && !after.starts_with("..") && !after.starts_with('…');
                self.number = Some(Number { value, dotted, opens_game, text });
                if matches!(self.line, Line::Blank) {
                    self.line = Line::Numbers(offset);
                }
            }
            Token::Move => self.written_move(text),
            Token::Word => self.word(text, offset),
            Token::Result if matches!(self.line, Line::Prose(_)) => {}
            Token::Result => {
                if !self.game.is_empty() {
                    self.game.record.tags.result.get_or_insert_with(|| text.to_owned());
                    self.end_game();
                }
                self.line = Line::Moves;
            }
            Token::Broken(cause) => self.game.fail("", cause),
        }
    }

    fn tag(&mut self, name: &str, value: &str) {
        self.game.forget_heading();
        let repeated = self.game.record.tag(name).is_some_and(|kept| kept.is_some());
        if self.game.has_moves() || (repeated && self.after_blank_line) {
            self.end_game();
        }
        if let Some(kept) = self.game.record.tag(name) {
            *kept = Some(value.replace("\\\"", "\"").replace("\\\\", "\\"));
        }
        self.game.has_tags = true;
        (self.line, self.number) = (Line::Moves, None);
    }

    fn written_move(&mut self, text: &str) {
        let number = self.number.take();
        let dotted = number.filter(|number| number.dotted);
        match (self.line, dotted) {
            (Line::Prose(_), Some(number)) if number.opens_game => {}
            (Line::Prose(word), Some(number)) if self.game.could_go_on_at(number.value) => {
                self.game.fail(word, Cause::Unreadable);
            }
            (Line::Prose(_), _) => return,
            (Line::Remark(word), None) => self.game.fail(word, Cause::Unreadable),
            _ => {}
        }
        if let Some(number) = number {
            if number.opens_game {
                self.game.forget_heading();
                if self.game.is_past_first_move() {
                    self.end_game();
                }
            }
            self.game.set_number(number.value);
        }
        if let Some(title) = self.title.take().filter(|_| !self.game.has_moves()) {
            self.game.record.tags.event.get_or_insert(title);
        }
        self.game.push(text);
        self.line = Line::Moves;
    }

    fn word(&mut self, word: &'a str, offset: usize) {
        let number = self.number.take();
        let is_fen = ["W:W", "W:B", "B:W", "B:B"].iter().any(|start| word.starts_with(start));
        if is_fen && !self.game.has_moves() {
            return self.tag("FEN", word);
        }
        let among_moves = match self.line {
            Line::Prose(_) | Line::Remark(_) => return,
            Line::Blank if self.after_blank_line && number.is_none() => false,
            _ => self.game.has_moves() || number.is_some_and(|number| number.dotted),
        };
        if among_moves && word.contains(|c: char| c.is_ascii_digit()) {
            if let Some(Number { value, .. }) = number {
                self.game.set_number(value);
            }
            self.game.fail(word, Cause::Unreadable);
        }
        let start = match self.line {
            Line::Blank => offset,
            Line::Numbers(start) => start,
            _ => return self.line = Line::Remark(word),
        };
        let text = self.text;
        self.title.get_or_insert_with(|| title(&text[start..]));
        self.line = Line::Prose(word);
    }

    /// Among the moves, a bare number that introduces none is what is left of one.
    fn check_stump(&mut self) {
        if let Some(Number { value, dotted: false, text, .. }) = self.number.take()
            && !matches!(self.line, Line::Prose(_) | Line::Remark(_))
            && self.game.has_moves()
            && value != self.game.next_number()
        {
            self.game.fail(text, Cause::Unreadable);
        }
    }

    fn end_game(&mut self) {
        self.check_stump();
        let mut game = std::mem::take(&mut self.game);
        if !game.is_empty() {
            game.record.number = self.records.len() + 1;
            game.record.drop_placeholders();
            game.record.drop_result_among_moves();
            self.records.push(game.record);
        }
    }
}

/// The start of a line of prose.
fn title(text: &str) -> String {
    let line = text.chars().take_while(|c| !matches!(c, '\r' | '\n' | '{' | '['));
    line.take(MAX_TITLE).collect::<String>().trim().to_owned()
}
