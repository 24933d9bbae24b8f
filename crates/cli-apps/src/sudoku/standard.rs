//! The standard streams as plain files, which spares every block a pass through a second buffer.

use std::fs::File;

#[cfg(unix)]
pub fn as_file(stream: impl std::os::fd::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(File::from).inspect(widen_pipe)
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

/// If this is a pipe, makes room in it for a whole block, so that the two programs need not take
/// turns several times for each.
#[cfg(target_os = "linux")]
fn widen_pipe(file: &File) {
    use rustix::pipe::{fcntl_getpipe_size, fcntl_setpipe_size};
    const SIZE: usize = 256 << 10;
    if fcntl_getpipe_size(file).is_ok_and(|size| size < SIZE) {
        // A user may be out of pipe memory, which costs only speed.
        let _ = fcntl_setpipe_size(file, SIZE);
    }
}

#[cfg(all(unix, not(target_os = "linux")))]
fn widen_pipe(_file: &File) {}
