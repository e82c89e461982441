//! One network, in 16-bit integers so that every machine plays the same moves.
//! [`weights`](crate::engine::weights) describes the layers.

use bytemuck::{cast, cast_ref};
use wide::{i16x32, i32x16};

use crate::{
    engine::weights::{self, BLOCK, LANES, Layers, SCALE_BITS},
    rules::{Color, Position, Ruleset, Square, squares},
};

/// Keeps any estimate well short of the scores of proven results.
const MOST_LOGIT: i32 = 30 << SCALE_BITS;

/// The sums of [`BLOCK`] first-layer neurons: few enough to stay in registers.
type Sums = [i16x32; BLOCK / 32];

/// One block of the first layer, with the second layer's weights for it.
struct Block {
    /// By input.
    first: Vec<Sums>,
    /// By pair of neurons.
    second: [i16x32; BLOCK / 2],
    /// The sums for each of [`Network::seen`].
    sums: [Sums; 2],
}

pub struct Network {
    blocks: Vec<Block>,
    second_bias: i32x16,
    third: [i16x32; LANES],
    third_bias: i32x16,
    output: i16x32,
    output_bias: i32,
    /// By side to move, then kind of piece, then square.
    inputs: [[[u8; 64]; 4]; 2],
    /// The last position evaluated with each side to move. The next is nearly always a few pieces
    /// away, so only the difference is summed, and the search need not report its moves.
    seen: [Position; 2],
}

impl Network {
    pub fn new(ruleset: Ruleset, layers: Layers) -> Self {
        let ([first, second, third, output], width) = (layers, weights::width(layers));
        let (first, first_bias) = first.split_at(first.len() - width);
        let block = |index: usize| {
            let part = |row: &[i16]| {
                bytemuck::pod_read_unaligned(bytemuck::cast_slice(&row[index * BLOCK..][..BLOCK]))
            };
            Block {
                first: first.chunks(width).map(part).collect(),
                second: paired(&second[index * BLOCK * LANES..]),
                sums: [part(first_bias); 2],
            }
        };
        let board = ruleset.geometry();
        let mut inputs = [[[0; 64]; 4]; 2];
        for turn in Color::ALL {
            for (kind, inputs) in inputs[turn as usize].iter_mut().enumerate() {
                for square in board.squares() {
                    inputs[usize::from(square.bit())] =
                        weights::input(board, turn, kind, square) as u8;
                }
            }
        }
        Self {
            blocks: (0..width / BLOCK).map(block).collect(),
            second_bias: bias(second),
            third: paired(third),
            third_bias: bias(third),
            output: i16x32::from_array(std::array::from_fn(|index| {
                output[index % 2 * LANES + index / 2]
            })),
            output_bias: bias(output).reduce_add(),
            inputs,
            seen: Color::ALL.map(|turn| Position::from_bitboards(0, 0, 0, turn)),
        }
    }

    /// The log-odds of the expected result, with [`SCALE_BITS`] after the point.
    #[inline(never)]
    pub fn logit(&mut self, position: &Position) -> i32 {
        let turn = position.turn() as usize;
        let seen = std::mem::replace(&mut self.seen[turn], *position);
        let changed = (seen.mover() ^ position.mover())
            | (seen.opponent() ^ position.opponent())
            | (seen.kings() ^ position.kings());
        let input = |position: &Position, square: Square| {
            usize::from(
                self.inputs[turn][weights::kind(position, square)][usize::from(square.bit())],
            )
        };
        let mut second = self.second_bias;
        for block in &mut self.blocks {
            let mut sums = block.sums[turn];
            for square in squares(changed & seen.occupied()) {
                sums.iter_mut()
                    .zip(&block.first[input(&seen, square)])
                    .for_each(|(sum, weight)| *sum -= *weight);
            }
            for square in squares(changed & position.occupied()) {
                sums.iter_mut()
                    .zip(&block.first[input(position, square)])
                    .for_each(|(sum, weight)| *sum += *weight);
            }
            block.sums[turn] = sums;
            second += sparse_product(&sums, &block.second);
        }
        let pairs = split_signs(second).to_array();
        let third = pairs
            .iter()
            .zip(&self.third)
            .fold(self.third_bias, |sum, (&pair, weights)| sum + product(pair, *weights));
        let logit =
            self.output.dot(cast(split_signs(third))).reduce_add().wrapping_add(self.output_bias);
        (logit >> SCALE_BITS).clamp(-MOST_LOGIT, MOST_LOGIT)
            + (weights::material(position) << SCALE_BITS)
    }
}

/// Rectifies a block and feeds it forward. Most neurons are at zero, and are skipped by pairs.
#[inline(always)]
fn sparse_product(sums: &Sums, weights: &[i16x32; BLOCK / 2]) -> i32x16 {
    let active = sums.map(|sum| sum.max(i16x32::ZERO));
    let mut live = 0;
    for (index, &neurons) in active.iter().enumerate() {
        let pairs: i32x16 = cast(neurons);
        live |= u64::from(pairs.simd_gt(i32x16::ZERO).to_bitmask()) << (16 * index);
    }
    let pairs: &[i32; BLOCK / 2] = cast_ref(&active);
    squares(live)
        .map(|pair| usize::from(pair.bit()))
        .fold(i32x16::ZERO, |sum, pair| sum + product(pairs[pair], weights[pair]))
}

/// What two neurons, packed in one `i32`, add to each neuron of the next layer.
#[inline(always)]
fn product(pair: i32, weights: i16x32) -> i32x16 {
    weights.dot(cast(i32x16::splat(pair)))
}

/// Turns each sum into a pair of neurons: its positive part and its negative part.
#[inline(always)]
fn split_signs(sums: i32x16) -> i32x16 {
    let most = i32x16::splat(i16::MAX.into());
    let sums = (sums >> SCALE_BITS).min(most).max(-most);
    sums.max(i32x16::ZERO) | (-sums).max(i32x16::ZERO) << 16
}

/// Interleaves rows two by two, as [`product`] takes them.
fn paired<const PAIRS: usize>(rows: &[i16]) -> [i16x32; PAIRS] {
    std::array::from_fn(|pair| {
        i16x32::from_array(std::array::from_fn(|index| {
            rows[(2 * pair + index % 2) * LANES + index / 2]
        }))
    })
}

/// A layer's last row, at the scale of its products.
fn bias(layer: &[i16]) -> i32x16 {
    let row = &layer[layer.len() - LANES..];
    i32x16::from_array(std::array::from_fn(|lane| i32::from(row[lane]) << SCALE_BITS))
}
