//! The Godot add-on and its demo: put together, then tried headless and in a window.

use super::platform::{Processor, System};
use super::{Platform, build_library};
use crate::same_rules;
use crate::shell::{command, copy, licences, run, scratch};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const NOTICE: &str = "The add-on also holds the Rust crate `godot`, which is under the Mozilla Public License 2.0. Its source is at https://github.com/godot-rust/gdext.";

/// Builds the demo, with the add-on in it for this machine and these targets. Returns its folder.
pub(crate) fn build(triples: &[&str]) -> Result<PathBuf> {
    let (mut platforms, host) = (Platform::each(triples)?, Platform::host()?);
    if platforms.iter().all(|platform| platform.triple != host.triple) {
        platforms.push(host);
    }
    let project = scratch("godot")?;
    let addon = project.join("addons/permille");
    copy(Path::new("crates/godot/demo"), &project)?;
    copy(Path::new("out/episode/result.json"), &project.join("result.json"))?;
    let mut listing = "[configuration]\n\nentry_symbol = \"permille_init\"\ncompatibility_minimum = 4.2\n\n[libraries]\n\n".to_owned();
    for platform in &platforms {
        ensure!(!platform.is_static(), "the add-on cannot be built for iOS");
        let file = format!("bin/{}/{}", platform.triple, platform.library_file("permille_godot"));
        copy(&build_library("permille-godot", "", platform)?, &addon.join(&file))?;
        listing += &format!("{} = \"res://addons/permille/{file}\"\n", tags(platform));
    }
    fs::write(addon.join("permille.gdextension"), listing)?;
    fs::write(addon.join("LICENSE.md"), format!("{NOTICE}\n\n{}", licences()?))?;
    // The editor writes this when it first opens a project. With it, the demo runs without that.
    fs::create_dir_all(project.join(".godot"))?;
    fs::write(
        project.join(".godot/extension_list.cfg"),
        "res://addons/permille/permille.gdextension\n",
    )?;
    Ok(project)
}

fn tags(platform: &Platform) -> String {
    let system = match platform.system {
        System::Linux => "linux",
        System::Windows => "windows",
        System::MacOs => "macos",
        System::Android => "android",
        System::Ios => "ios",
    };
    let processor = match platform.processor {
        Processor::X86_64 => "x86_64",
        Processor::X86 => "x86_32",
        Processor::Arm64 => "arm64",
        Processor::Arm32 => "arm32",
    };
    format!("{system}.{processor}")
}

pub(crate) fn check() -> Result<()> {
    let (project, home) = (build(&[])?, scratch("godot-home")?);
    let godot = env::var_os("PERMILLE_GODOT").unwrap_or("godot".into());
    let with_script = |mut start: Command, script: &str| {
        start.arg("--path").arg(&project).args([
            "--script",
            &format!("res://tests/{script}.gd"),
            "--",
        ]);
        // The tests save games, which must not land among a player's own.
        start.env("XDG_DATA_HOME", &home);
        start
    };
    // A script that does not compile leaves Godot running, so each has a limit.
    let headless = |script| {
        let mut start = command("timeout", ["600"]);
        start.arg(&godot).arg("--headless");
        with_script(start, script)
    };
    let output = headless("classes").output()?;
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let summary = said
        .lines()
        .find(|line| line.ends_with(" passed, 0 failed"))
        .filter(|_| output.status.success());
    println!(
        "{}",
        summary.with_context(|| format!(
            "this needs Godot 4.2 or later, which PERMILLE_GODOT may name. It says:\n{said}"
        ))?
    );
    same_rules::check("GDScript", headless("same_rules"))?;

    let (picture, mut window) = (home.join("demo.png"), command("xvfb-run", ["--auto-servernum"]));
    window
        .args(["--server-args=-screen 0 1280x1024x24", "timeout", "120"])
        .arg(&godot)
        .args(["--audio-driver", "Dummy"]);
    let mut window = with_script(window, "window");
    window.arg(&picture);
    run(window).context("this needs Xvfb")?;
    println!("the demo is played in a window: see {}", picture.display());
    Ok(())
}
