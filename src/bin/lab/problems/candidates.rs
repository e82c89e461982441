//! Unproved problems, from games that the engine plays against itself.

use damas::{
    engine::{Engine, Limit, review::Tally},
    learn::{Grade, Problem},
    rules::{Color, Game, Move, Piece, Position, Ruleset, squares},
};
use fastrand::Rng;

use super::shot::{ShotFinder, material};
use crate::games::{level_opening, play};

const OPENING_PLIES: u8 = 2;
const MOST_PLIES: usize = 100;
/// Quick play, which is still good enough to keep its formations and its pieces.
const PLAY: Limit = Limit::Nodes(100);
/// One move in this many is any that loses nothing at once, as in a game between people.
const WHIM: u8 = 3;
/// Two men, in the shot finder's units.
const DECISIVE: i32 = 4;

/// The combinations that any one move of a game would have allowed, played or not.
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
                    Some(line) => found.extend(problem(ruleset, &start, &line)),
                    None => safe.push(mv),
                }
            }
        }
        let whim = rng.choice(safe).filter(|_| rng.u8(..WHIM) == 0);
        let Some(mv) = whim.or_else(|| Some(engine.analyse(&game, PLAY, &[], || 0.0)?.best)) else {
            break;
        };
        play(&mut game, mv);
    }
    found
}

/// A combination up to its first clear gain, with the board turned if it was black's.
fn problem(ruleset: Ruleset, start: &Position, line: &[Move]) -> Option<Problem> {
    let turned = start.turn() == Color::Black;
    let place = |square| if turned { ruleset.geometry().rotated(square) } else { square };
    let pieces = start.placement().map(|(square, Piece { color, king })| {
        (place(square), Piece { color: if turned { !color } else { color }, king })
    });
    let solution = Game::new(ruleset, Position::new(ruleset, pieces, Color::White).ok()?);
    let mut problem = Problem { number: 0, grade: Grade::Easy, solution };
    for mv in line {
        let captured = squares(mv.captured).map(|square| place(square).mask()).sum();
        play(&mut problem.solution, Move { from: place(mv.from), to: place(mv.to), captured });
        if problem.ends_in_clear_gain() {
            return Some(Problem { grade: grade(&problem.solution), ..problem });
        }
    }
    None
}

/// How much white has to see before the first move. Even trades after the gain do not count.
fn grade(solution: &Game) -> Grade {
    let (ruleset, routes) = (solution.ruleset(), solution.routes());
    let is_ahead =
        |ply: usize| Tally::of(ruleset, solution.start(), &routes[..=ply]).worth(ruleset) > 0;
    let turns = (0..routes.len()).step_by(2);
    let decisive = turns
        .clone()
        .rfind(|&ply| !is_ahead(ply) || !routes[ply].is_capture())
        .map_or(0, |ply| ply + 2);
    let effort = |ply: usize| match &routes[ply..] {
        // A capture is in plain view, and a sacrifice has to be thought of.
        [own, ..] if own.is_capture() => 1,
        [own, reply, ..] if reply.taken().contains(&own.to()) => 2,
        // Giving up a piece other than the one that moves is the easiest to overlook.
        _ => 3,
    };
    match turns.take_while(|&ply| ply <= decisive).map(effort).sum::<u32>() {
        ..=3 => Grade::Easy,
        4 | 5 => Grade::Medium,
        _ => Grade::Hard,
    }
}

#[cfg(test)]
mod tests {
    use damas::notation::Notation;

    use super::*;

    #[test]
    fn late_trades_add_no_difficulty_and_early_ones_and_hidden_sacrifices_do() {
        let notation = Notation::standard(Ruleset::Spanish);
        let graded = |fen, moves: &str| {
            grade(&notation.read_game(notation.read_fen(fen).unwrap(), moves.split(' ')).unwrap())
        };
        assert_eq!(
            graded("W:W20,22,24,27,31:B2,6,13,14", "22-18 13x22 27x18x11 6x15 20x11"),
            Grade::Easy
        );
        assert_eq!(
            graded("W:W18,20,21,22,24,26:B4,6,7,11,12,14", "20-15 12x19 22x15 11x20 18x11x2"),
            Grade::Medium
        );
        assert_eq!(graded("W:W8,14,16,19,32:B3,7,11,23,25", "8-4 11x18 4x11x21"), Grade::Medium);
    }
}
