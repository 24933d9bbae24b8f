//! The fonts of a PDF, in one file for the page to fetch.
//!
//! The two weights have much in common, but too far apart for gzip to see. In one LZMA stream they
//! are 320 kB, against 516 kB gzipped. `web-app/src/bin/worker/print/fonts.rs` reads it.

use std::io::{self, Write};

use lzma_rust2::{LzmaOptions, LzmaWriter};

const REGULAR: &[u8] = include_bytes!("../../print-sheets/fonts/NotoSans-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../print-sheets/fonts/NotoSans-Bold.ttf");

/// The length of the regular font in four bytes, that font, and the bold one, all compressed.
pub fn packed() -> io::Result<Vec<u8>> {
    let plain = [&(REGULAR.len() as u32).to_le_bytes(), REGULAR, BOLD].concat();
    // A font is mostly numbers of two bytes.
    let options = LzmaOptions { dict_size: 1 << 20, lc: 2, lp: 1, pb: 1, ..LzmaOptions::default() };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(plain.len() as u64))?;
    writer.write_all(&plain)?;
    writer.finish()
}
