//! Why a move is wrong, as far as its two lines show it.

use serde::{Deserialize, Serialize};

use super::{Ending, Line, SOON, Shot, Tally, motif};
use crate::{
    rules::{Game, Route, Square},
    score::{MAN, Score, is_proven},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// With the balance of what follows the move, in which its own capture does not count.
    Harm(Harm, Tally),
    ShotMissed(Shot),
    /// The better line's [`Gain`].
    GainMissed,
    DrawAllowed,
    /// A proven win is given up.
    EndingLetGo,
    /// The loss is proven, but too far off to show.
    EndingLost,
}

/// What a move lets the other side do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Harm {
    /// The piece that moved is taken at once.
    Hung,
    /// A piece that was already attacked is taken at once.
    ThreatIgnored,
    /// Another piece, which was safe, is taken at once.
    Uncovered,
    /// The captures that follow at once take more pieces from the mover than from the other side.
    BadExchange {
        lost: u32,
        taken: u32,
    },
    /// The move is a capture, after which pieces are lost.
    WrongCapture,
    Shot(Shot),
    Trapped {
        square: Square,
        king: bool,
    },
    PiecesLost,
    /// The other side crowns on this square.
    WayToCrown(Square),
    GameLost,
}

/// What a line brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gain {
    Game,
    Draw,
    Material,
    /// It only takes back what the exchange under way has cost.
    Recapture,
    /// It takes that back, and this much more.
    Surplus(Tally),
}

/// Two lines from the position of `before`, and their scores.
pub(super) struct Evidence<'a> {
    pub before: &'a Game,
    pub best: Score,
    pub actual: Score,
    pub punishment: &'a Line,
    pub better: &'a Line,
}

