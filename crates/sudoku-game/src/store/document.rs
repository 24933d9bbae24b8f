//! One versioned JSON file that a crash cannot tear.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::StoreError;
use crate::{Json, JsonError};

/// Far more than any game needs; a stray file cannot fill the memory.
const MAX_BYTES: u64 = 64 << 20;

/// `NAME.json`, with `NAME.bak` (the save before), `NAME.tmp` and `NAME.lock` beside it.
#[derive(Debug)]
pub(super) struct Document {
    path: PathBuf,
}

/// The sole right to change a [`Document`]. The system takes it back when the process dies.
#[derive(Debug)]
pub(super) struct Held {
    document: Document,
    _lock: File,
}

/// Why a file gave no content.
pub(super) enum Unread {
    Damaged(String),
    Other(StoreError),
}

impl Document {
    pub fn new(folder: &Path, name: &str) -> Self {
        Self { path: folder.join(format!("{name}.json")) }
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    /// The content, or `None` if there is no file. It needs no lock, since files change by renaming.
    pub fn read<T: Json>(&self) -> Result<Option<T>, Unread> {
        read::<T>(&self.path)
    }

    /// Takes the lock, or fails with [`StoreError::InUse`] after a moment. The moment lets another
    /// process finish a look at the file, or one short update.
    pub fn hold(self, patience: Duration) -> Result<Held, StoreError> {
        const PAUSE: Duration = Duration::from_millis(10);
        let path = self.sibling("lock");
        let lock = (self.make_folder())
            .and_then(|()| File::options().create(true).truncate(false).write(true).open(&path))
            .map_err(|source| StoreError::Write { path: self.path.clone(), source })?;
        let mut waited = Duration::ZERO;
        // A file system that has no locks still gets its saves.
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            if waited >= patience {
                return Err(StoreError::InUse { path: self.path });
            }
            std::thread::sleep(PAUSE);
            waited += PAUSE;
        }
        Ok(Held { document: self, _lock: lock })
    }

    fn sibling(&self, extension: &str) -> PathBuf {
        self.path.with_extension(extension)
    }

    fn make_folder(&self) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)
    }
}

impl Held {
    /// Like [`Document::read`], but a damaged file is set aside and the save before it takes its
    /// place, if that one is sound. `notices` is told.
    pub fn read<T: Json>(&self, notices: &mut Vec<StoreError>) -> Result<Option<T>, StoreError> {
        let path = &self.document.path;
        let reason = match read::<T>(path) {
            Ok(content) => return Ok(content),
            Err(Unread::Other(error)) => return Err(error),
            Err(Unread::Damaged(reason)) => reason,
        };
        let names = (1..).map(|number| self.document.sibling(&format!("damaged-{number}")));
        let kept_as = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
        let backup = self.document.sibling("bak");
        let content = read::<T>(&backup).ok().flatten();
        // With a backup the damaged file is copied, so that there is a `.json` at every moment.
        let moved = match content {
            Some(_) => fs::copy(path, &kept_as).and_then(|_| fs::rename(&backup, path)),
            None => fs::rename(path, &kept_as),
        };
        moved.map_err(|source| StoreError::Write { path: kept_as.clone(), source })?;
        notices.push(StoreError::Damaged { kept_as, reason, recovered: content.is_some() });
        Ok(content)
    }

    pub fn write(&self, content: &impl Json) -> Result<(), StoreError> {
        let Document { path } = &self.document;
        let temporary = self.document.sibling("tmp");
        let write = || {
            self.document.make_folder()?;
            // Without the flush, a power cut could leave the new name on a file with no bytes.
            write_to_disk(&temporary, &content.to_json())?;
            // The backup is a second line of defence; a save does not fail for want of it.
            let _ = fs::copy(path, self.document.sibling("bak"));
            fs::rename(&temporary, path)
        };
        write().map_err(|source| StoreError::Write { path: path.clone(), source })
    }

    pub fn remove(self) -> Result<(), StoreError> {
        for extension in ["json", "bak", "tmp", "lock"] {
            let path = self.document.sibling(extension);
            match fs::remove_file(&path) {
                Err(source) if source.kind() != ErrorKind::NotFound => {
                    return Err(StoreError::Write { path, source });
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn write_to_disk(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_data()
}

pub(super) fn read<T: Json>(path: &Path) -> Result<Option<T>, Unread> {
    // Opening a named pipe would hang.
    if !path.is_file() {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(source) => return Err(Unread::Other(StoreError::Read { path: path.into(), source })),
        Ok(length) if length as u64 > MAX_BYTES => {
            return Err(Unread::Damaged(format!("it is larger than {} MiB", MAX_BYTES >> 20)));
        }
        Ok(_) => {}
    }
    T::from_json(&bytes).map(Some).map_err(|error| match error {
        JsonError::Damaged(reason) => Unread::Damaged(reason),
        JsonError::Newer(version) => {
            Unread::Other(StoreError::Newer { path: path.into(), version })
        }
    })
}

/// The time since 1970.
pub(super) fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
