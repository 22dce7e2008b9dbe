//! Unity's `.meta` files, without which it ignores a file of a package.

use super::platform::{Platform, Processor, System};
use crate::shell::files;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

/// FNV-1a of the path, so that references to a script outlast an upgrade.
fn guid(path: &Path) -> u128 {
    let name = format!("permille/{}", path.to_string_lossy().replace('\\', "/"));
    let step = |hash: u128, byte| (hash ^ u128::from(byte)).wrapping_mul(1 << 88 | 0x13b);
    name.bytes().fold(0x6c62_272e_07bb_0142_62b8_2175_6295_c58d, step)
}

fn meta_of(file: &Path) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(".meta");
    name.into()
}

fn write(package: &Path, file: &Path, importer: &str) -> Result<()> {
    let guid = guid(file.strip_prefix(package)?);
    Ok(fs::write(meta_of(file), format!("fileFormatVersion: 2\nguid: {guid:032x}\n{importer}"))?)
}

/// Has Unity use a library only on its own platform: in the editor, and unless it is `editor_only` in a player.
pub(super) fn write_for_library(
    package: &Path,
    file: &Path,
    platform: &Platform,
    editor_only: bool,
) -> Result<()> {
    let cpu = match platform.processor {
        Processor::X86_64 if platform.is_android() => "X86_64",
        Processor::X86_64 => "x86_64",
        Processor::X86 => "x86",
        Processor::Arm64 => "ARM64",
        Processor::Arm32 => "ARMv7",
    };
    let (player, editor) = match platform.system {
        System::Linux => ("Standalone: Linux64", Some("Linux")),
        System::Windows if platform.processor == Processor::X86 => ("Standalone: Win", None),
        System::Windows => ("Standalone: Win64", Some("Windows")),
        System::MacOs => ("Standalone: OSXUniversal", Some("OSX")),
        System::Android => ("Android: Android", None),
        System::Ios => ("iPhone: iOS", None),
    };
    let entry = |name: &str, is_on: bool, settings: &str| {
        format!(
            "  - first:\n      {name}\n    second:\n      enabled: {}\n      settings:{settings}\n",
            u8::from(is_on)
        )
    };
    let cpu = format!("\n        CPU: {cpu}");
    let in_editor = format!(
        "{cpu}\n        DefaultValueInitialized: true\n        OS: {}",
        editor.unwrap_or("AnyOS")
    );
    let entries = [
        entry("Any: ", false, " {}"),
        entry("Editor: Editor", editor.is_some(), &in_editor),
        entry(player, !editor_only, if platform.is_static() { " {}" } else { &cpu }),
    ];
    write(
        package,
        file,
        &format!(
            "PluginImporter:\n  serializedVersion: 2\n  isPreloaded: 0\n  platformData:\n{}",
            entries.concat()
        ),
    )
}

/// Gives one to each file and folder that has none yet.
pub(super) fn write_the_rest(package: &Path) -> Result<()> {
    for file in files(package)?.iter().filter(|file| !crate::shell::ends_in(file, "meta")) {
        // Unity does not look into a folder whose name ends so. A sample's files get theirs all the same, for when it is imported.
        let is_hidden = |path: &Path| path.to_string_lossy().ends_with('~');
        let above = file.ancestors().take_while(|&above| above != package);
        for path in above.filter(|&path| !is_hidden(path) && !meta_of(path).exists()) {
            let importer = match path.extension().and_then(|end| end.to_str()) {
                _ if path.is_dir() => "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n",
                Some("cs") => "MonoImporter:\n  externalObjects: {}\n  serializedVersion: 2\n",
                Some("asmdef") => "AssemblyDefinitionImporter:\n  externalObjects: {}\n",
                _ if path == package.join("package.json") => {
                    "PackageManifestImporter:\n  externalObjects: {}\n"
                }
                _ => "TextScriptImporter:\n  externalObjects: {}\n",
            };
            write(package, path, importer)?;
        }
    }
    Ok(())
}
