//! The many ways in which people spell a move or a result.

/// What lossy decoding leaves of a Latin-1 `×`, `–` or hard space.
pub const LOST: char = char::REPLACEMENT_CHARACTER;

/// More than any capture has. Without a bound, a failed move could be rescanned from every square.
const MAX_LEGS: usize = 24;

/// The text after the move that `text` starts with, if it starts with one.
pub fn after_move(text: &str) -> Option<&str> {
    let first = after_square(text)?;
    // A lost character joins squares only where it does so throughout; elsewhere it was a space.
    let joined_by_lost = first.starts_with(LOST);
    let mut rest = after_leg(first, joined_by_lost)?;
    for _ in 1..MAX_LEGS {
        let Some(further) = after_leg(rest, joined_by_lost) else { break };
        rest = further;
    }
    (!rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

/// The names of the squares in a move that [`after_move`] accepted.
pub fn squares(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|c: char| is_sign(c) || c == LOST || c.is_whitespace());
        let (name, rest) = text.split_at(text.len() - after_square(text)?.len());
        text = rest;
        Some(name)
    })
}

pub fn is_written_as_capture(text: &str) -> bool {
    text.contains(|c| is_sign(c) && !is_dash(c))
}

/// The text after the result that `text` starts with, if it starts with one.
pub fn after_result(text: &str) -> Option<&str> {
    let both_scores = after_score(text).and_then(|rest| {
        // The «plus draws»: `1+ - 1-` and `1- - 1+`.
        let rest = if rest.starts_with('+') || rest.starts_with("- -") { &rest[1..] } else { rest };
        let rest = skip_spaces(rest).strip_prefix(|c| is_dash(c) || c == ':' || c == LOST)?;
        after_score(skip_spaces(rest))
    });
    let rest = both_scores.or_else(|| text.strip_prefix("1/2").or(text.strip_prefix('½')))?;
    let goes_on = |c: char| c.is_ascii_digit() || c == '/';
    (!rest.strip_prefix(is_sign).unwrap_or(rest).starts_with(goes_on)).then_some(rest)
}

fn after_score(text: &str) -> Option<&str> {
    const SCORES: [&str; 11] =
        ["1 1/2", "1/2", "1½", "½", "1.5", "1,5", "0.5", "0,5", "0", "1", "2"];
    SCORES.iter().find_map(|score| text.strip_prefix(score))
}

fn after_square(text: &str) -> Option<&str> {
    let length = match text.as_bytes() {
        [b'a'..=b'h' | b'A'..=b'H' | b'0'..=b'9', b'0'..=b'9', ..] => 2,
        [b'0'..=b'9', ..] => 1,
        _ => return None,
    };
    let rest = &text[length..];
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest)
}

/// Skips a sign and the square after it. Lettered squares need no sign: `c3d4`.
fn after_leg(text: &str, joined_by_lost: bool) -> Option<&str> {
    if text.starts_with(|c: char| c.is_ascii_alphabetic() && !is_sign(c)) {
        return after_square(text);
    }
    let signed = skip_spaces(text);
    let target = signed.strip_prefix(|c| is_sign(c) || (c == LOST && joined_by_lost))?;
    let spaced = signed.len() < text.len() || target.starts_with(char::is_whitespace);
    let rest = after_square(target.trim_start())?;
    // In `1- 22-18` and `22-18 - 11-15` the spaced dash stands before a move, not inside one.
    let before_a_move = spaced
        && signed.starts_with(|c| is_dash(c) || c == ':')
        && rest.strip_prefix(is_sign).and_then(after_square).is_some();
    (!before_a_move).then_some(rest)
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', '\u{a0}', '\u{2009}', '\u{202f}'])
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Includes the Cyrillic letter that looks like `x`.
fn is_sign(c: char) -> bool {
    is_dash(c) || matches!(c, 'x' | 'X' | '×' | ':' | '\u{445}')
}
