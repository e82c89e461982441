//! The engine through its public face. Searches stop on node counts or a pretended clock.

use std::{cell::Cell, collections::HashSet, fs};

use damas::{
    engine::{
        Analysis, Engine, Level, Limit, MAN, WIN, plies_to_end,
        weights::{Weights, WeightsError},
    },
    notation::Notation,
    rules::{Color, Game, Move, Outcome, Position, Route, Ruleset},
};
use fastrand::Rng;

fn weights(ruleset: Ruleset) -> Vec<u8> {
    fs::read(format!("{}/data/weights/{}.bin", env!("CARGO_MANIFEST_DIR"), ruleset.id())).unwrap()
}

fn engine(ruleset: Ruleset) -> Engine {
    Engine::new(ruleset, &weights(ruleset)).unwrap()
}

/// A FEN, then any moves.
fn game(ruleset: Ruleset, text: &str) -> Game {
    let (notation, mut words) = (Notation::standard(ruleset), text.split(' '));
    notation.read_game(notation.read_fen(words.next().unwrap()).unwrap(), words).unwrap()
}

fn analyse(engine: &mut Engine, game: &Game, nodes: u64) -> Analysis {
    engine.analyse(game, Limit::Nodes(nodes), &[], || 0.0).unwrap()
}

fn route(game: &Game, mv: Move) -> Route {
    game.position().route_of(game.ruleset(), mv).expect("the move is legal")
}

fn written(game: &Game, mv: Move) -> String {
    Notation::standard(game.ruleset()).route(&route(game, mv))
}

/// A clock that moves on by `step` each time it is read.
fn ticking(now: &Cell<f64>, step: f64) -> impl Fn() -> f64 {
    move || now.replace(now.get() + step) + step
}

/// Every stage of a random game that is not yet over.
fn random_game(ruleset: Ruleset, rng: &mut Rng) -> Vec<Game> {
    let (mut game, mut stages) = (Game::standard(ruleset), Vec::new());
    while game.outcome().is_none() {
        stages.push(game.clone());
        game.play(rng.choice(game.legal_routes()).unwrap()).unwrap();
    }
    stages
}

/// Plain minimax: whether the side to move can leave the other without a move within `plies`.
fn wins_within(ruleset: Ruleset, position: Position, plies: u32) -> bool {
    let after = |position: Position| {
        position
            .routes(ruleset)
            .into_iter()
            .map(move |route| position.play(ruleset, route.to_move()))
    };
    after(position)
        .any(|next| after(next).all(|reply| plies >= 3 && wins_within(ruleset, reply, plies - 2)))
}

#[test]
fn every_level_gives_a_legal_move_and_a_legal_line() {
    let mut rng = Rng::with_seed(1);
    for ruleset in Ruleset::ALL {
        let mut engine = engine(ruleset);
        for game in random_game(ruleset, &mut rng).iter().step_by(7) {
            for level in Level::ALL {
                let now = Cell::new(0.0);
                let analysis =
                    engine.choose(game, level, rng.u64(..), ticking(&now, 300.0)).unwrap();
                assert_eq!(analysis.line[0], analysis.best);
                let mut game = game.clone();
                for mv in analysis.line {
                    game.play(route(&game, mv)).unwrap();
                }
            }
        }
    }
}

#[test]
fn finds_the_short_wins_that_minimax_finds() {
    let mut rng = Rng::with_seed(2);
    for ruleset in Ruleset::ALL {
        let (mut engine, mut wins) = (engine(ruleset), 0);
        while wins < 12 {
            for game in random_game(ruleset, &mut rng).iter().rev().take(4) {
                // A new game, as minimax knows nothing of the draw counts.
                let game = Game::new(ruleset, game.position());
                let Some(plies) =
                    [1, 3].into_iter().find(|&plies| wins_within(ruleset, game.position(), plies))
                else {
                    continue;
                };
                wins += 1;
                for limit in [Limit::Plies(4), Limit::Nodes(20_000)] {
                    let analysis = engine.analyse(&game, limit, &[], || 0.0).unwrap();
                    assert_eq!(analysis.score, WIN - plies as i32, "{limit:?} in {game:?}");
                }
            }
        }
    }
}

