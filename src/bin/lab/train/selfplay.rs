//! Games against itself, turned into positions with the result that each should predict.

use damas::{
    engine::{
        Engine, Limit, MAN,
        tables::{Tables, Wdl},
    },
    rules::{Color, Game, Outcome, Position, Ruleset, Square, squares},
};
use fastrand::Rng;

use super::samples::Sample;
use crate::games;

/// Most games stop once the expected result is this far from a draw. The rest show the win.
const DECIDED: f32 = 0.482;
const PLAYED_OUT_PERCENT: u8 = 15;
const ENDGAME_PERCENT: u8 = 20;
/// Of the games for the ending's network. The others come to it from an opening.
const SCATTERED_PERCENT: u8 = 25;
const HASTY: Limit = Limit::Nodes(60);
/// One move in this many is random, to show what mistakes cost.
const MOVES_PER_SLIP: u8 = 60;
/// A game that has made no progress for this long is dropped, sooner if it is level.
const STALLED_PLIES: u16 = 30;
const STALLED_LEVEL_PLIES: u16 = 6;
const LEVEL: f32 = 0.06;
/// The share of a position's target that comes from the rest of the game.
const LAMBDA: f32 = 0.8;

/// The part of the game that the network in training judges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    WholeGame,
    /// The ending has a network of its own.
    BeforeEnding,
    Ending,
}

pub struct SelfPlay<'a> {
    pub engine: &'a mut Engine,
    pub nodes: u64,
    pub subject: Subject,
    pub rng: &'a mut Rng,
}

/// A position that was searched.
struct Step {
    position: Position,
    /// White's expected result by the search.
    expected: f32,
    /// Whether a random move followed, so that the rest of the game says nothing about it.
    slipped: bool,
}

impl SelfPlay<'_> {
    pub fn play(&mut self, positions: usize) -> Vec<Sample> {
        let mut samples = Vec::new();
        while samples.len() < positions {
            let game = match (self.subject, self.rng.u8(..100)) {
                (Subject::Ending, ..SCATTERED_PERCENT) => self.scattered_ending(),
                (Subject::Ending, _) => self.played_ending(),
                (_, ..ENDGAME_PERCENT) => self.endgame(),
                _ => self.opening(),
            };
            let (steps, result) = self.finish(game);
            self.label(&steps, result, &mut samples);
        }
        samples.truncate(positions);
        samples
    }

    fn opening(&mut self) -> Game {
        let ruleset = self.engine.ruleset();
        let plies = self.rng.u8(3..=12);
        games::level_opening(ruleset, plies, self.rng)
    }

    fn endgame(&mut self) -> Game {
        let fewer = self.rng.usize(1..=4);
        let more = fewer + self.rng.usize(0..=3);
        self.scattered([fewer, more])
    }

    /// Of nearly even sides, since the rest teach little.
    fn scattered_ending(&mut self) -> Game {
        let sides = [[3, 3], [3, 3], [2, 4], [3, 4], [3, 4], [4, 4], [4, 4], [2, 5], [3, 5]];
        let counts = sides[self.rng.usize(..sides.len())];
        self.scattered(counts)
    }

    /// Where a hasty game first comes to the ending, so that the pieces stand as they do in play.
    /// Few games get there by themselves, so one that stalls or tilts costs the better side a piece.
    fn played_ending(&mut self) -> Game {
        let mut game = self.opening();
        while !game.position().is_ending() {
            let (position, is_stalled) =
                (game.position(), game.counts().idle >= STALLED_LEVEL_PLIES);
            match self.engine.analyse(&game, HASTY, &[], || 0.0) {
                Some(found) if is_stalled || found.score.abs() >= 2 * MAN => {
                    let side = if found.score > 0 { position.mover() } else { position.opponent() };
                    game = self.without_one_of(side, &position);
                }
                Some(found) => games::play(&mut game, found.best),
                None => game = self.opening(),
            }
        }
        game
    }

    fn without_one_of(&mut self, pieces: u64, position: &Position) -> Game {
        let pieces: Vec<_> = squares(pieces).collect();
        let kept = !self.rng.choice(pieces).map_or(0, Square::mask);
        let [white, black] = Color::ALL.map(|color| position.pieces(color) & kept);
        let rest = Position::from_bitboards(white, black, position.kings() & kept, position.turn());
        Game::new(self.engine.ruleset(), rest)
    }

    fn scattered(&mut self, counts: [usize; 2]) -> Game {
        let ruleset = self.engine.ruleset();
        Game::new(ruleset, games::scattered(ruleset, counts, self.rng))
    }

    /// The steps of the game, and white's result or what is expected of it.
    fn finish(&mut self, mut game: Game) -> (Vec<Step>, f32) {
        let played_out = self.rng.u8(..100) < PLAYED_OUT_PERCENT;
        let (mut steps, mut moves) = (Vec::new(), Vec::new());
        loop {
            match game.outcome() {
                Some(Outcome::Won(winner, _)) => return (steps, for_white(winner, 1.0)),
                Some(Outcome::Drawn(_)) => return (steps, 0.5),
                None => {}
            }
            let (position, idle) = (game.position(), game.counts().idle);
            if let Some(result) = self.engine.tables().and_then(|tables| tables.wdl(&position)) {
                return (steps, for_white(position.turn(), points(result)));
            }
            position.generate(game.ruleset(), &mut moves);
            if let [forced] = moves[..] {
                games::play(&mut game, forced);
                continue;
            }
            let analysis = self
                .engine
                .analyse(&game, Limit::Nodes(self.nodes), &[], || 0.0)
                .expect("the game is not over");
            let expected = for_white(position.turn(), self.engine.expectation(analysis.score));
            let slipped = self.rng.u8(..MOVES_PER_SLIP) == 0;
            steps.push(Step { position, expected, slipped });
            let lead = (expected - 0.5).abs();
            if lead > DECIDED && !played_out {
                return (steps, expected);
            }
            if idle >= if lead < LEVEL { STALLED_LEVEL_PLIES } else { STALLED_PLIES } {
                return (steps, expected.midpoint(0.5));
            }
            if slipped {
                games::play_at_random(&mut game, self.rng);
            } else {
                games::play(&mut game, analysis.best);
            }
        }
    }

    /// TD(λ): a position's target blends its own search with the later ones and the result.
    fn label(&self, steps: &[Step], mut target: f32, samples: &mut Vec<Sample>) {
        for &Step { position, expected, slipped } in steps.iter().rev() {
            target = if slipped { expected } else { expected + LAMBDA * (target - expected) };
            let is_wanted = self.subject != Subject::BeforeEnding || !position.is_ending();
            if is_wanted && !position.can_capture(self.engine.ruleset()) {
                samples.push(Sample { position, target: for_white(position.turn(), target) });
            }
        }
    }
}

