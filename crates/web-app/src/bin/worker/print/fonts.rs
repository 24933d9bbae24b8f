//! The font, from the file that `web-glue` writes.

use print_sheets::{Font, FontError};

/// The file holds the length of the regular font in four bytes, that font, and the bold one.
pub fn read(file: &[u8]) -> Result<Font, FontError> {
    let (length, fonts) = file.split_first_chunk().ok_or(FontError::Damaged)?;
    let length = u32::from_le_bytes(*length) as usize;
    let (regular, bold) = fonts.split_at_checked(length).ok_or(FontError::Damaged)?;
    Font::noto_sans(regular.to_vec(), bold.to_vec())
}
