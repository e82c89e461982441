use serde::{Deserialize, Serialize};

use super::{
    Move, Position, Ruleset, Square, bitboard,
    capture::{Jump, Rank},
};

/// A move spelled out for people and files: where the piece stops, and what it takes on the way.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Route {
    stops: Vec<Square>,
    taken: Vec<Square>,
}

impl Route {
    /// The starting square, then every landing.
    pub fn stops(&self) -> &[Square] {
        &self.stops
    }

    /// The captured pieces, in the order they are jumped.
    pub fn taken(&self) -> &[Square] {
        &self.taken
    }

    pub fn from(&self) -> Square {
        self.stops[0]
    }

    pub fn to(&self) -> Square {
        self.stops[self.stops.len() - 1]
    }

    pub fn is_capture(&self) -> bool {
        !self.taken.is_empty()
    }

    pub fn to_move(&self) -> Move {
        Move { from: self.from(), to: self.to(), captured: bitboard(&self.taken) }
    }

    fn ending_in(from: Square, last: &Jump) -> Self {
        let (mut stops, mut taken): (Vec<_>, Vec<_>) =
            last.backwards().map(|jump| (jump.landing, jump.over)).unzip();
        stops.push(from);
        stops.reverse();
        taken.reverse();
        Self { stops, taken }
    }
}

impl Position {
    /// Every legal route, including those that spell the same move.
    pub fn routes(&self, ruleset: Ruleset) -> Vec<Route> {
        let mut routes = Vec::new();
        let mut best = Rank::default();
        self.walk_captures(ruleset, self.capturers(ruleset), |mv, rank, last| {
            if rank > best {
                best = rank;
                routes.clear();
            }
            if rank == best {
                routes.push(Route::ending_in(mv.from, last));
            }
        });
        if routes.is_empty() {
            let mut moves = Vec::new();
            self.generate(ruleset, &mut moves);
            routes.extend(
                moves.iter().map(|mv| Route { stops: vec![mv.from, mv.to], taken: Vec::new() }),
            );
        }
        routes
    }

    /// A route that spells `mv`, if it is legal.
    pub fn route_of(&self, ruleset: Ruleset, mv: Move) -> Option<Route> {
        self.routes(ruleset).into_iter().find(|route| route.to_move() == mv)
    }

    /// Every capture played to its end, whether or not precedence allows it.
    pub(super) fn ranked_captures(&self, ruleset: Ruleset) -> Vec<(Route, Rank)> {
        let mut captures = Vec::new();
        self.walk_captures(ruleset, self.capturers(ruleset), |mv, rank, last| {
            captures.push((Route::ending_in(mv.from, last), rank));
        });
        captures
    }
}
