//! Somebody's go at a problem.

use super::Problem;
use crate::rules::{Color, Game, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The visitor is to move.
    Thinking,
    /// The last move was right, and [`Attempt::advance`] will answer it.
    Defending,
    /// The last move was wrong. It stays on the board until [`Attempt::retry`].
    Wrong,
    /// The solution is on the board, to its end.
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    problem: Problem,
    game: Game,
    revealed: bool,
}

impl Attempt {
    pub fn new(problem: Problem) -> Self {
        Self { game: problem.solution.until(0), problem, revealed: false }
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// What is on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether one of white's moves was shown instead of found.
    pub fn revealed(&self) -> bool {
        self.revealed
    }

    pub fn phase(&self) -> Phase {
        let (solution, position) = (&self.problem.solution, self.game.position());
        // Comparing positions lets a capture be walked by any of its routes.
        if solution.positions().get(self.game.plies()) != Some(&position) {
            Phase::Wrong
        } else if self.game.plies() == solution.plies() {
            Phase::Solved
        } else if position.turn() == Color::White {
            Phase::Thinking
        } else {
            Phase::Defending
        }
    }

    /// Plays the visitor's move. One that is illegal or out of turn changes nothing.
    pub fn play(&mut self, route: Route) -> Phase {
        if self.phase() == Phase::Thinking {
            self.game.play(route).ok();
        }
        self.phase()
    }

    /// Takes back a wrong move.
    pub fn retry(&mut self) {
        if self.phase() == Phase::Wrong {
            self.game.undo();
        }
    }

    /// The move that the visitor has to find, in place of the wrong one if there is one.
    pub fn hint(&self) -> Option<&Route> {
        let ply = match self.phase() {
            Phase::Thinking => self.game.plies(),
            Phase::Wrong => self.game.plies() - 1,
            Phase::Defending | Phase::Solved => return None,
        };
        self.problem.solution.routes().get(ply)
    }

    /// Plays the solution's next move: the defence, or white's move for one who gives up.
    pub fn advance(&mut self) -> Phase {
        self.retry();
        self.revealed |= self.phase() == Phase::Thinking;
        if let Some(route) = self.problem.solution.routes().get(self.game.plies()) {
            self.game.play(route.clone()).ok();
        }
        self.phase()
    }
}
