//! The engine on a thread of its own: the messages, the side inside, and the page's handle.

#[cfg(feature = "page")]
mod client;
#[cfg(feature = "page")]
mod connection;
mod inside;
mod messages;

pub use inside::answer;
pub use messages::{Advice, Request, Task};
#[cfg(feature = "page")]
pub(crate) use {client::Computer, connection::Failure};
