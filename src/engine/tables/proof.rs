//! Results when the draw counts have already started.
//!
//! A running count can only hinder the winner, so the tables bound the result, and give it exactly
//! once the rest of the game fits in the plies left. Only the lines in between are searched.

use std::collections::BTreeMap;

use super::{Fate, Tables};
use crate::rules::{Color, DrawCounts, Game, Move, Position, Rules};

impl Tables {
    /// The result with these counts. There is none where [`probe`](Self::probe) has none, or if
    /// `stop` returns true before it is found.
    pub fn resolve(
        &self,
        position: &Position,
        counts: DrawCounts,
        stop: &dyn Fn() -> bool,
    ) -> Option<Fate> {
        Prover::new(self, stop).resolve(position, counts)
    }

    /// The quickest win that the draw counts allow, or the longest defence, which may reach a draw
    /// by those counts. There is none in other drawn positions, nor where
    /// [`resolve`](Self::resolve) has no result.
    pub fn best_move(&self, game: &Game, stop: &dyn Fn() -> bool) -> Option<(Move, Fate)> {
        if game.ruleset() != self.ruleset {
            return None;
        }
        let hope = self.probe(&game.position()).filter(|&fate| fate != Fate::Draw)?;
        let mut prover = Prover::new(self, stop);
        let replies = prover.replies(&game.position(), game.counts()).ok()?;
        let repeats = |reply: &Successor| game.times_seen(&reply.position) >= 2;
        // Showing that a move falls short is the slow part, so first look for one that does not.
        if let Fate::Win(plies) = hope {
            for reply in replies.iter().filter(|reply| reply.fate == hope && !repeats(reply)) {
                if prover.prove(&reply.position, reply.counts, plies - 1, plies - 1).ok()?.is_some()
                {
                    return Some((reply.mv, hope));
                }
            }
        }
        let mut best: Option<(Move, Fate)> = None;
        for reply in &replies {
            if best.is_some_and(|(_, fate)| fate >= reply.fate && fate > Fate::Draw) {
                break;
            }
            let fate = if repeats(reply) {
                Fate::Draw
            } else {
                prover.resolve(&reply.position, reply.counts)?.a_ply_earlier()
            };
            if best.is_none_or(|(_, best)| fate > best) {
                best = Some((reply.mv, fate));
            }
        }
        best.filter(|&(_, fate)| fate != Fate::Draw || fate > hope)
    }
}

/// Whether the move that led to `position` and `counts` left the winner a whole count to play with.
#[inline(always)]
pub(super) fn are_fresh(rules: impl Rules, position: &Position, counts: DrawCounts) -> bool {
    counts.plies_left(rules, position) == DrawCounts::default().plies_left(rules, position)
}

/// A way to force the end of the game.
#[derive(Clone, Copy, Default)]
struct Proof {
    plies: u8,
    /// The plies that must be left on the count.
    room: u16,
}

impl Proof {
    fn fits(self, within: Self) -> bool {
        self.plies <= within.plies && self.room <= within.room
    }
}

/// What is known of one position.
#[derive(Default)]
struct Findings {
    proof: Option<Proof>,
    /// No proof fits within this.
    too_tight: Option<Proof>,
}

struct Successor {
    mv: Move,
    position: Position,
    counts: DrawCounts,
    /// For the side that moves, if no count mattered.
    fate: Fate,
}

/// The search was stopped, or needed a table that is still packed.
struct Unsettled;

struct Prover<'a> {
    tables: &'a Tables,
    stop: &'a dyn Fn() -> bool,
    findings: BTreeMap<(u64, u64, u64, bool), Findings>,
}

impl<'a> Prover<'a> {
    fn new(tables: &'a Tables, stop: &'a dyn Fn() -> bool) -> Self {
        Self { tables, stop, findings: BTreeMap::new() }
    }

