//! The searches behind a review, a hint and a warning. [`crate::review`] reads what they find.

mod assess;
mod help;

pub use self::assess::CAREFUL_NODES;
use super::{Analysis, Engine, Slice, Thought, search::Bounds};
use crate::{
    review::{Line, Mark, Mistake, Moves, Reading, SOON, Variation},
    rules::{Game, Move, Position, Route},
};

/// With no more pieces than this, a move is judged only with the exact tables. With more it is
/// always judged without them, so that a review does not depend on what has been loaded.
const EXACT_PIECES: u32 = 6;

/// How much a search may do, and the clock that it reads.
#[derive(Clone, Copy)]
struct Effort<'a> {
    bounds: Bounds,
    clock: &'a dyn Fn() -> f64,
}

impl Effort<'_> {
    fn nodes(nodes: u64) -> Self {
        Self { bounds: Bounds { plies: None, nodes, milliseconds: None }, clock: &|| 0.0 }
    }
}

impl Engine {
    /// Whether a move from `position` can be judged only with the exact tables.
    pub fn judges_by_tables(position: &Position) -> bool {
        position.piece_count() <= EXACT_PIECES
    }

    /// Does `work` on `game` in a way that no earlier search or download can change.
    fn repeatably<T>(&mut self, game: &Game, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut tables = self.tables.take_if(|_| Self::judges_by_tables(&game.position()));
        while tables.as_mut().is_some_and(|tables| tables.prepare(game)) {}
        let (result, tables) = self.afresh(|engine| {
            engine.tables = tables;
            (work(engine), engine.tables.take())
        });
        self.tables = self.tables.take().or(tables);
        result
    }

    /// The best of the moves that `allows` picks, if there are any.
    fn best_of(
        &mut self,
        game: &Game,
        allows: &dyn Fn(Move) -> bool,
        Effort { bounds, clock }: Effort,
    ) -> Option<Variation> {
        let moves = self.legal_moves(game).into_iter().filter(|&mv| allows(mv));
        let mut thought = Thought::new(moves.map(|mv| (mv, 0)).collect(), bounds, 1)?;
        thought.is_judging = true;
        self.think(&mut thought, &Slice { game, nodes: u64::MAX, clock });
        thought.best().variation(game)
    }

    /// Plays `routes` and then the best moves, until `plies` are played and no capture is pending.
    fn played_on(&mut self, before: &Game, routes: &[Route], plies: usize, effort: Effort) -> Game {
        let (mut game, mut routes) = (before.clone(), routes.iter().cloned());
        // A game over the board can go on past a draw, so the first move is always played.
        while game.plies() == before.plies() || game.outcome().is_none() {
            let is_open =
                game.plies() < before.plies() + plies || game.position().can_capture(self.ruleset);
            let best = || {
                is_open.then(|| self.best_of(&game, &|_| true, effort))??.routes.drain(..).next()
            };
            let Some(route) = routes.next().or_else(best) else { break };
            game.push(route);
        }
        game
    }

    /// The part of a good line that makes its point.
    fn point_of(&mut self, before: &Game, routes: &[Route], effort: Effort) -> Line {
        let reading = Reading::within(SOON);
        let game = self.played_on(before, routes, reading.plies_needed(), effort);
        Line::shown(&game, before.plies(), reading)
    }

    /// The case against a move, by the first of `readings` that shows a cause.
    fn case(
        &mut self,
        before: &Game,
        [mut actual, mut best]: [Variation; 2],
        readings: &[Reading],
        effort: Effort,
    ) -> Option<(Mistake, Mark)> {
        let (ply, mut unshown) = (before.plies(), None);
        for &reading in readings {
            let mut read = |variation: &mut Variation, reading: Reading| {
                let game =
                    self.played_on(before, &variation.routes, reading.plies_needed(), effort);
                variation.routes = game.routes()[ply..].to_vec();
                Moves { routes: Line::shown(&game, ply, reading).routes }
            };
            // The better line is never read so briefly that it hides the same loss.
            let (punishment, better) =
                (read(&mut actual, reading), read(&mut best, reading.at_least(SOON)));
            let mistake =
                Mistake { ply, best: best.score, actual: actual.score, punishment, better };
            let mark = Mark::of(before, &mistake)?;
            if mark.showing_line().is_some() {
                return Some((mistake, mark));
            }
            unshown = Some((mistake, mark));
        }
        unshown
    }
}

impl Analysis {
    /// Its line from the position of `game`, with each move spelled out.
    pub(crate) fn variation(&self, game: &Game) -> Option<Variation> {
        let (ruleset, mut position) = (game.ruleset(), game.position());
        let routes = self.line.iter().map(|&mv| {
            let route = position.route_of(ruleset, mv);
            position = position.play(ruleset, mv);
            route
        });
        Some(Variation { score: self.score, routes: routes.collect::<Option<_>>()? })
    }
}
