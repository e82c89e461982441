use serde::Serialize;

use super::{Advice, Request, Task};
use crate::engine::{Analysis, Engine, Limit};

const ADVICE: Limit = Limit::Milliseconds(600);
/// Most moves need only part of it, so 60 plies take about ten seconds.
const VERDICT: Limit = Limit::Milliseconds(260);
const REFUTATION: Limit = Limit::Milliseconds(300);

/// The wait for the worker counts against the move's time, up to this much. Beyond it the network
/// was slow, and a move without thought would not make up for that.
const MOST_WAIT_MS: f64 = 800.0;

/// Answers an encoded [`Request`], unless it makes no sense. `now` reads the request's clock.
pub fn answer(engine: &mut Engine, request: &[u8], now: impl Fn() -> f64) -> Option<Vec<u8>> {
    let request: Request = postcard::from_bytes(request).ok()?;
    let (task, started) = (request.task, now());
    let asked = request.made_at.clamp(started - MOST_WAIT_MS, started);
    let game = request.into_game(engine.ruleset())?;
    let advice = |found: Analysis| {
        encode(&Advice {
            route: game.position().route_of(game.ruleset(), found.best)?,
            score: found.score,
        })
    };
    let clock = || now() - started;
    match task {
        Task::Play { level, seed } => advice(engine.choose(&game, level, seed, || now() - asked)?),
        Task::Advise => advice(engine.analyse(&game, ADVICE, &[], clock)?),
        Task::Judge => {
            encode(&engine.review(&game, game.plies().checked_sub(1)?, VERDICT, clock)?)
        }
        Task::Refute => encode(&engine.refute(&game, REFUTATION, clock)?),
    }
}

fn encode(answer: &impl Serialize) -> Option<Vec<u8>> {
    postcard::to_allocvec(answer).ok()
}
