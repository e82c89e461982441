//! Reinforcement learning: rounds of self-play, each followed by lessons on the recent games.

mod model;
mod optimizer;
mod samples;
mod selfplay;

use std::{fs, path::PathBuf};

use anyhow::{Context, ensure};
use damas::{
    engine::{
        Engine,
        weights::{BLOCK, Endings, Weights},
    },
    rules::Ruleset,
};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};

use self::{model::Model, optimizer::Optimizer, samples::Samples, selfplay::SelfPlay};

/// Positions played between one update of the weights and the next.
const ROUND: usize = 50_000;
const BATCH: usize = 512;

#[derive(clap::Args)]
pub struct Options {
    rules: Ruleset,
    /// Keeps the games and the weights; a run resumes from what it finds there
    folder: PathBuf,
    /// Stops once the folder holds this many positions
    #[arg(long, default_value_t = 5_000_000)]
    positions: usize,
    /// Searched for each move of self-play
    #[arg(long, default_value_t = 600)]
    nodes: u64,
    /// Positions studied for each one played
    #[arg(long, default_value_t = 20)]
    reuse: usize,
    /// The learning rate
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// First-layer neurons of a new network, in blocks of 128
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=8))]
    blocks: u8,
    /// Starts from this ruleset's weights in the folder
    #[arg(long)]
    from: Option<Ruleset>,
    /// Ends with this many passes over the recent games, as the rate falls to zero
    #[arg(long, default_value_t = 0)]
    polish: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 0.85)]
    lambda: f32,
    #[arg(long, default_value_t = 0.02)]
    decay: f32,
    #[arg(long, default_value_t = 0.0)]
    sparsity: f32,
}

impl Options {
    fn file(&self, ruleset: Ruleset, extension: &str) -> PathBuf {
        self.folder.join(ruleset.id()).with_extension(extension)
    }

    fn saved_weights(&self, ruleset: Ruleset) -> anyhow::Result<Weights> {
        let path = self.file(ruleset, "bin");
        let file = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Weights::decode(ruleset, &file).with_context(|| format!("cannot use {}", path.display()))
    }

    fn starting_weights(&self) -> anyhow::Result<Option<Weights>> {
        let resumed = self.file(self.rules, "bin").exists().then_some(self.rules);
        let Some(source) = resumed.or(self.from) else { return Ok(None) };
        let same_board = source.geometry().square_count() == self.rules.geometry().square_count();
        ensure!(same_board, "{} is played on another board", source.id());
        self.saved_weights(source).map(Some)
    }

    /// Replaces the file in one step, so that a run can be stopped at any moment.
    fn save(&self, weights: &Weights) -> anyhow::Result<()> {
        let (draft, path) = (self.file(self.rules, "tmp"), self.file(self.rules, "bin"));
        fs::write(&draft, weights.encode())
            .and_then(|()| fs::rename(&draft, &path))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    fs::create_dir_all(&options.folder)
        .with_context(|| format!("cannot create {}", options.folder.display()))?;
    let mut samples = Samples::open(&options.file(options.rules, "games"))?;
    let mut rng = Rng::with_seed(options.seed ^ (samples.len() as u64) << 20);
    let start = options.starting_weights()?;
    let mut model = match &start {
        Some(weights) => Model::from_weights(options.rules, weights),
        None => Model::random(options.rules, usize::from(options.blocks) * BLOCK, &mut rng),
    };
    model.sparsity = options.sparsity;
    let saved = start.as_ref().filter(|weights| {
        weights.ruleset() == options.rules && !weights.endings.bytes().is_empty()
    });
    let endings =
        saved.map_or_else(|| Endings::solve(options.rules), |weights| weights.endings.clone());
    let export = |model: &Model| {
        let mut weights = model.quantized();
        weights.endings.clone_from(&endings);
        weights
    };
    let mut engine = match start {
        Some(_) => Engine::with_weights(&export(&model)),
        None => Engine::simple(options.rules),
    };
    let mut optimizer = Optimizer::new(model);
    optimizer.decay = options.decay;
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} positions, {eta} left")?;
    let progress = ProgressBar::new(options.positions as u64)
        .with_style(style)
        .with_position(samples.len() as u64);
    while samples.len() < options.positions {
        let t0 = std::time::Instant::now();
        let fresh = SelfPlay {
            engine: &mut engine,
            nodes: options.nodes,
            rng: &mut rng,
            lambda: options.lambda,
        }
        .play(ROUND);
        let t1 = t0.elapsed();
        let error = optimizer.error_on(&fresh);
        samples.append(&fresh)?;
        for _ in 0..ROUND * options.reuse / BATCH {
            optimizer.step(&samples.recent_batch(BATCH, &mut rng), options.rate, &mut rng);
        }
        let weights = export(optimizer.averaged());
        options.save(&weights)?;
        engine = Engine::with_weights(&weights);
        progress.set_position(samples.len() as u64);
        progress.suspend(|| {
            println!(
                "{} positions, error {error:.4} on the newest {t1:.1?} {:.1?} act {:.3}",
                samples.len(),
                t0.elapsed(),
                optimizer.activity()
            )
        });
    }
    let steps = options.polish * samples.recent().len() / BATCH;
    for step in 0..steps {
        let rate = options.rate * (1.0 - step as f32 / steps as f32);
        optimizer.step(&samples.recent_batch(BATCH, &mut rng), rate, &mut rng);
    }
    if steps > 0 {
        println!(
            "train {:.5} held {:.5} act {:.3}",
            optimizer.error_on(&samples.recent()[..100_000]),
            optimizer.error_on(samples.held()),
            optimizer.activity()
        );
    }
    options.save(&export(optimizer.averaged()))
}
