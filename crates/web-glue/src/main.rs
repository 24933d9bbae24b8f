//! `web-glue FOLDER MODULE.wasm...` does the work of the `wasm-bindgen` program, in the version that
//! `Cargo.lock` holds, and packs the page's large files. It is apart from `xtask` so that the other
//! chores need not build it.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

const REGULAR: &[u8] = include_bytes!("../../print-sheets/fonts/NotoSans-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../print-sheets/fonts/NotoSans-Bold.ttf");

fn main() -> anyhow::Result<()> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let folder = arguments.next().context("usage: web-glue FOLDER MODULE.wasm...")?;
    for module in arguments {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.typescript(true).remove_name_section(true);
        bindgen.generate(&folder)?;
    }
    pack(&fs::read(folder.join("worker_bg.wasm"))?, &folder.join("worker_bg.xz"))?;
    // `web-app/src/bin/worker/print/fonts.rs` takes them apart.
    let fonts = [&(REGULAR.len() as u32).to_le_bytes(), REGULAR, BOLD].concat();
    Ok(pack(&fonts, &folder.join("fonts.xz"))?)
}

/// What repeats in these files lies too far apart for a host's gzip to see: xz saves a quarter more.
fn pack(bytes: &[u8], path: &Path) -> io::Result<()> {
    let mut options = XzOptions::default();
    options.set_check_sum_type(CheckType::Crc32);
    let mut writer = XzWriter::new(File::create(path)?, options)?;
    writer.write_all(bytes)?;
    writer.finish().map(drop)
}
