//! The data that the page's two WebAssembly modules share.
//!
//! `page` is small and runs beside the view: it keeps the game and draws. `worker` holds the rest of
//! the toolbox, and runs on another thread. `cargo xtask web` builds both.
#![cfg(feature = "browser")]

pub mod board;
pub mod classroom;
pub mod panics;
