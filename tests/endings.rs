//! The committed tables, checked by playing forwards with the rules alone.

use std::sync::LazyLock;

use damas::{
    engine::tables::{Fate, PIECES, Tables, TablesError},
    notation::Notation,
    rules::{Color, DrawCounts, DrawnEndings, Game, Outcome, Piece, Position, Ruleset},
};
use fastrand::Rng;

fn file(ruleset: Ruleset) -> Vec<u8> {
    std::fs::read(format!("data/endings/{}.bin", ruleset.id())).unwrap()
}

fn fen(ruleset: Ruleset, text: &str) -> Position {
    Notation::standard(ruleset).read_fen(text).unwrap()
}

/// Whether each piece of a side is a king, for each side.
type Forces = [&'static [bool]; 2];

/// What the tests play with. On the large boards it has few men, so that little is unpacked.
fn forces(ruleset: Ruleset) -> [Forces; 3] {
    if ruleset.geometry().square_count() == 32 {
        [[&[false; 3], &[false]], [&[false; 2], &[false; 2]], [&[true, true, false], &[true]]]
    } else {
        [[&[false; 2], &[false]], [&[true; 2], &[true; 2]], [&[true, true, false], &[true]]]
    }
}

/// A position that `forces` could come to.
fn scatter(ruleset: Ruleset, forces: Forces, rng: &mut Rng) -> Position {
    loop {
        let mut squares: Vec<_> = ruleset.geometry().squares().collect();
        rng.shuffle(&mut squares);
        let colors = if rng.bool() { Color::ALL } else { [Color::Black, Color::White] };
        let mut pieces = Vec::new();
        for (color, side) in colors.into_iter().zip(forces) {
            pieces.extend(side.iter().map(|&king| Piece { color, king: king || rng.u8(..3) == 0 }));
        }
        let turn = Color::ALL[rng.usize(..2)];
        if let Ok(position) = Position::new(ruleset, squares.into_iter().zip(pieces), turn) {
            return position;
        }
    }
}

/// Each ruleset's tables, with a sample of the positions that are unpacked.
static SAMPLES: LazyLock<Vec<(Ruleset, Tables, Vec<Position>)>> = LazyLock::new(|| {
    let sample = |ruleset| {
        let mut tables = Tables::read(ruleset, &file(ruleset)).unwrap();
        let mut rng = Rng::with_seed(1);
        let kinds = forces(ruleset).into_iter().cycle().take(900);
        let positions: Vec<_> = kinds.map(|forces| scatter(ruleset, forces, &mut rng)).collect();
        for position in &positions {
            while tables.unpack(position) {}
        }
        (ruleset, tables, positions)
    };
    Ruleset::ALL.map(sample).into()
});

fn plies(fate: Fate) -> Option<u8> {
    match fate {
        Fate::Win(plies) | Fate::Loss(plies) => Some(plies),
        Fate::Draw => None,
    }
}

/// The result if the game ended after `horizon` plies, with `beyond` judging where it has not.
fn minimax(
    ruleset: Ruleset,
    (position, counts): (Position, DrawCounts),
    horizon: u8,
    beyond: &dyn Fn(&Position, DrawCounts) -> Fate,
) -> Fate {
    if !position.can_move(ruleset) {
        return Fate::Loss(0);
    }
    if counts.draw(ruleset, &position).is_some() {
        return Fate::Draw;
    }
    if horizon == 0 {
        return beyond(&position, counts);
    }
    let fates = position.routes(ruleset).into_iter().map(|route| {
        let after = position.play(ruleset, route.to_move());
        let counts = counts.after(ruleset, &position, route.to_move(), &after);
        match minimax(ruleset, (after, counts), horizon - 1, beyond) {
            Fate::Win(plies) => Fate::Loss(plies + 1),
            Fate::Loss(plies) => Fate::Win(plies + 1),
            Fate::Draw => Fate::Draw,
        }
    });
    fates.max().unwrap()
}

/// Counts that leave `left` plies to play.
fn counts_leaving(ruleset: Ruleset, position: &Position, left: u16) -> DrawCounts {
    let spent = DrawCounts::default().plies_left(ruleset, position).saturating_sub(left);
    DrawCounts { idle: spent, ending: spent }
}

#[test]
fn short_results_are_those_of_a_plain_search() {
    for (ruleset, tables, positions) in SAMPLES.iter() {
        let horizon = if ruleset.spec().flying_kings { 3 } else { 6 };
        let mut short = 0;
        for &position in &positions[..300] {
            let fate = tables.probe(&position).unwrap();
            let in_sight = plies(fate).is_some_and(|plies| plies <= horizon);
            let start = (position, DrawCounts::default());
            let seen = minimax(*ruleset, start, horizon, &|_, _| Fate::Draw);
            assert_eq!(seen, if in_sight { fate } else { Fate::Draw }, "{ruleset:?} {position:?}");
            short += usize::from(in_sight);
        }
        assert!(short > 10, "{ruleset:?}");
    }
}

#[test]
fn each_result_follows_from_those_one_ply_on() {
    for (ruleset, tables, positions) in SAMPLES.iter() {
        let exact =
            |position: &Position, counts| tables.resolve(position, counts, &|| false).unwrap();
        for &position in positions {
            let ahead = minimax(*ruleset, (position, DrawCounts::default()), 1, &exact);
            assert_eq!(tables.probe(&position), Some(ahead), "{ruleset:?} {position:?}");
        }
    }
}

#[test]
fn a_count_about_to_run_out_gives_what_a_search_to_its_end_does() {
    for (ruleset, tables, positions) in SAMPLES.iter() {
        // Past the horizon a count is fresh or nearly so, if a move has restarted it.
        let exact =
            |position: &Position, counts| tables.resolve(position, counts, &|| false).unwrap();
        let mut spoilt = 0;
        for (&position, left) in positions[..240].iter().zip([0, 1, 2, 2].into_iter().cycle()) {
            let counts = counts_leaving(*ruleset, &position, left.into());
            let fate = exact(&position, counts);
            let searched = minimax(*ruleset, (position, counts), left, &exact);
            assert_eq!(fate, searched, "{ruleset:?} {position:?} {left}");
            spoilt += usize::from(Some(fate) != tables.probe(&position));
        }
        assert!(spoilt > 10, "{ruleset:?}");
    }
}

#[test]
fn a_lone_king_is_beaten_only_if_the_count_leaves_room() {
    let chases = SAMPLES
        .iter()
        .filter(|(ruleset, ..)| ruleset.spec().drawn_endings == DrawnEndings::LoneKing);
    for (ruleset, tables, positions) in chases {
        let exact =
            |position: &Position, counts| tables.resolve(position, counts, &|| false).unwrap();
        let (mut kept, mut spoilt) = (0, 0);
        for (&position, short_by) in positions.iter().zip((0..4).cycle()) {
            let Some(needed) = tables.probe(&position).and_then(plies) else { continue };
            let counts =
                counts_leaving(*ruleset, &position, needed.saturating_sub(short_by).into());
            let fate = exact(&position, counts);
            assert_eq!(
                fate,
                minimax(*ruleset, (position, counts), 1, &exact),
                "{position:?} {counts:?}"
            );
            *(if fate == Fate::Draw { &mut spoilt } else { &mut kept }) += 1;
        }
        assert!(kept > 10 && spoilt > 10, "{ruleset:?}");
    }
}

/// Plays to the end, the winner by the tables and the loser by them too unless `whim` picks a move.
fn play_out(tables: &Tables, mut game: Game, winner: Color, mut whim: Option<&mut Rng>) -> Game {
    while game.outcome().is_none() {
        let route = match &mut whim {
            Some(rng) if game.position().turn() != winner => rng.choice(game.legal_routes()),
            _ => {
                let (best, _) = tables.best_move(&game, &|| false).unwrap();
                game.position().route_of(game.ruleset(), best)
            }
        };
        game.play(route.unwrap()).unwrap();
    }
    assert!(matches!(game.outcome(), Some(Outcome::Won(side, _)) if side == winner), "{game:?}");
    game
}

#[test]
fn a_win_takes_as_long_as_promised_against_the_best_defence_and_no_longer_against_any() {
    let mut rng = Rng::with_seed(2);
    for (ruleset, tables, positions) in SAMPLES.iter() {
        for position in &positions[..150] {
            let (winner, promised) = match tables.probe(position).unwrap() {
                Fate::Win(plies) => (position.turn(), usize::from(plies)),
                Fate::Loss(plies) => (!position.turn(), usize::from(plies)),
                Fate::Draw => continue,
            };
            let game = Game::new(*ruleset, *position);
            assert_eq!(play_out(tables, game.clone(), winner, None).plies(), promised);
            assert!(play_out(tables, game, winner, Some(&mut rng)).plies() <= promised);
        }
    }
}

#[test]
fn nothing_is_known_of_more_pieces_or_of_what_is_still_packed() {
    let ruleset = Ruleset::English;
    let (few, many) = (fen(ruleset, "W:WK14,K15:BK1"), Position::start(ruleset));
    assert!(many.piece_count() > PIECES);
    let mut tables = Tables::read(ruleset, &file(ruleset)).unwrap();
    assert_eq!(tables.probe(&few), None);
    while tables.unpack(&few) {}
    assert!(matches!(tables.probe(&few), Some(Fate::Win(_))));
    assert_eq!(tables.probe(&fen(ruleset, "W:WK14,K15,30:BK1")), None);
    assert_eq!(tables.probe(&many), None);
    assert_eq!(Tables::none(ruleset).probe(&few), None);
    assert_eq!(tables.best_move(&Game::new(ruleset, few), &|| true), None);
}

#[test]
fn a_side_with_no_pieces_loses_when_it_must_move() {
    let ruleset = Ruleset::International;
    let tables = Tables::read(ruleset, &file(ruleset)).unwrap();
    assert_eq!(tables.probe(&fen(ruleset, "B:W50:B")), Some(Fate::Loss(0)));
    assert_eq!(tables.probe(&fen(ruleset, "W:W50:B")), Some(Fate::Win(1)));
}

#[test]
fn each_file_fits_its_download() {
    for ruleset in Ruleset::ALL {
        assert!(file(ruleset).len() <= 3_000_000, "{ruleset:?}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let good = file(Ruleset::Turkish);
    let refusal = |file: &[u8]| Tables::read(Ruleset::Turkish, file).err();
    let altered = |place: usize| {
        let mut file = good.clone();
        file[place] ^= 0x40;
        file
    };
    assert_eq!(refusal(b"<!doctype html>"), Some(TablesError::NotEndings));
    assert_eq!(refusal(&altered(4)), Some(TablesError::Version));
    assert_eq!(refusal(&file(Ruleset::English)), Some(TablesError::Ruleset));
    assert_eq!(refusal(&altered(good.len() / 2)), Some(TablesError::Damaged));
    for length in [4, 6, 9, 10, good.len() - 1] {
        assert_eq!(refusal(&good[..length]), Some(TablesError::Damaged));
    }
}
