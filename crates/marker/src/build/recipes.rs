//! The commands that build and run each language.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::compiler::Compiler;
use super::sources::{Language, Source, is_header, is_package, is_test};
use crate::problem::Problem;
use crate::runner::Words;
use crate::text::{joined, regex};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A copied submission, and the file where its program starts.
pub struct Project<'a> {
    pub files: &'a [PathBuf],
    pub sources: &'a [Source],
    pub entry: &'a Source,
}

/// Builds the program, and returns the command that runs it.
pub fn build(project: &Project, compiler: &Compiler) -> Result<Words, Problem> {
    let (built, probe) = match project.entry.language {
        Language::C => (c_family(project, compiler), "cc --version".into()),
        Language::Cpp => (c_family(project, compiler), "c++ --version".into()),
        Language::Java => (java(project, compiler), "javac -J-Xmx512m -version".into()),
        Language::Rust => (rust(project, compiler), "rustc --version".into()),
        Language::Python => (python(project, compiler), format!("{PYTHON} --version")),
        Language::Executable => {
            return Ok(vec![compiler.source().join(&project.entry.path).into()]);
        }
    };
    // A compiler that does not work, say in the sandbox, is not the student's fault.
    built.map_err(|problem| match compiler.first_of([words(&probe)]) {
        Err(broken) if !problem.is_ours => {
            Problem { detail: broken.detail, ..Problem::ours(format!("`{probe}` fails here")) }
        }
        _ => problem,
    })
}

fn words(line: &str) -> Words {
    line.split(' ').map(OsString::from).collect()
}

/// A student's path as an argument, which no compiler can take for a flag or a file of flags.
pub fn argument(path: &Path) -> OsString {
    let is_plain = path.to_string_lossy().starts_with(char::is_alphanumeric);
    if is_plain { path.into() } else { Path::new(".").join(path).into() }
}

impl Project<'_> {
    /// The files to build with the entry, in the order of trying: all that are no other program,
    /// then those below the entry's folder, those in it, and none. So a stray file does not cost the build.
    fn companions(&self, languages: &[Language]) -> Vec<Vec<&Source>> {
        let belongs = |source: &&Source| {
            languages.contains(&source.language) && !source.has_main && !source.is_used
        };
        let all: Vec<&Source> = self.sources.iter().filter(belongs).collect();
        let all: Vec<_> = all.into_iter().filter(|s| s.path != self.entry.path).collect();
        let home = self.entry.path.parent().unwrap_or(Path::new(""));
        let is_near = |source: &&Source| source.path.starts_with(home) && !is_test(&source.path);
        let near: Vec<_> = all.iter().copied().filter(is_near).collect();
        let beside = near.iter().copied().filter(|s| s.path.parent() == Some(home)).collect();
        let mut choices = vec![all, near, beside, Vec::new()];
        choices.dedup_by_key(|choice| choice.len());
        choices
    }
}

/// Without optimisation, as a student builds it: undefined behaviour then acts as it did for them.
fn c_family(project: &Project, compiler: &Compiler) -> Result<Words, Problem> {
    let program = compiler.product(&format!("program{EXE_SUFFIX}"));
    let headers = project.files.iter().filter(|file| is_header(file));
    let folders: BTreeSet<&Path> = headers.filter_map(|file| file.parent()).collect();
    let command = |others: &[&Source], standard: &str| {
        let sources = [&[project.entry], others].concat();
        let is_cpp = sources.iter().any(|source| source.language == Language::Cpp);
        let mut command =
            words(&if is_cpp { format!("c++ -std={standard} -w") } else { "cc -w".into() });
        command.extend(folders.iter().flat_map(|folder| ["-I".into(), argument(folder)]));
        command.extend(sources.iter().map(|source| argument(&source.path)));
        command.extend(["-lm".into(), "-o".into(), program.clone().into()]);
        command
    };
    // Later standards took names such as `size` and `data`, which older programs use freely.
    let choices = project.companions(&[Language::C, Language::Cpp]);
    let all = |standard| choices.iter().map(move |others| command(others, standard));
    compiler.first_of(["gnu++20", "gnu++14"].into_iter().flat_map(all))?;
    Ok(vec![program.into()])
}

