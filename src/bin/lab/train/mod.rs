//! Reinforcement learning: rounds of self-play, each followed by lessons on the recent games.

mod folder;
mod model;
mod optimizer;
mod samples;
mod selfplay;

use std::path::PathBuf;

use anyhow::ensure;
use damas::{
    engine::{
        Engine,
        tables::Tables,
        weights::{self, BLOCK, ENDING_WIDTH, Endings, Weights},
    },
    rules::Ruleset,
};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressIterator, ProgressStyle};

use self::{
    folder::Folder,
    model::Model,
    optimizer::Optimizer,
    samples::{Sample, Samples},
    selfplay::{SelfPlay, Subject, from_tables},
};
use crate::endings;

/// Positions played between one update of the weights and the next.
const ROUND: usize = 50_000;
const BATCH: usize = 512;
/// The ending's network also studies the tables: so many of their positions, and so many at a step.
const EXACT_POSITIONS: usize = 3_000_000;
const EXACT_IN_BATCH: usize = 64;

#[derive(clap::Args)]
pub struct Options {
    rules: Ruleset,
    /// Keeps the games and the weights; a run resumes from what it finds there
    folder: PathBuf,
    /// Stops once the folder holds this many positions
    #[arg(long, default_value_t = 5_000_000)]
    positions: usize,
    /// Searched for each move of self-play
    #[arg(long, default_value_t = 500)]
    nodes: u64,
    /// Positions studied for each one played
    #[arg(long, default_value_t = 25)]
    reuse: u16,
    /// The percentage of the positions, newest first, that is studied: a weaker network played the rest
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u8).range(1..=100))]
    recent: u8,
    /// The learning rate
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// First-layer neurons, in blocks of 128. A network of another width starts anew [default: its own, or 2]
    #[arg(long, conflicts_with = "ending", value_parser = clap::value_parser!(u8).range(1..=8))]
    blocks: Option<u8>,
    /// Starts from this ruleset's weights in the folder
    #[arg(long)]
    from: Option<Ruleset>,
    /// Trains the ending's network of the weights in the folder, and leaves the rest of them alone
    #[arg(long, conflicts_with = "from")]
    ending: bool,
    /// Ends with this many passes over the recent games, as the rate falls to zero
    #[arg(long, default_value_t = 0)]
    polish: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    ensure!(options.rate > 0.0 && options.rate < 1.0, "the rate must lie between 0 and 1");
    let (ruleset, folder) = (options.rules, Folder::open(options.folder.clone())?);
    let mut samples = folder.samples(ruleset, options.ending)?;
    let mut rng = Rng::with_seed(options.seed ^ (samples.len() as u64) << 20);
    let start = starting_weights(options, &folder)?;
    ensure!(start.is_some() || !options.ending, "the folder has no {} weights", ruleset.id());
    let own = start.as_ref().filter(|weights| weights.ruleset() == ruleset);
    let kings = own.map_or_else(|| Endings::solve(ruleset), |own| own.endings().clone());
    let subject = match own.and_then(Weights::ending_layers) {
        _ if options.ending => Subject::Ending,
        Some(_) => Subject::BeforeEnding,
        None => Subject::WholeGame,
    };
    let weights_of = |model: &Model| match (own.cloned(), model.quantized(&kings)) {
        (Some(own), trained) if options.ending => own.with_ending(&trained),
        (Some(own), trained) => own.with_first(&trained),
        (None, trained) => trained,
    };
    let model = starting_model(options, start.as_ref(), &mut rng);
    let mut engine = match (own, &start) {
        (Some(own), _) => Engine::with_weights(own),
        (None, Some(_)) => Engine::with_weights(&weights_of(&model)),
        (None, None) => Engine::simple(ruleset),
    };
    let mut optimizer = Optimizer::new(model);
    let mut exact = Vec::new();
    if subject != Subject::WholeGame {
        let tables = endings::unpacked(ruleset)?;
        let count = if options.ending { EXACT_POSITIONS } else { 0 };
        exact.extend((0..count).map(|_| from_tables(&tables, ruleset, &mut rng)));
        engine.use_tables(tables);
    }
    let batch = |samples: &Samples, rng: &mut Rng| {
        let mut batch: Vec<_> =
            (0..EXACT_IN_BATCH).filter_map(|_| rng.choice(&exact).copied()).collect();
        batch.extend(samples.recent_batch(options.recent, BATCH - batch.len(), rng));
        if options.ending { batch.into_iter().map(Sample::tempered).collect() } else { batch }
    };

    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} positions, {eta} left")?;
    let progress = ProgressBar::new(options.positions as u64)
        .with_style(style)
        .with_position(samples.len() as u64);
    while samples.len() < options.positions {
        let round = ROUND.min(options.positions - samples.len());
        let fresh = SelfPlay { engine: &mut engine, nodes: options.nodes, subject, rng: &mut rng }
            .play(round);
        let error = optimizer.error_on(&fresh);
        samples.append(&fresh)?;
        for _ in 0..round * usize::from(options.reuse) / BATCH {
            optimizer.step(&batch(&samples, &mut rng), options.rate, &mut rng);
        }
        let weights = weights_of(optimizer.averaged());
        folder.save(&weights)?;
        let mut last = std::mem::replace(&mut engine, Engine::with_weights(&weights));
        if let Some(tables) = last.tables() {
            engine.use_tables(std::mem::replace(tables, Tables::none(ruleset)));
        }
        progress.set_position(samples.len() as u64);
        progress
            .suspend(|| println!("{} positions, error {error:.4} on the newest", samples.len()));
    }
    progress.finish_and_clear();

    let steps = usize::from(options.polish) * samples.recent(options.recent).len() / BATCH;
    for step in (0..steps).progress() {
        let rate = options.rate * (1.0 - step as f32 / steps as f32);
        optimizer.step(&batch(&samples, &mut rng), rate, &mut rng);
    }
    folder.save(&weights_of(optimizer.averaged()))
}

/// The network that the run trains as `start` has it, or a random one if it has none of that width.
fn starting_model(options: &Options, start: Option<&Weights>, rng: &mut Rng) -> Model {
    let (layers, width) = if options.ending {
        (start.map(|it| it.ending_layers().unwrap_or(it.layers())), Some(ENDING_WIDTH))
    } else {
        (start.map(Weights::layers), options.blocks.map(|blocks| usize::from(blocks) * BLOCK))
    };
    match layers.filter(|&layers| width.is_none_or(|width| width == weights::width(layers))) {
        Some(layers) => Model::from_layers(options.rules, layers),
        None => Model::random(options.rules, width.unwrap_or(2 * BLOCK), rng),
    }
}

/// The run's own weights if it has any yet, or else those that it was told to borrow.
fn starting_weights(options: &Options, folder: &Folder) -> anyhow::Result<Option<Weights>> {
    let resumed = folder.has_weights(options.rules).then_some(options.rules);
    let Some(source) = resumed.or(options.from) else { return Ok(None) };
    let same_board = source.geometry().square_count() == options.rules.geometry().square_count();
    ensure!(same_board, "{} is played on another board", source.id());
    folder.weights(source).map(Some)
}
