//! Fonts, and text turned into their glyphs.

mod file;
mod outline;
mod run;
mod typeface;
mod typesetter;
mod words;

pub use scene::Weight;

pub use self::file::{Font, FontError};
pub use self::outline::Segment;
pub use self::run::{Glyph, Run};
pub use self::typeface::{EM, Typeface};
pub use self::typesetter::{THICKENING, Typesetter};
pub use self::words::{folded, words};

/// The height of capitals and digits, in ems, as far as spacing goes.
pub const CAP_HEIGHT: f32 = 0.714;