fn java(project: &Project, compiler: &Compiler) -> Result<Words, Problem> {
    let Source { path, code, .. } = project.entry;
    let (public, class) = java_classes(code);
    // A file may have been renamed after the student, and javac wants that of its public class.
    let mut entry = path.clone();
    if let Some(public) = public {
        let (folder, renamed) = (compiler.source(), path.with_file_name(format!("{public}.java")));
        if !folder.join(&renamed).exists()
            && fs::rename(folder.join(path), folder.join(&renamed)).is_ok()
        {
            entry = renamed;
        }
    }
    let class = class.map_or_else(|| project.entry.stem(), str::to_owned);
    let package = regex(r"(?m)^\s*package\s+([\w.]+)").captures(code);
    let package = package.map(|found| format!("{}.", &found[1]));

    let classes = compiler.product("classes");
    let encoding = if project.sources.iter().all(|s| s.is_utf8) { "UTF-8" } else { "ISO-8859-1" };
    // A class with a main of its own may be used as well, and is found from here.
    let depth = package.as_ref().map_or(0, |name| name.matches('.').count());
    let top = Path::new(".").join(path.ancestors().nth(depth + 1).unwrap_or(Path::new("")));
    let command = |others: Vec<&Source>| {
        let mut command = words("javac -J-Xmx512m -J-XX:TieredStopAtLevel=1 -nowarn -proc:none");
        command.extend(["-encoding", encoding, "-sourcepath"].map(OsString::from));
        command.extend([top.clone().into(), "-d".into(), classes.clone().into(), argument(&entry)]);
        command.extend(others.iter().map(|source| argument(&source.path)));
        command
    };
    compiler.first_of(project.companions(&[Language::Java]).into_iter().map(command))?;
    let mut run =
        words("java -Xmx512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp");
    run.extend([classes.into(), (package.unwrap_or_default() + &class).into()]);
    Ok(run)
}

/// Of the outermost classes of a file: the public one, and the one with `main` in it.
fn java_classes(code: &str) -> (Option<&str>, Option<&str>) {
    let token = regex(concat!(
        r#""(?:\\.|[^"\\])*"|'\\?.'|[{}]|void\s+main\s*\(|"#,
        r"\b(public\s+(?:\w+\s+)?)?(?:class|enum|interface|record)\s+([^\s<({]+)",
    ));
    let (mut depth, mut current, mut public, mut with_main) = (0, None, None, None);
    for found in token.captures_iter(code) {
        match (&found[0], found.get(2)) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            (_, Some(name)) if depth == 0 && !name.as_str().contains(['/', '\\']) => {
                current = Some(name.as_str());
                public = public.or(found.get(1).and(current));
            }
            (text, _) if text.starts_with("void") => with_main = with_main.or(current),
            _ => {}
        }
    }
    (public, with_main)
}

fn rust(project: &Project, compiler: &Compiler) -> Result<Words, Problem> {
    let entry = &project.entry.path;
    let mut manifests = entry.ancestors().skip(1).map(|folder| folder.join("Cargo.toml"));
    let Some(manifest) = manifests.find(|manifest| project.files.contains(manifest)) else {
        let program = compiler.product(&format!("program{EXE_SUFFIX}"));
        compiler.first_of(["2021", "2024"].map(|edition| {
            let flags = format!("rustc --edition {edition} --crate-name program -A warnings -o");
            [words(&flags), vec![program.clone().into(), argument(entry)]].concat()
        }))?;
        return Ok(vec![program.into()]);
    };
    let mut command = words("cargo build --quiet --message-format json-render-diagnostics");
    command.extend(["--manifest-path".into(), argument(&manifest)]);
    command.extend(["--target-dir".into(), compiler.product("target").into()]);
    let messages = compiler.first_of([command])?;
    let built = messages.lines().filter_map(|line| {
        let message: Value = serde_json::from_str(line).ok()?;
        let is_entry = Path::new(message["target"]["src_path"].as_str()?).ends_with(entry);
        Some((is_entry, message["executable"].as_str()?.to_owned()))
    });
    let (_, program) = built.max().ok_or_else(|| Problem::new("cargo builds no program"))?;
    Ok(vec![program.into()])
}

/// The build finds syntax errors, and the interpreter itself, behind any slow launcher.
fn python(project: &Project, compiler: &Compiler) -> Result<Words, Problem> {
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
        compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    // As `python -m`, with two folders to import from.
    const MODULE: &str = "import runpy, sys; *sys.path[:1], name = sys.argv[1:4]; \
        del sys.argv[1:4]; runpy.run_module(name, run_name='__main__', alter_sys=True)";
    let entry = &project.entry.path;
    let check = vec![PYTHON.into(), "-c".into(), CHECK.into(), argument(entry)];
    let mut run = vec![compiler.first_of([check])?.trim_end().into(), "-X".into(), "utf8".into()];
    let home = entry.parent().unwrap_or(Path::new(""));
    let top = home.ancestors().find(|folder| !is_package(folder, project.files)).unwrap_or(home);
    let module = entry.strip_prefix(top).unwrap_or(entry).with_extension("");
    if top == home || module.to_string_lossy().contains('.') {
        run.push(compiler.source().join(entry).into());
    } else {
        run.extend(["-c", MODULE].map(OsString::from));
        run.extend([top, home].map(|folder| compiler.source().join(folder).into()));
        run.push(joined(module.iter().map(OsStr::display), ".").into());
    }
    Ok(run)
}
