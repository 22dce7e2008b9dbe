//! External games and journals. The games are shell scripts, so that only Rust need be installed.
#![cfg(unix)]

use crate::common::{Folder, Ran, permille, starter};
use permille::rng::{Chance, Purpose, Stream};
use serde_json::{Value, json};
use std::process::{Command, Stdio};
use std::{fs, thread, time::Duration};

/// Wins when its seed's last three digits are under `odds`, after doing `also` in trial 40.
fn script(also: &str) -> String {
    format!(
        r#"echo $$ >> started
while read -r line; do
  odds=${{line#*\"odds\":}}; odds=${{odds%%[,\}}]*}}
  case $odds in -*) echo '{{"error":"negative odds"}}'; continue;; esac
  for pair in $(echo "${{line#*trials}}" | tr -c '0-9,}}' ' ' | tr -d ' ' | tr '}}' ' '); do
    pair=${{pair#,}}; trial=${{pair%,*}}; seed=${{pair#*,}}
    if [ "$trial" = 40 ]; then {also}; fi
    if [ $((seed % 1000)) -lt "$odds" ]; then end=win; else end=loss; fi
    echo "{{\"trial\":$trial,\"outcome\":\"$end\",\"measures\":{{\"die\":$((seed % 6 + 1))}}}}"
  done
done"#
    )
}

fn study(kind: &str, more: Value) -> Value {
    let game = json!({ "external": { "command": ["sh", "game.sh"], "config": { "odds": 300 }, "timeoutSeconds": 5 } });
    let mut study = json!({ "version": 1, "kind": kind, "game": game });
    more.as_object().unwrap().iter().for_each(|(key, value)| study[key] = value.clone());
    study
}

fn run(folder: &Folder, study: &Value, flags: &[&str]) -> Ran {
    permille(
        &[&["run", &folder.with("study.json", study.to_string()), "--json", "--allow-exec"], flags]
            .concat(),
        "",
    )
}

/// How many processes noted themselves, none of which may still be running.
fn started(folder: &Folder) -> usize {
    let ids = fs::read_to_string(folder.path("started")).unwrap_or_default();
    let running = |id: &str| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output();
        state.is_ok_and(|state| {
            state.stdout.trim_ascii().first().is_some_and(|&state| state != b'Z')
        })
    };
    assert!((0..100).any(|_| !ids.lines().any(running) || {
        thread::sleep(Duration::from_millis(20));
        false
    }));
    let _ = fs::remove_file(folder.path("started"));
    ids.lines().count()
}

#[test]
fn a_program_is_simulated_calibrated_swept_checked_and_diffed() {
    let folder = Folder::new();
    folder.with("game.sh", script(":"));
    let simulate = study(
        "simulate",
        json!({ "trials": 3000, "retry": { "giveUpAfter": 2 }, "expect": [{ "path": "passPermille", "min": 275, "max": 325 }] }),
    );
    let path = folder.with("old.json", simulate.to_string());
    let refused = permille(&["run", &path], "");
    assert!(
        refused.status == 2 && refused.stderr.contains("--allow-exec") && started(&folder) == 0
    );

    let alone = run(&folder, &simulate, &["--threads", "1"]);
    assert_eq!((alone.status, started(&folder)), (0, 1), "{}", alone.stderr);
    assert!(
        (alone.json()["means"]["die"]["value"].as_f64().unwrap() - 3.5).abs() < 0.1
            && alone.json()["attempts"].as_u64().unwrap().abs_diff(5100) < 100
    );
    assert_eq!(run(&folder, &simulate, &["--threads", "3"]).stdout, alone.stdout);
    assert!(started(&folder) <= 3);

    let knobs = json!([{ "path": "config.odds", "min": -100, "max": 1000, "step": 100 }]);
    let tuned = run(
        &folder,
        &study(
            "calibrate",
            json!({ "knobs": knobs, "targetsPermille": [700], "tolerancePermille": 50 }),
        ),
        &[],
    )
    .json();
    assert_eq!(tuned["levels"][0]["game"]["external"]["config"]["odds"], 700);
    let swept = run(
        &folder,
        &study(
            "sweep",
            json!({ "knobs": [{ "path": "config.odds", "min": 0, "max": 1000, "step": 1000 }], "trials": 50 }),
        ),
        &[],
    );
    assert!(swept.stdout.contains("\"passPermille\": 1000"), "{}", swept.stderr);

    assert_eq!(permille(&["check", &path, "--allow-exec"], "").status, 0);
    let new = folder.with("new.json", simulate.to_string().replace("\"odds\":300", "\"odds\":320"));
    assert_eq!(permille(&["diff", &path, &new, "--allow-exec", "--fail-on-change"], "").status, 1);
}

#[test]
fn a_program_that_goes_wrong_is_named_with_its_trial_and_leaves_nothing_behind() {
    let folder = Folder::new();
    let linger = "sleep 600 & echo $! >> started; echo 'out of cheese' >&2";
    for (fault, cause) in [
        ("exit 3", "ended with exit status: 3"),
        ("wait", "wrote no line for 5 s"),
        ("echo hello", "`hello`, which is not JSON"),
        (r#"echo '{"trial":40,"outcome":"wim"}'"#, "did you mean `win`"),
        ("trial=41", "answered for trial 41"),
        ("yes | tr -d '\\n'", "more than 65536 bytes"),
    ] {
        folder.with("game.sh", script(&format!("{linger}; {fault}")));
        let ran = run(&folder, &study("simulate", json!({ "trials": 2000 })), &[]);
        assert!(
            ran.status == 2
                && ["in trial 40", cause, "out of cheese"]
                    .iter()
                    .all(|part| ran.stderr.contains(part)),
            "{}",
            ran.stderr
        );
        assert!(started(&folder) >= 2);
    }
    for wrong in ["count=$((count + 1)); seed=$((seed + count))", "seed=$((seed + $$))"] {
        folder.with(
            "game.sh",
            script(":")
                .replace("    if [ $((seed", &format!("    {wrong}; if [ $((seed"))
                .replace("seed % 6 + 1", "seed"),
        );
        let ran =
            run(&folder, &study("simulate", json!({ "trials": 20_000 })), &["--threads", "2"]);
        assert!(ran.status == 2 && ran.stderr.contains("is not deterministic"), "{}", ran.stderr);
    }
}

#[test]
fn a_run_killed_twenty_times_resumes_to_the_same_bytes() {
    let (folder, mut chance) = (Folder::new(), Stream::new(1, Purpose::new("kills"), 0));
    let (study, journal) = (folder.with("study.json", starter("campaign")), folder.path("journal"));
    let arguments = [
        "run",
        &study,
        "--json",
        "--set",
        "targetsPermille=[619, 372, 91, 280]",
        "--journal",
        &journal,
    ];
    let whole = permille(&arguments[..5], "");
    let size = || fs::metadata(&journal).map_or(0, |file| file.len());
    permille(&arguments, "");
    let full = size();
    fs::remove_file(&journal).unwrap();
    for kill in 1..=20 {
        let threads = chance.between(1, 3).to_string();
        let mut run = Command::new(env!("CARGO_BIN_EXE_permille"))
            .args(arguments)
            .args(["--threads", &threads])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        // At a random point of progress, which a busy machine cannot move as it would a time.
        let point = size() + 1 + chance.below_u64(full / 60);
        while size() < point && run.try_wait().unwrap().is_none() {
            thread::yield_now();
        }
        run.kill().and_then(|()| run.wait()).unwrap();
        if kill % 5 == 0 {
            let torn = size().saturating_sub(chance.below_u64(50)).max(21);
            fs::File::options().write(true).open(&journal).unwrap().set_len(torn).unwrap();
        }
    }
    assert_eq!(permille(&arguments, "").stdout, whole.stdout);
    let finished = size();
    assert_eq!(
        (permille(&arguments, "").stdout, size()),
        (whole.stdout, finished),
        "nothing is played twice"
    );

    let other = permille(&["run", &study, "--journal", &study], "");
    assert!(other.status == 2 && other.stderr.contains("some other file"));
    assert_eq!(fs::read_to_string(&study).unwrap(), starter("campaign"));
}

#[test]
fn a_journal_is_not_used_for_a_program_that_has_changed() {
    let (folder, study) = (Folder::new(), study("simulate", json!({ "trials": 300 })));
    let mean = |script: String| {
        folder.with("game.sh", script);
        run(&folder, &study, &["--journal", &folder.path("journal")]).json()["means"]["die"]["value"].as_f64().unwrap()
    };
    let before = mean(script(":"));
    assert_eq!(mean(script("exit 1")), before, "trial 40 comes from the journal");
    assert!(mean(script(":").replace("% 6", "% 20")) > before + 5.0);
}

#[test]
fn a_named_move_limit_is_tuned_from_the_lengths_of_wins() {
    let folder = Folder::new();
    // A win takes from 1 to 40 moves, and `odds` is the limit.
    let race = script(":")
        .replace("seed % 1000", "seed % 40")
        .replace(r#"\"measures"#, r#"\"moves\":$((seed % 40 + 1)),\"measures"#);
    folder.with("game.sh", race);
    let knobs = json!([{ "path": "config.odds", "min": 1, "max": 40 }]);
    let keys = json!({ "knobs": knobs, "targetsPermille": [250, 750], "tolerancePermille": 60 });
    let mut study = study("calibrate", keys);
    study["game"]["external"]["config"]["odds"] = 20.into();
    study["game"]["external"]["moveLimit"] = "odds".into();
    let result = run(&folder, &study, &[]).json();
    assert_eq!(result["hits"], 2);
    for (level, right) in [(0, 10), (1, 30)] {
        let found = result["levels"][level]["knobs"]["config.odds"].as_u64().unwrap();
        assert!(found.abs_diff(right) <= 2, "{found} moves");
    }

    study["game"]["external"]["moveLimit"] = "turns".into();
    let refused = run(&folder, &study, &[]);
    assert!(refused.status == 2 && refused.stderr.contains("moveLimit"), "{}", refused.stderr);
}
