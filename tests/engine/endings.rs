use damas::{
    engine::{
        Engine, Limit, MAN, WIN, plies_to_end,
        tables::{Fate, Tables},
    },
    level::Level,
    rules::{Color, Game, Outcome, Piece, Position, Ruleset},
};
use fastrand::Rng;

use super::{analyse, engine, game, route, written};

fn with_tables(ruleset: Ruleset, near: &Position) -> Engine {
    let path = format!("{}/data/endings/{}.bin", env!("CARGO_MANIFEST_DIR"), ruleset.id());
    let mut tables = Tables::read(ruleset, &std::fs::read(path).unwrap()).unwrap();
    while tables.unpack(near) {}
    let mut engine = engine(ruleset);
    engine.use_tables(tables);
    engine
}

fn four_pieces(ruleset: Ruleset, rng: &mut Rng) -> Option<Position> {
    let squares: Vec<_> = ruleset.geometry().squares().collect();
    let colors = [Color::White, Color::White, Color::Black, Color::ALL[rng.usize(..2)]];
    let pieces = colors
        .map(|color| (squares[rng.usize(..squares.len())], Piece { color, king: rng.bool() }));
    Position::new(ruleset, pieces, Color::White).ok()
}

#[test]
fn hard_wins_what_the_tables_call_won_in_as_many_plies() {
    let mut rng = Rng::with_seed(1);
    for ruleset in [Ruleset::Spanish, Ruleset::Brazilian, Ruleset::English] {
        let mut engine = with_tables(ruleset, &Position::start(ruleset));
        for start in (0..100).filter_map(|_| four_pieces(ruleset, &mut rng)) {
            let Some(Fate::Win(plies)) = engine.tables().unwrap().probe(&start) else { continue };
            let mut game = Game::new(ruleset, start);
            while game.outcome().is_none() {
                let best = engine.play(&game, Level::HARD, 0, || 5000.0).unwrap().best;
                game.play(route(&game, best)).unwrap();
            }
            assert!(matches!(game.outcome(), Some(Outcome::Won(Color::White, _))), "{game:?}");
            assert_eq!(game.plies(), usize::from(plies), "{game:?}");
        }
    }
}

#[test]
fn the_search_sees_a_won_ending_from_outside_the_tables_but_not_afresh() {
    let game = game(Ruleset::English, "B:W17,K30:B14,K1,10");
    let mut engine = with_tables(Ruleset::English, &game.position());
    let score = analyse(&mut engine, &game, 500).score;
    assert!(score > 0 && plies_to_end(score).is_some(), "{score}");
    let alone = super::engine(Ruleset::English).analyse(&game, Limit::Nodes(500), &[], || 0.0);
    assert!(alone.as_ref().unwrap().score < WIN / 2);
    assert_eq!(engine.appraise(&game, None, 500), alone);
}

#[test]
fn a_drawn_ending_is_kept_drawn() {
    let mut game = game(Ruleset::Spanish, "B:WK29,K30,K4:BK1");
    let mut engine = with_tables(Ruleset::Spanish, &game.position());
    while game.outcome().is_none() {
        let analysis = analyse(&mut engine, &game, 300);
        assert_eq!(analysis.score, 0);
        game.play(route(&game, analysis.best)).unwrap();
    }
    assert!(matches!(game.outcome(), Some(Outcome::Drawn(_))));
}

#[test]
fn a_win_that_the_count_has_spoilt_is_still_pressed() {
    let mut game = game(Ruleset::English, "W:WK29,K4:BK1");
    let (mut engine, mut rng) =
        (with_tables(Ruleset::English, &game.position()), Rng::with_seed(1));
    while game.counts().idle < Ruleset::English.spec().idle_plies - 4 {
        game.play(rng.choice(game.legal_routes()).unwrap()).unwrap();
        if game.outcome().is_some() || game.legal_routes()[0].is_capture() {
            game = game.until(0);
        }
    }
    assert!(matches!(engine.tables().unwrap().probe(&game.position()), Some(Fate::Win(5..))));
    let analysis = analyse(&mut engine, &game, 1000);
    assert!(analysis.score == 0 && analysis.nodes > 0, "{analysis:?}");
}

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
