//! Material and a club player's rules of thumb: advance, hold the centre, guard the back row, and
//! trade when ahead.

use crate::{
    engine::{MAN, Score},
    rules::{Color, Position, Ruleset, squares},
};

pub struct Simple {
    /// By colour, then man or king, then square.
    worth: [[[i16; 64]; 2]; 2],
}

impl Simple {
    pub fn new(ruleset: Ruleset) -> Self {
        let board = ruleset.geometry();
        let last = board.size - 1;
        let king = if ruleset.spec().flying_kings { 3 * MAN } else { MAN * 7 / 5 };
        let inland = |line: u8| Score::from(line.min(last - line));
        let mut worth = [[[0; 64]; 2]; 2];
        for square in board.squares() {
            let (row, column) = (board.row(square), board.column(square));
            let advance = if row == last { 10 } else { 2 * Score::from(last - row) };
            let pieces =
                [MAN + advance + 2 * inland(column), king + 2 * (inland(row) + inland(column))];
            for (kind, value) in pieces.into_iter().enumerate() {
                worth[Color::White as usize][kind][usize::from(square.bit())] = value as i16;
                worth[Color::Black as usize][kind][usize::from(board.rotated(square).bit())] =
                    value as i16;
            }
        }
        Self { worth }
    }

    #[inline(never)]
    pub fn evaluate(&self, position: &Position) -> Score {
        let total = |color: Color| -> Score {
            let worth = &self.worth[color as usize];
            squares(position.pieces(color))
                .map(|square| {
                    worth[usize::from(square.is_in(position.kings()))][usize::from(square.bit())]
                })
                .map(Score::from)
                .sum()
        };
        let (own, other) = (total(position.turn()), total(!position.turn()));
        own - other + (own - other) * 2 * MAN / (own + other + MAN)
    }
}
