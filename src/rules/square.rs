use std::borrow::Borrow;

use serde::{Deserialize, Serialize};

/// A playing square, as its place in a bitboard. Squares sort in board order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Square(u8);

impl Square {
    #[inline]
    pub const fn from_bit(bit: u8) -> Self {
        Self(bit & 63)
    }

    /// The first square of a bitboard that is not empty.
    #[inline]
    pub const fn first_of(bits: u64) -> Self {
        Self::from_bit(bits.trailing_zeros() as u8)
    }

    #[inline]
    pub const fn bit(self) -> u8 {
        self.0 & 63
    }

    #[inline]
    pub const fn mask(self) -> u64 {
        1 << self.bit()
    }

    #[inline]
    pub const fn is_in(self, bits: u64) -> bool {
        self.mask() & bits != 0
    }
}

/// The squares of a bitboard, in board order.
#[inline]
pub fn squares(mut bits: u64) -> impl Iterator<Item = Square> + Clone {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let square = Square::first_of(bits);
            bits &= bits - 1;
            square
        })
    })
}

/// The inverse of [`squares`].
pub(crate) fn bitboard(squares: impl IntoIterator<Item = impl Borrow<Square>>) -> u64 {
    squares.into_iter().fold(0, |bits, square| bits | square.borrow().mask())
}
