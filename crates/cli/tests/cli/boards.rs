//! `permille flood`, and the studies of board games.

use crate::common::{data, permille, starter};

#[test]
fn flood_spells_lines_in_the_boards_own_characters() {
    let solved =
        permille(&["flood", "-", "--json"], "\u{feff}rggb\r\n\r\n# a comment\r\nrgrgbgrgr\r\n")
            .json();
    let lines: Vec<_> = solved["boards"]
        .as_array()
        .unwrap()
        .iter()
        .map(|board| (&board["moves"], &board["length"], &board["proved"]))
        .collect();
    assert_eq!(serde_json::json!(lines[0]), serde_json::json!(["gb", 2, true]));
    assert_eq!(lines[1].1, 4);
    assert_eq!(
        permille(&["flood", "-", "--json", "--start", "center"], "rgrgbgrgr").json()["boards"][0]["moves"],
        "gr"
    );
}

#[test]
fn flood_gives_the_same_bytes_on_any_threads_and_says_when_it_has_no_proof() {
    let run = |threads| {
        permille(
            &[
                "flood",
                "--generate",
                "9",
                "--size",
                "20",
                "--max-states",
                "3000",
                "--json",
                "--threads",
                threads,
            ],
            "",
        )
    };
    let (one, many) = (run("1"), run("7"));
    assert_eq!((one.status, &one.stdout), (0, &many.stdout));
    assert!(one.json()["boards"][0]["proved"] == false && one.json()["warnings"][0].is_string());
}

#[test]
fn bad_boards_and_flags_are_located() {
    let errors = [
        (&[][..], "1212\n12#2\n"),
        (&[], "1212\n12121\n"),
        (&["--start", "middle"], "1212"),
        (&["--max-states", "0"], "1212"),
    ];
    let errors = errors.map(|(flags, boards)| permille(&[&["flood", "-"], flags].concat(), boards));
    assert!(errors.iter().all(|run| run.status == 2));
    insta::assert_snapshot!(errors.map(|run| run.stderr).join("\n"));
}

#[test]
fn bubble_layouts_are_ranked_and_their_faults_located() {
    let run = |change| {
        permille(
            &["run", "-", "--json", "--set", "trials=100", "--set", change],
            &starter("bubble-levels"),
        )
    };
    let ranking = run("seed=2").json()["ranking"].take();
    assert_eq!([&ranking[0], &ranking[5]], [1, 6]);
    assert!(
        run("layouts.2.1=0").stderr.contains("at layouts.2.1")
            && run("bubbles.height=1").stderr.contains("at bubbles.height")
    );

    let Some(file) = data("bubbles/frozen-bubble-levels.txt") else { return };
    let study = serde_json::json!({ "version": 1, "kind": "bubbleLevels", "file": file, "trials": 30, "players": [{ "bot": "greedy", "mistakePermille": 300 }] });
    let result = permille(&["run", "-", "--json"], &study.to_string()).json();
    let wins = |index: &serde_json::Value| {
        result["levels"][index.as_u64().unwrap() as usize - 1]["measured"]["wins"].as_u64().unwrap()
    };
    let wins: Vec<_> = result["ranking"].as_array().unwrap().iter().rev().map(wins).collect();
    assert!(wins.len() == 100 && wins.is_sorted() && wins[0] + 15 < wins[99]);
}

#[test]
fn star_scores_rise_and_the_layer_budget_is_reported() {
    let result =
        permille(&["run", "-", "--json", "--set", "trials=1000"], &starter("match3-covers")).json();
    let stars: Vec<_> = result["starScores"]
        .as_array()
        .unwrap()
        .iter()
        .map(|score| score.as_u64().unwrap())
        .collect();
    assert!(stars.len() == 3 && stars[0] < stars[1] && stars[1] < stars[2]);
    assert_eq!([&result["layersExpected"], &result["layersPerMove"]], ["224/5", "112/75"]);
}

#[test]
fn a_board_typed_as_a_grid_and_bubbles_that_hang_from_nothing_are_noticed() {
    let warns = |text| permille(&["flood", "-"], text).stdout.contains("the rows of one");
    assert!(warns("1234\n2341\n3412\n4123\n") && !warns("1234\n2341\n"));
    let study =
        r#"{ "version": 1, "kind": "bubbleLevels", "trials": 9, "layouts": [["----", "111"]] }"#;
    assert!(permille(&["run", "-"], study).stderr.contains("nothing holds the bubbles up"));
}
