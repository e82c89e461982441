//! What is stored of a visitor's problems.

use std::rc::Rc;

use js_sys::Date;
use yew::prelude::*;

use crate::{
    learn::{Bookmark, LocalTime, ProblemSet, Pupil, PuzzleEffect, Solved, Streak, Training},
    rules::Ruleset,
    ui::{
        context::now,
        storage::{Store, Stored, use_stored},
    },
};

#[derive(Clone)]
pub struct Record {
    pub solved: Stored<Solved>,
    pub training: Stored<Training>,
    pub streak: Stored<Streak>,
}

#[hook]
pub fn use_record(store: &Rc<Store>, ruleset: Ruleset) -> Record {
    Record {
        solved: use_stored(store, &Solved::entry(ruleset)),
        training: use_stored(store, &Training::entry(ruleset)),
        streak: use_stored(store, Streak::ENTRY),
    }
}

impl Record {
    pub fn pupil<'a>(&'a self, set: &'a ProblemSet) -> Pupil<'a> {
        let (solved, training) = (&self.solved.value, &self.training.value);
        Pupil { set, solved, training, opened: &[], today: local_time().day }
    }

    /// Stores what has happened to the open problem.
    pub fn save(
        &self,
        set: &ProblemSet,
        Bookmark { number, day, .. }: Bookmark,
        effect: PuzzleEffect,
    ) {
        let now = local_time();
        match effect {
            PuzzleEffect::Hinted => self.training.update(|it| it.note_hint(number, now.at)),
            PuzzleEffect::Scored(credit) => {
                let rating = self.pupil(set).rating_at_stake(number);
                self.training.update(|training| training.record(number, rating, credit, now));
            }
            PuzzleEffect::Solved => {
                self.solved.update(|solved| solved.add(number));
                self.streak.update(|streak| streak.mark(day, now.day));
            }
        }
    }
}

/// Days are counted from 1970 in the visitor's own time zone.
pub fn local_time() -> LocalTime {
    let date = Date::new_0();
    let minutes = date.get_time() / 60_000.0 - date.get_timezone_offset();
    LocalTime { at: now(), day: (minutes / (24.0 * 60.0)) as u32 }
}
