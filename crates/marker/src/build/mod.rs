//! From a submission to the command that runs it.

mod compiler;
mod recipes;
mod sources;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use self::compiler::Compiler;
use self::recipes::Project;
use self::sources::Language;
use crate::marks::Marks;
use crate::options::{CommandLine, Options};
use crate::problem::Problem;
use crate::runner::{Runner, Words};
use crate::submission::Submission;
use crate::suite::Suite;
use crate::text::listed;

/// Copies and builds a submission. Its language, and what had to be chosen, go into `marks`.
pub fn program(
    submission: &Submission,
    suite: &Suite,
    options: &Options,
    runner: &Runner,
    marks: &mut Marks,
) -> Result<Words, Problem> {
    let build = options.build.as_ref().or(suite.rubric.build.as_ref());
    let run = options.run.as_ref().or(suite.rubric.run.as_ref());
    let has_own_command = build.is_some() || run.is_some() || options.wrap.is_some();
    // An executable may need the files beside it, so it stays where it is.
    if let Some(file) = &submission.lone_file
        && (submission.is_executable
            || (!has_own_command && Language::of(file) == Some(Language::Executable)))
    {
        marks.language = Some(Language::Executable.name());
        return Ok(vec![std::path::absolute(file).unwrap_or(file.clone()).into()]);
    }

    let folder = runner.source();
    let files = submission.copy_to(&folder, &mut marks.notes)?;
    let files = lift(&folder, files, &runner.product("lifted"))
        .map_err(|error| Problem::ours(format!("cannot arrange the scratch folder: {error}")))?;
    if files.is_empty() {
        return Err(Problem::new("it holds no file that can be used"));
    }
    let compiler = Compiler::new(runner, options);
    if let Some(build) = build {
        let words = expanded(build, &files, recipes::argument, |word| word.into());
        compiler.first_of([words])?;
    }
    if let Some(run) = run {
        let word = |word: &str| match word {
            "{file}" => folder.join(&files[0]).into(),
            _ if !word.is_empty() && folder.join(word).exists() => folder.join(word).into(),
            _ => word.into(),
        };
        return Ok(expanded(run, &files, |file| folder.join(file).into(), word));
    }

    let sources = match build {
        None => sources::read(&folder, &files),
        Some(_) => sources::read(&folder, &newest_executable(&folder)?),
    };
    let exercise = Path::new(&suite.name).file_name().unwrap_or_default().to_string_lossy();
    let entry = sources.iter().min_by_key(|source| source.rank(&exercise.to_lowercase()));
    let entry = entry.ok_or_else(|| {
        let known = "no C++, C, Java, Python or Rust source and no executable";
        Problem::new(format!(
            "there is {known} in {}",
            listed(files.iter().map(|file| file.display()))
        ))
    })?;
    marks.language = Some(entry.language.name());
    let others = sources
        .iter()
        .filter(|source| source.can_start() && !source.is_used && source.path != entry.path);
    if let others @ [_, ..] = &others.map(|source| &source.path).collect::<Vec<_>>()[..] {
        let (entry, others) =
            (entry.path.display(), listed(others.iter().map(|path| path.display())));
        marks.notes.push(format!("the program is taken to start in {entry}, not in {others}"));
    }
    // A script may look for its data beside itself, where the student's own copy lies.
    if entry.language == Language::Python {
        let given = suite.checks.iter().flat_map(|check| check.case.files());
        let names: BTreeSet<&str> = given.map(|(name, _)| &**name).collect();
        names.into_iter().for_each(|name| runner.link_case_file(&entry.path, name));
    }
    recipes::build(&Project { files: &files, sources: &sources, entry }, &compiler)
}

/// The words of a teacher's command. One such as `*.cpp` stands for the files that end so, if any.
fn expanded(
    command: &CommandLine,
    files: &[PathBuf],
    file: impl Fn(&Path) -> OsString,
    other: impl Fn(&str) -> OsString,
) -> Words {
    let expand = |word: &String| {
        let ending = word.strip_prefix('*').filter(|ending| ending.starts_with('.'));
        let fits = |path: &&PathBuf| ending.is_some_and(|e| path.to_string_lossy().ends_with(e));
        let found: Words = files.iter().filter(fits).map(|path| file(path)).collect();
        if found.is_empty() { vec![other(word)] } else { found }
    };
    command.0.iter().flat_map(expand).collect()
}

/// Makes the folder that holds all the files the top of the submission, for commands to run in.
fn lift(folder: &Path, files: Vec<PathBuf>, spare: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut folders = files.first().into_iter().flat_map(|file| file.ancestors().skip(1));
    // A Python package, or a lone `src`, may be what a command expects to find.
    let is_top = |top: &&Path| {
        files.iter().all(|file| file.starts_with(top))
            && !top.iter().any(|part| part == "src")
            && !top.ancestors().any(|folder| sources::is_package(folder, &files))
    };
    let Some(top) = folders.find(is_top).filter(|top| *top != Path::new("")) else {
        return Ok(files);
    };
    std::fs::rename(folder.join(top), spare)?;
    std::fs::remove_dir_all(folder)?;
    std::fs::rename(spare, folder)?;
    Ok(files.iter().filter_map(|file| Some(file.strip_prefix(top).ok()?.into())).collect())
}

/// What a teacher's build command has made, where no command says how to run it.
fn newest_executable(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten();
    let made = files.filter(|file| {
        file.file_type().is_file() && Language::of(file.path()) == Some(Language::Executable)
    });
    let newest = made.max_by_key(|file| file.metadata().ok().and_then(|data| data.modified().ok()));
    let path = newest.and_then(|file| Some(file.path().strip_prefix(folder).ok()?.to_owned()));
    path.map(|path| vec![path])
        .ok_or_else(|| Problem::new("the build makes no executable, and no run command is given"))
}
