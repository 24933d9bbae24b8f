//! Stdout, or a file that is replaced whole or not at all.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::{env, fmt};

use anyhow::Context;
use tempfile::TempPath;

use crate::progress;

/// The most symbolic links followed in a row, as in Linux.
const MAX_LINKS: usize = 40;

/// Where output goes. It has no buffer, and its errors name it. If it is dropped without
/// [`finish`](Self::finish), a file that it would have replaced stays as it was.
pub struct Destination {
    name: String,
    /// `None` stands for the standard library's stdout.
    file: Option<File>,
    replacement: Option<Replacement>,
    is_terminal: bool,
}

struct Replacement {
    draft: TempPath,
    target: PathBuf,
}

impl Destination {
    /// A file, or stdout for `None` and `-`.
    pub fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else {
            let (file, is_terminal) = (unbuffered_stdout(), io::stdout().is_terminal());
            return Ok(Self { name: "the output".into(), file, replacement: None, is_terminal });
        };
        let name = path.display().to_string();
        let (file, replacement) = open_file(path).with_context(|| cannot_write(&name))?;
        Ok(Self { name, is_terminal: file.is_terminal(), file: Some(file), replacement })
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Whether to use colour: on a terminal that has it, unless `NO_COLOR` is set.
    pub fn takes_colour(&self) -> bool {
        self.is_terminal
            && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && env::var_os("TERM").map_or(cfg!(not(unix)), |terminal| terminal != "dumb")
            && enable_escape_codes()
    }

    /// Whether finishing would replace the file at `path`.
    pub fn replaces(&self, path: &Path) -> bool {
        let target = self.replacement.as_ref().and_then(|new| new.target.canonicalize().ok());
        target.is_some() && target == path.canonicalize().ok()
    }

    /// Puts the new file in the place of the old one.
    pub fn finish(mut self) -> anyhow::Result<()> {
        self.flush()?;
        drop(self.file);
        if let Some(Replacement { draft, target }) = self.replacement {
            draft.persist(target).map_err(|e| e.error).with_context(|| cannot_write(&self.name))?;
        }
        Ok(())
    }

    fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", cannot_write(&self.name)))
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut write = || match &mut self.file {
            Some(file) => file.write_all(bytes),
            None => io::stdout().write_all(bytes),
        };
        let written = if self.is_terminal { progress::aside(write) } else { write() };
        written.map(|()| bytes.len()).map_err(|error| self.named(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        match self.file {
            Some(_) => Ok(()),
            None => io::stdout().flush().map_err(|error| self.named(error)),
        }
    }
}

fn cannot_write(name: impl fmt::Display) -> String {
    format!("cannot write {name}")
}

fn open_file(path: &Path) -> io::Result<(File, Option<Replacement>)> {
    let old = match fs::metadata(path) {
        Ok(old) => Some(old),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // Renaming over a device, a pipe or an open descriptor would destroy it, not write to it.
    let is_stream = old.as_ref().is_some_and(|old| !old.is_file());
    let Some(target) = link_target(path).filter(|_| !is_stream) else {
        return Ok((OpenOptions::new().append(true).open(path)?, None));
    };
    if old.is_some() {
        // A rename asks only the folder for leave, but a write-protected file is to be kept.
        OpenOptions::new().write(true).open(&target)?;
    }
    let (file, draft) = draft_beside(&target, old.as_ref())?;
    Ok((file, Some(Replacement { draft, target })))
}

/// The end of a chain of symbolic links, which need not exist. `None` if the chain leads through a
/// name for an open descriptor, as `/dev/stdout` does.
fn link_target(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let folder = folder_of(&path);
        let real = folder.canonicalize().unwrap_or_default();
        if real.ends_with("fd") && (real.starts_with("/proc") || real.starts_with("/dev")) {
            return None;
        }
        match path.read_link() {
            Ok(next) => path = folder.join(next),
            Err(_) => break,
        }
    }
    Some(path)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// An empty file in the folder of `target`, with the permissions of the old file if there is one.
fn draft_beside(target: &Path, old: Option<&Metadata>) -> io::Result<(File, TempPath)> {
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let mut names = tempfile::Builder::new();
    let draft = names.prefix(".sudoku-").suffix(".tmp").make_in(folder_of(target), create)?;
    if let Some(old) = old {
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    Ok(draft.into_parts())
}

/// Stdout without the standard library's line buffer, which would scan every block for line ends.
#[cfg(unix)]
fn unbuffered_stdout() -> Option<File> {
    use std::os::fd::AsFd;
    io::stdout().as_fd().try_clone_to_owned().ok().map(File::from)
}

/// A Windows console needs the standard library's translation from UTF-8.
#[cfg(not(unix))]
fn unbuffered_stdout() -> Option<File> {
    None
}

fn enable_escape_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}
