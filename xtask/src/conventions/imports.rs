//! No files of a crate import each other in a circle.
//!
//! The files of a folder are parts of one module, so they may use what its `mod.rs` defines. A name
//! that is only re-exported counts as an import of the file that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::files::files;

/// A path in the code, such as `crate::board::Size`, as its segments.
type CodePath = Vec<String>;

/// The paths that each module imports. A module is named by its file without `.rs`, or by its folder.
struct Modules {
    imports: BTreeMap<PathBuf, Vec<CodePath>>,
    roots: BTreeSet<PathBuf>,
}

impl Modules {
    fn new(sources: impl IntoIterator<Item = (PathBuf, String)>) -> Self {
        let (mut imports, mut roots) = (BTreeMap::new(), BTreeSet::new());
        for (file, text) in sources {
            let mut module = file.with_extension("");
            let is_root = module.ends_with("lib") || module.ends_with("main");
            if module.ends_with("tests") {
                continue;
            } else if is_root || module.ends_with("mod") {
                module.pop();
            }
            roots.extend(is_root.then(|| module.clone()));
            imports.insert(module, imports_of(&text));
        }
        Self { imports, roots }
    }

    /// The module that defines what a path names. For another crate's item it is `from` itself.
    fn resolve(&self, from: &Path, path: &[String]) -> PathBuf {
        let mut module = from.to_owned();
        for (at, name) in path.iter().enumerate() {
            match name.as_str() {
                "self" => {}
                "super" => _ = module.pop(),
                "crate" => while !self.roots.contains(&module) && module.pop() {},
                _ if self.imports.contains_key(&module.join(name)) => module.push(name),
                _ => {
                    let imports = self.imports.get(&module).filter(|_| at > 0 && module != from);
                    let import = imports.into_iter().flatten().find(|it| it.last() == Some(name));
                    return import.map_or(module.clone(), |it| self.resolve(&module, it));
                }
            }
        }
        module
    }

    /// The modules that lie on a circle or between two, each with those of them that it imports.
    fn circles(&self) -> BTreeMap<&PathBuf, BTreeSet<PathBuf>> {
        let mut uses = BTreeMap::new();
        for (module, paths) in &self.imports {
            let used = paths.iter().map(|path| self.resolve(module, path));
            uses.insert(module, BTreeSet::from_iter(used.filter(|it| !module.starts_with(it))));
        }
        loop {
            let left: BTreeSet<&PathBuf> = uses.keys().copied().collect();
            let used: BTreeSet<PathBuf> = uses.values().flatten().cloned().collect();
            uses.retain(|module, own| {
                own.retain(|other| left.contains(other));
                !own.is_empty() && used.contains(*module)
            });
            if uses.len() == left.len() {
                return uses;
            }
        }
    }
}

/// The paths of each `use`, and those that start with `crate` or `super`, outside comments and tests.
fn imports_of(text: &str) -> Vec<CodePath> {
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    let code = Vec::from_iter(lines.filter_map(|line| line.split("//").next())).join("\n");
    let mut paths = Vec::new();
    let mut rest = code.as_str();
    while let Some(start) = rest.find(is_name) {
        rest = &rest[start..];
        if let Some(tree) = rest.strip_prefix("use ") {
            rest = read_tree(Vec::new(), tree, &mut paths);
        } else if rest.starts_with("crate::") || rest.starts_with("super::") {
            rest = read_tree(Vec::new(), rest, &mut paths);
        } else {
            rest = rest.trim_start_matches(is_name);
        }
    }
    paths
}

/// Adds each path of a tree such as `a::{b, c::d}`, and gives the text after it.
fn read_tree<'a>(mut path: CodePath, text: &'a str, paths: &mut Vec<CodePath>) -> &'a str {
    let mut text = text.trim_start();
    if text.starts_with('{') {
        while text.starts_with(['{', ',']) {
            let rest = read_tree(path.clone(), &text[1..], paths);
            text = rest.trim_start_matches(|c| c != ',' && c != '}');
        }
        return text.strip_prefix('}').unwrap_or(text);
    }
    let rest = text.trim_start_matches(is_name);
    path.push(text[..text.len() - rest.len()].to_owned());
    if let Some(rest) = rest.strip_prefix("::") {
        return read_tree(path, rest, paths);
    }
    paths.push(path);
    rest
}

fn is_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let root = crate::workspace_root();
    let crates = root.join("crates").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let sources = crates.chain([root.join("xtask")]).flat_map(|it| files(&it.join("src"), "rs"));
    let modules = Modules::new(sources.map(|file| {
        (file.strip_prefix(root).unwrap().to_owned(), std::fs::read_to_string(&file).unwrap())
    }));
    assert!(modules.imports.len() > 500);
    let circles = modules.circles();
    assert!(circles.is_empty(), "these import each other: {circles:#?}");
}

#[test]
fn a_circle_through_a_re_export_is_found() {
    let circles = |b: &str| {
        let sources = [
            ("src/lib.rs", "pub use a::{inner::A, Other}; pub struct Shared;"),
            ("src/a/mod.rs", "pub mod inner;"),
            ("src/a/inner.rs", "use crate::{Shared, b::{self, B as C}};"),
            ("src/b.rs", b),
        ];
        Modules::new(sources.map(|(file, text)| (file.into(), text.into()))).circles().len()
    };
    assert_eq!(circles("fn f(_: crate::A) {}"), 2);
    assert_eq!(circles("use crate::Shared; // not crate::A"), 0);
}
