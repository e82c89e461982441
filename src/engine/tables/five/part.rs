//! One file of the five-piece tables: one material, with the stronger side to move.

use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use crate::{
    engine::tables::{
        MOST_PIECES, TablesError, Wdl, file,
        index::Indexer,
        material::{Material, Sets},
        most_pieces,
    },
    rules::Ruleset,
};

const MAGIC: &[u8] = b"DAM5";

/// Its material, as the side with more pieces sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part(pub(in crate::engine::tables) Material);

/// Two bits for every position of one material.
pub(in crate::engine::tables) struct Results {
    pub index: Indexer,
    pub bits: Vec<u8>,
    /// The most that a result of its part needs, with either side to move.
    pub most_room: u8,
}

impl Part {
    /// Those with fewer men come first, since the others lead to them.
    pub fn all(ruleset: Ruleset) -> impl DoubleEndedIterator<Item = Self> {
        (0..=MOST_PIECES as u8).rev().flat_map(move |kings| {
            let materials = Material::up_to(most_pieces(ruleset)).filter(move |material| {
                material.pieces() == MOST_PIECES
                    && material.favours_mover()
                    && material.kings() == kings
            });
            materials.map(Self)
        })
    }

    /// Its file in `data/endings`, with a letter for each king and man: `english/kkm-km.bin`.
    pub fn path(self, ruleset: Ruleset) -> String {
        let [other_men, own_men, other_kings, own_kings] = self.0.0.map(usize::from);
        let side = |kings, men| "k".repeat(kings) + &"m".repeat(men);
        format!(
            "{}/{}-{}.bin",
            ruleset.id(),
            side(own_kings, own_men),
            side(other_kings, other_men)
        )
    }

    pub(in crate::engine::tables) fn write(
        self,
        ruleset: Ruleset,
        most_room: u8,
        bits: &[u8],
    ) -> Vec<u8> {
        let body = [&self.0.0[..], &[most_room], &compress_to_vec_zlib(bits, 10)].concat();
        file::seal(MAGIC, ruleset, &body)
    }

    pub(in crate::engine::tables) fn read(
        self,
        ruleset: Ruleset,
        file: &[u8],
    ) -> Result<Results, TablesError> {
        let body = file::open(MAGIC, ruleset, file)?
            .strip_prefix(&self.0.0)
            .ok_or(TablesError::Material)?;
        let (&most_room, packed) = body.split_first().ok_or(TablesError::Damaged)?;
        let index = Indexer::new(ruleset, self.0);
        let length = index.entries().div_ceil(4);
        let bits =
            decompress_to_vec_zlib_with_limit(packed, length).ok().filter(|it| it.len() == length);
        Ok(Results { index, bits: bits.ok_or(TablesError::Damaged)?, most_room })
    }
}

impl Results {
    pub fn empty(ruleset: Ruleset, material: Material) -> Self {
        let index = Indexer::new(ruleset, material);
        Self { bits: vec![0; index.entries().div_ceil(4)], index, most_room: 0 }
    }

    /// Fills in an entry that is still empty.
    pub fn set(&mut self, entry: usize, result: Wdl) {
        self.bits[entry / 4] |= (result as u8) << (entry % 4 * 2);
    }

    /// Where a capture is pending, a file holds whatever packs best.
    #[inline(always)]
    pub fn get(&self, sets: Sets) -> Wdl {
        let entry = self.index.entry(sets);
        match self.bits[entry / 4] >> (entry % 4 * 2) & 3 {
            0 => Wdl::Loss,
            1 => Wdl::Draw,
            _ => Wdl::Win,
        }
    }
}
