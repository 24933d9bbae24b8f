//! The reader's stages import each other in one direction.

use std::fs;
use std::path::Path;

/// The modules, each of which may use only those before it.
const STAGES: &str = "options record error text cells names rows block segments claim detector \
    formats ledger fast parser reader writer";

/// The code of a file, or of all the files of a folder, without comments.
fn code(path: &Path) -> String {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The names that follow `crate::`, alone or in braces.
fn imports<'a>(code: &'a str) -> impl Iterator<Item = &'a str> {
    let name = |part: &'a str| part.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next();
    let list =
        move |rest: &'a str| rest.strip_prefix('{').map_or(name(rest), |own| own.split('}').next());
    code.split("crate::").skip(1).flat_map(list).flat_map(|own| own.split(',')).flat_map(name)
}

#[test]
fn no_stage_imports_a_later_one() {
    let rank = |name: &str| STAGES.split_whitespace().position(|own| own == name).expect(name);
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let stage = path.file_stem().unwrap().to_str().unwrap();
        if stage != "lib" {
            for name in imports(&code(&path)) {
                assert!(rank(name) <= rank(stage), "{stage} uses {name}");
            }
        }
    }
}
