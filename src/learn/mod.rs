//! What teaches each ruleset: two courses, endgame drills, worked examples and tactics problems.
//!
//! A [`Demo`] is watched. A [`Lesson`], a [`Drill`], a [`Puzzle`] and an [`ExampleGame`] are played,
//! and differ in who answers: a script, the endgame tables, a solution, or the engine.

mod course;
mod drill;
mod example;
mod problem;

pub use self::problem::{
    Answer, AnswerBook, Flaw, Grade, Margins, Merit, Problem, ProblemSet, SetError,
};
pub(crate) use self::{
    course::{
        Chapter, Completed, Course, CourseProgress, Demo, DemoAction, Lesson, LessonAction,
        LessonId, PUPIL, Stage, Visit,
    },
    drill::{Aim, Drill, DrillAction, Endgame, Mistake, perfect_move},
    example::{Example, ExampleAction, ExampleGame, Row},
    problem::{
        Bookmark, Credit, ListError, LocalTime, Motif, Phase, Pupil, Puzzle, PuzzleAction,
        PuzzleEffect, Selection, SolutionError, Solved, Streak, Trainer, TrainerAction,
        TrainerEffect, TrainerRemark, Training,
    },
};
