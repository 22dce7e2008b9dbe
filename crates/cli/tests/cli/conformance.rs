//! `permille cases`.

use crate::common::Folder;
use serde_json::Value;
use std::process::Command;

#[test]
fn cases_are_of_the_level_that_is_chosen() {
    let folder = Folder::new();
    let result = concat!(env!("CARGO_MANIFEST_DIR"), "/../../out/mechanics/result.json");
    let cases = |options: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_permille"));
        command.args(["cases", result]).args(options).output().unwrap()
    };
    for options in [&[][..], &["--level", "999"]] {
        let output = cases(options);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("--level"));
    }
    let file = folder.path("cases.json");
    assert!(cases(&["--level", "1", "--per-rule", "1", "--to", &file]).status.success());
    let written: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    assert_eq!((&written["version"], &written["name"]), (&1.into(), &"Jelly".into()));
    assert_eq!(written["cases"][0]["rule"], "a match clears");
}
