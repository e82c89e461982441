//! The native tool for measuring and training.

mod moves;
mod perft;

use clap::Parser;

/// Measures and trains Damas, with the rules and engine that run in the browser.
#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// For each FEN on standard input, prints every legal route on one line
    Moves(moves::Options),
    /// Counts the leaves of the game tree
    Perft(perft::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Moves(options) => moves::run(&options),
        Command::Perft(options) => perft::run(&options),
    }
}
