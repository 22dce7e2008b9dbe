//! `permille words`, and word lists in studies.

use crate::common::{permille, starter};
use serde_json::json;

fn file(folder: &tempfile::TempDir, name: &str, content: impl AsRef<[u8]>) -> String {
    std::fs::write(folder.path().join(name), content).unwrap();
    folder.path().join(name).to_str().unwrap().to_owned()
}

#[test]
fn a_wrong_score_or_total_is_printed_with_status_1_and_damage_is_status_2() {
    let folder = tempfile::tempdir().unwrap();
    let score = |record: &str| {
        permille(&["words", "score", &file(&folder, "game.gcg", record), "--json"], "")
    };
    for (record, status, recorded) in [
        (">a: 8H QUIZ +44 44\r\n", 0, 44),
        (">a: 8H QUIZ +22 44", 1, 22),
        (">a: 8H QUIZ +44 45", 1, 44),
    ] {
        let run = score(record);
        let play = &run.json()["plays"][0];
        assert_eq!(
            (run.status, &play["recorded"], &play["computed"]),
            (status, &json!(recorded), &json!(44))
        );
    }
    let run = score("\n>a: 1A QUIZ +44 44");
    assert!(
        run.status == 2
            && run.stderr.contains("game.gcg:2:1")
            && run.stderr.contains("must cover H8")
    );
    assert_eq!(permille(&["run", "-"], &starter("record")).status, 0);
}

#[test]
fn anagrams_come_from_the_built_in_list_or_the_users() {
    let found = permille(&["words", "anagram", "Lis ten", "--json"], "").json();
    assert!(found["anagrams"].as_array().unwrap().iter().any(|word| word["word"] == "silent"));
    let folder = tempfile::tempdir().unwrap();
    let list = file(&folder, "list.txt", b"\xd6\xd0\xb9\xfa\r\nb2b\r\n");
    let found = permille(&["words", "anagram", "国?", "--words", &list, "--json"], "").json();
    assert_eq!(
        [&found["anagrams"][0]["word"], &found["list"]["skipped"][0]["text"]],
        ["中国", "b2b"]
    );
    assert_eq!(permille(&["words", "anagram", "a1"], "").status, 2);
}

#[test]
fn a_game_reads_its_list_from_beside_the_study() {
    let folder = tempfile::tempdir().unwrap();
    file(&folder, "list.txt", "cat\nCOW\nc3po\n");
    let run = |name: &str| {
        let study = json!({ "version": 1, "kind": "simulate", "trials": 50, "players": [{ "bot": "greedy" }], "game": { "hangman": { "length": 3, "words": { "file": name } } } });
        permille(&["run", &file(&folder, "study.json", study.to_string()), "--json"], "")
    };
    let result = run("list.txt").json();
    assert_eq!((&result["wins"], &result["skippedLines"]), (&json!(50), &json!([3])));
    assert!(run("missing.txt").stderr.contains("missing.txt"));
}
