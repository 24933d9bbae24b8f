//! The standard streams as plain files, which spares every block a pass through a second buffer.

use std::fs::File;

#[cfg(unix)]
pub fn as_file(stream: impl std::os::fd::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(File::from)
}

/// A Windows console needs the standard library's translation to and from UTF-8.
#[cfg(not(unix))]
pub fn as_file<T>(_stream: T) -> Option<File> {
    None
}

/// Whether both are one regular file.
#[cfg(unix)]
pub fn same_file(a: &File, b: &File) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |file: &File| {
        let metadata = file.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some((metadata.dev(), metadata.ino()))
    };
    identity(a).is_some_and(|ours| Some(ours) == identity(b))
}

#[cfg(not(unix))]
pub fn same_file(_a: &File, _b: &File) -> bool {
    false
}
