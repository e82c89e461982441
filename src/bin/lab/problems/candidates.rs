//! Unproved problems, from games that the engine plays against itself.

use std::ops::RangeInclusive;

use damas::{
    engine::{Engine, Limit},
    learn::{Grade, Problem},
    rules::{Color, Game, Move, Position, Ruleset, squares},
};
use fastrand::Rng;

use super::shot::{ShotFinder, material};
use crate::games::{level_opening, play};

const OPENING_PLIES: u8 = 2;
const MOST_PLIES: usize = 100;
/// Quick play, which is still good enough to keep its formations and its pieces.
const PLAY: Limit = Limit::Nodes(100);
/// One move in this many is any that loses nothing at once, as in a game between people.
const ONE_CARELESS_IN: u8 = 3;
/// Two men, in the shot finder's units.
const DECISIVE: i32 = 4;
/// With fewer moves to choose from, a defence is found by trying them all.
const LEAST_CHOICES: usize = 5;
const BEGINNERS_PIECES: RangeInclusive<u32> = 4..=11;
const THINNING_TRIES: usize = 80;

/// The combinations that any one move of a game would have allowed, played or not, and the
/// threats that had one answer. White is to move in all of them.
pub fn of_one_game(engine: &mut Engine, rng: &mut Rng) -> Vec<Problem> {
    let ruleset = engine.ruleset();
    let mut game = level_opening(ruleset, OPENING_PLIES, rng);
    let (mut finder, mut moves, mut found) = (ShotFinder::default(), Vec::new(), Vec::new());
    while game.plies() < MOST_PLIES && game.outcome().is_none() {
        let position = game.position();
        let lead = material(ruleset, &position);
        if lead.abs() > DECISIVE && !position.can_capture(ruleset) {
            break;
        }
        position.generate(ruleset, &mut moves);
        let mut safe = Vec::new();
        for &mv in &moves {
            let start = position.play(ruleset, mv);
            if !start.can_capture(ruleset) && (-DECISIVE..=0).contains(&material(ruleset, &start)) {
                match finder.find(ruleset, &start) {
                    Some(line) => found.extend(combination(ruleset, &start, &line)),
                    None => safe.push(mv),
                }
            }
        }
        found.extend(defence(ruleset, &position, &moves, &mut finder));
        let careless = rng.choice(safe).filter(|_| rng.u8(..ONE_CARELESS_IN) == 0);
        let Some(mv) = careless.or_else(|| Some(engine.analyse(&game, PLAY, &[], || 0.0)?.best))
        else {
            break;
        };
        play(&mut game, mv);
    }

    found.into_iter().map(for_white).collect()
}

pub fn for_white(problem: Problem) -> Problem {
    if problem.solver() == Color::White { problem } else { problem.turned() }
}

/// A combination up to its first clear gain.
fn combination(ruleset: Ruleset, start: &Position, line: &[Move]) -> Option<Problem> {
    let mut problem = unnumbered(Game::new(ruleset, *start));
    for &mv in line {
        play(&mut problem.solution, mv);
        if problem.ends_in_clear_gain() && !problem.is_defence() {
            return Some(Problem { grade: problem.earned_grade(), ..problem });
        }
    }
    None
}

/// A level position with a threat that only one of its `moves` parries.
fn defence(
    ruleset: Ruleset,
    start: &Position,
    moves: &[Move],
    finder: &mut ShotFinder,
) -> Option<Problem> {
    if start.can_capture(ruleset) || material(ruleset, start) != 0 || moves.len() < LEAST_CHOICES {
        return None;
    }
    let threat = finder.find(ruleset, &start.passed())?;
    let mut parries =
        moves.iter().filter(|&&mv| finder.find(ruleset, &start.play(ruleset, mv)).is_none());
    let (Some(&only), None) = (parries.next(), parries.next()) else { return None };
    let mut solution = Game::new(ruleset, *start);
    play(&mut solution, only);
    let grade = if threat[0].captured == 0 { Grade::Medium } else { Grade::Easy };
    Some(Problem { grade, ..unnumbered(solution) })
}

/// One plain sacrifice among men, with bystanders of both colours taken off the board.
pub fn for_beginners(problem: &Problem, rng: &mut Rng) -> Option<Problem> {
    let (ruleset, mut simplest) = (problem.solution.ruleset(), problem.clone());
    let pieces = |problem: &Problem| problem.solution.start().piece_count();
    let is_plain = problem.grade == Grade::Easy && problem.solution.plies() == 3;
    if !is_plain || problem.solution.start().kings() != 0 {
        return None;
    }
    let wanted = rng.u32(BEGINNERS_PIECES);
    for _ in 0..THINNING_TRIES {
        let start = simplest.solution.start();
        let pair = Color::ALL.map(|side| rng.choose_multiple(squares(start.pieces(side)), 1));
        let kept = start.placement().filter(|(square, _)| !pair.concat().contains(square));
        let thinner = Position::new(ruleset, kept, start.turn()).ok();
        if pieces(&simplest) > wanted
            && let Some(solution) = thinner.and_then(|start| forced(&problem.solution, start))
        {
            simplest.solution = solution;
        }
    }
    (pieces(&simplest) <= *BEGINNERS_PIECES.end())
        .then_some(Problem { grade: Grade::Beginner, ..simplest })
}

/// The same moves from another position, if they are legal there and the defence has no choice.
fn forced(line: &Game, start: Position) -> Option<Game> {
    let mut game = Game::new(line.ruleset(), start);
    for route in line.routes() {
        if game.plies() % 2 == 1 && game.legal_routes().len() > 1 {
            return None;
        }
        game.play(route.clone()).ok()?;
    }
    Some(game)
}

/// Any number but 0 makes it one of ours, until the set gives it its own.
fn unnumbered(solution: Game) -> Problem {
    Problem { number: u32::MAX, grade: Grade::Easy, solution }
}
