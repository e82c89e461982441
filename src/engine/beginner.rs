//! The easy level. It wants the right things, but now and then does not look at the reply to a
//! move, and never sees a sacrifice coming.

use fastrand::Rng;

use super::{Analysis, Score, WIN, eval::Simple};
use crate::rules::{Game, Move, Position, Ruleset};

/// How often, in a hundred turns, it moves without asking what the opponent can then take.
const CARELESS_TURNS: u8 = 13;

/// Otherwise it sees a capture and the answer to it, but not the next, which springs a trap.
const CAPTURES_SEEN: u8 = 2;

/// Its taste in quiet moves is this uncertain.
const WHIM: Score = 30;

pub fn choose(game: &Game, moves: &[Move], rng: &mut Rng) -> Option<Analysis> {
    let ruleset = game.ruleset();
    let captures_seen = if rng.u8(..100) < CARELESS_TURNS { 0 } else { CAPTURES_SEEN };
    let mut beginner = Beginner { ruleset, evaluation: Simple::new(ruleset), nodes: 0 };
    let scored = moves
        .iter()
        .map(|&mv| (mv, -beginner.glance(&game.position().play(ruleset, mv), captures_seen)));
    let (best, score) = scored.max_by_key(|(_, score)| score + rng.i32(0..=WHIM))?;
    let depth = 1 + captures_seen;
    Some(Analysis { best, score, depth, nodes: beginner.nodes, line: vec![best] })
}

struct Beginner {
    ruleset: Ruleset,
    evaluation: Simple,
    nodes: u64,
}

impl Beginner {
    /// The position's worth once up to `captures` pending captures are played.
    fn glance(&mut self, position: &Position, captures: u8) -> Score {
        self.nodes += 1;
        if !position.can_move(self.ruleset) {
            return 1 - WIN;
        }
        if captures == 0 || !position.can_capture(self.ruleset) {
            return self.evaluation.evaluate(position);
        }
        let mut moves = Vec::new();
        position.generate(self.ruleset, &mut moves);
        moves.into_iter().fold(-WIN, |best, mv| {
            best.max(-self.glance(&position.play(self.ruleset, mv), captures - 1))
        })
    }
}
