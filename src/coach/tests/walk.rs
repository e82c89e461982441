use super::*;
use crate::{board::Input, learn::Phase};

fn walk(fen: &str, moves: &str) -> Walk {
    Walk::new(resigned(fen, moves).1, Color::White, 0)
}

fn press(walk: &mut Walk, squares: &str) {
    for name in squares.split(['-', 'x']) {
        walk.apply(WalkAction::Input(Input::Press(NOTATION.read_square(name).unwrap())));
    }
}

fn play_out(walk: &mut Walk) {
    while walk.is_playing() {
        walk.apply(WalkAction::Advance(walk.board().serial()));
    }
}

fn answer(walk: &mut Walk) {
    let alternatives = engine().alternatives(walk.question().unwrap()).unwrap();
    walk.apply(WalkAction::Alternatives(walk.index, alternatives));
}

fn said(walk: &Walk) -> String {
    let (headline, detail) = text::coach::walk::message(walk, None);
    format!("{headline} {detail}")
}

#[test]
fn a_moment_opens_before_its_move_and_then_plays_what_followed() {
    let mut walk = walk(LEVEL_GAME, "23-19 14x23");
    assert_eq!((walk.game().plies(), walk.shapes().len()), (0, 2));
    assert_eq!(
        said(&walk),
        "Jugada 1: el momento decisivo. La pieza que mueves queda a tiro: pierdes un peón."
    );
    let stale = walk.board().serial();
    walk.apply(WalkAction::Watch);
    walk.apply(WalkAction::Advance(stale));
    assert_eq!(walk.game().plies(), 1);
    play_out(&mut walk);
    assert_eq!(walk.game(), &game(LEVEL_GAME, "23-19 14x23"));
    walk.apply(WalkAction::GoTo(7));
    assert_eq!((walk.index, &walk.stage), (1, &Stage::End));
}

#[test]
fn a_try_waits_for_the_engine_and_any_safe_move_will_do() {
    let mut walk = walk(LEVEL_GAME, "23-19 14x23");
    press(&mut walk, "23-19");
    assert_eq!(walk.puzzle().unwrap().phase(), Phase::Checking);
    answer(&mut walk);
    assert!(said(&walk).ends_with("Esa es la jugada que hiciste en la partida."));
    assert_eq!(walk.game_to_play(), Some(game(LEVEL_GAME, "")));
    for safe in ["26-22", "31-28", "25-21"] {
        walk.apply(WalkAction::Find);
        press(&mut walk, safe);
        assert!(said(&walk).starts_with("¡Bien visto!"), "{safe}: {}", said(&walk));
        assert_eq!(walk.game_to_play(), Some(game(LEVEL_GAME, safe)));
    }
}

#[test]
fn a_missed_shot_is_not_given_away_and_must_be_played_to_its_end() {
    let mut walk = walk(SHOT, "29-25 1-5");
    assert!(said(&walk).ends_with("Aquí podías ganar dos piezas por una."), "{}", said(&walk));
    assert_eq!(walk.shapes().len(), 1);
    answer(&mut walk);
    press(&mut walk, "22-18");
    assert!(said(&walk).starts_with("Prueba otra."));
    walk.apply(WalkAction::Find);
    press(&mut walk, "22-19");
    play_out(&mut walk);
    assert!(!walk.puzzle().unwrap().is_over());
    (0..3).for_each(|_| walk.apply(WalkAction::Hint));
    play_out(&mut walk);
    assert_eq!(walk.game(), &game(SHOT, "22-19 15x22 27x18x9"));
}

#[test]
fn a_good_move_is_among_the_moments() {
    let walk = walk("W:W19,22,24,25,26,29,30,31,32:B1,2,3,4,5,6,9,10,12", "19-14 10x19 22x15x8");
    assert_eq!(said(&walk), "Jugada 1: ¡bien jugado! Esa entrega gana dos piezas por una.");
}

#[test]
fn a_shot_that_both_sides_keep_overlooking_comes_once_and_is_said_not_to_have_been_played() {
    let black_has_a_shot = "W:W18,20,26,27,29,30,31,32:B1,2,3,4,5,6,8,11";
    let mut walk = walk(black_has_a_shot, "29-25 5-9 32-28 1-5");
    let mistakes = walk.moments.iter().filter(|moment| moment.mark().is_some());
    assert_eq!((walk.reviewed.marks_of(Color::White).count(), mistakes.count()), (2, 1));
    walk.apply(WalkAction::Watch);
    play_out(&mut walk);
    assert!(said(&walk).ends_with("tu rival jugó otra cosa."), "{}", said(&walk));
}

#[test]
fn a_piece_given_away_in_a_lost_game_is_not_marked_but_is_a_moment_that_only_a_safe_move_mends() {
    let mut walk = walk("W:W21,23,24,28,30,31:B1,2,3,4,5,6,7,8,14", "23-19 14x23x32");
    assert_eq!(*walk.reviewed.marks, []);
    assert_eq!(
        said(&walk),
        "Jugada 1: un descuido. La pieza que mueves queda a tiro: pierdes dos peones y dejas coronar."
    );
    answer(&mut walk);
    press(&mut walk, "21-18");
    assert!(said(&walk).starts_with("Prueba otra. Con esa pierdes"), "{}", said(&walk));
    walk.apply(WalkAction::Find);
    press(&mut walk, "31-27");
    assert!(said(&walk).starts_with("¡Bien visto!"), "{}", said(&walk));
}

#[test]
fn a_place_reads_back() {
    let place = Place { game: GameId(7), side: Color::Black, index: 2 };
    assert_eq!(Place::read(&place.to_string()), Some(place));
    assert_eq!(["", "7-black", "0000000000000007-black-0"].map(Place::read), [None; 3]);
}
