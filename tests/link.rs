mod random_games;

use damas::{
    notation::{
        Notation,
        link::{self, LinkError},
    },
    rules::{Game, Ruleset},
    text,
};
use random_games::random_game;

/// Links are out in the world: this one has to open for ever.
const VERSION_1: &str = "game=1&rules=spanish&position=W_W22.25_B18.K19&moves=22x15.18-21";

fn version_1_game() -> Game {
    let notation = Notation::standard(Ruleset::Spanish);
    let start = notation.read_fen("W:W22,25:B18,K19").unwrap();
    notation.read_game(start, ["22x15", "18-21"]).unwrap()
}

#[test]
fn version_1() {
    assert_eq!(link::write(&version_1_game()), VERSION_1);
    assert_eq!(link::write(&Game::standard(Ruleset::Turkish)), "game=1&rules=turkish");
}

#[test]
fn what_surrounds_a_link_is_ignored() {
    for url in [
        format!("#{VERSION_1}"),
        format!("https://example.org/damas/?a=b#{VERSION_1}"),
        format!(" {VERSION_1}).\n"),
        format!("{VERSION_1}&utm_source=chat"),
    ] {
        assert_eq!(link::read(&url), Some(Ok(version_1_game())), "{url}");
    }
}

#[test]
fn other_fragments_are_not_links() {
    for url in ["", "#", "#reglas", "#games=1", "https://example.org/?game=1"] {
        assert_eq!(link::read(url), None, "{url}");
    }
}

#[test]
fn every_game_survives_a_round_trip_in_plain_characters() {
    for ruleset in Ruleset::ALL {
        for game in (0..60).map(|seed| random_game(ruleset, seed)) {
            let fragment = link::write(&game);
            assert!(fragment.chars().all(|c| c.is_ascii_alphanumeric() || "=&_.-".contains(c)));
            assert_eq!(link::read(&fragment), Some(Ok(game)));
        }
    }
}

#[test]
fn a_link_cut_short_keeps_its_good_part() {
    let error = link::read(&VERSION_1[..VERSION_1.len() - 2]).unwrap().unwrap_err();
    let good_part = Box::new(version_1_game().until(1));
    assert_eq!(error, LinkError::Move { text: "18-".into(), good_part });
    assert_eq!(
        text::link::error(&error),
        "La jugada 1 del enlace («18-») no es legal. Puede que el enlace esté cortado."
    );
}

#[test]
fn refusals() {
    let error = |url: &str| link::read(url).unwrap().unwrap_err();
    assert_eq!(error("game=2&rules=spanish"), LinkError::UnknownVersion);
    assert_eq!(error("game=1&rules=russian"), LinkError::UnknownRules);
    assert_eq!(error("game=1"), LinkError::UnknownRules);
    assert!(matches!(error("game=1&rules=english&position=W_W1_B9"), LinkError::Position(..)));
    let moves = "29-25.4-8.25-29.8-4.".repeat(1251);
    assert_eq!(error(&format!("game=1&rules=english&moves={moves}")), LinkError::TooLong);
    assert_eq!(error(&format!("game=1&{}", "x".repeat(link::MAX_BYTES))), LinkError::TooLong);
}
