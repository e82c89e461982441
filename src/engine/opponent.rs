//! The engine across the board: its move at each level, and its answer to an offer of a draw.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Analysis, Engine, Limit, MAN, Thought,
    levels::Method,
    search::{Bounds, Budget},
    variety::LostGames,
};
use crate::{
    level::Level,
    rules::{Color, Game, Position},
};

/// The most that any level takes over a move.
const MOST_MILLISECONDS: u32 = 1000;
/// The rest of the time is for the last look at the clock and the answer's way back.
const THINKING_PERCENT: u32 = 88;

/// The search with which the lower levels finish off a won ending.
const FINISHING: Limit = Limit::Nodes(10_000);

const OFFER_NODES: u64 = 200_000;
/// A game this long has been fought, however many pieces are left.
const FOUGHT_PLIES: usize = 80;

/// What the computer is told, besides the game, when it is to move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub level: Level,
    pub seed: u64,
    /// It may be less than a second when the game's clock is short.
    pub most_ms: u32,
    pub lost: LostGames,
}

impl Turn {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, most_ms: MOST_MILLISECONDS, lost: LostGames::default() }
    }
}

impl Engine {
    /// The move that `level` plays, varied by `seed`.
    pub fn play(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        clock: impl Fn() -> f64,
    ) -> Option<Analysis> {
        self.take_turn(game, &Turn::new(level, seed), clock)
    }

    /// `clock` gives the milliseconds since the move was asked for. There is none if the side to
    /// move has lost, or the game is of another ruleset.
    pub fn take_turn(
        &mut self,
        game: &Game,
        turn: &Turn,
        clock: impl Fn() -> f64,
    ) -> Option<Analysis> {
        let thought = self.begin_move(game, turn, &clock)?;
        Some(self.finish(thought, game, &clock))
    }

    pub(crate) fn begin_move(
        &mut self,
        game: &Game,
        turn: &Turn,
        clock: &dyn Fn() -> f64,
    ) -> Option<Thought> {
        let mut moves = self.legal_moves(game);
        if let [forced] = moves[..] {
            return Some(Thought::decided(vec![Analysis::of(forced)]));
        }
        let (level, mut rng) = (turn.level, Rng::with_seed(turn.seed));
        rng.shuffle(&mut moves);
        let mut moves: Vec<_> =
            moves.into_iter().map(|mv| (mv, -turn.lost.penalty(game, mv))).collect();
        let milliseconds = turn.most_ms.min(MOST_MILLISECONDS) * THINKING_PERCENT / 100;
        let bounds = |limit| Bounds::from(limit).within(milliseconds);
        let limit = match level.method(self.ruleset) {
            _ if level <= Level::MEDIUM && is_finishing(game) => {
                return Thought::new(moves, bounds(FINISHING), 1);
            }
            Method::Search(limit) => limit,
            Method::Amateur(amateur) => {
                let budget = Budget::new(bounds(Limit::Nodes(u64::MAX)), 0, u64::MAX, clock);
                let chosen = amateur.choose(game, &moves, &mut self.evaluation, budget, &mut rng);
                return Some(Thought::decided(vec![chosen?]));
            }
        };
        self.vary(game, level, &mut moves, &mut rng);
        Thought::new(moves, bounds(limit), 1)
    }

    /// Whether the `computer` side takes a draw. It never does while it is ahead, and it plays on
    /// in a level game until that has been fought, so that a draw has to be earned.
    pub fn accepts_draw(&mut self, game: &Game, computer: Color, clock: impl Fn() -> f64) -> bool {
        let moves = self.legal_moves(game).into_iter().map(|mv| (mv, 0)).collect();
        let bounds = Bounds::from(Limit::Nodes(OFFER_NODES)).within(MOST_MILLISECONDS / 2);
        let Some(thought) = Thought::new(moves, bounds, 1) else { return false };
        let score = self.finish(thought, game, &clock).score;
        let own = if game.position().turn() == computer { score } else { -score };
        if has_been_fought(game) { own <= MAN / 4 } else { own < -MAN * 3 / 4 }
    }
}

/// Once begun, it goes on: the quickest win may give a piece up, and leave the sides even.
fn is_finishing(game: &Game) -> bool {
    game.positions().iter().rev().step_by(2).any(is_won_ending)
}

/// Whether the side to move has a king, and so many more pieces than the other's few that anybody
/// would know to go and take them.
fn is_won_ending(position: &Position) -> bool {
    let (own, other) = (position.mover().count_ones(), position.opponent().count_ones());
    position.mover() & position.kings() != 0 && other <= 4 && 2 * own >= 3 * other
}

fn has_been_fought(game: &Game) -> bool {
    let pieces = |position: Position| position.piece_count();
    game.plies() >= FOUGHT_PLIES
        || 2 * pieces(game.position()) <= pieces(Position::start(game.ruleset()))
}
