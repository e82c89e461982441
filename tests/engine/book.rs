use damas::{
    engine::{
        Engine,
        weights::{Weights, WeightsError},
    },
    level::Level,
    rules::{Game, Ruleset::English},
};

use super::{game, weights, written};

const START: &str = "B:W21-32:B1-12";

/// Weights of the first version, with a book of these first moves alone.
fn file_with(first_moves: &[&str]) -> Vec<u8> {
    let start = Game::standard(English);
    let moves = start.legal_routes().into_iter().map(|route| route.to_move());
    let book: Vec<_> = moves
        .filter(|&mv| first_moves.contains(&&*written(&start, mv)))
        .map(|mv| (start.position(), mv))
        .collect();
    let plain = include_bytes!("../fixtures/weights/english-v1.bin");
    Weights::decode(English, plain).unwrap().with_book(&book).encode()
}

/// The move of each of forty games.
fn played(file: &[u8], text: &str, level: Level) -> Vec<String> {
    let (mut engine, game) = (Engine::new(English, file).unwrap(), game(English, text));
    let play = |seed| {
        engine.forget();
        written(&game, engine.play(&game, level, seed, || 5000.0).unwrap().best)
    };
    (0..40).map(play).collect()
}

fn without_book(file: &[u8]) -> Vec<u8> {
    Weights::decode(English, file).unwrap().with_book(&[]).encode()
}

#[test]
fn only_the_top_level_favours_the_moves_of_the_book() {
    let book = ["9-13", "12-16"];
    let files = [file_with(&[]), file_with(&book)];
    let both = |text, level| files.each_ref().map(|file| played(file, text, level));
    let [plain, favoured] = both(START, Level::HARD)
        .map(|moves| moves.iter().filter(|mv| book.contains(&mv.as_str())).count());
    assert!(plain < favoured && favoured < 40, "{plain} and {favoured}");
    let elsewhere = ["W:W21-32:B1-12", "B:W21-31:B1-12", "B:W21-32:B2-12,K1"];
    let unknown = elsewhere.map(|text| (text, Level::HARD));
    for (text, level) in unknown.into_iter().chain([(START, Level::new(9).unwrap())]) {
        let [plain, with_book] = both(text, level);
        assert_eq!(plain, with_book, "{text}");
    }
}

#[test]
fn the_english_book_answers_every_first_move() {
    let (file, start) = (weights(English), Game::standard(English));
    let plain = without_book(&file);
    for route in start.legal_routes() {
        let text = format!("{START} {}", written(&start, route.to_move()));
        assert_ne!(played(&file, &text, Level::HARD), played(&plain, &text, Level::HARD), "{text}");
    }
}

#[test]
fn only_a_file_with_a_book_needs_the_second_version() {
    let (mut plain, with_book) = (file_with(&[]), file_with(&["11-15"]));
    assert_eq!([plain[4], with_book[4]], [1, 2]);
    plain[4] = 2;
    assert_eq!(Weights::decode(English, &plain).err(), Some(WeightsError::Damaged));
}

#[test]
fn a_file_of_the_second_version_keeps_its_book() {
    let file = include_bytes!("../fixtures/weights/english-v2.bin");
    let text = format!("{START} 11-15");
    assert_ne!(played(file, &text, Level::HARD), played(&without_book(file), &text, Level::HARD));
}
