//! The part of an engine's line that is worth showing.

use serde::{Deserialize, Serialize};

use super::Tally;
use crate::rules::{Game, Outcome, Route};

/// A longer line is more than a person will follow, and its tail is the search's least sure part.
const MOST_PLIES: usize = 14;

/// A few moves, and what can be seen on the board after them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// Never empty.
    pub routes: Vec<Route>,
    /// Like `ending`, for the side that makes the first move.
    pub tally: Tally,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Lost,
    Drawn,
}

impl Line {
    /// The moves of `game` from index `first`, up to the end of the game if that is near, or else
    /// to where they have made their point.
    pub(super) fn shown(game: &Game, first: usize) -> Self {
        let (ruleset, start, routes) =
            (game.ruleset(), game.positions()[first], &game.routes()[first..]);
        let ending =
            game.outcome().filter(|_| routes.len() <= MOST_PLIES).map(|outcome| match outcome {
                Outcome::Won(winner, _) if winner == start.turn() => Ending::Won,
                Outcome::Won(..) => Ending::Lost,
                Outcome::Drawn(_) => Ending::Drawn,
            });
        let tally = |plies: usize| Tally::of(ruleset, start, &routes[..plies]);
        let settled = |&plies: &usize| !game.positions()[first + plies].can_capture(ruleset);
        let pauses: Vec<_> = (2..=routes.len())
            .filter(settled)
            .map(|plies| (plies, tally(plies).worth(ruleset)))
            .collect();
        let plies = point_made(&pauses).filter(|_| ending.is_none()).unwrap_or(routes.len());
        Self { routes: routes[..plies].to_vec(), tally: tally(plies), ending }
    }
}

/// Of a line's pauses between exchanges, each with the material won so far, the first that shows
/// the most that is won or lost for good. What the rest of the line gives back is not claimed.
fn point_made(pauses: &[(usize, i32)]) -> Option<usize> {
    let lasts = |index: usize, worth: i32| {
        pauses[index..].iter().all(|&(_, later)| later * worth.signum() >= worth.abs())
    };
    let mut lasting = pauses
        .iter()
        .enumerate()
        .filter(|&(index, &(_, worth))| lasts(index, worth))
        .map(|(_, &pause)| pause);
    let near = lasting.clone().take_while(|&(plies, _)| plies <= MOST_PLIES);
    near.min_by_key(|(_, worth)| -worth.abs()).or(lasting.next()).map(|(plies, _)| plies)
}

#[cfg(test)]
mod tests {
    use super::point_made;

    #[test]
    fn a_line_stops_where_its_lasting_gain_first_shows() {
        assert_eq!(point_made(&[(2, 0), (5, -2), (6, -4), (7, -4)]), Some(6));
        assert_eq!(point_made(&[(2, -4), (5, -2), (6, -2)]), Some(5));
        assert_eq!(point_made(&[(2, -2), (5, 0), (6, 0)]), Some(5));
        assert_eq!(point_made(&[(2, 0), (3, 0), (20, -2)]), Some(2));
        assert_eq!(point_made(&[(2, -2), (15, 0), (20, 0)]), Some(15));
    }
}
