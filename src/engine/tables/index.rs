//! Numbers the positions of one material.
//!
//! An entry's number has one digit for each of the four [`Sets`]: the place of its squares in a
//! list of all that it could have. Entries whose sets overlap, or that repeat a reflected one, are
//! no position.

use std::array::from_fn;

use super::{
    MOST_PIECES,
    material::{Material, Sets, reflected},
};
use crate::rules::{Color, Position, Rules, Ruleset, squares};

pub(super) struct Indexer {
    ruleset: Ruleset,
    material: Material,
    digits: [Digit; 4],
}

/// The ways to place one set.
pub(super) struct Digit {
    /// In rising order.
    pub placements: Vec<u64>,
    /// The place in `placements`, by [`rank`].
    places: Vec<u16>,
    /// What one step of this digit adds to an entry's number.
    pub stride: usize,
}

impl Indexer {
    pub fn new(ruleset: Ruleset, material: Material) -> Self {
        let board = ruleset.geometry();
        let barred = [board.crown_row(Color::Black), board.crown_row(Color::White), 0, 0];
        let leading = material.0.iter().position(|&count| count > 0);
        let mut digits: [Digit; 4] = from_fn(|set| {
            let mut placements = subsets(board.playable & !barred[set], material.0[set]);
            placements.retain(|&bits| Some(set) != leading || bits <= reflected(ruleset, bits));
            Digit::new(placements)
        });
        for set in (0..3).rev() {
            digits[set].stride = digits[set + 1].span();
        }
        Self { ruleset, material, digits }
    }

    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    pub fn material(&self) -> Material {
        self.material
    }

    pub fn digits(&self) -> &[Digit; 4] {
        &self.digits
    }

    pub fn entries(&self) -> usize {
        self.digits[0].span()
    }

    /// The entry for sets of this material.
    #[inline(always)]
    pub fn entry(&self, sets: Sets) -> usize {
        let terms = self.digits.iter().zip(sets.0);
        terms.map(|(digit, set)| digit.place_of(set) * digit.stride).sum()
    }

    /// The value of each of an entry's digits.
    #[inline(always)]
    pub fn places(&self, entry: usize) -> [usize; 4] {
        let mut rest = entry as u32;
        self.digits.each_ref().map(|digit| {
            let place = rest / digit.stride as u32;
            rest %= digit.stride as u32;
            place as usize
        })
    }

    #[inline(always)]
    pub fn sets(&self, places: [usize; 4]) -> Sets {
        Sets(from_fn(|set| self.digits[set].placements[places[set]]))
    }

    /// The position that an entry's sets stand for, if any.
    #[inline(always)]
    pub fn position(&self, rules: impl Rules, sets: Sets) -> Option<Position> {
        let position = sets.position();
        let apart = position.piece_count() == self.material.pieces();
        (apart && Sets::of(rules, &position) == sets).then_some(position)
    }
}

impl Digit {
    pub fn new(placements: Vec<u64>) -> Self {
        let mut places = vec![0; placements.last().map_or(0, |&last| rank(last) + 1)];
        for (place, &set) in placements.iter().enumerate() {
            places[rank(set)] = place as u16;
        }
        Self { placements, places, stride: 1 }
    }

    /// The place of a set that is known to be one of the placements.
    #[inline(always)]
    pub fn place_of(&self, set: u64) -> usize {
        self.places[rank(set)].into()
    }

    /// The place of a set, if it is one of the placements.
    pub fn place(&self, set: u64) -> Option<usize> {
        let place = usize::from(*self.places.get(rank(set))?);
        (self.placements[place] == set).then_some(place)
    }

    fn span(&self) -> usize {
        self.placements.len() * self.stride
    }
}

/// Each choice of `count` of the `allowed` squares, in rising order.
pub(super) fn subsets(allowed: u64, count: u8) -> Vec<u64> {
    let mut found = Vec::new();
    add_subsets(allowed, count, 0, &mut found);
    found
}

/// Adds `chosen` together with each choice of `count` of the `allowed` squares.
fn add_subsets(allowed: u64, count: u8, chosen: u64, found: &mut Vec<u64>) {
    if count == 0 {
        return found.push(chosen);
    }
    for last in squares(allowed) {
        add_subsets(allowed & (last.mask() - 1), count - 1, chosen | last.mask(), found);
    }
}

/// How many smaller numbers have as many bits set.
#[inline(always)]
fn rank(set: u64) -> usize {
    squares(set)
        .zip(&CHOICES[1..])
        .map(|(square, row)| row[usize::from(square.bit())] as usize)
        .sum()
}

/// `CHOICES[k][n]` counts the ways to choose `k` of `n`.
static CHOICES: [[u32; 64]; MOST_PIECES as usize] = {
    let mut choices = [[0; 64]; MOST_PIECES as usize];
    choices[0] = [1; 64];
    let mut k = 1;
    while k < choices.len() {
        let mut n = 1;
        while n < 64 {
            choices[k][n] = choices[k][n - 1] + choices[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    choices
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_position_has_one_entry_which_gives_it_back() {
        // Two kings against one: every such position, or half of them where the board reflects.
        let material = Material([0, 0, 1, 2]);
        for (ruleset, positions) in
            [(Ruleset::Italian, 496 * 30), (Ruleset::Turkish, 2016 * 62 / 2)]
        {
            let index = Indexer::new(ruleset, material);
            let mut found = 0;
            for entry in 0..index.entries() {
                if let Some(position) = index.position(ruleset, index.sets(index.places(entry))) {
                    assert_eq!(index.entry(Sets::of(ruleset, &position)), entry);
                    found += 1;
                }
            }
            assert_eq!(found, positions);
        }
    }
}
