//! A site shown on this computer while its owner works on it.

mod answer;
mod server;
mod watch;

pub use server::Preview;
pub use watch::Watch;
