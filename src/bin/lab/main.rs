//! The native tool for measuring and training.

mod bench;
mod book;
mod draws;
mod duel;
mod endings;
mod games;
mod moves;
mod output;
mod pdn;
mod perft;
mod play;
mod player;
mod probe;
mod problems;
mod review;
mod survey;
mod train;
mod variety;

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
    /// For each line `FEN [MOVE…]` on standard input, prints the engine's move
    Play(play::Options),
    /// For each line `FEN [MOVE…]` on standard input, prints `win [PLIES]`, `loss [PLIES]`, `draw` or `unknown`
    Probe(probe::Options),
    /// For each line `FEN MOVE…` on standard input, prints the marks of its review as JSON
    Review(review::Options),
    /// Measures the review on fresh games, against a far longer search
    Survey(survey::Options),
    /// Plays a match between two settings of the engine
    Duel(duel::Options),
    /// Counts the drawn endings of six pieces that a short search takes for an advantage
    Draws(draws::Options),
    /// Counts the different openings that a level plays against fixed replies
    Variety(variety::Options),
    /// Measures the speed of move generation and of the search
    Bench(bench::Options),
    /// Learns a ruleset's evaluation from self-play
    Train(train::Options),
    /// Searches the likeliest openings, and adds their best moves to a file of weights
    Book(book::Options),
    /// Solves a ruleset's endings, and writes the tables that `probe` and the engine use
    Endings(endings::Options),
    /// Mines or proves a ruleset's tactics problems
    Problems(problems::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Moves(options) => moves::run(&options),
        Command::Pdn(options) => pdn::run(&options),
        Command::Perft(options) => perft::run(&options),
        Command::Play(options) => play::run(&options),
        Command::Probe(options) => probe::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Survey(options) => survey::run(&options),
        Command::Endings(options) => endings::run(&options),
        Command::Draws(options) => draws::run(&options),
        Command::Duel(options) => duel::run(&options),
        Command::Problems(options) => problems::run(&options),
        Command::Variety(options) => variety::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Train(options) => train::run(&options),
    }
}
