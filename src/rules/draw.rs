use super::{DrawnEndings, Layout, Move, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    Repetition,
    IdleMoves,
    OneKingEach,
    OnePieceEach,
    /// A lone king held out for this many moves a side.
    LoneKing {
        moves: u16,
    },
}

/// The plies that count towards a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrawCounts {
    /// Since the last capture or advance of a man.
    pub idle: u16,
    /// Since the current lone-king ending began.
    pub ending: u16,
}

impl DrawCounts {
    /// The counts once `mv` has led from `before` to `after`.
    #[inline(always)]
    pub fn after(self, rules: impl Rules, before: &Position, mv: Move, after: &Position) -> Self {
        let limit = after.lone_king_plies(rules);
        let same_ending = limit.is_some() && limit == before.lone_king_plies(rules);
        Self {
            idle: if Self::is_idle(rules, before, mv) { self.idle.saturating_add(1) } else { 0 },
            ending: if same_ending { self.ending.saturating_add(1) } else { 0 },
        }
    }

    /// Whether `mv` lets the count of idle moves run on.
    #[inline(always)]
    pub(crate) fn is_idle(rules: impl Rules, before: &Position, mv: Move) -> bool {
        let board = &rules.spec().geometry;
        let sideways = board.layout == Layout::Straight && board.row(mv.from) == board.row(mv.to);
        mv.captured == 0 && (mv.from.is_in(before.kings()) || sideways)
    }

    /// Every draw but repetition. A side that cannot move has lost whatever this says.
    #[inline(always)]
    pub fn draw(self, rules: impl Rules, position: &Position) -> Option<Draw> {
        let spec = rules.spec();
        let duel = || {
            position.mover().is_power_of_two()
                && position.opponent().is_power_of_two()
                && !position.can_capture(rules)
        };
        let ending = match spec.drawn_endings {
            DrawnEndings::None => None,
            DrawnEndings::OneKingEach => {
                (position.kings() == position.occupied() && duel()).then_some(Draw::OneKingEach)
            }
            DrawnEndings::OnePieceEach => duel().then_some(Draw::OnePieceEach),
            DrawnEndings::LoneKing => position
                .lone_king_plies(rules)
                .filter(|&limit| self.ending >= limit)
                .map(|limit| Draw::LoneKing { moves: limit / 2 }),
        };
        ending.or((self.idle >= spec.idle_plies).then_some(Draw::IdleMoves))
    }

    /// The plies until one of the counts draws the game, if nothing restarts it.
    pub fn plies_left(self, rules: impl Rules, position: &Position) -> u16 {
        let idle = rules.spec().idle_plies.saturating_sub(self.idle);
        position
            .lone_king_plies(rules)
            .map_or(idle, |limit| idle.min(limit.saturating_sub(self.ending)))
    }
}

impl Position {
    /// The plies allowed for beating a lone king, if this is such an ending.
    #[inline(always)]
    fn lone_king_plies(&self, rules: impl Rules) -> Option<u16> {
        let applies = rules.spec().drawn_endings == DrawnEndings::LoneKing
            && self.mover.meets(self.kings)
            && self.opponent.meets(self.kings)
            && (self.mover().is_power_of_two() || self.opponent().is_power_of_two());
        match applies.then(|| self.piece_count())? {
            2 | 3 => Some(10),
            4 => Some(32),
            _ => None,
        }
    }
}
