//! Build the web page: its WebAssembly, the JavaScript that calls it, and the view.

mod licences;
pub mod node;
mod site;

use std::process::{Command, ExitCode};

use anyhow::{Context, bail};

pub use self::site::{Site, TARGET};
use crate::tools::{finish, has_target};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo xtask web --serve")]
pub struct Args {
    /// Then serve the page on this machine alone, and print its address
    #[arg(long)]
    serve: bool,
    /// The port to serve on. A browser keeps the games of each port apart
    #[arg(long, default_value_t = 4173, requires = "serve")]
    port: u16,
    /// Build larger files in less time, while you work on the page
    #[arg(long)]
    quick: bool,
    /// Then measure the page in Chromium, and fail if it misses a budget
    #[arg(long, conflicts_with = "quick")]
    bench: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    if let Some(missing) = node::missing() {
        bail!("the page needs {missing}");
    }
    provide_target()?;
    let site = Site::locate()?;
    node::install()?;
    site.build(if args.quick { "web-quick" } else { "wasm" })?;
    println!("The page is in {}", site.folder().display());
    if args.bench && !site.npm(&["run", "--silent", "bench"]).status()?.success() {
        return Ok(ExitCode::FAILURE);
    }
    if args.serve {
        serve(site.server(args.port))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn provide_target() -> anyhow::Result<()> {
    if has_target(TARGET) {
        return Ok(());
    }
    finish(Command::new("rustup").args(["target", "add", TARGET])).with_context(|| {
        format!("the page needs Rust's standard library for {TARGET}, which rustup did not add")
    })
}

/// The server takes the place of this process, so that a script that ends one ends both.
#[cfg(unix)]
fn serve(mut server: Command) -> anyhow::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(&mut server)).context("cannot run the server")
}

#[cfg(not(unix))]
fn serve(mut server: Command) -> anyhow::Result<()> {
    finish(&mut server)
}
