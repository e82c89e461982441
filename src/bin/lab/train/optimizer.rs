//! Adam with weight decay, and a running average of the weights to smooth out its noise.

use fastrand::Rng;
use wide::f32x16;

use super::{
    model::{Model, Pass},
    samples::Sample,
};

const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
const AVERAGE_MEMORY: f32 = 0.998;
const DECAY: f32 = 0.05;
const WARM_UP_STEPS: f32 = 300.0;
/// Keeps the engine's 16-bit sums from overflowing.
const LARGEST_WEIGHT: f32 = 4.0;

pub struct Optimizer {
    model: Model,
    averaged: Model,
    gradient: Vec<f32x16>,
    /// The running mean of each gradient, and of its square.
    moments: Vec<[f32x16; 2]>,
    steps: f32,
    pass: Pass,
}

impl Optimizer {
    pub fn new(model: Model) -> Self {
        let rows = model.values.len();
        Self {
            averaged: model.clone(),
            model,
            gradient: vec![f32x16::ZERO; rows],
            moments: vec![[f32x16::ZERO; 2]; rows],
            steps: 0.0,
            pass: Pass::default(),
        }
    }

    pub fn averaged(&self) -> &Model {
        &self.averaged
    }

    /// The root mean square error of the averaged weights.
    pub fn error_on(&mut self, samples: &[Sample]) -> f32 {
        let error = |sample: &Sample| {
            self.averaged.forward(&sample.position, false, &mut self.pass) - sample.target
        };
        (samples.iter().map(error).map(|error| error * error).sum::<f32>() / samples.len() as f32)
            .sqrt()
    }

    pub fn step(&mut self, batch: &[Sample], rate: f32, rng: &mut Rng) {
        for sample in batch {
            let error =
                self.model.forward(&sample.position, rng.bool(), &mut self.pass) - sample.target;
            self.model.backward(&mut self.pass, error, &mut self.gradient);
        }
        self.steps += 1.0;
        let rate = rate * (self.steps / WARM_UP_STEPS).min(1.0);
        let largest = f32x16::splat(LARGEST_WEIGHT);
        let weights = self.model.values.iter_mut().zip(&mut self.averaged.values);
        for ((weight, average), (gradient, [mean, square])) in
            weights.zip(self.gradient.iter_mut().zip(&mut self.moments))
        {
            // The offset keeps unused weights and their moments clear of slow subnormal numbers.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean = *mean * MOMENTUM + gradient * (1.0 - MOMENTUM);
            *square = *square * VARIANCE_MEMORY + gradient * gradient * (1.0 - VARIANCE_MEMORY);
            let change = *mean * (*square + 1e-6).recip_sqrt() + *weight * DECAY;
            *weight = (*weight - change * rate).fast_min(largest).fast_max(-largest);
            *average = *average * AVERAGE_MEMORY + *weight * (1.0 - AVERAGE_MEMORY);
        }
    }
}
