//! The two questions that a visitor can put to the computer: a hint, and an offer of a draw.

use std::rc::Rc;

use yew::prelude::*;

use super::{Desk, Prompt};
use crate::{
    rules::Route,
    state::{Action, Opponent},
    text,
    ui::{
        table::{Table, failure_message},
        task::{Running, use_while},
    },
    worker::{Advice, Failure, Task},
};

pub struct Advisor {
    pub ask_hint: Callback<()>,
    pub offer_draw: Callback<()>,
    pub hint: Option<Route>,
    pub message: Option<AttrValue>,
}

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Hint,
    Draw,
}

/// A hint holds for one position of one game. An offer, and any message, hold until something happens.
#[derive(Clone, Copy, PartialEq)]
struct Question {
    topic: Topic,
    revision: u32,
    plies: usize,
    serial: u32,
    /// Sets a question apart from the same one asked before.
    number: u32,
}

#[hook]
pub fn use_advisor(desk: &Rc<Desk>) -> Advisor {
    let (table, sitting) = (&desk.table, &desk.table.sitting);
    let asked = use_state(|| None::<Question>);
    let answered = use_state(|| None::<(Question, Result<Advice, Failure>)>);
    let (revision, plies, serial) = (sitting.revision(), sitting.shown().1, sitting.serial());
    let open = asked.filter(|question| {
        let stands = question.topic == Topic::Hint || question.serial == serial;
        stands && (question.revision, question.plies) == (revision, plies) && !sitting.shows_line()
    });

    use_while(open, {
        let (table, answered) = (table.clone(), answered.setter());
        move |&open| {
            open.map(|question| {
                Running::new(async move {
                    answered.set(Some((question, consult(&table, question).await)));
                })
            })
        }
    });

    let answer =
        answered.as_ref().filter(|(question, _)| Some(*question) == open).map(|(_, answer)| answer);
    let hint = open.zip(answer).and_then(|(question, answer)| {
        answer.as_ref().ok().filter(|_| question.topic == Topic::Hint)
    });
    let message = open.filter(|question| question.serial == serial).map(|question| {
        match (question.topic, answer) {
            (_, Some(Err(failure))) => failure_message(*failure).into(),
            (Topic::Hint, Some(Ok(advice))) => {
                text::hint(&sitting.shown_position(), &advice.route, table.look.notation).into()
            }
            (Topic::Hint, None) => "Buscando una pista…".into(),
            (Topic::Draw, _) => "El ordenador estudia tu oferta…".into(),
        }
    });
    let number = asked.map_or(0, |question| question.number + 1);
    let ask = |topic| {
        let asked = asked.setter();
        Callback::from(move |()| {
            asked.set(Some(Question { topic, revision, plies, serial, number }));
        })
    };
    Advisor {
        ask_hint: ask(Topic::Hint),
        offer_draw: if sitting.record().opponent == Opponent::Friend {
            desk.asking(Some(Prompt::DrawOffer))
        } else {
            ask(Topic::Draw)
        },
        hint: hint.map(|advice| advice.route.clone()),
        message,
    }
}

async fn consult(table: &Table, question: Question) -> Result<Advice, Failure> {
    let game = table.sitting.game();
    if question.topic == Topic::Hint {
        return table.computer.ask(Task::Advise, &game.until(question.plies)).await;
    }
    let advice: Advice = table.computer.ask(Task::Advise, game).await?;
    table.apply(Action::AnswerDraw {
        revision: question.revision,
        accepted: !advice.waiting_side_is_ahead(),
    });
    Ok(advice)
}
