//! Starting and advancing the games that the engine plays against itself.

use damas::rules::{Game, Move, Ruleset};
use fastrand::Rng;

pub fn play(game: &mut Game, mv: Move) {
    let route = game.position().route_of(game.ruleset(), mv).expect("the engine plays legal moves");
    game.play(route).expect("the route is a legal one");
}

pub fn play_at_random(game: &mut Game, rng: &mut Rng) {
    if let Some(route) = rng.choice(game.legal_routes()) {
        play(game, route.to_move());
    }
}

/// Random plies that leave the material level and no capture pending.
pub fn level_opening(ruleset: Ruleset, plies: u8, rng: &mut Rng) -> Game {
    loop {
        let mut game = Game::standard(ruleset);
        (0..plies).for_each(|_| play_at_random(&mut game, rng));
        let position = game.position();
        if position.mover().count_ones() == position.opponent().count_ones()
            && !position.can_capture(ruleset)
        {
            return game;
        }
    }
}
