//! What the generators share to give the same results for a seed on every platform, in every release
//! and on any number of threads.
//!
//! A search is a series of numbered attempts. Each draws from its own stream of [`Random`], so
//! [`Workers`] can run them side by side and hand them back in order. [`Distinct`] keeps
//! repeats out.
//!
//! ```
//! use seeded::{Random, Workers};
//!
//! let attempt = |number| Random::new(7, number).below(1000);
//! let workers = Workers::start(3, |_| move |number| Some(attempt(number))).ok_or("no threads")?;
//! for number in 0..10 {
//!     assert_eq!(workers.outcome(number, || Ok::<(), &str>(()))?, attempt(number));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod distinct;
mod random;
mod workers;

pub use distinct::{Distinct, Exhausted};
pub use random::Random;
pub use workers::Workers;
