//! Kings that move one step have to walk up to their prey, over more plies than a search sees and
//! through positions that the network finds all alike.

use crate::{
    engine::{Score, weights::material},
    rules::{Position, Rules, Square, squares},
};

const MOST_PIECES: u32 = 7;
const POINTS_A_STEP: Score = 20;

/// A bonus for a side with more kings than the other has pieces, as they close in. A smaller lead
/// is often a draw, and a bonus there misleads the search. It is for the side to move.
#[inline(always)]
pub fn chase(rules: impl Rules, position: &Position) -> Score {
    if rules.spec().flying_kings || position.piece_count() > MOST_PIECES {
        return 0;
    }
    let (lead, board) = (material(position).signum(), &rules.spec().geometry);
    let (hunters, prey) = match lead {
        0 => return 0,
        1 => (position.mover(), position.opponent()),
        _ => (position.opponent(), position.mover()),
    };
    let hunters = hunters & position.kings();
    if hunters.count_ones() <= prey.count_ones() {
        return 0;
    }
    let steps = |a: Square, b: Square| {
        board.row(a).abs_diff(board.row(b)).max(board.column(a).abs_diff(board.column(b)))
    };
    let nearness = |king: Square| {
        let nearest = squares(prey & position.kings()).map(|other| steps(king, other)).min();
        nearest.map_or(0, |steps| Score::from(board.size - 1 - steps.max(2)))
    };
    lead * POINTS_A_STEP * squares(hunters).map(nearness).sum::<Score>()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{notation::Notation, rules::Ruleset};

    #[test]
    fn only_kings_that_outnumber_the_other_side_chase_it() {
        let ruleset = Ruleset::Italian;
        let bonus = |fen| chase(ruleset, &Notation::standard(ruleset).read_fen(fen).unwrap());
        let (near, far) = (bonus("W:WK13,K14,K15:BK1,K2"), bonus("W:WK25,K26,K27:BK1,K2"));
        assert!(near > far && far > 0, "{near} and {far}");
        assert_eq!(bonus("B:WK13,K14,K15:BK1,K2"), -near);
        assert_eq!(bonus("W:WK13,K14,15:BK1,K2"), 0);
        assert_eq!(bonus("W:WK13,K14,K15,16:BK1,K2,3"), 0);
    }
}
