//! The engine as the lab's commands name it.

use std::{
    fs,
    path::Path,
    str::FromStr,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use damas::{
    engine::{
        Analysis, Engine, Limit, Turn,
        tables::{Tables, Wdl},
        weights::Weights,
    },
    level::Level,
    rules::{Game, Ruleset},
};
use include_dir::{Dir, File, include_dir};

use crate::endings;

/// The page finds a win's rooms on the visitor's turn, which the lab does not have. It starts once so
/// many plies have been idle, and a timed player gives them what its search leaves of a second.
const ROOMS_PLIES: u16 = 8;
const SECOND_MS: u32 = 1000;

/// The committed weights, as they were when the lab was built.
pub fn weights(ruleset: Ruleset) -> &'static [u8] {
    static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/weights");
    FILES.get_file(format!("{}.bin", ruleset.id())).map_or(&[], File::contents)
}

/// With the committed weights, unless `evaluation` is `simple` or names a file of others.
pub fn engine(ruleset: Ruleset, evaluation: Option<&str>) -> anyhow::Result<Engine> {
    Ok(match evaluation {
        None => Engine::new(ruleset, weights(ruleset))?,
        Some("simple") => Engine::simple(ruleset),
        Some(path) => Engine::with_weights(&read_weights(ruleset, path.as_ref())?),
    })
}

pub fn read_weights(ruleset: Ruleset, path: &Path) -> anyhow::Result<Weights> {
    let file = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Weights::decode(ruleset, &file).with_context(|| format!("cannot use {}", path.display()))
}

#[derive(Clone, Copy)]
enum Effort {
    /// With the milliseconds that it may take, as when its clock is short.
    Level(Level, u32),
    Limit(Limit),
}

impl Effort {
    fn spare_time(self) -> Duration {
        let searching = match self {
            Self::Limit(Limit::Milliseconds(most)) => most,
            _ => SECOND_MS,
        };
        Duration::from_millis(SECOND_MS.saturating_sub(searching).max(SECOND_MS / 10).into())
    }
}

/// An effort, then perhaps `@simple` or `@FILE` for an evaluation other than the committed one.
#[derive(Clone)]
pub struct Description {
    effort: Effort,
    evaluation: Option<String>,
}

impl FromStr for Description {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (effort, evaluation) = text
            .split_once('@')
            .map_or((text, None), |(effort, name)| (effort, Some(name.to_owned())));
        let effort = if let Ok(level) = effort.parse() {
            Effort::Level(level, u32::MAX)
        } else if let Some((level, time)) =
            effort.strip_suffix("ms").and_then(|it| it.split_once('/'))
        {
            Effort::Level(level.parse()?, time.parse()?)
        } else if let Some(Ok(milliseconds)) = effort.strip_suffix("ms").map(str::parse) {
            Effort::Limit(Limit::Milliseconds(milliseconds))
        } else if let Some(Ok(nodes)) = effort.strip_suffix("nodes").map(str::parse) {
            Effort::Limit(Limit::Nodes(nodes))
        } else {
            bail!(
                "expected 1 to 10, easy, medium, hard, a level and a time such as hard/50ms, a time such as 100ms, or a count such as 50000nodes"
            );
        };
        Ok(Self { effort, evaluation })
    }
}

pub struct Player {
    engine: Engine,
    effort: Effort,
    patient: bool,
    is_unpacked: bool,
    unpacking: Option<JoinHandle<anyhow::Result<Tables>>>,
}

impl Player {
    pub fn new(ruleset: Ruleset, description: &Description) -> anyhow::Result<Self> {
        let mut engine = engine(ruleset, description.evaluation.as_deref())?;
        engine.use_tables(endings::load(ruleset)?);
        let patient = matches!(description.effort, Effort::Limit(Limit::Nodes(_)));
        Ok(Self {
            engine,
            effort: description.effort,
            patient,
            is_unpacked: false,
            unpacking: None,
        })
    }

    /// The move to play, with the milliseconds that it took.
    pub fn think(&mut self, game: &Game, seed: u64) -> Option<(Analysis, f64)> {
        self.prepare_tables(game);
        let began = Instant::now();
        let clock = || began.elapsed().as_secs_f64() * 1000.0;
        let mut moves = Vec::new();
        game.position().generate(game.ruleset(), &mut moves);
        let analysis = match self.effort {
            Effort::Limit(limit) if moves.len() > 1 => self.engine.analyse(game, limit, &[], clock),
            // Every level plays a forced move at once.
            Effort::Limit(_) => self.engine.play(game, Level::HARD, seed, clock),
            Effort::Level(level, most_ms) => {
                self.engine.take_turn(game, &Turn { most_ms, ..Turn::new(level, seed) }, clock)
            }
        };
        Some((analysis?, clock()))
    }

    /// Makes a move wait for the tables, so that a match can be repeated.
    pub fn patient(self) -> Self {
        Self { patient: true, ..self }
    }

    /// Spares this player the unpacking that another has done.
    pub fn inherit_tables(&mut self, mut other: Self) {
        if let Some((own, unpacked)) = self.engine.tables().zip(other.engine.tables()) {
            std::mem::swap(own, unpacked);
        }
    }

    /// As on the page, the tables are unpacked aside once an ending nears. A position that is
    /// itself in them waits for its part, off the clock.
    fn prepare_tables(&mut self, game: &Game) {
        let position = &game.position();
        if let Some(unpacking) = self.unpacking.take_if(|thread| thread.is_finished())
            && let Ok(Ok(tables)) = unpacking.join()
        {
            self.engine.use_tables(tables);
            self.is_unpacked = true;
        }
        let (ruleset, is_tabled) = (self.engine.ruleset(), self.engine.is_tabled(position));
        let Some(tables) = self.engine.tables().filter(|_| position.is_ending()) else {
            return;
        };
        if self.patient || is_tabled {
            endings::unpack(tables, ruleset, position);
            let began = Instant::now();
            let is_slow =
                game.counts().idle >= ROOMS_PLIES && tables.wdl(position) == Some(Wdl::Win);
            let has_time = || self.patient || began.elapsed() < self.effort.spare_time();
            while is_slow && has_time() && tables.prepare(game) {}
        } else if !self.is_unpacked {
            self.unpacking.get_or_insert_with(|| thread::spawn(move || endings::unpacked(ruleset)));
        }
    }
}
