//! Exact results for endings of a few pieces. `docs/endings.md` gives the design and the format.
//!
//! ```
//! use damas::engine::tables::{Fate, Tables};
//! use damas::{notation::Notation, rules::Ruleset};
//!
//! let mut tables = Tables::read(Ruleset::English, &std::fs::read("data/endings/english.bin")?)?;
//! let position = Notation::standard(Ruleset::English).read_fen("W:WK27:B28")?;
//! while tables.unpack(&position) {}
//! assert_eq!(tables.probe(&position), Some(Fate::Win(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contents;
mod fate;
mod file;
mod five;
mod index;
mod making;
mod material;
mod packing;
mod proof;
mod retreats;

pub use fate::{Fate, Wdl};
pub use file::TablesError;
pub use five::Part;
pub use making::{make, make_parts};

use self::{
    contents::Title,
    fate::GAP,
    five::{Results, Rooms},
    index::Indexer,
    material::Sets,
    packing::{Packed, Unpacker},
};
use crate::rules::{Game, Position, Ruleset};

/// Up to this many pieces, every ruleset's tables also say how long a win takes.
pub const PIECES: u32 = 4;
const MOST_PIECES: u32 = 5;

/// The most pieces in a position of a ruleset's tables. The large boards have too many of five.
pub const fn most_pieces(ruleset: Ruleset) -> u32 {
    if ruleset.spec().geometry.playable.count_ones() == 32 { MOST_PIECES } else { PIECES }
}

/// The entries that one call of [`Tables::unpack`] decodes.
const SLICE: usize = 1 << 15;

/// One ruleset's endings, unpacked as they are needed.
pub struct Tables {
    ruleset: Ruleset,
    /// By [`Title::key`].
    shelves: Vec<Shelf>,
    unpacker: Option<(Title, Unpacker)>,
    /// For the last position of five pieces that was prepared for.
    rooms: Option<Rooms>,
}

/// What is held of one chart.
enum Shelf {
    Unknown,
    /// Left out of the file, since it follows from the positions one move on.
    Derived,
    Packed(Packed),
    Ready(Box<Chart>),
    Results(Box<Results>),
}

/// A byte for every position of one material.
struct Chart {
    index: Indexer,
    bytes: Vec<u8>,
}

impl Tables {
    /// Tables that know nothing.
    pub fn none(ruleset: Ruleset) -> Self {
        let shelves = (0..Title::KEYS).map(|_| Shelf::Unknown).collect();
        Self { ruleset, shelves, unpacker: None, rooms: None }
    }

    /// The ruleset's file of up to four pieces, in `data/endings`.
    pub fn path(ruleset: Ruleset) -> String {
        format!("{}.bin", ruleset.id())
    }

    /// Takes in that file, and unpacks none of it yet.
    pub fn read(ruleset: Ruleset, file: &[u8]) -> Result<Self, TablesError> {
        let mut tables = Self::none(ruleset);
        for (title, packed) in Title::all(ruleset).zip(file::read(ruleset, file)?) {
            tables.shelves[title.key()] = packed.map_or(Shelf::Derived, Shelf::Packed);
        }
        Ok(tables)
    }

    /// Does a few milliseconds of the unpacking that play from `near` may need, the most urgent
    /// first. Returns false if there was none left to do.
    pub fn unpack(&mut self, near: &Position) -> bool {
        let Some((title, mut unpacker)) = self.unpacker.take().or_else(|| self.next_unpacker(near))
        else {
            return false;
        };
        if unpacker.advance(SLICE) {
            self.unpacker = Some((title, unpacker));
        } else {
            self.shelve(title, unpacker.finish());
        }
        true
    }

    /// As [`unpack`](Self::unpack), and then the same for the work that [`room`](Self::room) needs.
    pub fn prepare(&mut self, game: &Game) -> bool {
        self.unpack(&game.position()) || self.find_rooms(game)
    }

    /// For up to four pieces, the result with the draw counts at zero, unless it is still packed.
    ///
    /// With other counts a draw is still a draw, and a win that takes no more than
    /// [`plies_left`](crate::rules::DrawCounts::plies_left) is still that win. A longer one is the
    /// winner's best case, which [`resolve`](Self::resolve) can settle.
    pub fn probe(&self, position: &Position) -> Option<Fate> {
        if position.piece_count() > PIECES {
            return None;
        }
        if position.mover() == 0 {
            return Some(Fate::Loss(0));
        }
        if position.opponent() == 0 {
            return self.look_ahead(position);
        }
        let sets = Sets::of(self.ruleset, position);
        let stored = match self.shelf(sets.material()) {
            Shelf::Unknown | Shelf::Packed(_) | Shelf::Results(_) => return None,
            Shelf::Derived => None,
            Shelf::Ready(chart) => Fate::from_byte(chart.bytes[chart.index.entry(sets)]),
        };
        stored.or_else(|| self.look_ahead(position))
    }

    fn look_ahead(&self, position: &Position) -> Option<Fate> {
        position.moves(self.ruleset).iter().try_fold(Fate::Loss(0), |best, &mv| {
            Some(best.max(self.probe(&position.play(self.ruleset, mv))?.a_ply_earlier()))
        })
    }

    /// No win from here fits in fewer plies of the count. Zero where nothing is known.
    fn least_room(&self, position: &Position) -> u16 {
        let sets = Sets::of(self.ruleset, position);
        let Shelf::Ready(chart) = &self.shelves[Title::room(sets.material()).key()] else {
            return 0;
        };
        match chart.bytes[chart.index.entry(sets)] {
            GAP => 0,
            room => room.into(),
        }
    }

    fn next_unpacker(&self, near: &Position) -> Option<(Title, Unpacker)> {
        let start = Sets::of(self.ruleset, near).material();
        let (title, packed) = Title::all(self.ruleset)
            .filter(|title| start.leads_to(title.material))
            .filter_map(|title| match &self.shelves[title.key()] {
                Shelf::Packed(packed) => Some((title, packed)),
                _ => None,
            })
            .min_by_key(|(title, _)| title.precedence())?;
        Some((title, Unpacker::new(Indexer::new(self.ruleset, title.material), packed.clone())))
    }

    fn shelve(&mut self, title: Title, chart: Chart) {
        self.shelves[title.key()] = Shelf::Ready(Box::new(chart));
    }
}