#[test]
fn plays_the_shot() {
    for (ruleset, fen, shot) in SHOTS {
        let game = game(ruleset, fen);
        let analysis = analyse(&mut engine(ruleset), &game, 20_000);
        assert_eq!(written(&game, analysis.best), shot, "{fen}");
        assert!(analysis.score > MAN / 2, "{fen}: {}", analysis.score);
    }
}

/// Each gives up a man or more to take back still more.
const SHOTS: [(Ruleset, &str, &str); 6] = [
    (Ruleset::Spanish, "W:W21,22,24,25,27,28,30,31:B4,5,6,8,11,12,13,14", "21-18"),
    (Ruleset::International, "W:W13,19,24,35,40,45,50:B2,3,5,10,12,15,K21", "13-8"),
    (Ruleset::Brazilian, "W:W11,19,20,24,28:B4,9,10,12,22", "19-16"),
    (Ruleset::English, "W:W20,21,22,23,25,28,29,32:B1,3,4,5,6,7,14,15", "22-18"),
    (Ruleset::Italian, "W:W22,23,24,26,28,31,32:B1,2,4,7,8,14,15", "23-19"),
    (
        Ruleset::Turkish,
        "W:Wc5,d4,e3,f3,g3,h3,a2,b2,c2,d2,e2,f2,g2,h2:Ba7,b7,c7,d7,e7,f7,g7,h7,a6,b6,c6,f6,h6,e5",
        "d4-e4",
    ),
];

#[test]
fn wins_won_endings_against_itself() {
    for (ruleset, fen) in [
        // The forzosa: three kings that hold the long diagonal.
        (Ruleset::Spanish, "W:WK1,K30,K31:BK4"),
        (Ruleset::Spanish, "W:WK32,K30,26:BK4"),
        (Ruleset::Brazilian, "W:WK29,K30,K31:BK1"),
        (Ruleset::English, "W:WK29,K4:BK1"),
        (Ruleset::English, "W:WK29,K30,K4:BK1,K32"),
        (Ruleset::Italian, "W:WK32,K1:BK4"),
        (Ruleset::International, "W:WK46,K47,K48,K49,K50:BK1"),
        (Ruleset::Turkish, "W:WKa1,Kb1,Kc1,Kd1:BKh8"),
    ] {
        let (mut game, mut engine) = (game(ruleset, fen), engine(ruleset));
        while game.outcome().is_none() {
            let best = analyse(&mut engine, &game, 50_000).best;
            game.play(route(&game, best)).unwrap();
        }
        assert!(
            matches!(game.outcome(), Some(Outcome::Won(Color::White, _))),
            "{ruleset:?} {fen}: {:?}",
            game.outcome()
        );
    }
}

#[test]
fn knows_that_a_king_on_the_long_diagonal_holds_against_three() {
    let game = game(Ruleset::Spanish, "B:WK29,K30,K4:BK1");
    assert!(analyse(&mut engine(Ruleset::Spanish), &game, 1000).score.abs() < MAN / 10);
}

#[test]
fn a_lost_side_takes_a_repetition() {
    let game = game(Ruleset::English, "W:WK29,K30,K31,K32:BK1 29-25 1-5 25-29 5-1 29-25 1-5 25-29");
    let analysis = analyse(&mut engine(Ruleset::English), &game, 5000);
    assert_eq!((written(&game, analysis.best).as_str(), analysis.score), ("5-1", 0));
}

#[test]
fn a_forced_move_is_played_at_once_but_can_be_analysed() {
    let (game, mut engine) = (game(Ruleset::English, "B:W17:B14"), engine(Ruleset::English));
    for level in Level::ALL {
        assert_eq!(engine.choose(&game, level, 0, || 0.0).unwrap().nodes, 0);
    }
    assert_eq!(plies_to_end(analyse(&mut engine, &game, 100).score), Some(1));
}

