//! Orders moves by how they have fared elsewhere in the tree.

use crate::rules::{Color, Move};

const MOST: i32 = 8000;
const MOVES: usize = 2 << 12;
const REPLIES: usize = 1 << 14;

pub struct History {
    /// By side, origin and destination.
    moves: Vec<i16>,
    /// By a hash of the move and the one that it answers.
    replies: Vec<i16>,
}

impl Default for History {
    fn default() -> Self {
        Self { moves: vec![0; MOVES], replies: vec![0; REPLIES] }
    }
}

/// The side to move and the move that it answers.
#[derive(Clone, Copy)]
pub struct Context {
    side: usize,
    previous: usize,
}

impl Context {
    #[inline(always)]
    pub fn new(turn: Color, previous: Move) -> Self {
        Self { side: (turn as usize) << 12, previous: (path(previous) * 40_503) >> 2 }
    }

    #[inline(always)]
    fn indices(self, mv: Move) -> (usize, usize) {
        let index = self.side | path(mv);
        (index, (index ^ self.previous) % REPLIES)
    }
}

#[inline(always)]
fn path(mv: Move) -> usize {
    usize::from(mv.from.bit()) << 6 | usize::from(mv.to.bit())
}

impl History {
    /// Fills `order` with a key for each move, for [`pick`].
    #[inline]
    pub fn rank(
        &self,
        context: Context,
        moves: &[Move],
        first: Option<usize>,
        order: &mut Vec<u32>,
    ) {
        order.clear();
        order.extend(moves.iter().enumerate().map(|(index, &mv)| {
            let (own, reply) = context.indices(mv);
            let merit = 2 * MOST + i32::from(self.moves[own]) + i32::from(self.replies[reply]);
            (merit as u32 + 1000 * mv.captured.count_ones()) << 16 | index as u32
        }));
        if let Some(key) = first.and_then(|index| order.get_mut(index)) {
            *key |= 0xFFFF << 16;
        }
    }

    /// Rewards the last of the moves `tried`, which refuted the position, and blames the others.
    #[inline]
    pub fn learn(&mut self, context: Context, moves: &[Move], tried: &[u32], depth: i32) {
        let bonus = (depth * 100).min(1200);
        for (place, &key) in tried.iter().rev().enumerate() {
            let change = if place == 0 { bonus } else { -bonus };
            let (own, reply) = context.indices(moves[usize::from(key as u16)]);
            for merit in [&mut self.moves[own], &mut self.replies[reply]] {
                *merit += (change - i32::from(*merit) * bonus / MOST) as i16;
            }
        }
    }
}

/// Brings the best of the moves not yet tried to `place`, and gives its index among the moves.
#[inline(always)]
pub fn pick(order: &mut [u32], place: usize) -> usize {
    let mut best = order[place];
    for key in &mut order[place + 1..] {
        (best, *key) = (best.max(*key), best.min(*key));
    }
    order[place] = best;
    usize::from(best as u16)
}
