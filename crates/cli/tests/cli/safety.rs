//! What a stranger's study can learn through the gate.

use crate::common::{Folder, permille_in};
use serde_json::{Value, json};
use std::fs;

const SECRET: &str = "hunter";

fn words(file: &str) -> Value {
    json!({ "version": 1, "kind": "wordList", "words": { "file": file } })
}

fn levels(file: &str) -> Value {
    json!({
        "version": 1, "kind": "simulate", "trials": 50, "levels": { "$table": file },
        "game": { "match3": { "width": 6, "height": 6, "colors": 5, "moves": 9, "goals": [{ "score": 300 }] } },
        "expect": [{ "path": "levels.*.name", "equals": "" }]
    })
}

/// All that `check` and `diff` print and write for a study in `work`.
fn published(folder: &Folder, study: &Value, flags: &[&str]) -> String {
    folder.with("work/study.json", study.to_string());
    folder.with("work/old.json", study.to_string().replace("outside", "inside"));
    let said = |command: &[&str]| {
        let reports = ["--markdown", "report.md", "--junit", "report.xml", "--out", "out"];
        let ran = permille_in(&folder.path("work"), &[command, flags, &reports].concat());
        let files = ["report.md", "report.xml", "out/result.json", "out/report.html"].map(|name| {
            fs::read_to_string(folder.path(&format!("work/{name}"))).unwrap_or_default()
        });
        ran.stdout + &ran.stderr + &files.concat()
    };
    (said(&["check", "study.json"]) + &said(&["diff", "old.json", "study.json"])).to_lowercase()
}

fn project() -> Folder {
    let folder = Folder::new();
    folder.with("outside.env", format!("TOKEN={SECRET}2!\n"));
    folder.with("outside.csv", format!("name,type\n{SECRET},{SECRET}\n"));
    folder.with("inside.env", "otter\n");
    folder.with("inside.csv", "name,type\nmeadow,calm\n");
    folder.with("work/own.csv", "name,type\nmeadow,calm\n");
    folder
}

#[test]
fn the_gate_reads_nothing_outside_the_project() {
    let folder = project();
    for study in [
        words("../outside.env"),
        words(&folder.path("outside.env")),
        levels("../outside.csv"),
        levels("../outside.env"),
    ] {
        let said = published(&folder, &study, &[]);
        assert!(!said.contains(SECRET) && said.contains("outside the project"), "{said}");
        let ran = permille_in(&folder.path("work"), &["run", "study.json", "--json"]);
        // As a table, the file of one line has a heading and no rows, so there is nothing to show.
        let is_empty = study["levels"]["$table"] == "../outside.env";
        assert!(
            is_empty || (ran.stdout + &ran.stderr).to_lowercase().contains(SECRET),
            "`run` shows it: {study}"
        );
    }
    assert!(published(&folder, &levels("own.csv"), &[]).contains("meadow"));
}

#[test]
fn nor_anything_hidden_unless_it_is_allowed() {
    let folder = project();
    for hidden in [".env", ".git/config", "sheets/.private/levels.csv"] {
        folder.with(&format!("work/{hidden}"), format!("name,type\n{SECRET},calm\n"));
        for flags in [&[][..], &["--confine", "."]] {
            let said = published(&folder, &levels(hidden), flags);
            assert!(!said.contains(SECRET) && said.contains("is hidden"), "{said}");
        }
        assert!(published(&folder, &levels(hidden), &["--allow-read", hidden]).contains(SECRET));
    }
}

#[test]
fn sheets_beside_the_studies_folder_are_read_from_wherever_the_gate_runs() {
    let folder = project();
    folder.with("game/sheets/own.csv", "name,type\nmeadow,calm\n");
    let study = folder.with("game/balance/study.json", levels("../sheets/own.csv").to_string());
    let reads = |from: &str, study: &str| {
        permille_in(&folder.path(from), &["check", study]).stdout.contains("meadow")
    };
    assert!(reads("game", "balance/study.json") && reads("work", &study));
    folder.with("game/.git/HEAD", "");
    assert!(reads("game/balance", "study.json") && reads("work", "../game/balance/study.json"));
}

#[test]
#[cfg(unix)]
fn nor_through_a_link() {
    let folder = project();
    for (link, target) in
        [("linked.csv", "../outside.csv"), ("up", ".."), ("linked.json", "../outside.env")]
    {
        std::os::unix::fs::symlink(target, folder.path(&format!("work/{link}"))).unwrap();
    }
    for path in ["linked.csv", "up/outside.csv"] {
        assert!(!published(&folder, &levels(path), &[]).contains(SECRET));
        assert!(published(&folder, &levels(path), &["--confine", "."]).contains("confined"));
    }
    folder.with("work/.env", format!("name,type\n{SECRET},calm\n"));
    std::os::unix::fs::symlink(".env", folder.path("work/plain.csv")).unwrap();
    assert!(!published(&folder, &levels("plain.csv"), &[]).contains(SECRET));
    folder.with("study.json", levels("outside.csv").to_string());
    for study in ["linked.json", "up/study.json"] {
        let ran = permille_in(&folder.path("work"), &["check", study]);
        assert!(ran.status > 0 && !(ran.stdout + &ran.stderr).contains(SECRET), "{study}");
    }
}

#[test]
fn confined_reads_do_not_tell_what_exists_outside() {
    let folder = project();
    let refusal = |path: &str| {
        folder.with("work/study.json", levels(path).to_string());
        let ran = permille_in(&folder.path("work"), &["run", "study.json", "--confine", "."]);
        (ran.status, ran.stderr.contains("confined"))
    };
    assert_eq!(
        ["../outside.csv", "../missing.csv", "missing.csv", "own.csv"].map(refusal),
        [(2, true), (2, true), (2, false), (1, false)]
    );
}
