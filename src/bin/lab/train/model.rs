//! The engine's network in floating point, with its gradient.

use damas::{
    engine::weights::{self, Endings, LANES, Layers, SCALE_BITS, Weights, layer_lengths},
    rules::{Layout, Position, Ruleset, squares},
};
use fastrand::Rng;
use wide::f32x16;

const SCALE: f32 = (1 << SCALE_BITS) as f32;
const ZERO: f32x16 = f32x16::ZERO;

/// The price of a first-layer neuron's output. The engine skips those that stay at zero.
/// A higher price loses more in judgment than it gains in speed.
const SPARSITY: f32 = 0.000_05;

#[derive(Clone)]
pub struct Model {
    ruleset: Ruleset,
    width: usize,
    /// In the order of the weights file.
    pub values: Vec<f32x16>,
}

/// What a forward pass leaves for the backward one.
#[derive(Default)]
pub struct Pass {
    /// Those switched on, and the bias.
    inputs: Vec<usize>,
    first: Vec<f32x16>,
    /// The first layer's neurons that are above zero.
    active: Vec<usize>,
    second: f32x16,
    third: f32x16,
}

impl Model {
    pub fn random(ruleset: Ruleset, width: usize, rng: &mut Rng) -> Self {
        let mut values = Vec::new();
        for (length, spread) in layer_lengths(ruleset, width).into_iter().zip([0.2, 0.15, 0.3, 0.1])
        {
            let row =
                |_| f32x16::from_array(std::array::from_fn(|_| spread * (2.0 * rng.f32() - 1.0)));
            values.extend((0..length / LANES).map(row));
        }
        Self { ruleset, width, values }
    }

    pub fn from_layers(ruleset: Ruleset, layers: Layers) -> Self {
        let values = layers.concat();
        let row =
            |row: &[i16; LANES]| f32x16::from_array(row.map(|value| f32::from(value) / SCALE));
        Self {
            ruleset,
            width: weights::width(layers),
            values: values.as_chunks().0.iter().map(row).collect(),
        }
    }

    pub fn quantized(&self, endings: &Endings) -> Weights {
        let values = self
            .values
            .iter()
            .flat_map(|row| row.to_array())
            .map(|value| (value * SCALE).round() as i16);
        Weights::new(self.width, values.collect(), endings.clone())
            .expect("the model has the file's shape")
    }

    /// The expected result for the side to move. `reflect` swaps left and right where the rules
    /// cannot tell them apart.
    pub fn forward(&self, position: &Position, reflect: bool, pass: &mut Pass) -> f32 {
        let [first, second, third, output] = self.spans().map(|span| &self.values[span]);
        let (board, vectors) = (self.ruleset.geometry(), self.width / LANES);
        let flip = if reflect && board.layout == Layout::Straight { 7 } else { 0 };
        let input = |square| {
            weights::input(board, position.turn(), weights::kind(position, square), square) ^ flip
        };
        pass.inputs.clear();
        pass.inputs
            .extend(squares(position.occupied()).map(input).chain([4 * board.square_count()]));

        pass.first.clear();
        for block in (0..vectors).step_by(8) {
            let mut sums = [ZERO; 8];
            for input in &pass.inputs {
                add(&mut sums, &first[input * vectors + block..][..8]);
            }
            pass.first.extend(sums);
        }
        pass.active.clear();
        for (index, sums) in pass.first.chunks(4).enumerate() {
            let above = sums
                .iter()
                .rev()
                .fold(0, |bits, sum| bits << LANES | u64::from(sum.simd_gt(ZERO).to_bitmask()));
            pass.active.extend(squares(above).map(|lane| 64 * index + usize::from(lane.bit())));
        }
        let neurons: &[f32] = bytemuck::cast_slice(&pass.first);
        pass.second = pass
            .active
            .iter()
            .fold(second[self.width], |sum, &neuron| sum + second[neuron] * neurons[neuron]);
        pass.third = third[2 * LANES];
        for (lane, sum) in pass.second.to_array().into_iter().enumerate() {
            pass.third += third[part(lane, sum)] * sum.abs();
        }
        let logit = (output[0] * pass.third.max(ZERO) - output[1] * pass.third.min(ZERO)
            + output[2])
            .reduce_add();
        1.0 / (1.0 + (-logit - weights::material(position) as f32).exp())
    }

