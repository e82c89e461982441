//! The walk through every capture, shared by the search's moves and people's routes.

use super::{Move, Position, Precedence, Rules, Square, geometry::Direction, squares};

/// The last jump of a capture. The earlier ones are chained through the stack.
pub(super) struct Jump<'a> {
    pub over: Square,
    pub landing: Square,
    previous: Option<&'a Jump<'a>>,
}

impl Jump<'_> {
    /// This jump and those before it, last first.
    pub fn backwards(&self) -> impl Iterator<Item = &Jump<'_>> {
        std::iter::successors(Some(self), |jump| jump.previous)
    }
}

/// A capture's precedence: only those of the highest rank are legal. Criteria that a ruleset
/// does not use stay at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u64);

impl Rank {
    #[inline(always)]
    fn new(pieces: u32, with_king: bool, kings: u32, king_order: u32) -> Self {
        Self(
            u64::from(pieces << 16 | u32::from(with_king) << 8 | kings) << 32
                | u64::from(king_order),
        )
    }

    pub fn pieces(self) -> u8 {
        (self.0 >> 48) as u8
    }

    pub fn with_king(self) -> bool {
        (self.0 >> 40) & 1 == 1
    }

    pub fn kings(self) -> u8 {
        (self.0 >> 32) as u8
    }
}

impl Position {
    #[inline(always)]
    pub fn can_capture(&self, rules: impl Rules) -> bool {
        self.capturers(rules) != 0
    }

    /// The mover's pieces that have a jump, whether or not precedence allows it.
    #[inline(always)]
    pub(super) fn capturers(&self, rules: impl Rules) -> u64 {
        let spec = rules.spec();
        let empty = self.empty(rules);
        let kings = self.mover() & self.kings();
        let mut found = 0;
        for direction in spec.geometry.directions {
            let exposed = direction.step_back(empty) & self.opponent();
            let forward = spec.men_capture_backward || !direction.is_backward_for(self.turn());
            let jumpers = if forward { self.mover() } else { kings };
            found |= if spec.men_capture_kings {
                jumpers & direction.step_back(exposed)
            } else {
                jumpers & direction.step_back(exposed & !self.kings())
                    | kings & direction.step_back(exposed)
            };
        }
        if spec.flying_kings && kings != 0 {
            for direction in spec.geometry.directions {
                let mut run_up = direction.step_back(direction.step_back(empty) & self.opponent());
                while run_up & empty != 0 {
                    run_up = direction.step_back(run_up & empty);
                    found |= kings & run_up;
                }
            }
        }
        found
    }

    /// Reports every route by which one of `capturers` captures until it can jump no more.
    #[inline(always)]
    pub(super) fn walk_captures(
        &self,
        rules: impl Rules,
        capturers: u64,
        mut report: impl FnMut(Move, Rank, &Jump),
    ) {
        for from in squares(capturers) {
            let king = from.is_in(self.kings());
            let empty = self.empty(rules) | from.mask();
            let prey = self.prey(rules, king);
            let mut walk =
                Walk { rules, position: self, from, king, empty, prey, report: &mut report };
            if king {
                walk.follow_king(from, None, 0, None);
            } else {
                walk.follow_man(from, walk.man_landings(from, 0), 0, None);
            }
        }
    }

    #[inline(always)]
    pub(super) fn empty(&self, rules: impl Rules) -> u64 {
        rules.spec().geometry.playable & !self.occupied()
    }

    #[inline(always)]
    fn prey(&self, rules: impl Rules, of_king: bool) -> u64 {
        if of_king || rules.spec().men_capture_kings {
            self.opponent()
        } else {
            self.opponent() & !self.kings()
        }
    }
}

/// The captures of one piece.
struct Walk<'a, R, F> {
    rules: R,
    position: &'a Position,
    from: Square,
    king: bool,
    empty: u64,
    prey: u64,
    report: &'a mut F,
}

impl<R: Rules, F: FnMut(Move, Rank, &Jump)> Walk<'_, R, F> {
    fn follow_man(&mut self, at: Square, landings: u64, captured: u64, previous: Option<&Jump>) {
        for landing in squares(landings) {
            // A step is the same shift from every square, so the victim's bit lies halfway.
            let over = Square::from_bit(at.bit().midpoint(landing.bit()));
            let (jump, captured) = (Jump { over, landing, previous }, captured | over.mask());
            match self.man_landings(landing, captured) {
                0 => self.finish(captured, &jump),
                onward => self.follow_man(landing, onward, captured, Some(&jump)),
            }
        }
    }

    #[inline(always)]
    fn man_landings(&self, at: Square, captured: u64) -> u64 {
        let spec = self.rules.spec();
        let mut landings = 0;
        for direction in spec.geometry.directions {
            if spec.men_capture_backward || !direction.is_backward_for(self.position.turn()) {
                landings |= direction.step(direction.step(at.mask()) & self.prey & !captured);
            }
        }
        landings & self.empty_after(captured)
    }

    fn follow_king(
        &mut self,
        at: Square,
        heading: Option<Direction>,
        captured: u64,
        previous: Option<&Jump>,
    ) {
        let spec = self.rules.spec();
        let empty = self.empty_after(captured);
        let reach = if spec.flying_kings { empty } else { 0 };
        let mut jumped = false;
        for direction in spec.geometry.directions {
            // Where captured pieces stay, the last of them already bars the way back.
            if spec.captured_leave_at_once
                && heading.is_some_and(|way| way.is_opposite_of(direction))
            {
                continue;
            }
            let victim = direction.first_blocker(at.mask(), reach) & self.prey & !captured;
            let mut landings = direction.step(victim) & empty;
            while landings != 0 {
                let (over, landing) = (Square::first_of(victim), Square::first_of(landings));
                let jump = Jump { over, landing, previous };
                self.follow_king(landing, Some(direction), captured | victim, Some(&jump));
                (jumped, landings) = (true, direction.step(landings) & reach);
            }
        }
        if !jumped && let Some(last) = previous {
            self.finish(captured, last);
        }
    }

    #[inline(always)]
    fn empty_after(&self, captured: u64) -> u64 {
        if self.rules.spec().captured_leave_at_once { self.empty | captured } else { self.empty }
    }

    #[inline(always)]
    fn finish(&mut self, captured: u64, last: &Jump) {
        let rank = self.rank(captured, last);
        (self.report)(Move { from: self.from, to: last.landing, captured }, rank, last);
    }

    #[inline(always)]
    fn rank(&self, captured: u64, last: &Jump) -> Rank {
        let kings = self.position.kings();
        let (pieces_taken, kings_taken) = (captured.count_ones(), (captured & kings).count_ones());
        match self.rules.spec().precedence {
            Precedence::Free => Rank::default(),
            Precedence::MostPieces => Rank::new(pieces_taken, false, 0, 0),
            Precedence::MostPiecesThenKings => Rank::new(pieces_taken, false, kings_taken, 0),
            Precedence::Italian => {
                // One bit per jump, the first jump's highest, so an earlier king ranks higher.
                let order = last
                    .backwards()
                    .fold(0, |order, jump| order >> 1 | u32::from(jump.over.is_in(kings)) << 31);
                Rank::new(pieces_taken, self.king, kings_taken, order)
            }
        }
    }
}
