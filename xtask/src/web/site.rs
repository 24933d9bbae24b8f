//! The commands that turn the sources into static files.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Context;
use serde_json::Value;

use super::{licences, node};
use crate::tools::{cargo, finish, read};

/// Rust's name for a browser.
pub const TARGET: &str = "wasm32-unknown-unknown";

pub struct Site {
    /// Cargo's target folder.
    target: PathBuf,
}

impl Site {
    pub fn locate() -> anyhow::Result<Self> {
        let output = read(&mut cargo("metadata --no-deps --format-version=1"))?;
        let metadata: Value = serde_json::from_str(&output)?;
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

    /// Serves our folder on loopback, and prints the address as plain text.
    pub fn server(&self, port: u16) -> Command {
        let mut vite = Command::new("node");
        vite.args(["node_modules/vite/bin/vite.js", "preview", "--port", &port.to_string()]);
        vite.current_dir(node::package())
            .env("CARGO_TARGET_DIR", &self.target)
            .env("NO_COLOR", "1");
        vite
    }

    /// Builds the WebAssembly in a profile of cargo, the JavaScript that calls it, and the view.
    pub fn build(&self, profile: &str) -> anyhow::Result<()> {
        let mut modules = cargo(&format!(
            "build --package web-app --features browser --target {TARGET} --profile {profile}"
        ));
        // Flags meant for this machine would replace the `simd128` of `.cargo/config.toml`.
        finish(modules.env_remove("RUSTFLAGS"))?;

        let (built, view) = (self.target.join(TARGET).join(profile), node::package().join("view"));
        let modules = ["page.wasm", "worker.wasm"].map(|module| built.join(module));
        finish(cargo("run --package web-glue --").arg(view.join("engine/wasm")).args(modules))?;

        fs::write(view.join("public/licences.txt"), licences::text(TARGET)?)?;
        finish(&mut self.npm(&["run", "--silent", "build"]))
    }
}
