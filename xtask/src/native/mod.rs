//! The C library, and the packages that carry a native library into an engine.

mod bindings;
pub(crate) mod c;
mod exports;
pub(crate) mod godot;
mod meta;
mod platform;
pub(crate) mod unity;

pub(crate) use bindings::compare as compare_bindings;
pub(crate) use platform::{Platform, cross_cargo};

use crate::shell::{USE_RELEASE, cargo, copy, run, target};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

/// One of the two builds of `crates/c`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Library {
    /// What a game ships.
    Game,
    /// The same with studies, for an editor.
    Studies,
}

impl Library {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Game => "permille_c",
            Self::Studies => "permille_studies",
        }
    }

    /// Builds it for a platform, and copies it into a folder.
    pub(crate) fn build(self, platform: &Platform, folder: &Path) -> Result<PathBuf> {
        let features = if self == Self::Studies { "permille-c/studies" } else { "" };
        let built = build_library("permille-c", features, platform)?;
        let file = folder.join(platform.library_file(self.name()));
        copy(&built, &file).map(|()| file)
    }
}

/// Whether libraries are built as users get them. The checks share the command's build instead, which saves minutes.
pub(crate) static FOR_USERS: AtomicBool = AtomicBool::new(false);

/// Builds a crate's library. One that a game ships, which has no features, is optimised for size.
fn build_library(package: &str, features: &str, platform: &Platform) -> Result<PathBuf> {
    let file = platform.library_file(&package.replace('-', "_"));
    let profile = if features.is_empty() { "game" } else { "release" };
    if !platform.is_host()? || FOR_USERS.load(Ordering::Relaxed) && profile == "game" {
        let kind = if platform.is_static() { "staticlib" } else { "cdylib" };
        let (mut build, folder) = cross_cargo("rustc", platform)?;
        build.args([
            "--profile",
            profile,
            "--package",
            package,
            "--crate-type",
            kind,
            "--features",
            features,
        ]);
        if platform.is_android() {
            // Google Play takes only libraries that suit pages of 16 KB.
            build.args(["--", "-Clink-arg=-Wl,-z,max-page-size=16384"]);
        }
        return run(build).map(|()| folder.join(profile).join(file));
    }
    let mut build = cargo(["build", "--lib", "--package", package, "--features", features]);
    let is_release = USE_RELEASE.load(Ordering::Relaxed);
    build.args(["--package", "permille-cli"]);
    build.args(if is_release {
        &["--release", "--package", "permille-workspace-hack"][..]
    } else {
        &["--examples"]
    });
    run(build)?;
    Ok(target()?.join(if is_release { "release" } else { "debug" }).join(file))
}
