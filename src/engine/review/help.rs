//! Help while a game is being played, which has to be quick.

use super::{Analysis, Bounds, Effort, Engine};
use crate::{
    engine::Limit,
    review::{Hint, Reading, Warning},
    rules::Game,
    score::{LEVEL, MAN, is_proven},
};

/// Each of a warning's two searches stops at these nodes, or after this long.
const WARNING_NODES: u64 = 40_000;
const WARNING_MS: u32 = 90;

impl Engine {
    /// Finds the reason for a search's best move.
    pub(crate) fn hint(&mut self, game: &Game, found: &Analysis) -> Option<Hint> {
        let line = self.point_of(game, &found.variation(game)?.routes, Effort::nodes(1));
        Some(Hint::of(self.ruleset, game.position(), &line))
    }

    /// What the last move of `game` loses, if another would have kept it.
    pub(crate) fn warning(&mut self, game: &Game, clock: &dyn Fn() -> f64) -> Option<Warning> {
        let (played, before) = (game.routes().last()?.to_move(), game.until(game.plies() - 1));
        let search = |engine: &mut Self, is_played: bool| {
            let started = clock();
            let bounds = Bounds::from(Limit::Nodes(WARNING_NODES)).within(WARNING_MS);
            let effort = Effort { bounds, clock: &|| clock() - started };
            engine.best_of(&before, &|mv| (mv == played) == is_played, effort)
        };
        let both = |engine: &mut Self| Some((search(engine, false)?, search(engine, true)?));
        let (mut best, mut actual) = both(self)?;
        let is_drawn = before.position().is_ending() && actual.score.abs() < LEVEL;
        // To the tables all draws are alike, so their lines may hand a piece back for no reason.
        if is_drawn && best.score.abs() < LEVEL && self.tables.is_some() {
            (best, actual) = self.afresh(both)?;
        }
        // A piece is neither here nor there once the result is certain.
        let is_settled = is_proven(best.score.min(0)) || is_proven(actual.score.max(0));
        // In a drawn ending a piece costs no points, so there the move has only to gain none.
        let least = if is_drawn { -MAN / 4 } else { MAN / 4 };
        if is_settled || best.score - actual.score < least {
            return None;
        }
        Warning::of(&self.case(&before, [actual, best], &Reading::NEAR, Effort::nodes(1))?.1)
    }
}
