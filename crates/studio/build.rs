//! Lists the files of `web/`, so that the pages are inside the binary.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=web");
    let mut names = Vec::new();
    for entry in fs::read_dir("web")? {
        names.extend(entry?.file_name().into_string());
    }
    names.sort();
    let entry = |name: &String| {
        format!(
            "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/web/\", {name:?}))),"
        )
    };
    let list: String = names.iter().filter(|name| !name.starts_with('.')).map(entry).collect();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("pages.rs"), format!("&[{list}]"))
}
