use futures::future::join;
use gloo_timers::future::TimeoutFuture;
use yew::prelude::*;

use super::Table;
use crate::{
    engine::Level,
    state::{Action, Event, Opponent},
    ui::{
        task::{Running, use_while},
        widgets::button,
    },
    worker::{Advice, Failure, Task},
};

/// A board that follows another leaves the computer's move to that one, unless it does not come.
const FOLLOWER_WAIT_MS: u32 = 4_000;

/// Plays the computer's moves. If it cannot, returns a notice that says why and offers to retry.
#[hook]
pub fn use_opponent(table: &Table) -> Option<Html> {
    let (attempt, failure) = (use_state(|| 0_u32), use_state_eq(|| None));
    let (sitting, level) = (&table.sitting, level(table.sitting.record().opponent));
    let turn = (sitting.revision(), *attempt);

    if level.is_some() && sitting.event() == Event::PickedUp {
        table.computer.warm_up();
    }
    let (table, report) = (table.clone(), failure.setter());
    use_while(turn, move |&turn| {
        let level = level.filter(|_| table.sitting.awaits_computer())?;
        Some(Running::new(async move {
            if let Err(failure) = reply(&table, level).await {
                report.set(Some((turn, failure)));
            }
        }))
    });

    let (_, failure) = failure.filter(|&(failed_turn, _)| failed_turn == turn)?;
    let retry = button("Reintentar", Callback::from(move |()| attempt.set(turn.1 + 1)));
    Some(html! { <p class="error">{failure_message(failure)}{" "}{retry.link().html()}</p> })
}

async fn reply(table: &Table, level: Level) -> Result<(), Failure> {
    if table.sitting.event() == Event::Followed {
        TimeoutFuture::new(FOLLOWER_WAIT_MS).await;
    }
    let task = Task::Play { level, seed: js_sys::Math::random().to_bits() };
    let (answer, ()) =
        join(table.computer.ask(task, table.sitting.game()), TimeoutFuture::new(table.pause_ms()))
            .await;
    let Advice { route, .. } = answer?;
    table.apply(Action::Reply { revision: table.sitting.revision(), route });
    Ok(())
}

fn level(opponent: Opponent) -> Option<Level> {
    match opponent {
        Opponent::Easy => Some(Level::Easy),
        Opponent::Medium => Some(Level::Medium),
        Opponent::Hard => Some(Level::Hard),
        Opponent::Friend => None,
    }
}

pub fn failure_message(failure: Failure) -> &'static str {
    match failure {
        Failure::NotLoaded => {
            "No se ha podido cargar el motor de juego. Comprueba la conexión y, si sigue fallando, recarga la página."
        }
        Failure::Crashed => "El ordenador ha fallado mientras pensaba.",
        Failure::Hung => "El ordenador ha dejado de responder.",
    }
}
