use std::ops::Range;

use super::{Orientation, Sitting};
use crate::rules::{Color, Piece, Position, Route, Ruleset, Square, bitboard};

/// Everything that a board draws. Sets of squares are bitboards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub orientation: Orientation,
    pub pieces: [Option<Piece>; 64],
    pub selected: Option<Square>,
    /// Where the selected piece may go next.
    pub targets: u64,
    pub must_capture: u64,
    pub draggable: u64,
    /// Pieces that the capture under way has jumped, and that still block.
    pub jumped: u64,
    /// The stops of the last move, or of the capture under way.
    pub trail: u64,
    /// Where the pieces stood that the last move took.
    pub last_taken: u64,
    pub motion: Option<Motion>,
}

/// A piece's way to where it now stands, and the pieces that it removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Motion {
    pub stops: Vec<Square>,
    /// Each with the number of hops after which it goes.
    pub removed: Vec<(Square, Piece, usize)>,
    pub crowns: bool,
}

impl Motion {
    /// The motion of some of a route's hops.
    pub(super) fn along(
        ruleset: Ruleset,
        before: &Position,
        route: &Route,
        hops: Range<usize>,
    ) -> Self {
        let at_once = ruleset.spec().captured_leave_at_once;
        let complete = hops.end == route.stops().len() - 1;
        let removed = route.taken().iter().enumerate().filter_map(|(hop, &square)| {
            let after = if at_once {
                hops.contains(&hop).then(|| hop + 1 - hops.start)?
            } else {
                complete.then_some(hops.len())?
            };
            Some((square, before.piece_at(square)?, after))
        });
        Self {
            crowns: complete && before.crowns(ruleset, route.to_move()),
            removed: removed.collect(),
            stops: route.stops()[hops.start..=hops.end].to_vec(),
        }
    }
}

impl Scene {
    /// Pieces at rest, with nothing marked.
    pub fn still(
        orientation: Orientation,
        placement: impl Iterator<Item = (Square, Piece)>,
    ) -> Self {
        let mut pieces = [None; 64];
        for (square, piece) in placement {
            pieces[usize::from(square.bit())] = Some(piece);
        }
        Self {
            orientation,
            pieces,
            selected: None,
            targets: 0,
            must_capture: 0,
            draggable: 0,
            jumped: 0,
            trail: 0,
            last_taken: 0,
            motion: None,
        }
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces[usize::from(square.bit())]
    }

    /// Shows the piece of `route` after `hops` of its jumps.
    fn carry(&mut self, route: &Route, hops: usize) {
        let (stops, jumped) = (&route.stops()[..=hops], &route.taken()[..hops]);
        let piece = self.pieces[usize::from(route.from().bit())].take();
        if self.orientation.ruleset.spec().captured_leave_at_once {
            for square in jumped {
                self.pieces[usize::from(square.bit())] = None;
            }
        } else {
            self.jumped = bitboard(jumped);
        }
        self.pieces[usize::from(stops[hops].bit())] = piece;
        (self.trail, self.last_taken) = (bitboard(stops), 0);
        (self.draggable, self.must_capture) = (stops[hops].mask(), stops[hops].mask());
    }
}

impl Sitting {
    pub fn orientation(&self) -> Orientation {
        let bottom: Color = if self.flipped { !self.record().side } else { self.record().side };
        Orientation { ruleset: self.ruleset(), bottom }
    }

    /// The last change on the board, if it is one to watch.
    pub fn motion(&self) -> Option<&Motion> {
        self.motion.as_ref()
    }

    pub fn scene(&self) -> Scene {
        let ((game, plies), position) = (self.shown(), self.shown_position());
        let mut scene = Scene::still(self.orientation(), position.placement());
        scene.motion.clone_from(&self.motion);
        if let Some(last) = game.routes()[..plies].last() {
            scene.trail = bitboard(last.stops());
            scene.last_taken = last.to_move().captured;
        }
        if !self.accepts_moves() {
            return scene;
        }
        let mut routes = position.routes(self.ruleset());
        let captures = routes.iter().filter(|route| route.is_capture());
        scene.must_capture = bitboard(captures.map(Route::from));
        scene.draggable = position.mover();
        scene.selected = self.path.last().copied();
        if scene.selected.is_some() {
            routes.retain(|route| route.stops().starts_with(&self.path));
            scene.targets = bitboard(routes.iter().map(|route| route.stops()[self.path.len()]));
            if let Some(route) = routes.first().filter(|_| self.path.len() > 1) {
                scene.carry(route, self.path.len() - 1);
            }
        }
        scene
    }
}
