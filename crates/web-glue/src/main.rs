//! `web-glue FOLDER MODULE.wasm...` does the work of the `wasm-bindgen` program, in the version that
//! `Cargo.lock` holds, and packs the fonts for printing. It is apart from `xtask` so that the other
//! chores need not build it.

mod fonts;

use std::path::Path;
use std::{env, fs};

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let mut arguments = env::args_os().skip(1);
    let folder = arguments.next().context("usage: web-glue FOLDER MODULE.wasm...")?;
    for module in arguments {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.typescript(true).remove_name_section(true);
        bindgen.generate(&folder)?;
    }
    Ok(fs::write(Path::new(&folder).join("fonts.lzma"), fonts::packed()?)?)
}
