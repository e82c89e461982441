//! The learned evaluation: the networks' odds, as scores.

use super::network::Network;
use crate::{
    engine::{
        MAN, Score,
        key::key,
        weights::{SCALE_BITS, Weights},
    },
    rules::{Color, Position, Ruleset, Square, squares},
};

/// Few enough to stay in the processor's cache.
const REMEMBERED: usize = 1 << 13;

pub struct Learned {
    network: Network,
    ending: Option<Network>,
    /// The top 48 bits of a key, and its score. A search meets most leaves more than once.
    recent: Vec<u64>,
    pub points_per_logit: Score,
}

impl Learned {
    pub fn new(weights: &Weights) -> Self {
        let ruleset = weights.ruleset();
        let mut network = Network::new(ruleset, weights.layers());
        let man = logit_of_a_man(&mut network, ruleset);
        Self {
            network,
            ending: weights.ending_layers().map(|layers| Network::new(ruleset, layers)),
            recent: vec![0; REMEMBERED],
            points_per_logit: (MAN << SCALE_BITS)
                / man.clamp(1 << (SCALE_BITS - 1), 4 << SCALE_BITS),
        }
    }

    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> Score {
        let key = key(position);
        let slot = key as usize % REMEMBERED;
        if (self.recent[slot] ^ key) >> 16 != 0 {
            let ending = self.ending.as_mut().filter(|_| position.is_ending());
            let logit = ending.unwrap_or(&mut self.network).logit(position);
            let score = (logit * self.points_per_logit) >> SCALE_BITS;
            self.recent[slot] = key >> 16 << 16 | u64::from(score as u16);
        }
        (self.recent[slot] as i16).into()
    }
}

/// A man decides less on some boards than on others, so scores are scaled by the mean cost of
/// starting the game without one.
fn logit_of_a_man(network: &mut Network, ruleset: Ruleset) -> i32 {
    let start = Position::start(ruleset);
    let loss = |square: Square| {
        let [white, black] = Color::ALL.map(|color| start.pieces(color) & !square.mask());
        let logit = network.logit(&Position::from_bitboards(white, black, 0, start.turn()));
        if square.is_in(start.mover()) { -logit } else { logit }
    };
    squares(start.occupied()).map(loss).sum::<i32>() / start.piece_count() as i32
}
