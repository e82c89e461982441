//! The tools that appear when they are asked for.

mod editor;
mod graph;
mod import;
mod reader;
mod review;
mod review_panel;
mod share;

pub use editor::Editor;
pub use reader::{Reader, reader_content};
pub use review::{Review, Reviewer, use_reviewer};
pub use review_panel::ReviewPanel;
pub use share::Share;
