//! The font, from the file that `web-glue` packs.

use std::io::Read;

use lzma_rust2::LzmaReader;
use print_sheets::{Font, FontError};

/// Well above what the file's dictionary takes.
const MOST_KILOBYTES: u32 = 8 << 10;

pub fn unpack(packed: &[u8]) -> Result<Font, FontError> {
    let fonts = || {
        let mut plain = Vec::new();
        let mut reader = LzmaReader::new_mem_limit(packed, MOST_KILOBYTES, None).ok()?;
        reader.read_to_end(&mut plain).ok()?;
        let (length, fonts) = plain.split_first_chunk()?;
        let (regular, bold) = fonts.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        Some((regular.to_vec(), bold.to_vec()))
    };
    let (regular, bold) = fonts().ok_or(FontError::Damaged)?;
    Font::noto_sans(regular, bold)
}
