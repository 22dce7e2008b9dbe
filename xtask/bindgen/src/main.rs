//! `permille-bindgen WASM FOLDER NAME`: wasm-bindgen, at the version in the lock file, and two steps that make the download smaller.

mod order;
mod panics;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder, name] = &arguments[..] else {
        bail!("usage: permille-bindgen WASM FOLDER NAME")
    };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .out_name(&name.to_string_lossy())
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate_output()?;

    panics::trap(output.wasm_mut());
    panics::blank_locations(output.wasm_mut());
    order::by_likeness(output.wasm_mut());
    output.emit(folder)
}
