use serde::{Deserialize, Serialize};

use super::{Limit, Score};
use crate::rules::Game;

/// Leaves part of Hard's second for the last look at the clock and the answer's way back.
const HARD_MILLISECONDS: u32 = 880;

const OPENING_PLIES: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name used in attributes and commands.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// Easy has none, as it does not use the search.
    pub(super) fn limit(self) -> Option<Limit> {
        match self {
            Self::Easy => None,
            Self::Medium => Some(Limit::Plies(6)),
            Self::Hard => Some(Limit::Milliseconds(HARD_MILLISECONDS)),
        }
    }

    /// The most that a move may fall short of the best and still be played for variety.
    pub(super) fn whim(self, game: &Game) -> Score {
        let opening = game.plies() < OPENING_PLIES;
        match (self, opening) {
            // The first moves decide little, and a narrower whim always plays the same English ones.
            (Self::Hard, true) if game.plies() < OPENING_PLIES / 2 => 12,
            (Self::Hard, true) => 5,
            (Self::Hard, false) => 0,
            (_, true) => 15,
            (_, false) => 4,
        }
    }
}
