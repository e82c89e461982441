//! Messages travel as postcard. Both ends always come from one release, so they have no version.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Level, MAN, Score},
    rules::{Color, Game, Position, Route, Ruleset},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub(super) task: Task,
    /// When it was made, in milliseconds since 1970, the clock that page and worker share.
    pub(super) made_at: f64,
    start: ([u64; 3], Color),
    routes: Vec<Route>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Task {
    /// The computer's move, as an [`Advice`].
    Play { level: Level, seed: u64 },
    /// The best move and its score, as an [`Advice`].
    Advise,
    /// The review's [`Verdict`](crate::engine::review::Verdict) on the last move.
    Judge,
    /// The last move and its best answer, as a [`Line`](crate::engine::review::Line).
    Refute,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub route: Route,
    /// For the side to move.
    pub score: Score,
}

impl Request {
    pub fn new(task: Task, game: &Game, made_at: f64) -> Self {
        let start = game.start();
        let bitboards = [start.pieces(Color::White), start.pieces(Color::Black), start.kings()];
        Self { task, made_at, start: (bitboards, start.turn()), routes: game.routes().to_vec() }
    }

    pub(super) fn into_game(self, ruleset: Ruleset) -> Option<Game> {
        let ([white, black, kings], turn) = self.start;
        let mut game = Game::new(ruleset, Position::from_bitboards(white, black, kings, turn));
        self.routes.into_iter().try_for_each(|route| game.play(route)).ok()?;
        Some(game)
    }
}

impl Advice {
    /// Whether the side that is waiting for this move is ahead by more than the search's noise.
    pub fn waiting_side_is_ahead(&self) -> bool {
        self.score < -MAN / 4
    }
}
