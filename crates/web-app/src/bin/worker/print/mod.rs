//! Sheets and books as PDF.
//!
//! Each call is given the file of the fonts. Nothing here may ask for a default font, options or
//! manuscript, as that would link a megabyte into the module.

mod book;
mod fonts;
mod printed;
mod sheets;
