//! `check` and `diff`: exit statuses and files.

use crate::common;
use crate::common::{permille, starter};
use std::fs;

#[test]
fn only_a_hard_expectation_fails_and_a_lost_path_is_an_error() {
    let study = starter("gate");
    let cases = [
        (study.clone(), 0, "warning"),
        (study.replace("\"max\": 600", "\"max\": 450"), 1, "BROKEN"),
        (study.replace("byPlayer.*", "byPlayers.*"), 2, "did you mean `byPlayer`?"),
    ];
    for (study, status, said) in cases {
        for command in ["check", "run"] {
            let ran = permille(&[command, "-"], &study);
            assert_eq!(ran.status, status);
            assert!((ran.stdout + &ran.stderr).contains(said), "{command}: {said}");
        }
    }
}

#[test]
fn files_are_written_even_when_a_study_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    let [missing, xml, markdown] = ["none.json", "ci/junit.xml", "pr.md"]
        .map(|name| folder.path().join(name).display().to_string());
    let ran = permille(
        &["check", &missing, "-", "--json", "--junit", &xml, "--markdown", &markdown],
        &starter("gate"),
    );
    assert_eq!(
        (ran.status, &ran.json()["met"], &ran.json()["passed"]),
        (2, &3.into(), &false.into())
    );
    assert!(fs::read_to_string(xml).unwrap().contains(r#"tests="5" failures="0" errors="1""#));
    assert!(fs::read_to_string(markdown).unwrap().contains("| passPermille | 400 to 600 |"));

    let ran = permille(
        &["check", "-", "--junit", &folder.path().display().to_string()],
        &starter("gate"),
    );
    assert!(
        ran.status == 2 && ran.stderr.contains("ordinary file") && ran.stdout.contains("passed")
    );
}

#[test]
fn diff_fails_on_a_change_only_when_asked() {
    let (folder, study) = (tempfile::tempdir().unwrap(), starter("gate"));
    let file = folder.path().join("level.json").display().to_string();
    fs::write(&file, &study).unwrap();
    let harder = study.replace("1400", "1420");
    let diff = |old: &str, flags: &[&str]| permille(&[&["diff", "-", &file], flags].concat(), old);
    let same = diff(&study, &["--fail-on-change", "--json"]);
    assert!(same.status == 0 && same.json()["changes"] == serde_json::json!([]));
    let [one, three] = ["1", "3"].map(|threads| diff(&harder, &["--threads", threads]));
    assert!(one.status == 0 && one.stdout.contains("pass ‰") && one.stdout == three.stdout);
    assert_eq!(diff(&harder, &["--fail-on-change"]).status, 1);

    let reseeded = study.replace("\"seed\": 1", "\"seed\": 2");
    let statuses = [&[][..], &["--force"], &["--seed", "7", "--fail-on-change"]]
        .map(|flags| diff(&reseeded, flags).status);
    assert_eq!(statuses, [2, 0, 0]);
    assert!(diff(&starter("duel"), &[]).stderr.contains("is of kind `duel`"));
}

#[test]
fn a_per_cent_is_read_in_the_unit_of_its_path() {
    let status = |expect: &str| {
        let (study, expect) = (starter("gate"), format!("expect=[{{ {expect} }}]"));
        permille(&["run", "-", "--set", &expect], &study).status
    };
    assert_eq!(status(r#""path": "passPermille", "min": "90%""#), 1);
    assert_eq!(status(r#""path": "passPermille", "min": 400, "max": "60%""#), 0);
    assert_eq!(status(r#""path": "byPlayer.*.passPermille", "max": "100%""#), 0);
}

#[test]
fn a_study_whose_answer_is_no_is_warned_of() {
    let level = r##"{ "version": 1, "kind": "levelCheck", "level": { "rows": ["S#G", "#.#"] } }"##;
    let ran = permille(&["check", "-"], level);
    assert!(ran.status == 0 && ran.stdout.contains("its own answer is no"), "{}", ran.stdout);
}

#[test]
fn no_report_replaces_a_study() {
    let (folder, study) = (common::Folder::new(), starter("gate"));
    let [json, other] = ["result.json", "study.txt"].map(|name| folder.with(name, &study));
    for arguments in [
        &["check", "--junit", &json, &other][..],
        &["check", &other, "--junit", &other],
        &["diff", &json, &other, "--markdown", &other],
    ] {
        assert_eq!(permille(arguments, "").status, 2, "{arguments:?}");
        assert!([&json, &other].iter().all(|file| fs::read_to_string(file).unwrap() == study));
    }
    assert!(permille(&["run", &json, "--out", &folder.path("")], "").stderr.contains("run-1"));
    assert_eq!(fs::read_to_string(&json).unwrap(), study);
}

#[test]
fn a_time_is_read_for_a_value_in_seconds_and_refused_for_any_other() {
    let status = |path: &str, end: &str| {
        let expect = format!(r#"expect=[{{ "path": "{path}", {end} }}]"#);
        permille(&["run", "-", "--set", &expect], &starter("pacing")).status
    };
    assert_eq!(
        [r#""min": "1 s""#, r#""min": "2 y""#].map(|end| status("targets.0.seconds", end)),
        [0, 1]
    );
    assert_eq!(status("version", r#""max": "2 min""#), 2);
}

#[test]
fn junit_names_are_unique() {
    let folder = common::Folder::new();
    let twice = r#"{ "path": "version", "equals": 1 }"#;
    let study = folder.with("a.json", format!(r#"{{ "version": 1, "kind": "dice", "expressions": ["d6"], "expect": [{twice}, {twice}] }}"#));
    permille(&["check", &study, &study, "--junit", &folder.path("a.xml")], "");
    let xml = fs::read_to_string(folder.path("a.xml")).unwrap();
    let cases: std::collections::BTreeSet<_> =
        xml.lines().filter(|line| line.contains("<testcase")).collect();
    assert!(cases.len() == 4 && !xml.lines().nth(1).unwrap().contains("skipped"), "{xml}");
}
