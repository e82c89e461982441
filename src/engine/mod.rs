//! The computer player. `docs/engine.md` gives the design and the measurements.
//!
//! ```
//! use damas::engine::{Engine, Limit};
//! use damas::rules::{Game, Ruleset};
//!
//! let game = Game::standard(Ruleset::Spanish);
//! let mut engine = Engine::new(Ruleset::Spanish, &std::fs::read("data/weights/spanish.bin")?)?;
//! let analysis = engine.analyse(&game, Limit::Nodes(10_000), &[], || 0.0).expect("white can move");
//! assert!(game.position().route_of(Ruleset::Spanish, analysis.best).is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod amateur;
mod book;
mod endings;
mod eval;
mod exact;
mod key;
mod levels;
mod opponent;
pub mod review;
mod search;
pub mod tables;
mod variety;
pub mod weights;

pub use opponent::Turn;
pub(crate) use search::{Slice, Thought};
pub use variety::LostGames;

use self::{
    book::Book,
    endings::Endings,
    eval::Evaluation,
    search::Memory,
    tables::Tables,
    weights::{Weights, WeightsError},
};
pub use crate::score::{CLEAR, LEVEL, MAN, Score, WIN, is_proven, plies_to_end};
use crate::{
    rules::{Game, Move, Ruleset},
    score,
};

/// When a search stops. It first looks at enough to have a sensible move to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// When the clock reads this much.
    Milliseconds(u32),
    Nodes(u64),
    /// After this many plies, with nothing reduced or extended, and the captures then pending.
    Plies(u8),
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: Move,
    /// For the side to move.
    pub score: Score,
    /// In plies. Zero for a forced move that was not thought over, whose score means nothing.
    pub depth: u8,
    pub nodes: u64,
    /// The play expected of both sides, starting with `best`.
    pub line: Vec<Move>,
}

impl Analysis {
    /// Of a move that has not been searched.
    fn of(best: Move) -> Self {
        Self { best, score: 0, depth: 0, nodes: 0, line: vec![best] }
    }
}

/// A player for one ruleset. It remembers what it has searched, so keep it from move to move.
pub struct Engine {
    ruleset: Ruleset,
    evaluation: Evaluation,
    book: Book,
    endings: Endings,
    tables: Option<Tables>,
    memory: Memory,
}

impl Engine {
    /// An engine with the learned evaluation in `weights`, the ruleset's file in `data/weights`.
    pub fn new(ruleset: Ruleset, weights: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self::with_weights(&Weights::decode(ruleset, weights)?))
    }

    pub fn with_weights(weights: &Weights) -> Self {
        let (evaluation, endings) = (Evaluation::learned(weights), weights.endings().clone());
        let book = weights.book().clone();
        Self { book, ..Self::with_evaluation(weights.ruleset(), evaluation, endings) }
    }

    /// An engine that only counts material and a few rules of thumb.
    pub fn simple(ruleset: Ruleset) -> Self {
        Self::with_evaluation(ruleset, Evaluation::simple(ruleset), Endings::none(ruleset))
    }

    fn with_evaluation(ruleset: Ruleset, evaluation: Evaluation, endings: Endings) -> Self {
        let (book, memory) = (Book::default(), Memory::default());
        Self { ruleset, evaluation, book, endings, tables: None, memory }
    }

    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// The best of the legal moves that are not `excluded`, searched even if it is forced.
    pub fn analyse(
        &mut self,
        game: &Game,
        limit: Limit,
        excluded: &[Move],
        clock: impl Fn() -> f64,
    ) -> Option<Analysis> {
        let mut moves = self.legal_moves(game);
        moves.retain(|mv| !excluded.contains(mv));
        Some(self.finish(ponder(&moves, limit, 1)?, game, &clock))
    }

    /// The worth of one legal move.
    pub(crate) fn analyse_only(
        &mut self,
        game: &Game,
        only: Move,
        limit: Limit,
        clock: impl Fn() -> f64,
    ) -> Option<Analysis> {
        let mut others = self.legal_moves(game);
        others.retain(|&mv| mv != only);
        self.analyse(game, limit, &others, clock)
    }

    /// The best move, or else the worth of `only`, by a search that always gives the same answer.
    pub fn appraise(&mut self, game: &Game, only: Option<Move>, nodes: u64) -> Option<Analysis> {
        let mut others = self.legal_moves(game);
        others.retain(|&mv| only.is_some_and(|only| mv != only));
        self.afresh(|engine| engine.analyse(game, Limit::Nodes(nodes), &others, || 0.0))
    }

    /// Does `work` as a new engine would, with no memory and no tables, and then puts both back.
    pub fn afresh<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = (std::mem::take(&mut self.memory), self.tables.take());
        let result = work(self);
        (self.memory, self.tables) = kept;
        result
    }

    /// The result, from 0 to 1, that self-play led this evaluation to expect from a score.
    pub fn expectation(&self, score: Score) -> f32 {
        1.0 / (1.0 + (-score as f32 / self.evaluation.points_per_logit() as f32).exp())
    }

    /// Drops what earlier searches left, so that the next is as a new engine's would be.
    pub fn forget(&mut self) {
        self.memory = Memory::default();
    }

    fn legal_moves(&self, game: &Game) -> Vec<Move> {
        if game.ruleset() == self.ruleset {
            game.position().moves(self.ruleset)
        } else {
            Vec::new()
        }
    }

    /// A search for the best few `lines`, for [`Self::think`] to work on.
    pub(crate) fn begin(&self, game: &Game, limit: Limit, lines: usize) -> Option<Thought> {
        ponder(&self.legal_moves(game), limit, lines)
    }

    pub(crate) fn think(&mut self, thought: &mut Thought, slice: &Slice) {
        if thought.nodes() == 0 && !thought.is_finished() && thought.bounds().plies.is_none() {
            self.consult_tables(thought, slice);
        }
        let tables = self.tables.as_ref();
        search::run(thought, slice, &mut self.evaluation, &self.endings, tables, &mut self.memory);
    }

    fn finish(&mut self, mut thought: Thought, game: &Game, clock: &dyn Fn() -> f64) -> Analysis {
        self.think(&mut thought, &Slice { game, nodes: u64::MAX, clock });
        thought.best()
    }
}

fn ponder(moves: &[Move], limit: Limit, lines: usize) -> Option<Thought> {
    Thought::new(moves.iter().map(|&mv| (mv, 0)).collect(), limit.into(), lines)
}