    fn resolve(&mut self, position: &Position, counts: DrawCounts) -> Option<Fate> {
        let Some(least) = self.tables.probe(position)?.plies() else { return Some(Fate::Draw) };
        if self.prove(position, counts, least, least).ok()?.is_some() {
            return Some(Fate::ending_in(least));
        }
        let (mut fate, mut most) = (Fate::Draw, u8::MAX);
        while let Some(proof) = self.prove(position, counts, least, most).ok()? {
            (fate, most) = (Fate::ending_in(proof.plies), proof.plies - 1);
        }
        Some(fate)
    }

    /// Looks for an end within `most` plies, in a position that the tables end in `least`.
    fn prove(
        &mut self,
        position: &Position,
        counts: DrawCounts,
        least: u8,
        most: u8,
    ) -> Result<Option<Proof>, Unsettled> {
        let ruleset = self.tables.ruleset;
        let within = Proof { plies: most, room: counts.plies_left(ruleset, position) };
        let whole = DrawCounts::default().plies_left(ruleset, position);
        let stored = Proof { plies: least, room: whole.min(least.into()) };
        if stored.fits(within) {
            return Ok(Some(stored));
        }
        if least > most || within.room < self.tables.least_room(position).max(1) {
            return Ok(None);
        }
        let key = (
            position.mover(),
            position.opponent(),
            position.kings(),
            position.turn() == Color::White,
        );
        match self.findings.get(&key) {
            Some(&Findings { proof: Some(proof), .. }) if proof.fits(within) => Ok(Some(proof)),
            Some(&Findings { too_tight: Some(limit), .. }) if within.fits(limit) => Ok(None),
            _ => {
                let proof = self.prove_by_replies(position, counts, least % 2 == 1, most)?;
                let findings = self.findings.entry(key).or_default();
                match proof {
                    Some(_) => findings.proof = proof,
                    None => findings.too_tight = Some(within),
                }
                Ok(proof)
            }
        }
    }

    /// The winner needs a proof after one move, and the loser one after every move.
    fn prove_by_replies(
        &mut self,
        position: &Position,
        counts: DrawCounts,
        winning: bool,
        most: u8,
    ) -> Result<Option<Proof>, Unsettled> {
        let mut worst = Proof::default();
        for reply in self.replies(position, counts)? {
            let least = match reply.fate {
                Fate::Win(plies) if winning => plies - 1,
                Fate::Loss(plies) if !winning => plies - 1,
                _ => return Ok(None),
            };
            let fresh = are_fresh(self.tables.ruleset, &reply.position, reply.counts);
            let proof = self.prove(&reply.position, reply.counts, least, most - 1)?.map(|rest| {
                Proof { plies: rest.plies + 1, room: if fresh { 1 } else { rest.room + 1 } }
            });
            match proof {
                Some(_) if winning => return Ok(proof),
                None if winning => {}
                None => return Ok(None),
                Some(Proof { plies, room }) => {
                    worst = Proof { plies: worst.plies.max(plies), room: worst.room.max(room) };
                }
            }
        }
        Ok((!winning).then_some(worst))
    }

    /// The legal moves, best first, and among equals those that restart the count.
    fn replies(&self, before: &Position, counts: DrawCounts) -> Result<Vec<Successor>, Unsettled> {
        if (self.stop)() {
            return Err(Unsettled);
        }
        let ruleset = self.tables.ruleset;
        let mut replies = Vec::new();
        let merit =
            |reply: &Successor| (reply.fate, reply.counts.plies_left(ruleset, &reply.position));
        for mv in before.moves(ruleset) {
            let position = before.play(ruleset, mv);
            let fate = self.tables.probe(&position).ok_or(Unsettled)?.a_ply_earlier();
            let counts = counts.after(ruleset, before, mv, &position);
            let reply = Successor { mv, position, counts, fate };
            replies.insert(replies.partition_point(|other| merit(other) >= merit(&reply)), reply);
        }
        Ok(replies)
    }
}
