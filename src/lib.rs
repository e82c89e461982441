//! Draughts under six national rulesets. `docs/architecture.md` is the map.

pub mod engine;
pub mod learn;
pub mod notation;
pub mod rules;
pub mod state;
pub mod text;
#[cfg(feature = "page")]
pub mod ui;
pub mod worker;