impl Evidence<'_> {
    pub fn explain(&self) -> (Option<Cause>, Option<Gain>) {
        let (gain, cost) = (self.gain(), self.aftermath(self.punishment));
        let omission = self.omission(gain);
        // A win thrown away matters more than what little it costs besides.
        let was_won = gain == Some(Gain::Game) || omission == Some(Cause::EndingLetGo);
        // So does a gain that shows soon, where the cost does not.
        let [is_slow, gains_slowly] =
            [self.punishment, self.better].map(|it| it.routes.len() > SOON);
        let is_plainer = gain.is_some() && is_slow && !gains_slowly;
        let cause = match self.harm(cost) {
            Some(Harm::PiecesLost | Harm::WrongCapture | Harm::WayToCrown(_))
                if was_won || is_plainer =>
            {
                omission
            }
            harm => harm.map(|harm| Cause::Harm(harm, cost)).or(omission),
        };
        (cause, gain)
    }

    /// A line's tally without what its first move takes.
    fn aftermath(&self, Line { routes, tally, .. }: &Line) -> Tally {
        let first = Tally::of(self.before.ruleset(), self.before.position(), &routes[..1]);
        Tally { men: tally.men - first.men, kings: tally.kings - first.kings, ..*tally }
    }

    /// What the move played costs, and the better one does not.
    fn harm(&self, cost: Tally) -> Option<Harm> {
        let (ruleset, start) = (self.before.ruleset(), self.before.position());
        let Line { routes, tally, ending } = self.punishment;
        let is_lost = *ending == Some(Ending::Lost) && self.better.ending != *ending;
        if ending.is_some() && !is_lost {
            return None;
        }
        let is_worse = |measure: &dyn Fn(Tally) -> i32| {
            measure(cost) < measure(self.aftermath(self.better)).min(0)
                && measure(*tally) < measure(self.better.tally)
        };
        let loses_pieces = is_worse(&Tally::pieces)
            || is_worse(&|tally| Tally { crownings: 0, ..tally }.worth(ruleset));
        let trapped = || {
            let square = motif::trapped(ruleset, start, routes)?;
            let kings = start.play(ruleset, routes[0].to_move()).kings();
            Some(Harm::Trapped { square, king: square.is_in(kings) })
        };
        match motif::shot(routes, 1).map(Harm::Shot).or_else(trapped) {
            Some(device) if cost.pieces() < 0 && (loses_pieces || is_lost) => Some(device),
            _ if is_lost => Some(Harm::GameLost),
            _ if loses_pieces && routes[0].is_capture() => Some(Harm::WrongCapture),
            _ if loses_pieces => Some(self.lost_at_once().unwrap_or(Harm::PiecesLost)),
            // A way that was open already is not this move's doing.
            _ if is_worse(&|tally| tally.crownings)
                && !motif::can_crown(ruleset, start.passed()) =>
            {
                motif::crowning(ruleset, start, routes).map(Harm::WayToCrown)
            }
            _ => None,
        }
    }

    /// Why the reply could capture, if all that is lost goes in the captures that it starts.
    fn lost_at_once(&self) -> Option<Harm> {
        let routes = &self.punishment.routes;
        let [played, reply, rest @ ..] = routes.as_slice() else { return None };
        let mut afterwards = rest.iter().skip_while(|route| route.is_capture());
        if !reply.is_capture() || afterwards.any(Route::is_capture) {
            return None;
        }
        let threatened = motif::threatened(self.before.ruleset(), self.before.position());
        let [lost, taken] = [1, 2].map(|first| motif::haul(&routes[first..]));
        match reply.to_move().captured {
            captured if captured & threatened != 0 => Some(Harm::ThreatIgnored),
            _ if taken > 0 => (lost > taken).then_some(Harm::BadExchange { lost, taken }),
            captured if played.to().is_in(captured) => Some(Harm::Hung),
            _ => Some(Harm::Uncovered),
        }
    }

    /// What the move played fails to do.
    fn omission(&self, gain: Option<Gain>) -> Option<Cause> {
        let wins_pieces = matches!(gain, Some(Gain::Game | Gain::Material | Gain::Surplus(_)))
            && self.better.tally.pieces() > 0;
        let is_ending = self.before.position().is_ending();
        let is_won = |score| is_ending && score > 0 && is_proven(score);
        let draws = |line: &Line| line.ending == Some(Ending::Drawn);
        match motif::shot(&self.better.routes, 0) {
            Some(shot) if wins_pieces => Some(Cause::ShotMissed(shot)),
            _ if gain == Some(Gain::Game) => Some(Cause::GainMissed),
            _ if is_won(self.best) && self.actual < MAN / 2 => Some(Cause::EndingLetGo),
            _ if gain.is_some() => Some(Cause::GainMissed),
            _ if draws(self.punishment) && !draws(self.better) => Some(Cause::DrawAllowed),
            _ if is_won(-self.actual) && !is_won(-self.best) => Some(Cause::EndingLost),
            _ => None,
        }
    }

    fn gain(&self) -> Option<Gain> {
        let (ruleset, better) = (self.before.ruleset(), self.better.tally);
        // A crowning that could be had at once, and that the better move puts off too, is no gain.
        let (start, first) = (self.before.position(), self.better.routes[0].to_move());
        let is_put_off = motif::can_crown(ruleset, start) && !start.crowns(ruleset, first);
        let better = if is_put_off {
            Tally { crownings: better.crownings.min(0), ..better }
        } else {
            better
        };
        let is_ahead = |measure: &fn(Tally, _) -> i32| {
            measure(better, ruleset) > measure(self.punishment.tally, ruleset).max(0)
        };
        match self.better.ending {
            ending if ending.is_some() && ending == self.punishment.ending => None,
            Some(Ending::Won) => Some(Gain::Game),
            Some(Ending::Drawn) => (self.actual < 0).then_some(Gain::Draw),
            Some(Ending::Lost) => None,
            None if !Tally::MEASURES.iter().any(is_ahead) => None,
            None => Some(match self.with_exchange() {
                net if net.pieces() >= better.pieces() || better.pieces() <= 0 => Gain::Material,
                net if net.pieces() > 0 && net.worth(ruleset) > 0 => Gain::Surplus(net),
                _ => Gain::Recapture,
            }),
        }
    }

    /// The better line's tally, counted from before the other side's latest run of captures.
    fn with_exchange(&self) -> Tally {
        let (game, routes) = (self.before, self.before.routes());
        // Without a capture to make now, what was taken before is no part of an exchange.
        let is_open = self.better.routes[0].is_capture();
        let captures = routes.iter().rev().step_by(2).take_while(|it| is_open && it.is_capture());
        let first = routes.len().saturating_sub(2 * captures.count());
        let start = game.positions()[first];
        let tally =
            Tally::of(game.ruleset(), start, &[&routes[first..], &self.better.routes].concat());
        if start.turn() == game.position().turn() { tally } else { tally.reversed() }
    }
}

#[cfg(test)]
mod tests;
