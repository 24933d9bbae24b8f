//! The harness, used as another project would use it.

mod capture;
#[cfg(unix)]
mod cases;
mod snapshots;
