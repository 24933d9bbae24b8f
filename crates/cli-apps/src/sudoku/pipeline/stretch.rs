//! Reading one file on all threads at once.
//!
//! Copying an easy puzzle out of a file takes a good part of the time that solving it does, so one
//! reader cannot feed many cores. But plain lines have one length. Once the reader has met a run of
//! them, workers claim the lines ahead by number and read them on their own, as a guess that the
//! run goes on. The first line of another kind ends the stretch: the claims beyond it are void, and
//! the reader takes over from there.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use puzzle_io::{Batches, Block};

use crate::input::Stream;

/// The bytes of a plain line: 81 cells and LF.
const LINE: u64 = 82;

/// A run of plain lines, of a length that is not known yet.
pub struct Stretch {
    file: Arc<File>,
    /// Where its first line is, in bytes and in lines.
    offset: u64,
    first_line: u64,
    /// Where the reader left the file's cursor, which on Windows every read moves.
    cursor: u64,
    state: Mutex<State>,
    has_read: Condvar,
}

/// All in lines from the start of the stretch.
struct State {
    claimed: u64,
    /// The starts of the claims that are being read.
    unread: BTreeSet<u64>,
    /// The first line known not to be plain.
    end: Option<u64>,
}

/// The right and the duty to read some lines of a stretch.
pub struct Claim {
    stretch: Arc<Stretch>,
    start: u64,
    pub lines: usize,
}

impl Stretch {
    /// What follows in `file`, if its reader has just given plain lines.
    pub fn ahead_of(reader: &Batches<Stream>, file: &Arc<File>) -> Option<Arc<Self>> {
        let (offset, first_line) = reader.plain_position()?;
        let (file, cursor) = (file.clone(), (&**file).stream_position().ok()?);
        let state = Mutex::new(State { claimed: 0, unread: BTreeSet::new(), end: None });
        Some(Arc::new(Self { file, offset, first_line, cursor, state, has_read: Condvar::new() }))
    }

    /// The next lines, unless the end has been seen.
    pub fn claim(self: &Arc<Self>, lines: usize) -> Option<Claim> {
        let mut state = Some(self.lock()).filter(|state| state.end.is_none())?;
        let start = state.claimed;
        state.claimed += lines as u64;
        state.unread.insert(start);
        Some(Claim { stretch: self.clone(), start, lines })
    }

    /// Moves the reader to the end, which has been seen.
    pub fn hand_back(&self, reader: &mut Batches<Stream>) -> io::Result<()> {
        let length = self.end_within(u64::MAX).expect("an end is never forgotten");
        (&*self.file).seek(SeekFrom::Start(self.cursor))?;
        reader.skip_plain(length)
    }

    /// Waits until the claims that start before `line` have been read, and gives the end if it is
    /// before that line.
    fn end_within(&self, line: u64) -> Option<u64> {
        let is_open = |state: &mut State| state.unread.first().is_some_and(|&start| start < line);
        let state = self.has_read.wait_while(self.lock(), is_open);
        state.expect("a panic ends the process").end.filter(|&end| end < line)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a panic ends the process")
    }
}

impl Claim {
    /// Reads the claimed lines, as far as they are plain.
    pub fn read(&self, mut block: Block) -> Block {
        let Stretch { file, offset, first_line, has_read, .. } = &*self.stretch;
        let source = At { file, offset: offset + self.start * LINE };
        // After an error the reader tries the same bytes, and reports it.
        let plain = block.read_plain(source, first_line + self.start, self.lines).unwrap_or(0);

        let mut state = self.stretch.lock();
        state.unread.remove(&self.start);
        if plain < self.lines {
            let end = self.start + plain as u64;
            state.end = Some(state.end.map_or(end, |known| known.min(end)));
        }
        drop(state);
        has_read.notify_all();
        block
    }

    /// Whether the stretch ended before these lines, so that they were not what they seemed.
    pub fn is_void(&self) -> bool {
        self.stretch.end_within(self.start).is_some()
    }
}

/// Reads a file from a place of its own.
struct At<'a> {
    file: &'a File,
    offset: u64,
}

impl Read for At<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        #[cfg(unix)]
        let count = std::os::unix::fs::FileExt::read_at(self.file, buffer, self.offset)?;
        #[cfg(windows)]
        let count = std::os::windows::fs::FileExt::seek_read(self.file, buffer, self.offset)?;
        self.offset += count as u64;
        Ok(count)
    }
}
