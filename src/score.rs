//! The scale on which positions are judged.

/// A position's worth for the side to move. A man is worth about [`MAN`].
pub type Score = i32;

pub const MAN: Score = 100;

/// A lead of less than this is no lead.
pub const LEVEL: Score = MAN / 3;

/// From this lead on, an advantage is called clear.
pub const CLEAR: Score = MAN * 3 / 4;

/// A game won on the spot. Each ply that a forced win takes is one point less.
pub const WIN: Score = 30_000;

pub(crate) const INFINITE: Score = WIN + 1;

/// Scores beyond this are proven results, and those within it are estimates.
pub(crate) const PROVEN: Score = WIN - 1000;

/// A win that the tables promise without its length. Such scores lie between this and [`PROVEN`].
pub(crate) const SURE: Score = WIN - 500;

/// Whether the score is a proven win or loss.
pub fn is_proven(score: Score) -> bool {
    score.abs() > PROVEN
}

/// The plies to the end of the game, if the score is a proven win or loss of known length.
pub fn plies_to_end(score: Score) -> Option<u32> {
    (score.abs() > SURE).then(|| WIN.abs_diff(score.abs()))
}
