//! Builds, runs and scores students' programs.
//!
//! A [`Suite`] holds cases and a rubric; those of the three classroom exercises are built in. It
//! marks a [`Submission`] on its results first, in whatever words, and on its form second. A
//! [`Report`] writes the [`Marks`] as feedback or for a gradebook.
//!
//! This is no sandbox: a submission runs with the caller's rights, unless [`Options::wrap`] says
//! otherwise.
//!
//! ```
//! use marker::{Format, Options, Report, Submission, Suite};
//!
//! let suite = Suite::load("solver")?;
//! let marks = suite.mark(&Submission::new("not-handed-in.cpp"), &Options::default());
//! assert_eq!(marks.percent(), 0);
//!
//! let mut gradebook = Vec::new();
//! let mut report = Report::new(Format::Csv, &mut gradebook);
//! report.add(&marks, &[])?;
//! report.finish()?;
//! assert!(String::from_utf8(gradebook)?.contains("not-handed-in.cpp,0,"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod contrast;
mod diff;
mod ending;
mod error;
mod form;
mod marking;
mod marks;
mod options;
mod problem;
mod report;
mod results;
mod runner;
mod submission;
mod suite;
mod text;
mod trial;

pub use error::Error;
pub use marks::Marks;
pub use options::{CommandLine, Options, parse_seconds};
pub use report::{FeedbackFolder, Format, Report};
pub use submission::Submission;
pub use suite::Suite;
pub use test_helper::Limits;
