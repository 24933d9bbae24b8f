//! The notices that a hosted copy of the page must carry: of this project, its fonts, and each crate
//! and npm package that a visitor downloads.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::Value;

use super::node;
use crate::tools::{cargo, read};

/// Something that the page contains.
struct Part {
    name: String,
    /// An SPDX expression.
    licence: String,
    folder: PathBuf,
}

pub fn text(target: &str) -> anyhow::Result<String> {
    let root = crate::workspace_root();
    let ours = [
        ("This page", env!("CARGO_PKG_LICENSE"), ""),
        ("Noto Sans", "OFL-1.1", "crates/print-sheets/fonts"),
    ];
    let ours = ours.map(|(name, licence, folder)| Part {
        name: name.into(),
        licence: licence.into(),
        folder: root.join(folder),
    });

    // Many parts have the same notice, which then stands once.
    let mut notices = BTreeMap::<String, Vec<String>>::new();
    for part in ours.into_iter().chain(packages()?).chain(crates(target)?) {
        let notice = part.notice().with_context(|| format!("the licence of {}", part.name))?;
        notices.entry(notice).or_default().push(format!("{} ({})", part.name, part.licence));
    }
    let rule = "=".repeat(72);
    let sections =
        notices.iter().map(|(notice, parts)| format!("{rule}\n{}\n\n{notice}\n", parts.join("\n")));
    // Without the mark, a host that names no encoding would garble the authors' names.
    let head = "\u{feff}The licences of this page and of its parts. It also contains Rust's standard\n\
                library (MIT OR Apache-2.0), copyright The Rust Project Contributors.\n";
    Ok([head.to_owned()].into_iter().chain(sections).collect::<Vec<_>>().join("\n"))
}

impl Part {
    /// The text of its licence files. Of a choice that includes the MIT licence, only that.
    fn notice(&self) -> anyhow::Result<String> {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_uppercase();
            let kinds = ["LICEN", "COPYING", "COPYRIGHT", "NOTICE", "OFL"];
            if kinds.iter().any(|kind| name.starts_with(kind)) && entry.path().is_file() {
                files.insert(name, fs::read_to_string(entry.path())?.trim_end().to_owned());
            }
        }
        if !self.licence.contains(" AND ") && files.keys().any(|name| name.contains("MIT")) {
            files.retain(|name, _| name.contains("MIT"));
        }
        if files.is_empty() {
            return Ok(
                "Copyright their authors, who ship no notice. Their licence stands in this file."
                    .into(),
            );
        }
        Ok(files.into_values().collect::<Vec<_>>().join("\n\n"))
    }
}

/// The npm packages that are not only for building.
fn packages() -> anyhow::Result<Vec<Part>> {
    let lock: Value =
        serde_json::from_slice(&fs::read(node::package().join("package-lock.json"))?)?;
    let packages = lock["packages"].as_object().context("package-lock.json lists no packages")?;
    let shipped = packages.iter().filter(|(_, package)| package["dev"].is_null());
    let parts = shipped.filter_map(|(path, package)| {
        Some(Part {
            name: format!(
                "{} {}",
                path.strip_prefix("node_modules/")?,
                package["version"].as_str()?
            ),
            licence: package["license"].as_str().unwrap_or_default().into(),
            folder: node::package().join(path),
        })
    });
    Ok(parts.collect())
}

/// The crates of others that are linked into the WebAssembly.
fn crates(target: &str) -> anyhow::Result<Vec<Part>> {
    // `metadata` knows the folders, but only `tree` leaves out what other members turn on.
    let tree = read(&mut cargo(&format!(
        "tree --package web-app --target {target} --edges normal,no-proc-macro --prefix none"
    )))?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata =
        read(&mut cargo(&format!("metadata --format-version=1 --filter-platform {target}")))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let packages = metadata["packages"].as_array().context("cargo lists no packages")?;
    let parts = packages.iter().filter_map(|package| {
        Some(Part {
            name: format!("{} v{}", package["name"].as_str()?, package["version"].as_str()?),
            licence: package["license"].as_str().unwrap_or_default().into(),
            folder: Path::new(package["manifest_path"].as_str()?).parent()?.into(),
        })
    });
    Ok(parts.filter(|part| linked.contains(&*part.name)).collect())
}
