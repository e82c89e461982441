mod notebook;
mod walk;

use super::*;
use crate::{
    document::{Declaration, Document, GameId, Seats},
    engine::Engine,
    engine::{Limit, tables::Tables},
    level::Level,
    notation::Notation,
    review::{Line, Reason, Review, Warning},
    rules::{Color, Game, Ruleset},
    saved::Format,
    text,
};

const NOTATION: Notation = Notation::standard(Ruleset::Spanish);
/// 23-19 gives a man away.
const LEVEL_GAME: &str = "W:W23,25,26,29,30,31:B1,2,3,4,11,14";
/// 22-19 wins two men for one.
const SHOT: &str = "W:W22,26,27,29,30,31:B1,2,3,4,13,15";

fn engine() -> Engine {
    Engine::new(Ruleset::Spanish, include_bytes!("../../../data/weights/spanish.bin")).unwrap()
}

fn game(fen: &str, moves: &str) -> Game {
    NOTATION.read_game(NOTATION.read_fen(fen).unwrap(), moves.split_whitespace()).unwrap()
}

/// A reviewed game in which the visitor had white, and resigned.
fn resigned(fen: &str, moves: &str) -> (Document, Reviewed) {
    let (game, seats) =
        (game(fen, moves), Seats::Computer { level: Level::EASY, side: Color::White });
    let mut document = Document::new(GameId(1), &game, seats);
    document.notes_mut(document.head()).declaration = Some(Declaration::Resigned(Color::White));
    document.filing.review = engine().review_game(&game).map(Into::into);
    let reviewed = Reviewed::of(&document).unwrap();
    (document, reviewed)
}

#[test]
fn the_first_stored_review_is_explained_and_one_that_makes_no_sense_is_ignored() {
    let stored = include_str!("../../../tests/fixtures/reviews/review-v1.json");
    let open = |text: &str| {
        let mut document = Document::new(GameId(1), &game(LEVEL_GAME, "23-19 14x23"), Seats::Study);
        document.filing.review = Some(Review::read(text).unwrap().into());
        Reviewed::of(&document)
    };
    let said = text::review::mark(open(stored).unwrap().turning_point().unwrap(), NOTATION);
    assert_eq!(said, "23–19 pierde un peón. Era mejor 26–22.");
    for (good, bad) in [
        ("\"ply\":0", "\"ply\":2"),
        ("[28,24]", "[28,9]"),
        ("[28,24]", "[]"),
        ("\"best\":-4", "\"best\":-2147483648"),
        ("\"scores\":[", "\"scores\":[0,"),
    ] {
        assert_eq!(open(&stored.replace(good, bad)), None, "{bad}");
    }
}

#[test]
fn a_hint_gives_the_reason_for_its_move() {
    let reason = |fen| {
        let (mut engine, game) = (engine(), game(fen, ""));
        let found = engine.appraise(&game, None, 30_000).unwrap();
        text::coach::reason(engine.hint(&game, &found).unwrap().reason)
    };
    assert_eq!(reason(SHOT), "Puedes ganar dos piezas por una.");
    assert_eq!(reason("W:W19,25,29,30,31,32:B1,2,3,4,10,14"), "Tu peón está amenazado.");
    assert_eq!(reason("W:W19,29,30:B1,2,14"), "Solo tienes una jugada.");
}

#[test]
fn a_hint_claims_no_gift_and_no_threat_that_is_only_a_trade() {
    let reason = |fen, line| {
        let line = Line::of(&game(fen, ""), game(fen, line).routes()).unwrap();
        text::coach::reason(Reason::of(Ruleset::Spanish, game(fen, "").start(), &line))
    };
    assert_eq!(
        reason("W:W22,29,32:B1,4,14", "32-28 14-18 22x13"),
        "Aquí toca una jugada tranquila."
    );
    assert_eq!(
        reason("W:W19,28,29,32:B1,4,10,14", "29-25 14x23 28x19"),
        "Te conviene cambiar piezas."
    );
    assert_eq!(reason("W:W19,29,32:B1,4,10,14", "19-15 1-5"), "Tu peón está amenazado.");
    assert_eq!(
        reason("W:W19,29,32:B1,4,10,14", "29-25 14x23"),
        "Tienes una pieza amenazada, pero aquí es mejor cederla."
    );
}

#[test]
fn a_piece_hung_in_a_drawn_ending_is_warned_of_with_the_tables_and_after_a_hint() {
    let (fen, ruleset) = ("W:W22,29,30,31:B1,2,3,14", Ruleset::Spanish);
    let (before, mut engine) = (game(fen, ""), engine());
    let file = |path: &str| std::fs::read(format!("data/endings/{path}")).unwrap();
    let mut tables = Tables::read(ruleset, &file("spanish.bin")).unwrap();
    while tables.unpack(&before.position()) {}
    for part in tables.missing(&before.position()) {
        tables.add(part, &file(&part.path(ruleset))).unwrap();
    }
    engine.use_tables(tables);
    for hint_nodes in [30_000, 100_000, 200_000, 300_000, 500_000, 1_000_000] {
        engine.forget();
        engine.analyse(&before, Limit::Nodes(hint_nodes), &[], || 0.0);
        assert!(engine.warning(&game(fen, "22-18"), &|| 0.0).is_some(), "{hint_nodes}");
    }
}

#[test]
fn a_warning_comes_only_for_a_move_that_loses_something() {
    let warning = |fen, played| engine().warning(&game(fen, played), &|| 0.0);
    let said =
        |warning: Warning| (NOTATION.route(&warning.line[0]), text::coach::warning(&warning));
    assert_eq!(
        warning(LEVEL_GAME, "23-19").map(said),
        Some(("14x23".into(), "La pieza que mueves queda a tiro: pierdes un peón.".into()))
    );
    assert_eq!(warning(LEVEL_GAME, "26-22"), None);
    assert_eq!(warning(SHOT, "22-19"), None);
    let drawn_ending = "W:W22,29,30,31:B1,2,3,14";
    assert_eq!(warning(drawn_ending, "22-18").map(said).unwrap().0, "14x21");
    assert_eq!(warning(drawn_ending, "30-27"), None);
}
