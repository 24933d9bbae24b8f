//! The bytes that have been read and not yet parsed.

use std::io::{self, Read};

#[derive(Debug, Default)]
pub(crate) struct Input {
    pub bytes: Vec<u8>,
    pub ended: bool,
}

impl Input {
    pub fn set_read_size(&mut self, _: usize) {}

    pub fn fill(&mut self, source: &mut impl Read) -> io::Result<()> {
        let mut chunk = [0; 16384];
        let count = source.read(&mut chunk)?;
        self.bytes.extend(&chunk[..count]);
        self.ended = count == 0;
        Ok(())
    }
}
