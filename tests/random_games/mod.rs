//! Seeded games for round-trip properties.

use damas::rules::{Game, Ruleset};

/// A game of random moves, played past any draw. Odd seeds start from a position some way in.
pub fn random_game(ruleset: Ruleset, seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut play_on = |mut game: Game, most: usize| {
        for _ in 0..rng.usize(..=most) {
            let Some(route) = rng.choice(game.legal_routes()) else { break };
            game.play(route).unwrap();
        }
        game
    };
    let opening = play_on(Game::standard(ruleset), if seed % 2 == 1 { 60 } else { 0 });
    play_on(Game::new(ruleset, opening.position()), 200)
}
