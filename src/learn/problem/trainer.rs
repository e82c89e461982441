//! Going through a ruleset's problems: which one is open, and what is said of it.

use std::rc::Rc;

use super::{Bookmark, Pupil, Puzzle, PuzzleAction, PuzzleEffect, Selection};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TrainerAction {
    Select(Selection),
    Next,
    Puzzle(PuzzleAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrainerEffect {
    /// The page's address must stop naming a problem, or a reload would go back to it.
    LeaveAddress,
    Bookmark(Bookmark),
    /// Store what has happened to this problem.
    Record(Bookmark, PuzzleEffect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrainerRemark {
    /// The visitor asked for a problem that has been withdrawn.
    Dropped(u32),
    NoSuchNumber,
    /// A hint taken on an earlier visit still counts.
    Hinted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trainer {
    pub open: Bookmark,
    pub puzzle: Rc<Puzzle>,
    /// In this visit, in order.
    opened: Vec<u32>,
    /// The number last asked for, if there is no such problem.
    missing: Option<u32>,
}

impl Trainer {
    /// At the problem with this `number`, or else where the visitor's record says.
    pub fn new(pupil: Pupil, number: Option<u32>) -> Option<Self> {
        let open =
            number.map_or_else(|| pupil.opening(), |it| pupil.first(Selection::Number(it)))?;
        let puzzle = Rc::new(Puzzle::new(pupil.set.get(open.number)?, None));
        Some(Self { open, puzzle, opened: vec![open.number], missing: None })
    }

    /// The same visitor, with what they have opened in this visit.
    pub fn visiting<'a>(&'a self, pupil: Pupil<'a>) -> Pupil<'a> {
        Pupil { opened: &self.opened, ..pupil }
    }

    pub fn apply(&mut self, pupil: Pupil, action: TrainerAction) -> Vec<TrainerEffect> {
        let (next, number) = match action {
            TrainerAction::Select(asked @ Selection::Number(number)) => {
                (pupil.first(asked), Some(number))
            }
            TrainerAction::Select(asked) => (self.visiting(pupil).first(asked), None),
            TrainerAction::Next => (self.visiting(pupil).next(self.open), None),
            TrainerAction::Puzzle(action) => {
                let effects = Rc::make_mut(&mut self.puzzle).apply(action).into_iter();
                return effects.map(|effect| TrainerEffect::Record(self.open, effect)).collect();
            }
        };
        self.missing = number.filter(|_| next.is_none());
        let Some((next, problem)) = next.and_then(|it| Some((it, pupil.set.get(it.number)?)))
        else {
            return Vec::new();
        };
        self.open = next;
        self.opened.push(next.number);
        Rc::make_mut(&mut self.puzzle).apply(PuzzleAction::Open(problem));
        let leaving = number.is_none().then_some(TrainerEffect::LeaveAddress);
        leaving.into_iter().chain([TrainerEffect::Bookmark(next)]).collect()
    }

    pub fn remark(&self, pupil: Pupil) -> Option<TrainerRemark> {
        let is_untouched = self.puzzle.hints == 0 && self.puzzle.game.plies() == 0;
        match self.missing {
            Some(number) if pupil.set.has_dropped(number) => Some(TrainerRemark::Dropped(number)),
            Some(_) => Some(TrainerRemark::NoSuchNumber),
            None => (is_untouched && pupil.training.has_hint(self.open.number))
                .then_some(TrainerRemark::Hinted),
        }
    }
}

#[cfg(test)]
mod tests;
