use std::io::{Write, stdin, stdout};

use anyhow::Context;
use damas::{
    engine::tables::{Fate, PIECES, Tables, Wdl, most_pieces},
    notation::Notation,
    rules::{Game, Outcome, Ruleset},
};

use crate::endings;

#[derive(clap::Args)]
pub struct Options {
    rules: Ruleset,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let notation = Notation::standard(options.rules);
    let mut tables = endings::load(options.rules)?;
    for (index, line) in stdin().lines().enumerate() {
        let game = read(notation, &line?).with_context(|| format!("line {}", index + 1))?;
        writeln!(stdout(), "{}", result(&mut tables, &game).as_deref().unwrap_or("unknown"))?;
    }
    Ok(())
}

fn read(notation: Notation, line: &str) -> anyhow::Result<Game> {
    let mut words = line.split_whitespace();
    let start = notation.read_fen(words.next().unwrap_or_default())?;
    Ok(notation.read_game(start, words)?)
}

fn result(tables: &mut Tables, game: &Game) -> Option<String> {
    let (ruleset, position) = (game.ruleset(), game.position());
    let pieces = position.piece_count();
    if pieces > most_pieces(ruleset) {
        return None;
    }
    if let Some(Outcome::Drawn(_)) = game.outcome() {
        return Some("draw".into());
    }
    if pieces > PIECES {
        endings::unpack(tables, ruleset, &position);
        return Some(["loss", "draw", "win"][of_five(tables, game)? as usize].into());
    }
    loop {
        return Some(match tables.resolve(&position, game.counts(), &|| false) {
            Some(Fate::Win(plies)) => format!("win {plies}"),
            Some(Fate::Loss(plies)) => format!("loss {plies}"),
            Some(Fate::Draw) => "draw".into(),
            None if tables.unpack(&position) => continue,
            None => return None,
        });
    }
}

fn of_five(tables: &mut Tables, game: &Game) -> Option<Wdl> {
    loop {
        let found = tables.room(&game.position(), game.counts());
        if found.is_some() || !tables.prepare(game) {
            return found.map(|(wdl, _)| wdl);
        }
    }
}
