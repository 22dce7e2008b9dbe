//! What `--out` replaces, removes and leaves alone.

use crate::common::{Folder, permille, starter};
use std::collections::BTreeSet;
use std::fs;

const CAVE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../config/levels/cave.json");

fn names(folder: &str) -> BTreeSet<String> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect()
}

#[test]
fn an_earlier_studys_files_go_and_the_users_own_stay() {
    let folder = Folder::new();
    let run = |name: &str, out: &str| {
        assert_eq!(permille(&["run", "-", "--out", &folder.path(out)], &starter(name)).status, 0)
    };
    run("flow", "used");
    assert!(
        names(&folder.path("used"))
            .is_superset(&["flow.svg", "levels.csv", "peaks.csv"].map(String::from).into())
    );
    let kept = [
        "peaks.csv",
        "mine.svg",
        "mine.tmp",
        ".tmpAbCdEf",
        ".permille-live.lock",
        ".permille-live1.tmp",
    ];
    for name in kept.iter().chain(&[".permille-dead.lock", ".permille-dead1.tmp"]) {
        folder.with(&format!("used/{name}"), "edited");
    }
    let other_run = fs::File::open(folder.path("used/.permille-live.lock")).unwrap();
    other_run.lock().unwrap();
    run("dice", "used");
    run("dice", "fresh");
    assert_eq!(
        names(&folder.path("used")),
        &names(&folder.path("fresh")) | &kept.map(String::from).into()
    );
}

#[test]
fn a_history_that_is_not_extended_is_kept_aside() {
    let folder = Folder::new();
    let run = |changes: &[&str]| {
        permille(
            &[&["run", CAVE, "--set", "design.trials=60", "--out", &folder.path("")], changes]
                .concat(),
            "",
        )
    };
    let read = |name: &str| fs::read(folder.path(name)).ok();
    run(&[]);
    let first = read("history.json");
    run(&[]);
    assert!(first.is_some() && read("history-1.json").is_none(), "the same history needs no copy");
    let ran = run(&[
        "--set",
        r#"proposer={"replies":[{"changes":[{"knob":"second gap","to":3}],"reason":"Shorter."}]}"#,
    ]);
    assert!(
        ran.stderr.contains("history-1.json")
            && read("history-1.json") == first
            && read("history.json") != first
    );
    let second = read("history.json");
    permille(&["run", "-", "--out", &folder.path("")], &starter("dice"));
    assert_eq!((read("history.json"), read("history-1.json")), (second, first));
}