/// A random position of the tables with no capture pending, and its exact result.
pub fn from_tables(tables: &Tables, ruleset: Ruleset, rng: &mut Rng) -> Sample {
    let sides = [[2, 3], [2, 3], [2, 3], [2, 3], [1, 4], [2, 2], [2, 2], [1, 3], [1, 2], [1, 1]];
    loop {
        let position = games::scattered(ruleset, sides[rng.usize(..sides.len())], rng);
        if !position.can_capture(ruleset)
            && let Some(result) = tables.wdl(&position)
        {
            return Sample { position, target: points(result) };
        }
    }
}

fn points(result: Wdl) -> f32 {
    f32::from(result as u8) / 2.0
}

/// Turns a side's result into white's, or back.
fn for_white(side: Color, result: f32) -> f32 {
    if side == Color::White { result } else { 1.0 - result }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_network_studies_only_the_positions_that_it_will_judge() {
        let (mut engine, mut rng) = (Engine::simple(Ruleset::English), Rng::with_seed(1));
        let mut endings = |subject| {
            let samples =
                SelfPlay { engine: &mut engine, nodes: 50, subject, rng: &mut rng }.play(500);
            samples.iter().filter(|sample| sample.position.is_ending()).count()
        };
        assert_eq!([Subject::BeforeEnding, Subject::Ending].map(&mut endings), [0, 500]);
        assert!((1..500).contains(&endings(Subject::WholeGame)));
    }

    #[test]
    fn a_game_of_any_ruleset_is_brought_to_its_ending() {
        for ruleset in Ruleset::ALL {
            let (engine, rng) = (&mut Engine::simple(ruleset), &mut Rng::with_seed(1));
            let game =
                SelfPlay { engine, nodes: 50, subject: Subject::Ending, rng }.played_ending();
            let position = game.position();
            assert!(position.is_ending() && position.kings() & !position.occupied() == 0);
        }
    }
}
