//! The same bytes on ARM: the command is built for aarch64, and runs a study of each kind and each game under qemu.

use crate::native::{Platform, cross_cargo};
use crate::shell::run;
use crate::{Mode, studies};
use anyhow::{Context, Result};
use std::process::Command;

const TARGET: &str = "aarch64-unknown-linux-gnu";
const NEEDS: &str = "this needs `rustup target add aarch64-unknown-linux-gnu`, and Debian's gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user";

pub(crate) fn check() -> Result<()> {
    let (mut build, folder) = cross_cargo("build", &Platform::named(TARGET)?)?;
    build.args(["--release", "--package", "permille-cli"]);
    build.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
    run(build).context(NEEDS)?;
    let (binary, chosen) = (folder.join("release/permille"), studies::one_of_each()?);
    let emulated = || {
        let mut qemu = Command::new("qemu-aarch64");
        qemu.args(["-L", "/usr/aarch64-linux-gnu"]).arg(&binary);
        qemu
    };
    emulated().arg("--version").output().context(NEEDS)?;
    studies::compare_with(
        Mode::Verify,
        &Vec::from_iter(chosen.iter().map(String::as_str)),
        &emulated,
    )
}