#[test]
fn there_is_no_move_when_lost_all_excluded_or_of_another_ruleset() {
    let mut engine = engine(Ruleset::English);
    for game in [game(Ruleset::English, "B:WK32:B28"), Game::standard(Ruleset::Turkish)] {
        assert!(Level::ALL.iter().all(|&level| engine.choose(&game, level, 0, || 0.0).is_none()));
    }
    let (start, mut excluded) = (Game::standard(Ruleset::English), Vec::new());
    while let Some(analysis) = engine.analyse(&start, Limit::Nodes(1), &excluded, || 0.0) {
        assert!(!excluded.contains(&analysis.best));
        excluded.push(analysis.best);
    }
    assert_eq!(excluded.len(), 7);
}

#[test]
fn hard_answers_within_its_second_by_the_clock() {
    let (game, mut engine) =
        (Game::standard(Ruleset::International), engine(Ruleset::International));
    let now = Cell::new(0.0);
    engine.choose(&game, Level::Hard, 0, ticking(&now, 50.0)).unwrap();
    assert!((800.0..1000.0).contains(&now.get()), "{}", now.get());
    let late = engine.choose(&game, Level::Hard, 0, || 5000.0).unwrap();
    assert!(late.depth > 1 && late.nodes < 3000, "{late:?}");
}

#[test]
fn medium_looks_six_plies_ahead() {
    let (game, mut engine) = (Game::standard(Ruleset::Spanish), engine(Ruleset::Spanish));
    let analysis = engine.choose(&game, Level::Medium, 0, || 0.0).unwrap();
    assert_eq!(analysis.depth, 6);
    assert!(analysis.line.len() >= 6);
}

#[test]
fn every_level_varies_its_opening() {
    for ruleset in Ruleset::ALL {
        let mut engine = engine(ruleset);
        for level in Level::ALL {
            let opening = |seed: u64| {
                let mut game = Game::standard(ruleset);
                for ply in 0..4 {
                    engine.forget();
                    let best = engine.choose(&game, level, seed * 4 + ply, || 5000.0).unwrap().best;
                    game.play(route(&game, best)).unwrap();
                }
                game.position()
            };
            assert!((0..5).map(opening).collect::<HashSet<_>>().len() > 1, "{ruleset:?} {level:?}");
        }
    }
}

#[test]
fn forgetting_makes_a_search_repeatable() {
    let (game, mut engine) = (Game::standard(Ruleset::Italian), engine(Ruleset::Italian));
    let first = analyse(&mut engine, &game, 5000);
    engine.forget();
    assert_eq!(analyse(&mut engine, &game, 5000), first);
}

#[test]
fn weights_are_small_and_survive_a_round_trip() {
    for ruleset in Ruleset::ALL {
        let file = weights(ruleset);
        assert!(file.len() < 300_000, "{ruleset:?}");
        let decoded = Weights::decode(ruleset, &file).unwrap();
        assert!(Weights::decode(ruleset, &decoded.encode()) == Ok(decoded));
    }
}

#[test]
fn bad_weights_are_refused_with_the_cause() {
    let file = weights(Ruleset::Spanish);
    let refusal = |bytes: &[u8]| Engine::new(Ruleset::Spanish, bytes).err();
    let changed = |index: usize| {
        let mut bytes = file.clone();
        bytes[index] ^= 8;
        refusal(&bytes)
    };
    assert_eq!(refusal(b"<!doctype html>"), Some(WeightsError::NotWeights));
    assert_eq!(refusal(&weights(Ruleset::Italian)), Some(WeightsError::Ruleset));
    assert_eq!(changed(4), Some(WeightsError::Version));
    for index in [6, 7, 5000, file.len() - 1] {
        assert_eq!(changed(index), Some(WeightsError::Damaged));
        assert_eq!(refusal(&file[..index]), Some(WeightsError::Damaged));
    }
}
