//! The script that the book gives for CI, run in a repository of its own.
#![cfg(unix)]

use crate::common::{Folder, starter};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Commits two studies, runs `change`, and then the recipe. Gives its status and all its reports.
fn gate(change: &str, base: &str) -> (i32, String) {
    gate_in(".", change, base)
}

/// The same, where the repository's top is `top` from the folder that the recipe runs in.
fn gate_in(top: &str, change: &str, base: &str) -> (i32, String) {
    let book =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/gate.md")).unwrap();
    let folder = Folder::new();
    folder.with(
        "game/balance.sh",
        book.split("```sh\n").nth(1).unwrap().split("```").next().unwrap(),
    );
    folder.with("game/balance/level one.json", starter("gate"));
    folder.with("game/balance/dice.json", starter("dice"));
    let commit = "git add -A && git -c user.name=test -c user.email=test@example.org commit -q --allow-empty -m step";
    let script = format!(
        "git init -q -b main {top} && {commit} && git checkout -q -b change && {change} && {commit} || exit 9; sh balance.sh {base}"
    );
    let bin = Path::new(env!("CARGO_BIN_EXE_permille")).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script])
        .current_dir(folder.path("game"))
        .env("PATH", format!("{bin}:{}", env::var("PATH").unwrap()));
    let output = shell.env("GIT_CONFIG_GLOBAL", "/dev/null").output().unwrap();
    let reports = fs::read_dir(folder.path("game/reports"))
        .into_iter()
        .flatten()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    (
        output.status.code().unwrap(),
        reports.chain([String::from_utf8(output.stderr).unwrap()]).collect(),
    )
}

#[test]
fn a_base_that_does_not_exist_is_an_error() {
    let (status, said) = gate("true", "origin/nowhere");
    assert!(status == 2 && said.contains("no commit origin/nowhere"), "{said}");
}

#[test]
fn a_deleted_study_is_reported() {
    let (status, said) = gate("git rm -q balance/dice.json", "main");
    assert!(status == 0 && said.contains("balance/dice.json was deleted"), "{said}");
}

#[test]
fn a_renamed_study_is_compared_with_its_old_self() {
    let (status, said) = gate(
        "sed s/1400/1420/ balance/level*.json > balance/first.json && rm balance/level*.json",
        "main",
    );
    assert!(
        status == 0
            && said.contains("1420")
            && said.contains("Changes beyond noise")
            && !said.contains("deleted"),
        "{said}"
    );
}

#[test]
fn a_broken_expectation_fails_and_a_linked_folder_is_refused() {
    assert_eq!(gate("sed s/1400/3000/ balance/level*.json > balance/hard.json", "main").0, 1);
    let (status, said) = gate("mv balance other && ln -s other balance", "main");
    assert!(status == 2 && said.contains("must not be links"), "{said}");
}

#[test]
fn it_finds_the_same_changes_from_a_sub_folder() {
    let change = "git rm -q balance/dice.json && git mv balance/level*.json balance/first.json";
    let (status, said) = gate_in("..", change, "main");
    assert!(
        status == 0 && said.contains("dice.json was deleted") && !said.contains("is new"),
        "{said}"
    );
}
