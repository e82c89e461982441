//! The native tool for measuring and training.

mod moves;
mod pdn;
mod perft;

use clap::Parser;

/// Measures and trains Damas, with the rules and engine that run in the browser.
#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// For each FEN on standard input, prints every legal route on one line
    Moves(moves::Options),
    /// For each game of a PDN file, prints `ok FINAL_FEN` or `error MESSAGE`
    Pdn(pdn::Options),
    /// Counts the leaves of the game tree
    Perft(perft::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Moves(options) => moves::run(&options),
        Command::Pdn(options) => pdn::run(&options),
        Command::Perft(options) => perft::run(&options),
    }
}
