//! `run`, `new` and `schema`, as a script sees them.

use crate::common::{permille, starter};
use std::process::{Command, Stdio};

#[test]
fn the_campaign_hits_every_level_with_the_same_bytes_on_any_threads() {
    let runs = ["1", "2", "7"].map(|threads| {
        permille(&["run", "-", "--json", "--threads", threads], &starter("campaign"))
    });
    assert!(
        runs.iter().all(|run| (run.status, &run.stdout, &*run.stderr) == (0, &runs[0].stdout, ""))
    );
    let result = runs[0].json();
    assert!(result["hits"] == 15 && result["trialsTotal"].as_u64().unwrap() <= 15 * 60_000);
    for level in result["levels"].as_array().unwrap() {
        let [low, high] =
            ["lowPermille", "highPermille"].map(|key| level["measured"][key].as_i64().unwrap());
        let target = level["targetPermille"].as_i64().unwrap();
        assert!(target - 20 <= low && high <= target + 20);
    }
}

#[test]
fn an_impossible_target_is_printed_with_status_1() {
    let run = permille(
        &["run", "-", "--json", "--set", "targetsPermille=[900]", "--set", "knobs.1.min=60"],
        &starter("campaign"),
    );
    let level = &run.json()["levels"][0];
    assert_eq!(
        (run.status, level["verdict"].as_str(), level["reason"].as_str()),
        (1, Some("outOfReach"), Some("limits"))
    );
}

#[test]
fn bad_input_shows_its_line_with_status_2() {
    let run = |arguments: &[&str], from, to| {
        let run =
            permille(&[&["run", "-"], arguments].concat(), &starter("simulate").replace(from, to));
        assert_eq!((run.status, &*run.stdout), (2, ""));
        run.stderr
    };
    let errors = [
        run(&[], "\"colors\"", "\"colours\""),
        run(&[], "\"color\": 0", "/* 红\u{1b} */ \"color\": 7"),
        run(&[], "100000", ""),
        run(&["--set", "trials=0"], "", ""),
        run(&["--set", "trials"], "", ""),
        run(&["--kind", "curve"], "", ""),
    ];
    insta::assert_snapshot!(
        errors.map(|error| error.split("allowed: ").next().unwrap().to_owned()).join("\n")
    );
    assert!(permille(&["run", "no-such.json"], "").stderr.contains("no-such.json"));
    assert!(permille(&["new", "campain"], "").stderr.contains("did you mean `campaign`?"));
}

#[test]
fn a_study_without_a_kind_takes_the_flag() {
    let flat = starter("curve").replace("\"kind\": \"curve\",", "\"game\": \"demo\",");
    assert!(permille(&["run", "-"], &flat).stderr.contains("--kind"));
    assert_eq!(
        permille(&["run", "-", "--kind", "Curve", "--json"], &flat).json()["levels"][11]["difficulty"],
        62
    );
    insta::assert_snapshot!(permille(&["run", "-", "--kind", "curve"], &flat).stdout);
}

#[test]
fn out_gets_the_result_the_tables_the_charts_and_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("new/place");
    let run = permille(
        &["run", "-", "--json", "--seed", "7", "--out", out.to_str().unwrap()],
        &starter("curve"),
    );
    let mut names: Vec<_> =
        out.read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(
        names,
        ["difficulty.svg", "levels.csv", "pass.svg", "peaks.csv", "report.html", "result.json"]
    );
    assert_eq!(std::fs::read_to_string(out.join("result.json")).unwrap(), run.stdout);
    assert_eq!(run.json()["seed"], "7");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(env!("CARGO_BIN_EXE_permille"))
        .arg("schema")
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn every_kind_has_a_starter_whose_keys_are_in_the_schema() {
    let (schema, starters) =
        (permille(&["schema"], "").json(), permille(&["new", "--json"], "").json());
    for branch in schema["allOf"].as_array().unwrap() {
        let kind = &branch["if"]["properties"]["kind"]["const"];
        let names: Vec<_> = starters["starters"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|starter| starter["kind"] == *kind)
            .collect();
        assert!(!names.is_empty(), "{kind} has no starter");
        for name in names {
            let study =
                permille::config::Document::parse("", starter(name["name"].as_str().unwrap()))
                    .unwrap();
            let mut keys = study.value().as_object().unwrap().keys();
            assert!(
                name["note"].is_string()
                    && keys.all(|key| !branch["then"]["properties"][key].is_null()),
                "{name}"
            );
        }
    }
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_flags_starters_and_kinds() {
    let script = permille(&["completions", "bash"], "").stdout;
    let complete = |words: &str| {
        let call = r#"COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _permille permille "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
            echo "${COMPREPLY[*]}""#;
        let mut bash = std::process::Command::new("bash");
        bash.arg("-c").arg(format!("{script}\nCOMP_WORDS=(permille {words}); {call}"));
        String::from_utf8(bash.output().unwrap().stdout).unwrap()
    };
    let found = ["tele", "diff --fail", "new camp", "run --kind cal"].map(complete);
    assert_eq!(found, ["telemetry\n", "--fail-on-change\n", "campaign\n", "calibrate\n"]);
    assert_eq!(
        complete("dice --dialect f") + &complete("idle buy --rounding c"),
        "foundry\nceil\n"
    );
    assert!(permille(&["new", "calibrate"], "").stdout.contains(r#""kind": "calibrate""#));
    // A profile has other lines first, and `using` may follow none.
    let powershell = permille(&["completions", "powershell"], "").stdout;
    assert!(!powershell.contains("using ") && !powershell.contains("[CompletionResult"));
    assert_eq!(permille(&["completions", "cmd"], "").status, 2);
}

#[test]
fn starters_are_listed_by_job_with_the_main_ten_first() {
    let list = permille(&["new"], "").stdout;
    let first = list.split("\n\n").next().unwrap();
    let names: Vec<_> = first.lines().filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(
        (names[0], &names[names.len() - 10..][..2]),
        ("Start", &["campaign", "episode"][..])
    );
    assert!(!list.contains("Your own\n"), "a built-in starter has no job:\n{list}");
}
