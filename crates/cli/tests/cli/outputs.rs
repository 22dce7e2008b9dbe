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
    assert!(
        first.is_some() && !names(&folder.path("")).contains("earlier-1"),
        "the same history needs no copy"
    );
    let ran = run(&[
        "--set",
        r#"proposer={"replies":[{"changes":[{"knob":"second gap","to":3}],"reason":"Shorter."}]}"#,
    ]);
    assert!(
        ran.stderr.contains("earlier-1")
            && read("earlier-1/history.json") == first
            && read("history.json") != first
    );
    let second = read("history.json");
    permille(&["run", "-", "--out", &folder.path("")], &starter("dice"));
    assert_eq!((read("history.json"), read("earlier-1/history.json")), (second, first));
}

const EPISODE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/cases/safety/three-levels.json");

#[test]
fn generated_levels_and_edits_are_never_lost() {
    let folder = Folder::new();
    let (out, read) = (folder.path(""), |name: &str| fs::read(folder.path(name)).ok());
    let run = |words: &[&str]| {
        let ran = permille(&[words, &["--out", &out]].concat(), "");
        assert!(ran.status < 2, "{}", ran.stderr);
        ran.stderr
    };
    run(&["run", EPISODE]);
    let (first, work) = (names(&out), ["level-01.json", "level-03.json", "episode.csv"].map(read));
    assert!(work.iter().all(Option::is_some));
    assert_eq!((run(&["run", EPISODE]), names(&out)), (String::new(), first));

    assert!(run(&["run", &folder.path("level-01.json")]).contains("earlier-1"));
    assert_eq!(run(&["dice", "2d6"]), "");
    assert_eq!(["level-01.json", "level-03.json", "episode.csv"].map(read), work);

    // A shorter episode takes the place of all of the first, and of the edit to it.
    folder.with("level-01.json", "edited");
    assert!(run(&["run", EPISODE, "--set", "targetsPermille=[700]"]).contains("earlier-2"));
    assert_eq!(read("earlier-2/level-01.json").unwrap(), b"edited");
    assert_eq!((read("level-03.json"), read("earlier-2/level-03.json")), (None, work[1].clone()));
}

#[test]
fn a_file_that_no_run_wrote_is_left_as_it_is() {
    let folder = Folder::new();
    let run = || permille(&["run", "-", "--out", &folder.path("")], &starter("flow")).stderr;
    let read = |name: &str| fs::read_to_string(folder.path(name)).unwrap();
    folder.with("levels.csv", "mine");
    assert!(run().contains("levels-2.csv") && read("levels.csv") == "mine");
    let once = names(&folder.path(""));
    run();
    assert_eq!(names(&folder.path("")), once);

    let folder = Folder::new();
    folder.with("report.html", "mine");
    let ran = permille(&["dice", "2d6", "--out", &folder.path("")], "");
    assert!(ran.stderr.contains("run-1") && names(&folder.path("run-1")).contains("result.json"));
    assert_eq!(fs::read_to_string(folder.path("report.html")).unwrap(), "mine");
}

#[test]
fn a_folder_of_the_last_release_keeps_all_but_its_charts() {
    let folder = Folder::new();
    let old = [("result.json", "{}"), ("level-01.json", "{ }"), ("old.svg", "<svg/>")];
    let line = |(name, text): (&str, &str)| {
        folder.with(name, text);
        format!("{} {name}\n", permille::config::manifest::checksum(text.as_bytes()))
    };
    folder.with(
        "report.html",
        format!("<p><!-- permille files, version 1\n{}-->\n", old.map(line).concat()),
    );
    permille(&["dice", "2d6", "--out", &folder.path("")], "");
    let left = names(&folder.path(""));
    assert!(left.contains("level-01.json") && !left.contains("old.svg"));
    assert_eq!(fs::read_to_string(folder.path("earlier-1/result.json")).unwrap(), "{}");
}

#[test]
fn runs_at_once_leave_one_whole_run() {
    let folder = Folder::new();
    let (studies, out) = (["dice", "flow", "loot"].map(starter), folder.path("shared"));
    let files = |out: &str| {
        Vec::from_iter(names(out).iter().map(|name| fs::read(format!("{out}/{name}")).unwrap()))
    };
    let alone = Vec::from_iter(studies.iter().enumerate().map(|(at, study)| {
        permille(&["run", "-", "--out", &folder.path(&at.to_string())], study);
        files(&folder.path(&at.to_string()))
    }));
    for _ in 0..5 {
        std::thread::scope(|scope| {
            for study in &studies {
                scope.spawn(|| permille(&["run", "-", "--out", &out], study));
            }
        });
        assert!(alone.contains(&files(&out)));
    }
}
