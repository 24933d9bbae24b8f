//! The files of the workspace.

use std::path::{Path, PathBuf};

/// The files with this extension in a folder and below it. A missing folder has none.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let below = |path: PathBuf| match path.extension() {
        Some(own) if own == extension => vec![path],
        _ => files(&path, extension),
    };
    entries.flat_map(below).collect()
}
