//! The C library: its package, and its tests.

use super::{Library, Platform};
use crate::same_rules;
use crate::shell::{command, copy, run, scratch};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The header, and the game's library for each target. Returns their folder.
pub(crate) fn build(triples: &[&str]) -> Result<PathBuf> {
    let (platforms, folder) = (Platform::each(triples)?, scratch("c")?);
    copy(Path::new("crates/c/include"), &folder.join("include"))?;
    for platform in platforms {
        Library::Game.build(&platform, &folder.join(&platform.triple))?;
    }
    Ok(folder)
}

pub(crate) fn check() -> Result<()> {
    let folder = scratch("c-tests")?;
    let library = std::fs::read(Library::Game.build(&Platform::host()?, &folder)?)?;
    // Every kind of study and every report would bring these words with it.
    for word in ["tolerancePermille", "<svg"] {
        let has = library.windows(word.len()).any(|bytes| bytes == word.as_bytes());
        ensure!(!has, "the game's library holds study code: it has `{word}`");
    }
    let compiled = |source: &str| {
        let program = folder.join(Path::new(source).file_stem().context("a file has no name")?);
        let mut cc =
            command("cc", ["-std=c11", "-O1", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]);
        cc.args(["-DPERMILLE_STUDIES", "-pthread", "-Icrates/c/include", source, "-o"])
            .arg(&program);
        cc.arg("-L")
            .arg(&folder)
            .arg(format!("-Wl,-rpath,{}", folder.display()))
            .arg("-lpermille_c");
        run(cc).map(|()| program)
    };
    let checked = |program: PathBuf| {
        let mut valgrind =
            command("valgrind", ["--quiet", "--error-exitcode=3", "--leak-check=full"]);
        valgrind
            .args(["--show-leak-kinds=definite", "--errors-for-leak-kinds=definite"])
            .arg(program);
        valgrind
    };
    run(checked(compiled("crates/c/tests/interface.c")?)).context("this needs Valgrind")?;
    let mut example = checked(compiled("crates/c/examples/play.c")?);
    example.arg(&same_rules::episode()?.generated).stdout(Stdio::null());
    run(example)?;
    same_rules::check("C", Command::new(compiled("crates/c/tests/same_rules.c")?))
}
