//! PDN 3.0, in the numbering that clubs use.

use super::{Tags, game_type};
use crate::{
    notation::Notation,
    rules::{Color, Game, Outcome, Position, Ruleset},
};

const LINE_WIDTH: usize = 79;

/// One game as a file. Its result is the one in `tags` or else the one on the board.
pub fn write(game: &Game, tags: &Tags) -> String {
    let ruleset = game.ruleset();
    let notation = Notation::club(ruleset);
    let fen = (game.start() != Position::start(ruleset)).then(|| notation.fen(&game.start()));
    let header = [
        ("Event", tags.event.as_deref().or(Some("?"))),
        ("Site", tags.site.as_deref()),
        ("Date", tags.date.as_deref()),
        ("Round", tags.round.as_deref()),
        ("White", tags.white.as_deref().or(Some("?"))),
        ("Black", tags.black.as_deref().or(Some("?"))),
        ("Result", tags.result.as_deref().or(Some(result(game)))),
        ("GameType", Some(game_type::tag(ruleset))),
        ("FEN", fen.as_deref()),
    ];
    let mut text = String::new();
    for (name, value) in header {
        if let Some(value) = value {
            text.extend(["[", name, " \"", &escape(value), "\"]\n"]);
        }
    }
    let mut width = LINE_WIDTH;
    for item in movetext(game, notation).chain(["*".into()]) {
        let wraps = width + 1 + item.len() > LINE_WIDTH;
        text.extend([if wraps { "\n" } else { " " }, &item]);
        width = item.len() + if wraps { 0 } else { width + 1 };
    }
    text + "\n"
}

/// Each move, with its number if it has one.
fn movetext(game: &Game, notation: Notation) -> impl Iterator<Item = String> {
    // English problems number the first move «1.» whichever side makes it.
    let white_opens = game.ruleset().spec().first == Color::White;
    let skipped = usize::from(white_opens && game.start().turn() == Color::Black);
    game.routes().iter().zip(skipped..).map(move |(route, ply)| {
        let route = notation.route(route);
        match ply {
            1 if skipped == 1 => format!("1... {route}"),
            _ if ply % 2 == 0 => format!("{}. {route}", ply / 2 + 1),
            _ => route,
        }
    })
}

/// The `Result` of a finished game. The side that moves first in the ruleset is on the left.
pub fn score(ruleset: Ruleset, winner: Option<Color>) -> &'static str {
    let [first_wins, drawn, second_wins] = match ruleset {
        Ruleset::International => ["2-0", "1-1", "0-2"],
        _ => ["1-0", "1/2-1/2", "0-1"],
    };
    match winner {
        Some(winner) if winner == ruleset.spec().first => first_wins,
        Some(_) => second_wins,
        None => drawn,
    }
}

fn result(game: &Game) -> &'static str {
    match game.outcome() {
        Some(Outcome::Won(winner, _)) => score(game.ruleset(), Some(winner)),
        Some(Outcome::Drawn(_)) => score(game.ruleset(), None),
        None => "*",
    }
}

fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
}
