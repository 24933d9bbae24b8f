//! What a student handed in, and how it gets into a scratch folder.

mod archive;
mod class;
mod copy;
mod export_names;

use std::path::{Path, PathBuf};

use self::copy::{Copier, Origin};
use crate::error::Error;
use crate::problem::Problem;

/// What one student handed in. Nothing is read until it is marked.
#[derive(Clone, Debug)]
pub struct Submission {
    name: String,
    /// Each file or folder, and its path in the copy.
    parts: Vec<(Origin, PathBuf)>,
    notes: Vec<String>,
    /// The file, if it was given by itself and so may be run where it lies.
    pub(crate) lone_file: Option<PathBuf>,
    /// Whether that file is run, whatever it holds.
    pub(crate) is_executable: bool,
}

impl Submission {
    /// An executable, a source file, a folder or a zip. Its name is the path as given.
    pub fn new(path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        let mut submission = Self::named(path.to_string_lossy().into());
        let file_name = path.file_name().filter(|_| !path.is_dir());
        submission.parts.push((Origin::Disk(path.into()), file_name.unwrap_or_default().into()));
        submission.lone_file = path.is_file().then(|| path.into());
        submission
    }

    /// A program that is run where it lies, with no attempt to build it.
    pub fn executable(path: impl AsRef<Path>) -> Self {
        Self { lone_file: Some(path.as_ref().into()), is_executable: true, ..Self::new(path) }
    }

    /// One submission for each entry of a folder or zip, sorted by name. The files that a Moodle or
    /// Canvas export has for one student make one.
    ///
    /// # Errors
    /// If the folder or zip cannot be read, or is empty.
    pub fn class(path: impl AsRef<Path>) -> Result<Vec<Self>, Error> {
        let students = class::students(path.as_ref())?;
        let submission = |(name, class::Student { parts, notes })| Self {
            parts,
            notes: Vec::from_iter(notes),
            ..Self::named(name)
        };
        Ok(students.into_iter().map(submission).collect())
    }

    fn named(name: String) -> Self {
        Self { name, parts: Vec::new(), notes: Vec::new(), lone_file: None, is_executable: false }
    }

    /// The name that its marks will carry.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Copies it into a new folder, and returns the paths of its files there, sorted.
    pub(crate) fn copy_to(
        &self,
        folder: &Path,
        notes: &mut Vec<String>,
    ) -> Result<Vec<PathBuf>, Problem> {
        notes.extend(self.notes.iter().cloned());
        Copier::new(folder, notes).copy_all(&self.parts).map_err(Problem::new)
    }
}
