//! `web-glue FOLDER MODULE.wasm...` does the work of the `wasm-bindgen` program, in the version that
//! `Cargo.lock` holds. It is apart from `xtask` so that the other chores need not build it.

use std::env;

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
    Ok(())
}
