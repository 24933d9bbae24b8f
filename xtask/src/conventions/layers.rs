//! Holds each crate to its row of the table in `docs/architecture.md`.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::Value;

#[test]
fn each_crate_uses_exactly_the_crates_that_the_architecture_lists() {
    let root = crate::workspace_root();
    let page = std::fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    let metadata = cargo
        .args(["metadata", "--no-deps", "--format-version=1"])
        .current_dir(root)
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&metadata.stdout).unwrap();

    let packages = metadata["packages"].as_array().unwrap();
    assert!(packages.len() > 1);
    for package in packages.iter().filter(|package| package["name"] != "xtask") {
        let name = package["name"].as_str().unwrap();
        let row = page.lines().find(|line| line.starts_with(&format!("| `{name}` |")));
        let listed = row.unwrap_or_else(|| panic!("{name} has no row")).rsplit('|').nth(1).unwrap();
        if listed.trim() == "any" {
            continue;
        }
        let dependencies = package["dependencies"].as_array().unwrap().iter();
        let ours = dependencies.filter(|used| used["path"].is_string() && used["kind"].is_null());
        let used: BTreeSet<&str> = ours.map(|used| used["name"].as_str().unwrap()).collect();
        assert_eq!(used, listed.split('`').skip(1).step_by(2).collect(), "{name}");
    }
}
