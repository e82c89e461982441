use std::cmp::Ordering;

use super::{Move, Position, Rules, Square, capture::Rank, squares};

impl Position {
    /// Replaces the contents of `moves` with the legal moves.
    #[inline]
    pub fn generate(&self, rules: impl Rules, moves: &mut Vec<Move>) {
        moves.clear();
        match self.capturers(rules) {
            0 => self.add_quiet_moves(rules, moves),
            capturers => self.add_captures(rules, capturers, moves),
        }
    }

    /// Whether the side to move has a legal move.
    #[inline]
    pub fn can_move(&self, rules: impl Rules) -> bool {
        let directions = rules.spec().geometry.directions;
        let can_step = directions.into_iter().any(|direction| {
            let backward = direction.is_backward_for(self.turn());
            let pieces = if backward { self.mover() & self.kings() } else { self.mover() };
            direction.step(pieces) & !self.occupied() != 0
        });
        can_step || self.can_capture(rules)
    }

    fn add_captures(&self, rules: impl Rules, capturers: u64, moves: &mut Vec<Move>) {
        let mut best = Rank::default();
        self.walk_captures(rules, capturers, |mv, rank, _| match rank.cmp(&best) {
            Ordering::Greater => {
                best = rank;
                moves.clear();
                moves.push(mv);
            }
            Ordering::Equal if !moves.contains(&mv) => moves.push(mv),
            Ordering::Equal | Ordering::Less => {}
        });
    }

    #[inline(always)]
    fn add_quiet_moves(&self, rules: impl Rules, moves: &mut Vec<Move>) {
        let spec = rules.spec();
        let empty = !self.occupied();
        let kings = self.mover() & self.kings();
        for direction in spec.geometry.directions {
            let pieces = if direction.is_backward_for(self.turn()) { kings } else { self.mover() };
            for to in squares(direction.step(pieces) & empty) {
                moves.push(Move { from: direction.before(to), to, captured: 0 });
            }
        }
        if !spec.flying_kings {
            return;
        }
        for from in squares(kings) {
            for direction in spec.geometry.directions {
                let mut to = direction.step(direction.step(from.mask()) & empty) & empty;
                while to != 0 {
                    moves.push(Move { from, to: Square::first_of(to), captured: 0 });
                    to = direction.step(to) & empty;
                }
            }
        }
    }
}
