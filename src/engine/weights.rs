//! A ruleset's file in `data/weights`, and the shape of the network in it, which the trainer shares.
//!
//! The board, seen by the side to move, feeds a wide rectified layer, two layers of [`LANES`] sums
//! and one output, the log-odds of the expected result. Each of those sums passes on its positive
//! and its negative part as two neurons. A layer is stored as one row of weights per input, then a
//! row of biases. A second network, [`ENDING_WIDTH`] wide, may take over in the ending.

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::book::Book;
pub use super::endings::Endings;
use crate::rules::{Color, Geometry, Layout, Move, Position, Ruleset, Square};

/// The first layer's width is a multiple of this.
pub const BLOCK: usize = 128;
/// However wide the first network is, so that two fit in a small file.
pub const ENDING_WIDTH: usize = 2 * BLOCK;
pub const LANES: usize = 16;
/// Weights and neurons are fixed-point numbers with this many bits after the point.
pub const SCALE_BITS: i32 = 10;

const MAGIC: &[u8] = b"DAMW";
/// Each version adds a part, and a file is written in the first that has all of its own.
const PLAIN: u8 = 1;
const WITH_BOOK: u8 = 2;
const WITH_ENDING: u8 = 3;
const LARGEST_BODY: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("not a weights file")]
    NotWeights,
    #[error("the weights are in a format that this version cannot read")]
    Version,
    #[error("the weights are for another ruleset")]
    Ruleset,
    #[error("the weights are damaged or cut short")]
    Damaged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    width: usize,
    /// Of one network, or of two.
    values: Vec<i16>,
    endings: Endings,
    book: Book,
}

impl Weights {
    /// `values` holds the layers one after another, as long as [`layer_lengths`] says.
    pub fn new(width: usize, values: Vec<i16>, endings: Endings) -> Result<Self, WeightsError> {
        let whole = width > 0
            && width.is_multiple_of(BLOCK)
            && values.len() == value_count(endings.ruleset(), width);
        let book = Book::default();
        whole.then_some(Self { width, values, endings, book }).ok_or(WeightsError::Damaged)
    }

    /// With these opening moves for Difícil, in place of any that it had.
    pub fn with_book(self, moves: &[(Position, Move)]) -> Self {
        Self { book: Book::new(self.ruleset(), moves), ..self }
    }

    /// With the first network of `other` in place of its own.
    pub fn with_first(mut self, other: &Self) -> Self {
        self.values.splice(..value_count(self.ruleset(), self.width), other.layers().concat());
        Self { width: other.width, ..self }
    }

    /// With the first network of `other`, which is [`ENDING_WIDTH`] wide, for the ending.
    pub fn with_ending(mut self, other: &Self) -> Self {
        self.values.truncate(value_count(self.ruleset(), self.width));
        self.values.extend(other.layers().concat());
        self
    }

    pub fn decode(ruleset: Ruleset, file: &[u8]) -> Result<Self, WeightsError> {
        let (version, blocks, packed) = match file
            .strip_prefix(MAGIC)
            .ok_or(WeightsError::NotWeights)?
        {
            [version, ..] if !(PLAIN..=WITH_ENDING).contains(version) => Err(WeightsError::Version),
            [_, id, ..] if *id != ruleset as u8 => Err(WeightsError::Ruleset),
            [version, _, blocks, packed @ ..] => Ok((*version, usize::from(*blocks), packed)),
            _ => Err(WeightsError::Damaged),
        }?;
        let body = decompress_to_vec_zlib_with_limit(packed, LARGEST_BODY)
            .map_err(|_| WeightsError::Damaged)?;
        let width = blocks * BLOCK;
        let ending = if version == WITH_ENDING { value_count(ruleset, ENDING_WIDTH) } else { 0 };
        let count = value_count(ruleset, width) + ending;
        let (planes, rest) =
            body.split_at_checked(2 * count).filter(|_| width > 0).ok_or(WeightsError::Damaged)?;
        let (book, endings) = match version {
            PLAIN => (Book::default(), rest),
            _ => Book::decode(rest).ok_or(WeightsError::Damaged)?,
        };
        let endings = Endings::from_bytes(ruleset, endings).ok_or(WeightsError::Damaged)?;
        let (low, high) = planes.split_at(count);
        let values = low.iter().zip(high).map(|(&low, &high)| i16::from_le_bytes([low, high]));
        Ok(Self { width, values: values.collect(), endings, book })
    }

    pub fn encode(&self) -> Vec<u8> {
        // The high bytes are much alike, and compress better side by side.
        let plane = |byte: usize| self.values.iter().map(move |value| value.to_le_bytes()[byte]);
        let planes: Vec<_> = plane(0).chain(plane(1)).collect();
        let (version, book) = match (self.ending_layers(), self.book == Book::default()) {
            (Some(_), _) => (WITH_ENDING, self.book.encode()),
            (None, false) => (WITH_BOOK, self.book.encode()),
            (None, true) => (PLAIN, Vec::new()),
        };
        let body = [&planes, &book, self.endings.bytes()].concat();
        let header = [version, self.ruleset() as u8, (self.width / BLOCK) as u8];
        [MAGIC, &header, &miniz_oxide::deflate::compress_to_vec_zlib(&body, 9)].concat()
    }

    pub fn ruleset(&self) -> Ruleset {
        self.endings.ruleset()
    }

    pub fn endings(&self) -> &Endings {
        &self.endings
    }

    pub(super) fn book(&self) -> &Book {
        &self.book
    }

    pub fn layers(&self) -> Layers<'_> {
        self.layers_of(&self.values, self.width)
    }

    pub fn ending_layers(&self) -> Option<Layers<'_>> {
        let values = &self.values[value_count(self.ruleset(), self.width)..];
        (!values.is_empty()).then(|| self.layers_of(values, ENDING_WIDTH))
    }

    fn layers_of<'a>(&self, mut values: &'a [i16], width: usize) -> Layers<'a> {
        layer_lengths(self.ruleset(), width)
            .map(|length| values.split_off(..length).unwrap_or_default())
    }
}

pub type Layers<'a> = [&'a [i16]; 4];

/// Of the first layer, each of whose neurons has a row in the second.
pub fn width([_, second, ..]: Layers) -> usize {
    second.len() / LANES - 1
}

/// The output layer has a row for the positive parts, one for the negative, and biases that add up.
pub fn layer_lengths(ruleset: Ruleset, width: usize) -> [usize; 4] {
    let inputs = 4 * ruleset.geometry().square_count();
    [(inputs + 1) * width, (width + 1) * LANES, (2 * LANES + 1) * LANES, 3 * LANES]
}

fn value_count(ruleset: Ruleset, width: usize) -> usize {
    layer_lengths(ruleset, width).iter().sum()
}

/// What stands on an occupied square: the mover's man or king (0, 1), or the opponent's (2, 3).
#[inline(always)]
pub fn kind(position: &Position, square: Square) -> usize {
    2 * usize::from(square.is_in(position.opponent())) + usize::from(square.is_in(position.kings()))
}

/// The input that a piece of this [`kind`] switches on. Mirrored boards are turned over, so that
/// one ruleset's weights can start the training of another.
pub fn input(board: &Geometry, turn: Color, kind: usize, square: Square) -> usize {
    let index = board.index(if turn == Color::White { square } else { board.rotated(square) });
    kind * board.square_count() + if board.layout == Layout::Mirrored { index ^ 3 } else { index }
}

/// Added to the log-odds, so that pieces still count where the result is beyond doubt.
#[inline(always)]
pub fn material(position: &Position) -> i32 {
    position.mover().count_ones() as i32 - position.opponent().count_ones() as i32
}
