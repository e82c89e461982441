//! The tables of five pieces. They say only who wins, and come in parts that are fetched one by one.

mod part;
mod rooms;

pub use self::part::Part;
pub(super) use self::{part::Results, rooms::Rooms};
use super::{
    Fate, MOST_PIECES, Shelf, Tables, TablesError, Wdl,
    contents::Title,
    material::{Material, Sets},
};
use crate::rules::{DrawCounts, Game, Position};

/// The steps that one call of [`Tables::prepare`] gives to finding rooms.
const STEPS: usize = 1 << 14;

impl Tables {
    /// The parts that play from `near` can reach and that have not been added, the nearest first.
    pub fn missing(&self, near: &Position) -> Vec<Part> {
        let start = Sets::of(self.ruleset, near).material();
        let is_missing = |part: &Part| matches!(self.shelf(part.0), Shelf::Unknown);
        Part::all(self.ruleset)
            .rev()
            .filter(|part| start.leads_to(part.0))
            .filter(is_missing)
            .collect()
    }

    /// Takes in a part's file.
    pub fn add(&mut self, part: Part, file: &[u8]) -> Result<(), TablesError> {
        self.shelves[Title::fate(part.0).key()] =
            Shelf::Results(Box::new(part.read(self.ruleset, file)?));
        self.shelves[Title::fate(part.0.passed()).key()] = Shelf::Derived;
        Ok(())
    }

    /// The result with the draw counts at zero, for up to five pieces. With other counts a draw is
    /// still a draw, and a win is the winner's best case.
    pub fn wdl(&self, position: &Position) -> Option<Wdl> {
        if position.piece_count() > MOST_PIECES {
            return None;
        }
        if position.mover() == 0 || position.opponent() == 0 {
            return self.wdl_ahead(position);
        }
        let sets = Sets::of(self.ruleset, position);
        let stored = match self.shelf(sets.material()) {
            Shelf::Unknown | Shelf::Packed(_) => return None,
            Shelf::Ready(chart) => {
                Fate::from_byte(chart.bytes[chart.index.entry(sets)]).map(Wdl::from)
            }
            Shelf::Results(chart) if !position.can_capture(self.ruleset) => Some(chart.get(sets)),
            Shelf::Results(_) | Shelf::Derived => None,
        };
        stored.or_else(|| self.wdl_ahead(position))
    }

    /// For five pieces, the result with these counts, and the plies of them that it needs, or zero
    /// if those have not been found. Where the counts may matter, there is none until
    /// [`prepare`](Self::prepare) has finished with the game.
    pub fn room(&self, position: &Position, counts: DrawCounts) -> Option<(Wdl, u8)> {
        let (wdl, left) = (self.wdl(position)?, counts.plies_left(self.ruleset, position));
        if wdl == Wdl::Draw || counts.idle == 0 {
            return Some((wdl, 0));
        }
        match self.rooms.as_ref().filter(|rooms| rooms.is_solved() && rooms.has(position)) {
            Some(rooms) => Some(rooms.get(position))
                .filter(|it| u16::from(it.1) <= left)
                .or(Some((Wdl::Draw, 0))),
            None => (self.most_room(position)? <= left).then_some((wdl, 0)),
        }
    }

    /// Does a little of the work that [`room`](Self::room) needs, and says whether there was any.
    /// A draw needs none while the count is too young to save a side that goes wrong.
    pub(super) fn find_rooms(&mut self, game: &Game) -> bool {
        let near = game.position();
        let Some(most_room) = self.most_room(&near) else { return false };
        let is_young = most_room < game.counts().plies_left(self.ruleset, &near);
        if self.wdl(&near).is_none_or(|wdl| wdl == Wdl::Draw && is_young) {
            return false;
        }
        let mut rooms = match self.rooms.take().filter(|rooms| rooms.has(&near)) {
            Some(rooms) => rooms,
            None if self.missing(&near).is_empty() => Rooms::around(self.ruleset, &near),
            None => return false,
        };
        let had_work = !rooms.is_solved();
        rooms.advance(self.ruleset, STEPS, |after| self.wdl(after).unwrap_or(Wdl::Draw));
        self.rooms = Some(rooms);
        had_work
    }

    /// Of the part that has this position, if it has been added.
    fn most_room(&self, position: &Position) -> Option<u16> {
        let material = Sets::of(self.ruleset, position).material();
        let is_five = material.pieces() == MOST_PIECES && !material.sides().contains(&0);
        match self.shelf(
            is_five.then(|| if material.favours_mover() { material } else { material.passed() })?,
        ) {
            Shelf::Results(chart) => Some(chart.most_room.into()),
            _ => None,
        }
    }

    fn wdl_ahead(&self, position: &Position) -> Option<Wdl> {
        let mut best = Wdl::Loss;
        for mv in position.moves(self.ruleset) {
            best = best.max(!self.wdl(&position.play(self.ruleset, mv))?);
            if best == Wdl::Win {
                break;
            }
        }
        Some(best)
    }

    pub(super) fn shelf(&self, material: Material) -> &Shelf {
        &self.shelves[Title::fate(material).key()]
    }
}
