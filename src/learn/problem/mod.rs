//! Tactics problems. `docs/problems.md` tells how they are found and proved.

mod answer;
mod authored;
mod difficulty;
mod landing;
mod motif;
mod proof;
mod pupil;
mod puzzle;
mod set;
mod solved;
mod streak;
mod trainer;
mod training;

use serde::{Deserialize, Serialize};

pub use self::{
    answer::{Answer, AnswerBook, Merit},
    proof::{Flaw, Margins},
    set::{ProblemSet, SetError},
};
pub(crate) use self::{
    authored::{ListError, SolutionError},
    motif::Motif,
    pupil::{Bookmark, Pupil, Selection},
    puzzle::{Credit, Phase, Puzzle, PuzzleAction, PuzzleEffect},
    set::Listing,
    solved::Solved,
    streak::Streak,
    trainer::{Trainer, TrainerAction, TrainerEffect, TrainerRemark},
    training::{LocalTime, Training},
};
use crate::{
    review::Tally,
    rules::{Color, Game, Move, Position, Route, bitboard, squares},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// The simplest combinations and threats, with few pieces on the board.
    Beginner,
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard];

    /// The name used in problem files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    fn of_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.id() == id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// From 1. Sites and saved progress refer to it, so it never passes to another problem.
    /// An author's or a visitor's own problem has 0.
    pub number: u32,
    pub grade: Grade,
    /// From the problem's position, the solver's moves and the defence to each.
    pub solution: Game,
}

impl Problem {
    /// A problem that is not of the collection. `solution` has at least one move.
    pub(crate) fn own(solution: Game) -> Self {
        let problem = Self { number: 0, grade: Grade::Easy, solution };
        Self { grade: problem.earned_grade(), ..problem }
    }

    pub fn solver(&self) -> Color {
        self.solution.start().turn()
    }

    /// Whether the task is to parry a threat. Of our problems, only those are one move long.
    pub fn is_defence(&self) -> bool {
        self.number != 0 && self.solution.plies() == 1
    }

    /// The same problem for the other colour, with the board turned round.
    pub fn turned(&self) -> Self {
        let (ruleset, start) = (self.solution.ruleset(), self.solution.start());
        let turn = |square| ruleset.geometry().rotated(square);
        let turn_all = |set| bitboard(squares(set).map(turn));
        let [white, black] = [Color::Black, Color::White].map(|side| turn_all(start.pieces(side)));
        let start = Position::from_bitboards(white, black, turn_all(start.kings()), !start.turn());
        let mut solution = Game::new(ruleset, start);
        for route in self.solution.routes() {
            let stops: Vec<_> = route.stops().iter().copied().map(turn).collect();
            if let Some(route) = solution.position().route_through(ruleset, &stops) {
                solution.push(route);
            }
        }
        Self { solution, ..*self }
    }

    /// What the solver has to show for the combination.
    pub fn gain(&self) -> Tally {
        Tally::of(self.solution.ruleset(), self.solution.start(), self.solution.routes())
    }

    /// Whether two problems start or end in the same position, finish with the same three moves,
    /// or share four or more and part only at the solver's last.
    pub fn resembles(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.solution, &other.solution);
        ours.start() == theirs.start()
            || ours.position() == theirs.position()
            || backwards(ours).take(3).eq(backwards(theirs).take(3))
            || ours.plies() >= 5 && backwards(ours).skip(1).eq(backwards(theirs).skip(1))
    }
}

/// A solution's moves from the solver's last to its first.
fn backwards(solution: &Game) -> impl Iterator<Item = Move> {
    let ends_with_defence = solution.plies().is_multiple_of(2);
    solution.routes().iter().rev().skip(ends_with_defence.into()).map(Route::to_move)
}

#[cfg(test)]
mod tests {
    use super::{Grade, Problem};
    use crate::{notation::Notation, rules::Ruleset};

    pub fn spanish(fen: &str, moves: &str) -> Problem {
        let notation = Notation::standard(Ruleset::Spanish);
        let solution =
            notation.read_game(notation.read_fen(fen).unwrap(), moves.split(' ')).unwrap();
        Problem { number: 1, grade: Grade::Easy, solution }
    }
}
