use std::rc::Rc;

use yew::prelude::*;

use crate::{
    engine::review::Verdict,
    rules::Game,
    ui::{
        table::Table,
        task::{Running, use_while},
    },
    worker::{Failure, Task},
};

/// A review of one game, from when it is asked for until it is closed.
#[derive(Clone, PartialEq)]
pub struct Review {
    pub game: Rc<Game>,
    pub stage: Stage,
}

#[derive(Clone, PartialEq)]
pub enum Stage {
    /// This many moves are judged.
    Working(usize),
    Failed(Failure),
    Done(Rc<[Verdict]>),
}

pub struct Reviewer {
    /// Left out while the board has another game, and back if that game is restored.
    pub review: Option<Review>,
    pub start: Callback<()>,
    pub close: Callback<()>,
}

impl Review {
    /// The plies of the moves that were mistakes.
    pub fn mistakes(&self) -> Vec<usize> {
        let Stage::Done(verdicts) = &self.stage else { return Vec::new() };
        (0..verdicts.len()).filter(|&ply| verdicts[ply].mistake.is_some()).collect()
    }
}

#[hook]
pub fn use_reviewer(table: &Table) -> Reviewer {
    let state = use_state(|| None::<Review>);
    let review = (*state)
        .clone()
        .filter(|review| table.sitting.game().until(review.game.plies()) == *review.game);
    let pending = review
        .as_ref()
        .filter(|review| matches!(review.stage, Stage::Working(_)))
        .map(|review| review.game.clone());
    use_while(pending, {
        let (table, setter) = (table.clone(), state.setter());
        move |pending| {
            let game = pending.clone()?;
            Some(Running::new(async move {
                let report = |stage| setter.set(Some(Review { game: game.clone(), stage }));
                report(judge(&table, &game, report).await.map_or_else(Stage::Failed, Stage::Done));
            }))
        }
    });

    let (sitting, set) = (table.sitting.clone(), Callback::from(state.setter()));
    let start = set.reform(move |()| {
        Some(Review { game: Rc::new(sitting.game().clone()), stage: Stage::Working(0) })
    });
    Reviewer { review, start, close: set.reform(|()| None) }
}

/// From the last move to the first, so that each search knows how the game went on.
async fn judge(
    table: &Table,
    game: &Game,
    report: impl Fn(Stage),
) -> Result<Rc<[Verdict]>, Failure> {
    let mut verdicts = Vec::new();
    for plies in (1..=game.plies()).rev() {
        verdicts.push(table.computer.ask(Task::Judge, &game.until(plies)).await?);
        report(Stage::Working(verdicts.len()));
    }
    Ok(verdicts.into_iter().rev().collect())
}
