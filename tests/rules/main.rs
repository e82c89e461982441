mod captures;
mod endings;
mod fen;
mod perft;
mod properties;
mod refusals;

use damas::{
    notation::Notation,
    rules::{Game, Position, Ruleset, Square},
};

fn position(ruleset: Ruleset, fen: &str) -> Position {
    Notation::standard(ruleset).read_fen(fen).unwrap()
}

fn square(ruleset: Ruleset, name: &str) -> Square {
    Notation::standard(ruleset).read_square(name).unwrap()
}

fn game(ruleset: Ruleset, fen: &str, moves: &str) -> Game {
    Notation::standard(ruleset).read_game(position(ruleset, fen), moves.split_whitespace()).unwrap()
}
