//! `<damas-example>` and `<damas-problem>`.

mod examples;
mod lesson;
mod problems;
mod puzzle;

use std::rc::Rc;

pub use self::{examples::Examples, lesson::Lesson, problems::Problems};
use crate::{
    rules::{Color, Game, Position, Ruleset},
    state::{Opponent, Record, SavedGame},
};

/// A position where the visitor has the white pieces and the app answers.
fn against_computer(ruleset: Ruleset, position: Position) -> Rc<SavedGame> {
    Rc::new(Record::new(Game::new(ruleset, position), Opponent::Medium, Color::White).into())
}
