//! Everything the app says about draughts, in Spanish. The other modules return reasons as enums.

pub mod examples;
pub mod link;
mod moves;
mod names;
pub mod pdn;
mod position;
pub mod problems;
mod refusal;
pub mod review;
mod rulesets;
mod status;

use moves::haul;
pub use moves::hint;
pub use names::{adjective, capitalized, count, listed, piece, pieces, ruleset, side};
pub use position::{fen_error, numbering};
use refusal::NOT_ALLOWED;
pub use refusal::refusal;
pub use rulesets::summary;
pub use status::{detail, headline, opponent};
