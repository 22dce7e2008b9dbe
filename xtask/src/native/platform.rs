//! The targets that libraries and the command are built for.

use crate::shell::{cargo, command, target};
use anyhow::{Context, Result, bail};
use std::env;
use std::path::PathBuf;
use std::process::Command;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum System {
    Linux,
    Windows,
    MacOs,
    Android,
    Ios,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Processor {
    X86_64,
    X86,
    Arm64,
    Arm32,
}

/// One of Rust's targets.
pub(crate) struct Platform {
    pub(crate) triple: String,
    pub(crate) system: System,
    pub(crate) processor: Processor,
}

impl Platform {
    pub(crate) fn named(triple: &str) -> Result<Self> {
        let systems = [
            ("android", System::Android),
            ("linux", System::Linux),
            ("windows", System::Windows),
            ("darwin", System::MacOs),
            ("apple-ios", System::Ios),
        ];
        let system = systems.into_iter().find(|(word, _)| triple.contains(word));
        let processor = match triple.split('-').next() {
            Some("x86_64") => Some(Processor::X86_64),
            Some("i686") => Some(Processor::X86),
            Some("aarch64") => Some(Processor::Arm64),
            Some("armv7") => Some(Processor::Arm32),
            _ => None,
        };
        let (Some((_, system)), Some(processor)) = (system, processor) else {
            bail!(
                "`{triple}` is no target for Linux, Windows, macOS, Android or iOS, such as aarch64-linux-android"
            );
        };
        Ok(Self { triple: triple.to_owned(), system, processor })
    }

    pub(crate) fn host() -> Result<Self> {
        let said = String::from_utf8(cargo(["-vV"]).output()?.stdout)?;
        Self::named(
            said.lines()
                .find_map(|line| line.strip_prefix("host: "))
                .context("cargo names no host")?,
        )
    }

    /// These targets, or with none this machine.
    pub(crate) fn each(triples: &[&str]) -> Result<Vec<Self>> {
        match triples {
            [] => Ok(vec![Self::host()?]),
            _ => triples.iter().map(|triple| Self::named(triple)).collect(),
        }
    }

    pub(crate) fn is_host(&self) -> Result<bool> {
        Ok(self.triple == Self::host()?.triple)
    }

    /// Whether an engine's editor runs on it.
    pub(crate) fn is_desktop(&self) -> bool {
        matches!(self.system, System::Linux | System::Windows | System::MacOs)
    }

    pub(crate) fn is_android(&self) -> bool {
        self.system == System::Android
    }

    /// Unity links a plug-in into an iOS app.
    pub(crate) fn is_static(&self) -> bool {
        self.system == System::Ios
    }

    pub(crate) fn library_file(&self, name: &str) -> String {
        match self.system {
            System::Linux | System::Android => format!("lib{name}.so"),
            System::Windows => format!("{name}.dll"),
            System::MacOs => format!("lib{name}.dylib"),
            System::Ios => format!("lib{name}.a"),
        }
    }
}

/// A cargo command for another machine, and the folder of its profiles.
///
/// `PERMILLE_CROSS_RUST` names the folder of another `cargo` and `rustc`, for a machine whose own cannot add the
/// target. If those lack it too, they build its standard library from `rust-src`.
pub(crate) fn cross_cargo(verb: &str, platform: &Platform) -> Result<(Command, PathBuf)> {
    let (mut build, mut folder) = (cargo([verb]), target()?);
    if let Some(bin) = env::var_os("PERMILLE_CROSS_RUST").map(PathBuf::from) {
        build = command(bin.join("cargo"), [verb]);
        build.env("RUSTC", bin.join("rustc"));
        // Apart from the other builds, so that two compilers do not undo each other's work.
        folder.push("cross");
        if !bin.join("../lib/rustlib").join(&platform.triple).exists() {
            build.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_unwind");
        }
    }
    build.args(["--target", &platform.triple, "--target-dir"]).arg(&folder);
    Ok((build, folder.join(&platform.triple)))
}

#[test]
fn a_target_gives_its_librarys_name() {
    let file = |triple| Platform::named(triple).map(|platform| platform.library_file("a")).ok();
    assert_eq!(file("aarch64-linux-android").as_deref(), Some("liba.so"));
    assert_eq!(file("x86_64-pc-windows-msvc").as_deref(), Some("a.dll"));
    assert_eq!(file("aarch64-apple-ios-sim").as_deref(), Some("liba.a"));
    assert_eq!(file("wasm32-unknown-unknown"), None);
}
