//! Speeds from the starting position, for comparing builds and machines.

use std::time::Instant;

use anyhow::Context;
use damas::{
    engine::{Engine, Limit},
    rules::{Game, Position, Ruleset},
};

use crate::{perft, player};

#[derive(clap::Args)]
pub struct Options {
    /// All six unless given
    rules: Vec<Ruleset>,
    /// The size of each search, and the fewest leaves that perft counts
    #[arg(long, default_value_t = 5_000_000)]
    nodes: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let rulesets = if options.rules.is_empty() { &Ruleset::ALL[..] } else { &options.rules };
    println!("{:14}{:>8}{:>8}{:>8}  (millions a second)", "", "perft", "simple", "learned");
    for &ruleset in rulesets {
        let start = Position::start(ruleset);
        let mut runs = (1..).map(|depth| timed(|| perft::count(ruleset, &start, depth)));
        let (_, perft) =
            runs.find(|&(leaves, _)| leaves >= options.nodes).context("perft ran out")?;
        let game = Game::standard(ruleset);
        let [simple, learned] =
            [Engine::simple(ruleset), Engine::new(ruleset, player::weights(ruleset))?].map(
                |mut engine| {
                    let limit = Limit::Nodes(options.nodes);
                    timed(|| {
                        engine
                            .analyse(&game, limit, &[], || 0.0)
                            .map_or(0, |analysis| analysis.nodes)
                    })
                    .1
                },
            );
        println!("{:14}{perft:8.1}{simple:8.2}{learned:8.2}", ruleset.id());
    }
    Ok(())
}

/// The count that some work gives, and its millions a second.
fn timed(work: impl FnOnce() -> u64) -> (u64, f64) {
    let began = Instant::now();
    let count = work();
    (count, count as f64 / began.elapsed().as_secs_f64() / 1e6)
}
