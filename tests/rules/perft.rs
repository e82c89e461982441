use damas::rules::{Move, Position, Route, Ruleset};

/// The counts published with rhalbersma/dctl and, for Turkish, the kish package.
const PUBLISHED: [(Ruleset, &[u64]); 6] = [
    (Ruleset::Spanish, &[7, 49, 302, 1469, 7361, 36_473, 177_532, 828_783, 3_860_866]),
    (Ruleset::International, &[9, 81, 658, 4265, 27_117, 167_140, 1_049_442, 6_483_961]),
    (Ruleset::Brazilian, &[7, 49, 302, 1469, 7473, 37_628, 187_302, 907_830, 4_431_766]),
    (Ruleset::English, &[7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931, 3_963_680]),
    (Ruleset::Italian, &[7, 49, 302, 1469, 7361, 36_473, 177_532, 828_783, 3_860_875]),
    (Ruleset::Turkish, &[8, 64, 708, 7538, 85_090, 931_312]),
];

fn leaves(
    ruleset: Ruleset,
    position: &Position,
    depth: usize,
    branches: fn(Ruleset, &Position) -> Vec<Move>,
) -> u64 {
    let moves = branches(ruleset, position);
    match depth {
        1 => moves.len() as u64,
        _ => moves
            .iter()
            .map(|&mv| leaves(ruleset, &position.play(ruleset, mv), depth - 1, branches))
            .sum(),
    }
}

fn moves(ruleset: Ruleset, position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.generate(ruleset, &mut moves);
    moves
}

fn routes(ruleset: Ruleset, position: &Position) -> Vec<Move> {
    position.routes(ruleset).iter().map(Route::to_move).collect()
}

#[test]
fn leaf_counts_match_the_published_ones() {
    for (ruleset, counts) in PUBLISHED {
        for (depth, &count) in (1..).zip(counts) {
            assert_eq!(
                leaves(ruleset, &Position::start(ruleset), depth, moves),
                count,
                "{ruleset:?} at {depth}"
            );
        }
    }
}

#[test]
fn the_published_turkish_count_at_depth_seven_is_of_routes() {
    let start = Position::start(Ruleset::Turkish);
    assert_eq!(leaves(Ruleset::Turkish, &start, 7, routes), 10_782_382);
    assert_eq!(leaves(Ruleset::Turkish, &start, 7, moves), 10_782_308);
}
