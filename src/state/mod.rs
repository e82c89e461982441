//! A sitting at the board as one reducer, and what is saved of it. No browser API is used here.

mod entry;
mod history;
mod opponent;
mod orientation;
mod preferences;
mod record;
mod save;
mod scene;
mod setup;
mod sitting;

pub use entry::Input;
pub use opponent::Opponent;
pub use orientation::{Key, Orientation};
pub use preferences::Preferences;
pub use record::{Concession, Ending, Record, Replaced};
pub use save::{Format, LoadError, Save, SavedGame};
pub use scene::{Motion, Scene};
pub use setup::Setup;
pub use sitting::{Action, Event, Sitting};
