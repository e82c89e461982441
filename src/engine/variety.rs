//! What keeps a level from playing the same game twice.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{Engine, Limit, MAN, Score, key::key};
use crate::{
    level::Level,
    rules::{Game, Move, Ruleset},
    saved::Format,
};

const OPENING_PLIES: usize = 10;
/// Enough to tell whether the opponent has given something away.
const GLANCE: Limit = Limit::Nodes(2000);
/// What Difícil adds to a move of the book, which a far longer search has chosen.
const BOOK_BONUS: Score = 6;
/// After the opening, the levels below Difícil add up to this much to each move.
const LATER_BONUS: Score = 4;

/// A lost game is remembered this far.
const REMEMBERED_PLIES: usize = 30;
const REMEMBERED_GAMES: usize = 12;
/// What following a lost game costs, for each move that it has been followed. So it is left where
/// that is cheapest, and never at the price of a piece.
const PENALTY_STEP: Score = 12;
const MOST_PENALTY: Score = 48;
const MOST_LUCK: Score = 45;
const _: () = assert!(MOST_PENALTY + MOST_LUCK + BOOK_BONUS < MAN, "variety may cost a man");

/// The openings of the last games that the computer lost to one visitor in one ruleset.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LostGames(Vec<Vec<u32>>);

impl Format for LostGames {
    const VERSION: u32 = 1;
}

impl LostGames {
    /// The name under which a ruleset's are stored.
    pub(crate) fn entry(ruleset: Ruleset) -> String {
        format!("lost:{}", ruleset.id())
    }

    pub fn with(mut self, game: &Game) -> Self {
        let positions = game.positions().iter().skip(1).take(REMEMBERED_PLIES);
        self.0.insert(0, positions.map(|position| key(position) as u32).collect());
        self.0.truncate(REMEMBERED_GAMES);
        self
    }

    pub(super) fn penalty(&self, game: &Game, mv: Move) -> Score {
        let after = key(&game.position().play(game.ruleset(), mv)) as u32;
        let losses = self.0.iter().filter(|lost| lost.contains(&after)).count();
        (PENALTY_STEP * (losses * (game.plies() / 2 + 1)) as Score).min(MOST_PENALTY)
    }
}

impl Engine {
    /// For the levels that search, adds to the bonuses that count towards each move's being chosen.
    pub(super) fn vary(
        &mut self,
        game: &Game,
        level: Level,
        moves: &mut [(Move, Score)],
        rng: &mut Rng,
    ) {
        let is_hard = level == Level::HARD;
        // A side that is ahead can afford more.
        let spread = (game.plies() < OPENING_PLIES).then(|| {
            let lead = self.analyse(game, GLANCE, &[], || 0.0).map_or(0, |found| found.score);
            spread(self.ruleset) + lead.clamp(0, 2 * MAN) as f32 / 25.0
        });
        for (mv, bonus) in moves {
            if is_hard && self.book.has(self.ruleset, &game.position(), *mv) {
                *bonus += BOOK_BONUS;
            }
            *bonus += match spread {
                Some(spread) => luck(spread, rng),
                None if is_hard => 0,
                None => rng.i32(0..=LATER_BONUS),
            };
        }
    }
}

/// Gumbel noise. It makes a move e times less likely for each `spread` that the search finds it short
/// of the best, which buys the most variety for the points given up. Its tails are cut off.
fn luck(spread: f32, rng: &mut Rng) -> Score {
    let spreads = (1.5 - (-rng.f32().ln()).ln()).clamp(0.0, 5.0);
    MOST_LUCK.min((spread * spreads).round() as Score)
}

/// The least that gives fifteen openings in thirty games with some to spare. Where men cannot
/// capture backwards, fewer moves are nearly equal.
fn spread(ruleset: Ruleset) -> f32 {
    match ruleset {
        Ruleset::Spanish | Ruleset::English => 9.0,
        Ruleset::Italian => 7.5,
        Ruleset::Brazilian => 4.5,
        Ruleset::International | Ruleset::Turkish => 2.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_still_names_the_lost_move() {
        let text = std::fs::read_to_string("tests/fixtures/saves/lost-v1.json").unwrap();
        let (lost, game) = (LostGames::read(&text).unwrap(), Game::standard(Ruleset::Spanish));
        let penalties =
            game.position().moves(game.ruleset()).into_iter().map(|mv| lost.penalty(&game, mv));
        assert_eq!(penalties.filter(|&penalty| penalty > 0).collect::<Vec<_>>(), [PENALTY_STEP]);
    }
}
