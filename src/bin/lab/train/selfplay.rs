//! Games against itself, turned into positions with the result that each should predict.

use damas::{
    engine::{Engine, Limit},
    rules::{Color, Game, Outcome, Position},
};
use fastrand::Rng;

use super::samples::Sample;
use crate::games;

/// Most games stop once the expected result is this far from a draw. The rest show the win.
const DECIDED: f32 = 0.482;
const PLAYED_OUT_PERCENT: u8 = 15;
const ENDGAME_PERCENT: u8 = 20;
/// One move in this many is random, to show what mistakes cost.
const MOVES_PER_SLIP: u8 = 60;
/// A game that has made no progress for this long is dropped, sooner if it is level.
const STALLED_PLIES: u16 = 30;
const STALLED_LEVEL_PLIES: u16 = 6;
const LEVEL: f32 = 0.06;
/// The share of a position's target that comes from the rest of the game.
const LAMBDA: f32 = 0.8;

pub struct SelfPlay<'a> {
    pub engine: &'a mut Engine,
    pub nodes: u64,
    pub rng: &'a mut Rng,
}

/// A position that was searched.
struct Step {
    position: Position,
    /// White's expected result by the search.
    expected: f32,
    /// Whether a random move followed, so that the rest of the game says nothing about it.
    slipped: bool,
}

impl SelfPlay<'_> {
    pub fn play(&mut self, positions: usize) -> Vec<Sample> {
        let mut samples = Vec::new();
        while samples.len() < positions {
            let game =
                if self.rng.u8(..100) < ENDGAME_PERCENT { self.endgame() } else { self.opening() };
            let (steps, result) = self.finish(game);
            self.label(&steps, result, &mut samples);
        }
        samples.truncate(positions);
        samples
    }

    fn opening(&mut self) -> Game {
        let ruleset = self.engine.ruleset();
        let plies = self.rng.u8(3..=12);
        games::level_opening(ruleset, plies, self.rng)
    }

    /// A few pieces a side, scattered, some of them kings.
    fn endgame(&mut self) -> Game {
        let (ruleset, rng) = (self.engine.ruleset(), &mut *self.rng);
        let board = ruleset.geometry();
        let mut free: Vec<_> = board.squares().collect();
        rng.shuffle(&mut free);
        let (fewer, king_percent) = (rng.usize(1..=4), rng.u8(..100));
        let (mut sides, mut kings) = ([0; 2], 0);
        for (color, count) in Color::ALL.into_iter().zip([fewer, fewer + rng.usize(0..=3)]) {
            for square in free.drain(..count) {
                sides[color as usize] |= square.mask();
                if square.is_in(board.crown_row(color)) || rng.u8(..100) < king_percent {
                    kings |= square.mask();
                }
            }
        }
        Game::new(
            ruleset,
            Position::from_bitboards(sides[0], sides[1], kings, Color::ALL[rng.usize(..2)]),
        )
    }

    /// The steps of the game, and white's result or what is expected of it.
    fn finish(&mut self, mut game: Game) -> (Vec<Step>, f32) {
        let played_out = self.rng.u8(..100) < PLAYED_OUT_PERCENT;
        let (mut steps, mut moves) = (Vec::new(), Vec::new());
        loop {
            match game.outcome() {
                Some(Outcome::Won(winner, _)) => return (steps, for_white(winner, 1.0)),
                Some(Outcome::Drawn(_)) => return (steps, 0.5),
                None => {}
            }
            let (position, idle) = (game.position(), game.counts().idle);
            position.generate(game.ruleset(), &mut moves);
            if let [forced] = moves[..] {
                games::play(&mut game, forced);
                continue;
            }
            let analysis = self
                .engine
                .analyse(&game, Limit::Nodes(self.nodes), &[], || 0.0)
                .expect("the game is not over");
            let expected = for_white(position.turn(), self.engine.expectation(analysis.score));
            let slipped = self.rng.u8(..MOVES_PER_SLIP) == 0;
            steps.push(Step { position, expected, slipped });
            let lead = (expected - 0.5).abs();
            if lead > DECIDED && !played_out {
                return (steps, expected);
            }
            if idle >= if lead < LEVEL { STALLED_LEVEL_PLIES } else { STALLED_PLIES } {
                return (steps, expected.midpoint(0.5));
            }
            if slipped {
                games::play_at_random(&mut game, self.rng);
            } else {
                games::play(&mut game, analysis.best);
            }
        }
    }

    /// TD(λ): a position's target blends its own search with the later ones and the result.
    fn label(&self, steps: &[Step], mut target: f32, samples: &mut Vec<Sample>) {
        for &Step { position, expected, slipped } in steps.iter().rev() {
            target = if slipped { expected } else { expected + LAMBDA * (target - expected) };
            if !position.can_capture(self.engine.ruleset()) {
                samples.push(Sample { position, target: for_white(position.turn(), target) });
            }
        }
    }
}

/// Turns a side's result into white's, or back.
fn for_white(side: Color, result: f32) -> f32 {
    if side == Color::White { result } else { 1.0 - result }
}
