//! The review in words. Nothing is claimed that the line on the board does not show.

mod game;
mod marks;

pub(crate) use self::game::{record, summary};
pub use self::marks::mark;
use super::{listed, pieces, side};
use crate::{
    notation::Notation,
    review::{Ending, Line, Shot, Tally},
    rules::Color,
    score::{CLEAR, LEVEL, MAN, Score, is_proven},
};

/// Why a move, made by `mover`, does not solve a problem.
pub fn refutation(line: &Line, mover: Color, notation: Notation) -> String {
    let harm = harm(line, notation).unwrap_or_else(|| "deja pasar la combinación".into());
    let reply = line
        .routes
        .get(1)
        .map(|reply| format!(": las {} responden {}", side(!mover), notation.display_route(reply)));
    format!("{} {harm}{}.", first_move(line, notation), reply.unwrap_or_default())
}

/// Who stands better, from white's score: the graph's text equivalent.
pub fn standing(score: Score) -> String {
    let leader = side(if score > 0 { Color::White } else { Color::Black });
    match score.abs() {
        _ if is_proven(score) => format!("ganan las {leader}"),
        lead if lead >= 2 * MAN => format!("ventaja decisiva de las {leader}"),
        lead if lead >= CLEAR => format!("ventaja clara de las {leader}"),
        lead if lead >= LEVEL => format!("ligera ventaja de las {leader}"),
        _ => "igualdad".into(),
    }
}

pub(crate) fn first_move(line: &Line, notation: Notation) -> String {
    line.routes.first().map(|route| notation.display_route(route)).unwrap_or_default()
}

pub(crate) fn harm(line: &Line, notation: Notation) -> Option<String> {
    match line.ending {
        Some(Ending::Lost) => Some("pierde la partida".into()),
        Some(Ending::Drawn) => Some("deja la partida en tablas".into()),
        Some(Ending::Won) => None,
        None => (line.tally.worth(notation.ruleset) < 0).then(|| losses(line.tally)),
    }
}

/// «gana una dama a cambio de un peón», «gana dos peones y corona».
pub(crate) fn winnings(tally: Tally) -> String {
    bargain(tally, "gana", "corona", "deja coronar")
}

/// «pierde un peón y deja coronar».
fn losses(tally: Tally) -> String {
    bargain(tally.reversed(), "pierde", "deja coronar", "corona")
}

/// What is positive in `tally`, told with `verb` and `crowns`, then what offsets it.
pub(super) fn bargain(tally: Tally, verb: &str, crowns: &str, is_crowned_against: &str) -> String {
    let with_sign =
        |sign: i32| pieces((tally.men * sign).max(0) as u32, (tally.kings * sign).max(0) as u32);
    let (main, price) = (with_sign(1), with_sign(-1));
    let deeds = [
        (!main.is_empty()).then(|| format!("{verb} {main}")),
        (tally.crownings > 0).then(|| crowns.into()),
    ];
    let mut text = listed(&deeds.into_iter().flatten().collect::<Vec<_>>(), "y");
    if !price.is_empty() {
        text.extend([" a cambio de ", &price]);
    }
    if tally.crownings < 0 {
        text.extend([", aunque ", is_crowned_against]);
    }
    text
}

/// «dos por uno».
pub(super) fn ratio(Shot { given, taken, .. }: Shot) -> String {
    format!("{} por {}", in_words(taken), in_words(given))
}

pub(super) fn in_words(count: u32) -> String {
    const WORDS: [&str; 10] =
        ["cero", "uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve"];
    WORDS.get(count as usize).map_or(count.to_string(), |&word| word.into())
}
