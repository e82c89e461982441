use super::{Color, Draw, DrawCounts, Position, Route, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Color, Win),
    Drawn(Draw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Win {
    /// The loser has no pieces.
    Captured,
    /// The loser has pieces, and none can move.
    Blocked,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move is not legal in this position")]
pub struct IllegalRoute;

/// A starting position and the legal moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    ruleset: Ruleset,
    routes: Vec<Route>,
    // Both follow from the routes, and have one more entry than they do.
    positions: Vec<Position>,
    counts: Vec<DrawCounts>,
}

impl Game {
    pub fn new(ruleset: Ruleset, start: Position) -> Self {
        Self {
            ruleset,
            routes: Vec::new(),
            positions: vec![start],
            counts: vec![DrawCounts::default()],
        }
    }

    /// A game from the ruleset's usual starting position.
    pub fn standard(ruleset: Ruleset) -> Self {
        Self::new(ruleset, Position::start(ruleset))
    }

    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    pub fn start(&self) -> Position {
        self.positions[0]
    }

    pub fn position(&self) -> Position {
        self.positions[self.plies()]
    }

    /// The starting position, then the one after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The positions since the count of idle moves restarted, which alone can come again.
    pub(crate) fn idle_positions(&self) -> &[Position] {
        &self.positions[self.plies().saturating_sub(self.counts().idle.into())..]
    }

    /// How often a position that can still come again has stood on the board.
    pub(crate) fn times_seen(&self, position: &Position) -> usize {
        self.idle_positions().iter().filter(|&seen| seen == position).count()
    }

    /// The moves played.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    pub fn plies(&self) -> usize {
        self.routes.len()
    }

    /// The number that the move at index `ply` is written under. Numbers start with the ruleset's
    /// first player.
    pub fn move_number(&self, ply: usize) -> usize {
        ply.midpoint(self.skipped_plies()) + 1
    }

    /// One if the second player starts, which leaves a gap under the first number.
    pub(crate) fn skipped_plies(&self) -> usize {
        usize::from(self.start().turn() != self.ruleset.spec().first)
    }

    pub fn counts(&self) -> DrawCounts {
        self.counts[self.plies()]
    }

    pub fn legal_routes(&self) -> Vec<Route> {
        self.position().routes(self.ruleset)
    }

    /// Plays a legal move, even after a draw: over the board a draw has to be claimed.
    pub fn play(&mut self, route: Route) -> Result<(), IllegalRoute> {
        if self.position().route_through(self.ruleset, route.stops()).as_ref() != Some(&route) {
            return Err(IllegalRoute);
        }
        self.push(route);
        Ok(())
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn push(&mut self, route: Route) {
        let (before, mv) = (self.position(), route.to_move());
        let after = before.play(self.ruleset, mv);
        self.counts.push(self.counts().after(self.ruleset, &before, mv, &after));
        self.positions.push(after);
        self.routes.push(route);
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Route> {
        let route = self.routes.pop()?;
        self.positions.pop();
        self.counts.pop();
        Some(route)
    }

    /// The game as it stood after `plies` moves.
    pub fn until(&self, plies: usize) -> Self {
        let plies = plies.min(self.plies());
        Self {
            ruleset: self.ruleset,
            routes: self.routes[..plies].to_vec(),
            positions: self.positions[..=plies].to_vec(),
            counts: self.counts[..=plies].to_vec(),
        }
    }

    /// How the rules judge the current position.
    pub fn outcome(&self) -> Option<Outcome> {
        let (position, counts) = (self.position(), self.counts());
        if !position.can_move(self.ruleset) {
            let how = if position.mover() == 0 { Win::Captured } else { Win::Blocked };
            return Some(Outcome::Won(!position.turn(), how));
        }
        (self.times_seen(&position) >= 3)
            .then_some(Draw::Repetition)
            .or(counts.draw(self.ruleset, &position))
            .map(Outcome::Drawn)
    }
}
