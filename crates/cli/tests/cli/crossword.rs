//! `permille crossword`.

use crate::common;
use crate::common::permille;
use serde_json::json;
use std::fs;

#[test]
fn a_list_gives_a_grid_sheets_and_ipuz_with_clues_kept_as_text() {
    let out = tempfile::tempdir().unwrap();
    let list = "word,clue\ncat,<script>alert(1)</script>\ntree,=1+1\ncat,again\nzzz,Sleep\n";
    let ran = permille(&["crossword", "-", "--json", "--out", out.path().to_str().unwrap()], list);
    assert_eq!(
        (ran.status, &ran.json()["unplaced"], &ran.json()["crossings"]),
        (0, &json!(["ZZZ"]), &json!(1))
    );
    let read = |name: &str| fs::read_to_string(out.path().join(name)).unwrap();
    for name in ["puzzle.svg", "puzzle.ipuz", "report.html"] {
        assert!(read(name).contains("&lt;script&gt;") && !read(name).contains("<script"), "{name}");
    }
    assert!(
        read("clues.csv").contains("'=1+1")
            && read("answers.svg").contains(">R<")
            && !read("puzzle.svg").contains(">R<")
    );
    let empty = permille(&["crossword", "-"], "\n");
    assert!(empty.status == 2 && empty.stderr.contains("the list has no words"));
}

#[test]
fn a_game_is_saved_resumed_and_finished() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("game.json");
    let play = |input: &str| {
        permille(&["crossword", "--play", "--seed", "3", "--save", save.to_str().unwrap()], input)
    };
    assert!(
        play("nonsense\n/off\n/quit\n")
            .stdout
            .contains("none of the open answers.\nAdaptation is off.")
    );
    let saved: serde_json::Value = serde_json::from_slice(&fs::read(&save).unwrap()).unwrap();
    let answer = saved["state"]["entries"][0]["answer"].as_str().unwrap();
    assert!(play(&format!("{answer}\n")).stdout.contains(&format!("1 across is {answer}.")));
    assert!(play(&"/show\n".repeat(19)).stdout.ends_with("Finished: all 20 words.\n"));

    fs::write(&save, "{").unwrap();
    let damaged = play("");
    assert!(damaged.status == 2 && damaged.stderr.contains("the save is damaged"));
    assert_eq!(fs::read_to_string(&save).unwrap(), "{");
}

#[test]
fn playing_says_which_lines_it_leaves_out() {
    let folder = common::Folder::new();
    let list = folder.with("words.csv", "planet,Orbits\nice cream,Cold\ncomet,Has a tail\n");
    let ran = permille(&["crossword", &list, "--play", "--difficulty", "veryEasy"], "/quit\n");
    assert!(ran.status == 0 && ran.stderr.contains("line 2, `ice cream`"), "{}", ran.stderr);
}
