//! What is said over a tactics problem. A wrong move is answered by `review::refutation`.

use super::review::winnings;
use crate::{
    learn::{Attempt, Grade, Phase, Problem},
    notation::Notation,
};

const TASK: &str = "Juegan blancas y ganan.";

pub const fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "Fácil",
        Grade::Medium => "Medio",
        Grade::Hard => "Difícil",
    }
}

pub fn status(attempt: &Attempt) -> String {
    match attempt.phase() {
        Phase::Thinking if attempt.game.plies() == 0 => TASK.into(),
        Phase::Thinking | Phase::Defending if attempt.revealed => "Esta es la solución.".into(),
        Phase::Thinking => "Vas bien. Te toca otra vez.".into(),
        Phase::Defending => "¡Bien! Responden las negras.".into(),
        Phase::Wrong => "Esa no es la jugada que gana.".into(),
        Phase::Solved if attempt.revealed => outcome(attempt.problem),
        Phase::Solved => format!("¡Resuelto! {}", outcome(attempt.problem)),
    }
}

/// Names the piece, and leaves its move to be found.
pub fn hint(attempt: &Attempt, notation: Notation) -> Option<String> {
    let from = attempt.hint()?.from();
    Some(format!("Pista: fíjate en la pieza de la casilla {}.", notation.square(from)))
}

/// «1. 22–18 13×22 2. 27×9»
pub fn solution(problem: &Problem, notation: Notation) -> String {
    let numbered = problem.solution.routes().chunks(2).zip(1..).map(|(pair, number)| {
        let moves: Vec<_> = pair.iter().map(|route| notation.display_route(route)).collect();
        format!("{number}. {}", moves.join(" "))
    });
    numbered.collect::<Vec<_>>().join(" ")
}

fn outcome(problem: &Problem) -> String {
    match problem.solution.outcome() {
        Some(_) => "La combinación gana la partida.".into(),
        None => format!("La combinación {}.", winnings(problem.gain())),
    }
}
