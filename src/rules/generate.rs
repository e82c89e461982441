use std::cmp::Ordering;

use super::{Color, Move, Position, Rules, Square, capture::Rank, geometry::Direction, squares};

impl Position {
    /// Replaces the contents of `moves` with the legal moves.
    #[inline]
    pub fn generate(&self, rules: impl Rules, moves: &mut Vec<Move>) {
        moves.clear();
        // With the colour known, the compiler drops the directions that its men cannot take.
        match self.turn() {
            Color::White => self.add_moves(rules, Color::White, moves),
            Color::Black => self.add_moves(rules, Color::Black, moves),
        }
    }

    /// Whether the side to move has a legal move.
    #[inline(always)]
    pub fn can_move(&self, rules: impl Rules) -> bool {
        let mut targets = 0;
        for direction in rules.spec().geometry.directions {
            let backward = direction.is_backward_for(self.turn());
            targets |=
                direction.step(if backward { self.mover() & self.kings() } else { self.mover() });
        }
        targets & self.empty(rules) != 0 || self.can_capture(rules)
    }

    #[inline(always)]
    fn add_moves(&self, rules: impl Rules, turn: Color, moves: &mut Vec<Move>) {
        match self.capturers(rules) {
            0 => self.add_quiet_moves(rules, turn, moves),
            capturers if self.add_single_jumps(rules, turn, capturers, moves) => {}
            capturers => self.add_captures(rules, capturers, moves),
        }
    }

    /// Most captures are of one man by another, which rank alike and need no walk. Adds nothing,
    /// and says so, if there may be any other kind.
    #[inline(always)]
    fn add_single_jumps(
        &self,
        rules: impl Rules,
        turn: Color,
        capturers: u64,
        moves: &mut Vec<Move>,
    ) -> bool {
        let spec = rules.spec();
        let empty = self.empty(rules);
        let (mut victims, mut landings, mut may_go_on) = (0, 0, 0);
        let jumps =
            |direction: Direction| spec.men_capture_backward || !direction.is_backward_for(turn);
        for direction in spec.geometry.directions {
            if jumps(direction) {
                let exposed = direction.step_back(empty) & self.opponent();
                let taken = direction.step(capturers) & exposed;
                victims |= taken;
                landings |= direction.step(taken);
                may_go_on |= direction.step_back(exposed);
            }
        }
        if (capturers | victims) & self.kings() | landings & may_go_on != 0 {
            return false;
        }
        for direction in spec.geometry.directions {
            let landings = direction.step(direction.step(capturers) & self.opponent()) & empty;
            for to in squares(if jumps(direction) { landings } else { 0 }) {
                let victim = direction.before(to);
                moves.push(Move { from: direction.before(victim), to, captured: victim.mask() });
            }
        }
        true
    }

    #[inline(never)]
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
    fn add_quiet_moves(&self, rules: impl Rules, turn: Color, moves: &mut Vec<Move>) {
        let spec = rules.spec();
        let empty = self.empty(rules);
        let kings = self.mover() & self.kings();
        for direction in spec.geometry.directions {
            let pieces = match (direction.is_backward_for(turn), kings) {
                (false, _) => self.mover(),
                (true, 0) => continue,
                (true, _) => kings,
            };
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
