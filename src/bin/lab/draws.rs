//! Measures how often a short search takes a drawn ending of six pieces for an advantage.

use anyhow::Context;
use damas::{
    engine::{CLEAR, Engine, LEVEL, Limit, Score},
    rules::{Game, Ruleset},
};
use fastrand::Rng;
use indicatif::ProgressIterator;

use crate::{endings, games, player};

#[derive(clap::Args)]
pub struct Options {
    rules: Ruleset,
    /// How many positions that a search a hundred times as long finds level
    #[arg(long, default_value_t = 1000)]
    positions: usize,
    /// Of the short search
    #[arg(long, default_value_t = 2000)]
    nodes: u32,
    /// `simple`, or a file of weights other than the committed one
    #[arg(long)]
    evaluation: Option<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let (ruleset, nodes) = (options.rules, u64::from(options.nodes));
    let mut engine = player::engine(ruleset, options.evaluation.as_deref())?;
    engine.use_tables(endings::unpacked(ruleset)?);
    let (mut rng, mut with_tables, mut without) = (Rng::with_seed(options.seed), 0, 0);
    for _ in (0..options.positions).progress() {
        let game = loop {
            let counts = if rng.u8(..3) == 0 { [4, 2] } else { [3, 3] };
            let game = Game::new(ruleset, games::scattered(ruleset, counts, &mut rng));
            let is_quiet = game.outcome().is_none() && !game.position().can_capture(ruleset);
            if is_quiet && lead(&mut engine, &game, 100 * nodes)? < LEVEL {
                break game;
            }
        };
        with_tables += usize::from(lead(&mut engine, &game, nodes)? >= CLEAR);
        without += usize::from(engine.afresh(|engine| lead(engine, &game, nodes))? >= CLEAR);
    }
    println!(
        "a clear advantage in {with_tables} of {}, and in {without} without the tables",
        options.positions
    );
    Ok(())
}

fn lead(engine: &mut Engine, game: &Game, nodes: u64) -> anyhow::Result<Score> {
    engine.forget();
    Ok(engine
        .analyse(game, Limit::Nodes(nodes), &[], || 0.0)
        .context("the game is over")?
        .score
        .abs())
}
