//! The commands that turn the sources into static files.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Context;
use serde_json::Value;

use super::node;
use crate::tools::cargo;

/// Rust's name for a browser.
pub const TARGET: &str = "wasm32-unknown-unknown";

#[derive(Clone, Copy)]
pub enum Profile {
    /// For visitors.
    Small,
    Quick,
}

pub struct Site {
    /// Cargo's target folder.
    target: PathBuf,
}

impl Site {
    pub fn locate() -> anyhow::Result<Self> {
        let output = cargo("metadata --no-deps --format-version=1").output()?;
        let metadata: Value = serde_json::from_slice(&output.stdout)?;
        let target = metadata["target_directory"].as_str().context("cargo names no target")?;
        Ok(Self { target: target.into() })
    }

    pub fn folder(&self) -> PathBuf {
        self.target.join("web")
    }

    /// An npm command that builds into our folder, or reads from it.
    pub fn npm(&self, arguments: &[&str]) -> Command {
        let mut npm = node::npm(arguments);
        npm.env("CARGO_TARGET_DIR", &self.target);
        npm
    }

    /// The WebAssembly, the JavaScript that calls it, and the view.
    pub fn steps(&self, profile: Profile) -> [Command; 3] {
        let profile = match profile {
            Profile::Small => "web",
            Profile::Quick => "web-quick",
        };
        let mut modules = cargo(&format!(
            "build --package web-app --features browser --target {TARGET} --profile {profile}"
        ));
        // Flags meant for this machine would replace the `simd128` of `.cargo/config.toml`.
        modules.env_remove("RUSTFLAGS");

        let built = self.target.join(TARGET).join(profile);
        let mut glue = cargo("run --package web-glue --");
        glue.arg(node::package().join("view/engine/wasm"));
        glue.args(["page.wasm", "worker.wasm"].map(|module| built.join(module)));

        [modules, glue, self.npm(&["run", "--silent", "build"])]
    }
}
