//! Entering a move one square at a time, and the reason when a square is refused.

use super::{Position, Route, Ruleset, Square, bitboard, capture::Rank, geometry::Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoPiece,
    OpponentsPiece,
    /// The piece has no free square to go to.
    Blocked,
    Occupied,
    /// Not along a diagonal or, on a straight board, a row or column.
    OffLine,
    ManMovesBackward,
    ManMovesTooFar,
    KingMovesTooFar,
    JumpsOwnPiece,
    JumpsTwoAtOnce,
    /// The way is barred by a piece captured earlier in this move.
    JumpsCapturedPiece,
    TurnsBack,
    ManCapturesBackward,
    ManCapturesKing,
    /// The square is further along a legal capture, which is entered jump by jump.
    SkipsLanding,
    MustCapture,
    MustContinue,
    MustTakeMorePieces {
        taken: u8,
        most: u8,
    },
    MustCaptureWithKing,
    MustTakeMoreKings,
    MustTakeKingEarlier,
}

/// What one more square does to a move that is being entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Continues,
    Completes(Route),
}

/// A capture that the pieces could make, and what forbids it, if anything does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub route: Route,
    pub refusal: Option<Refusal>,
}

impl Position {
    /// Every capture played to its end, judged by the ruleset's precedence.
    pub fn candidates(&self, ruleset: Ruleset) -> Vec<Candidate> {
        let captures = self.ranked_captures(ruleset);
        let best = captures.iter().map(|&(_, rank)| rank).max().unwrap_or_default();
        captures
            .into_iter()
            .map(|(route, rank)| Candidate { route, refusal: outranked(rank, best) })
            .collect()
    }

    /// Checks that a legal move starts on `from`.
    pub fn pick_up(&self, ruleset: Ruleset, from: Square) -> Result<(), Refusal> {
        self.check_owner(from)?;
        if self.routes(ruleset).iter().any(|route| route.from() == from) {
            return Ok(());
        }
        let otherwise =
            if self.can_capture(ruleset) { Refusal::MustCapture } else { Refusal::Blocked };
        Err(self.precedence_refusal(ruleset, &[from]).unwrap_or(otherwise))
    }

    /// Takes the piece that has visited `path`, its starting square first, on to `to`.
    pub fn step(&self, ruleset: Ruleset, path: &[Square], to: Square) -> Result<Step, Refusal> {
        self.check_owner(*path.first().ok_or(Refusal::NoPiece)?)?;
        let longer = [path, &[to]].concat();
        let mut routes = self.routes(ruleset);
        routes.retain(|route| route.stops().starts_with(path));
        if let Some(route) = routes.iter().find(|route| route.stops().starts_with(&longer)) {
            return Ok(if route.stops() == longer {
                Step::Completes(route.clone())
            } else {
                Step::Continues
            });
        }
        if let Some(refusal) = self.precedence_refusal(ruleset, &longer) {
            return Err(refusal);
        }
        if routes.iter().any(|route| route.stops()[path.len()..].contains(&to)) {
            return Err(Refusal::SkipsLanding);
        }
        let taken = routes
            .first()
            .map_or(&[][..], |route| &route.taken()[..(path.len() - 1).min(route.taken().len())]);
        Err(self.movement_refusal(ruleset, path, taken, to))
    }

    fn check_owner(&self, square: Square) -> Result<(), Refusal> {
        match self.piece_at(square) {
            None => Err(Refusal::NoPiece),
            Some(piece) if piece.color != self.turn() => Err(Refusal::OpponentsPiece),
            Some(_) => Ok(()),
        }
    }

    /// Why the best capture that begins with `path` is not good enough.
    fn precedence_refusal(&self, ruleset: Ruleset, path: &[Square]) -> Option<Refusal> {
        let captures = self.ranked_captures(ruleset);
        let best_from = |path: &[Square]| {
            captures
                .iter()
                .filter(|(route, _)| route.stops().starts_with(path))
                .map(|&(_, rank)| rank)
                .max()
        };
        outranked(best_from(path)?, best_from(&[])?)
    }

    /// What is wrong with a hop that begins no capture.
    fn movement_refusal(
        &self,
        ruleset: Ruleset,
        path: &[Square],
        taken: &[Square],
        to: Square,
    ) -> Refusal {
        let spec = ruleset.spec();
        let (from, at) = (path[0], path[path.len() - 1]);
        let king = from.is_in(self.kings());
        let taken = bitboard(taken);
        let gone = from.mask() | if spec.captured_leave_at_once { taken } else { 0 };
        let occupied = self.occupied() & !gone;
        if to.is_in(occupied) {
            return Refusal::Occupied;
        }
        let Some((direction, between)) = line(ruleset, at, to) else { return Refusal::OffLine };
        let jumped = between & occupied;
        let backward = !king && direction.is_backward_for(self.turn());
        let too_far = !(king && spec.flying_kings) && between != jumped;
        let came = path.windows(2).last().and_then(|hop| line(ruleset, hop[0], hop[1]));
        let turns_back = came.is_some_and(|(came, _)| came.is_opposite_of(direction));

        if jumped & self.mover() != 0 {
            Refusal::JumpsOwnPiece
        } else if jumped & taken != 0 {
            Refusal::JumpsCapturedPiece
        } else if jumped.count_ones() > 1 {
            Refusal::JumpsTwoAtOnce
        } else if jumped == 0 && path.len() > 1 {
            Refusal::MustContinue
        } else if jumped == 0 && backward {
            Refusal::ManMovesBackward
        } else if backward && !spec.men_capture_backward {
            Refusal::ManCapturesBackward
        } else if too_far {
            if king { Refusal::KingMovesTooFar } else { Refusal::ManMovesTooFar }
        } else if jumped == 0 {
            Refusal::MustCapture
        } else if turns_back {
            Refusal::TurnsBack
        } else if !king && !spec.men_capture_kings && jumped & self.kings() != 0 {
            Refusal::ManCapturesKing
        } else {
            Refusal::MustCapture
        }
    }
}

fn outranked(rank: Rank, best: Rank) -> Option<Refusal> {
    if rank == best {
        None
    } else if rank.pieces() < best.pieces() {
        Some(Refusal::MustTakeMorePieces { taken: rank.pieces(), most: best.pieces() })
    } else if rank.with_king() != best.with_king() {
        Some(Refusal::MustCaptureWithKing)
    } else if rank.kings() < best.kings() {
        Some(Refusal::MustTakeMoreKings)
    } else {
        Some(Refusal::MustTakeKingEarlier)
    }
}

/// The direction that leads from one square to another, and the squares between them.
fn line(ruleset: Ruleset, from: Square, to: Square) -> Option<(Direction, u64)> {
    ruleset.geometry().directions.into_iter().find_map(|direction| {
        let step = |bits| direction.step(bits) & ruleset.geometry().playable;
        let (mut between, mut ahead) = (0, step(from.mask()));
        while ahead != 0 && ahead != to.mask() {
            between |= ahead;
            ahead = step(ahead);
        }
        (ahead != 0).then_some((direction, between))
    })
}
