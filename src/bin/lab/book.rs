//! Grows an opening book from the start, searching the likeliest positions first.

use std::{collections::HashSet, path::PathBuf};

use damas::{
    engine::{Engine, Limit, Score},
    rules::{Game, Move, Ruleset},
};
use indicatif::ProgressBar;

use crate::{games, output, player::read_weights};

/// The first plies keep moves that fall short of the best by the margin too, or the bonus for
/// following the book would take from the variety.
const VARIED_PLIES: usize = 4;
const VARIED_MOVES: usize = 3;
const MARGIN: Score = 5;

/// The search that guesses the opponent's replies, for each of them.
const GUESS_NODES: u64 = 100_000;
/// A reply that is worse by this much is taken to be e times less likely.
const TEMPERATURE: f64 = 12.0;

#[derive(clap::Args)]
pub struct Options {
    rules: Ruleset,
    /// The weights that search. The book replaces any that the file has
    file: PathBuf,
    /// How many positions to search
    #[arg(long, default_value_t = 400)]
    positions: u64,
    /// For each search
    #[arg(long, default_value_t = 20_000_000)]
    nodes: u64,
}

/// An opening that the book has yet to follow.
struct Line {
    game: Game,
    /// Whether the side to move is the one that plays by the book.
    is_own_turn: bool,
    /// How likely a game is to get here.
    chance: f64,
}

impl Line {
    fn after(&self, mv: Move, share: f64) -> Self {
        let mut game = self.game.clone();
        games::play(&mut game, mv);
        Self { game, is_own_turn: !self.is_own_turn, chance: self.chance * share }
    }
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let weights = read_weights(options.rules, &options.file)?;
    let mut engine = Engine::with_weights(&weights);
    let start =
        |is_own_turn| Line { game: Game::standard(options.rules), is_own_turn, chance: 1.0 };
    let mut lines = vec![start(true), start(false)];
    let (mut seen, mut book) = (HashSet::new(), Vec::new());
    let progress = ProgressBar::new(options.positions);
    while progress.position() < options.positions
        && let Some(line) = lines.pop()
    {
        let position = line.game.position();
        if !seen.insert((position, line.is_own_turn)) {
            continue;
        }
        if line.is_own_turn && line.game.legal_routes().len() > 1 {
            let moves = best_moves(&mut engine, &line.game, options.nodes);
            book.extend(moves.iter().map(|&mv| (position, mv)));
            lines.extend(moves.iter().map(|&mv| line.after(mv, 1.0 / moves.len() as f64)));
            progress.inc(1);
        } else {
            let replies = likely_replies(&mut engine, &line.game);
            lines.extend(replies.into_iter().map(|(mv, share)| line.after(mv, share)));
        }
        lines.sort_by(|one, other| one.chance.total_cmp(&other.chance));
    }
    progress.finish_and_clear();
    output::write(&options.file, weights.with_book(&book).encode())?;
    println!("{}: {} moves", options.file.display(), book.len());
    Ok(())
}

fn best_moves(engine: &mut Engine, game: &Game, nodes: u64) -> Vec<Move> {
    let most = if game.plies() < VARIED_PLIES { VARIED_MOVES } else { 1 };
    let (mut moves, mut best) = (Vec::new(), None);
    while moves.len() < most
        && let Some(next) = engine.analyse(game, Limit::Nodes(nodes), &moves, || 0.0)
        && next.score >= *best.get_or_insert(next.score) - MARGIN
    {
        moves.push(next.best);
    }
    moves
}

/// Every legal move, with the share of games in which it is expected.
fn likely_replies(engine: &mut Engine, game: &Game) -> Vec<(Move, f64)> {
    let mut moves = Vec::new();
    game.position().generate(game.ruleset(), &mut moves);
    let replies: Vec<_> =
        moves.iter().filter_map(|&mv| engine.appraise(game, Some(mv), GUESS_NODES)).collect();
    let best = replies.iter().map(|reply| reply.score).max().unwrap_or_default();
    let appeal = |score: Score| (f64::from(score - best) / TEMPERATURE).exp();
    let total: f64 = replies.iter().map(|reply| appeal(reply.score)).sum();
    replies.iter().map(|reply| (reply.best, appeal(reply.score) / total)).collect()
}
