//! Perfect play for a few kings against one. This small table comes with the weights, so it is
//! there before the full [`tables`](super::tables) arrive, and in searches that must repeat.

use super::tables::Fate;
use crate::rules::{Color, DrawCounts, Position, Ruleset, squares};

/// One byte for each position: zero for a draw, or one more than the plies to the end of the game.
/// The side to move wins if those plies are odd.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endings {
    ruleset: Ruleset,
    bytes: Vec<u8>,
}

impl Endings {
    /// A table that knows nothing.
    pub(super) fn none(ruleset: Ruleset) -> Self {
        Self { ruleset, bytes: Vec::new() }
    }

    pub(super) fn from_bytes(ruleset: Ruleset, bytes: &[u8]) -> Option<Self> {
        (bytes.is_empty() || bytes.len() == length(ruleset))
            .then(|| Self { ruleset, bytes: bytes.to_vec() })
    }

    pub(super) fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Works back from the end of the game, one ply a pass.
    pub fn solve(ruleset: Ruleset) -> Self {
        let mut table = Self { ruleset, bytes: vec![0; length(ruleset)] };
        let mut open = positions(ruleset);
        open.retain(|position| {
            DrawCounts::default().draw(ruleset, position).is_none() || !position.can_move(ruleset)
        });
        let mut moves = Vec::new();
        for plies in 0..u8::MAX {
            let before = open.len();
            open.retain(|position| {
                position.generate(ruleset, &mut moves);
                let mut replies = moves.iter().map(|&mv| position.play(ruleset, mv)).map(|after| {
                    if after.mover() == 0 { Some(Fate::Loss(0)) } else { table.probe(&after) }
                });
                let settled = if plies % 2 == 1 {
                    replies.any(|reply| matches!(reply, Some(Fate::Loss(_))))
                } else {
                    replies.all(|reply| matches!(reply, Some(Fate::Win(_))))
                };
                if let Some(index) = index(ruleset, position).filter(|_| settled) {
                    table.bytes[index] = plies + 1;
                }
                !settled
            });
            if plies > 0 && open.len() == before {
                break;
            }
        }
        table
    }

    #[inline(never)]
    pub(super) fn probe(&self, position: &Position) -> Option<Fate> {
        Some(match self.bytes.get(index(self.ruleset, position)?)?.checked_sub(1) {
            None => Fate::Draw,
            Some(plies) if plies % 2 == 1 => Fate::Win(plies),
            Some(plies) => Fate::Loss(plies),
        })
    }
}

/// Three flying kings are what it takes to catch one on the small diagonal boards.
fn most_kings(ruleset: Ruleset) -> usize {
    if ruleset.spec().flying_kings && ruleset.geometry().square_count() == 32 { 3 } else { 2 }
}

/// The ways to choose `k` of `n`, for `k` from 1 to 3.
fn choose(n: usize, k: usize) -> usize {
    let pairs = n * n.saturating_sub(1) / 2;
    [n, pairs, pairs * n.saturating_sub(2) / 3][k - 1]
}

/// The sets of up to `kings` squares.
fn teams(ruleset: Ruleset, kings: usize) -> usize {
    (1..=kings).map(|k| choose(ruleset.geometry().square_count(), k)).sum()
}

fn length(ruleset: Ruleset) -> usize {
    2 * ruleset.geometry().square_count() * teams(ruleset, most_kings(ruleset))
}

/// By whether the lone king is to move, then the team against it, then its square.
fn index(ruleset: Ruleset, position: &Position) -> Option<usize> {
    let board = ruleset.geometry();
    let lone_moves = !position.opponent().is_power_of_two();
    let facing = if lone_moves { position.passed() } else { *position };
    let (team, lone) = (facing.mover(), facing.opponent());
    let kings = team.count_ones() as usize;
    if position.kings() != team | lone
        || !lone.is_power_of_two()
        || !(1..=most_kings(ruleset)).contains(&kings)
    {
        return None;
    }
    let rank: usize =
        squares(team).zip(1..).map(|(square, k)| choose(board.index(square), k)).sum();
    let row = usize::from(lone_moves) * teams(ruleset, most_kings(ruleset))
        + teams(ruleset, kings - 1)
        + rank;
    Some(row * board.square_count() + board.index(squares(lone).next()?))
}

/// Every position of the table. Kings move alike whatever their colour.
fn positions(ruleset: Ruleset) -> Vec<Position> {
    let playable = ruleset.geometry().playable;
    let (mut teams, mut all) = (vec![0_u64], Vec::new());
    for _ in 0..most_kings(ruleset) {
        let grown = |&team: &u64| {
            squares(playable)
                .filter(move |square| square.mask() > team)
                .map(move |square| team | square.mask())
        };
        teams = teams.iter().flat_map(grown).collect();
        for &team in &teams {
            for lone in squares(playable & !team) {
                all.extend(Color::ALL.map(|turn| {
                    Position::from_bitboards(team, lone.mask(), team | lone.mask(), turn)
                }));
            }
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::weights::Weights;

    #[test]
    fn each_position_has_a_place_of_its_own() {
        let ruleset = Ruleset::Spanish;
        let mut taken = vec![false; length(ruleset)];
        // With one king each, swapping the colours gives the same position.
        let distinct =
            |position: &&Position| position.piece_count() > 2 || position.turn() == Color::White;
        for position in positions(ruleset).iter().filter(distinct) {
            assert!(!std::mem::replace(&mut taken[index(ruleset, position).unwrap()], true));
        }
    }

    #[test]
    fn the_committed_table_is_the_solved_one() {
        let file = include_bytes!("../../data/weights/english.bin");
        let weights = Weights::decode(Ruleset::English, file).unwrap();
        assert!(*weights.endings() == Endings::solve(Ruleset::English));
    }
}