    /// Adds to `gradient` that of the cross-entropy, given the prediction less its target.
    pub fn backward(&self, pass: &mut Pass, error: f32, gradient: &mut [f32x16]) {
        let [_, second, third, output] = self.spans().map(|span| &self.values[span]);
        let [d_first, d_second, d_third, d_output] =
            gradient.get_disjoint_mut(self.spans()).expect("layers do not overlap");

        add(
            d_output,
            &[pass.third.max(ZERO), -pass.third.min(ZERO), f32x16::ONE]
                .map(|neurons| neurons * error),
        );
        let at_third = pass.third.simd_gt(ZERO).select(output[0], -output[1]) * error;
        d_third[2 * LANES] += at_third;
        let mut at_second = pass.second.to_array();
        for (lane, sum) in at_second.iter_mut().enumerate() {
            let row = part(lane, *sum);
            d_third[row] += at_third * sum.abs();
            *sum = (third[row] * at_third).reduce_add() * 1f32.copysign(*sum);
        }
        let at_second = f32x16::from_array(at_second);
        d_second[self.width] += at_second;

        // The first layer's sums give way to their derivatives.
        pass.first.iter_mut().for_each(|sums| *sums = sums.max(ZERO));
        let neurons: &mut [f32] = bytemuck::cast_slice_mut(&mut pass.first);
        for &neuron in &pass.active {
            d_second[neuron] += at_second * neurons[neuron];
            neurons[neuron] = (second[neuron] * at_second).reduce_add() + SPARSITY;
        }
        for input in &pass.inputs {
            add(&mut d_first[input * pass.first.len()..], &pass.first);
        }
    }

    /// Where each layer lies in `values`.
    fn spans(&self) -> [std::ops::Range<usize>; 4] {
        let mut end = 0;
        layer_lengths(self.ruleset, self.width).map(|length| {
            end += length / LANES;
            end - length / LANES..end
        })
    }
}

/// The one of a sum's two neurons that is not at zero.
fn part(lane: usize, sum: f32) -> usize {
    2 * lane + usize::from(sum.is_sign_negative())
}

#[inline(always)]
fn add(sums: &mut [f32x16], terms: &[f32x16]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += *term);
}

#[cfg(test)]
mod tests {
    use damas::{
        engine::{Engine, Limit},
        rules::Game,
    };

    use super::*;
    use crate::{games, player};

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let mut rng = Rng::with_seed(1);
        let model = Model::random(Ruleset::Spanish, 256, &mut rng);
        let position = games::level_opening(Ruleset::Spanish, 6, &mut rng).position();
        let (mut pass, mut gradient) = (Pass::default(), vec![ZERO; model.values.len()]);
        let error = model.forward(&position, false, &mut pass) - 1.0;
        model.backward(&mut pass, error, &mut gradient);
        for span in model.spans() {
            let loss = |step: f32| {
                let mut moved = model.clone();
                span.clone().for_each(|row| moved.values[row] += gradient[row] * step);
                -moved.forward(&position, false, &mut Pass::default()).ln()
            };
            let expected: f32 =
                gradient[span.clone()].iter().map(|&row| (row * row).reduce_add()).sum();
            let slope = (loss(0.001) - loss(-0.001)) / 0.002;
            assert!((slope / expected - 1.0).abs() < 0.05, "{span:?}: {slope} for {expected}");
        }
    }

    /// The engine works in integers and by differences from the last position that it saw.
    #[test]
    fn the_engine_agrees_with_the_model() {
        let mut rng = Rng::with_seed(2);
        for ruleset in Ruleset::ALL {
            let weights = Weights::decode(ruleset, player::weights(ruleset)).unwrap();
            let layers = [weights.layers(), weights.ending_layers().unwrap_or(weights.layers())];
            let [model, ending] = layers.map(|layers| {
                let model = Model::from_layers(ruleset, layers);
                assert!(model.quantized(weights.endings()).layers() == layers);
                model
            });
            let (mut engine, mut game) = (Engine::with_weights(&weights), Game::standard(ruleset));
            let mut compared = 0;
            while game.outcome().is_none() && game.position().piece_count() > 7 {
                let fresh = Game::new(ruleset, game.position());
                let analysis = engine.analyse(&fresh, Limit::Plies(1), &[], || 0.0).unwrap();
                let mut leaf = fresh;
                analysis.line.iter().for_each(|&mv| games::play(&mut leaf, mv));
                if leaf.counts().idle == 0 && leaf.outcome().is_none() {
                    let sign = if leaf.plies().is_multiple_of(2) { 1 } else { -1 };
                    let found = engine.expectation(sign * analysis.score);
                    let model = if leaf.position().is_ending() { &ending } else { &model };
                    let expected = model.forward(&leaf.position(), false, &mut Pass::default());
                    assert!((found - expected).abs() < 0.01, "{leaf:?}: {found} for {expected}");
                    compared += 1;
                }
                games::play_at_random(&mut game, &mut rng);
            }
            assert!(compared > 10);
        }
    }
}
