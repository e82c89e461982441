//! Tactics problems: white plays and wins. `docs/problems.md` tells how they are found and proved.

mod attempt;
mod progress;
mod proof;
mod set;

pub use attempt::{Attempt, Phase};
pub use progress::Progress;
pub use proof::{Flaw, Margins};
pub use set::{ProblemSet, SetError};

use crate::{
    engine::review::Tally,
    rules::{Game, Move, Route},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name used in problem files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// From 1. Sites and saved progress refer to it, so it never passes to another problem.
    pub number: u32,
    pub grade: Grade,
    /// From the problem's position, white's moves and the defence to each.
    pub solution: Game,
}

impl Problem {
    /// What white has to show for the combination.
    pub fn gain(&self) -> Tally {
        Tally::of(self.solution.ruleset(), self.solution.start(), self.solution.routes())
    }

    /// Whether two problems start or end in the same position, finish with the same three moves,
    /// or share four or more and part only at white's last.
    pub fn resembles(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.solution, &other.solution);
        ours.start() == theirs.start()
            || ours.position() == theirs.position()
            || backwards(ours).take(3).eq(backwards(theirs).take(3))
            || ours.plies() >= 5 && backwards(ours).skip(1).eq(backwards(theirs).skip(1))
    }
}

/// A solution's moves from white's last to its first.
fn backwards(solution: &Game) -> impl Iterator<Item = Move> {
    let ends_with_black = solution.plies().is_multiple_of(2);
    solution.routes().iter().rev().skip(ends_with_black.into()).map(Route::to_move)
}
