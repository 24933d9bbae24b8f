//! Lets the module link on macOS without Python, whose symbols it gets when it is imported.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
