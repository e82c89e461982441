//! Everything the app says about draughts, in Spanish. The other modules return reasons as enums.

mod names;
mod position;
mod refusal;

pub use names::{count, piece, pieces, ruleset, side};
pub use position::{fen_error, setup_error};
pub use refusal::{NOT_ALLOWED, refusal};
