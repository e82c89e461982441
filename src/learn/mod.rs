//! What teaches each ruleset: worked examples and tactics problems.

mod example;
mod example_verdicts;

pub use example::Example;
pub use example_verdicts::{Elsewhere, Row};
