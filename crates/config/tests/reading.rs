//! What reading forgives, and what it says about the rest.

use permille_config::order::Ordered;
use permille_config::{Document, Int, from_json};
use permille_math::{Permille, Ratio};
use proptest::{prelude::*, test_runner::RngSeed};
use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Level {
    moves: Int<1, 99>,
    bot: Bot,
    growth: Option<Ratio>,
    drop_permille: Option<Permille>,
    #[serde(default)]
    goals: Vec<Goal>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Bot {
    Random,
    Greedy,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Goal {
    Score(u32),
    Collect { count: u8 },
}

const CLEAN: &str =
    "{\n\"moves\": 25,\n\"bot\": \"greedy\",\n\"growth\": 1.15,\n\"dropPermille\": 2.5}";

fn read(bytes: impl AsRef<[u8]>) -> Result<Level, permille_config::Error> {
    Document::parse("level.json", bytes)?.read(Ok)
}

#[test]
fn untidy_files_give_the_clean_result() {
    let clean = read(CLEAN).unwrap();
    assert_eq!(clean.growth, Ratio::new(23, 20));
    assert_eq!(clean.drop_permille.unwrap().fraction(), (1, 400));
    for (from, to) in [
        ("{", "\u{feff}{ // comment\n /* more */"),
        ("\n", "\r\n"),
        ("}", ",}"),
        ("25", "25.0"),
        ("25", "\" 25\""),
        ("25", "2.5e1"),
        ("greedy", "Greedy"),
        ("moves", "Moves"),
        ("1.15", "\"23/20\""),
        ("1.15", "\"115%\""),
        ("2.5", "\"0.25%\""),
    ] {
        assert_eq!(read(CLEAN.replace(from, to)).unwrap(), clean, "{to}");
    }
    assert_eq!(read(format!("\u{feff}{CLEAN}")).unwrap(), clean);
    #[cfg(feature = "encodings")]
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = Vec::from_iter(format!("\u{feff}{CLEAN}").encode_utf16().flat_map(order));
        assert_eq!(read(&bytes).unwrap(), clean);
        assert!(read(&bytes[2..]).unwrap_err().to_string().contains("no byte-order mark"));
    }
}

#[test]
fn numbers_that_a_float_would_round_stay_exact() {
    let long: Ratio = from_json("1.00000000000000000001").unwrap();
    assert_eq!(long.to_string(), "100000000000000000001/100000000000000000000");
    assert_eq!(from_json::<u64>("18446744073709551615").unwrap(), u64::MAX);
    assert_eq!(from_json::<u64>("9007199254740993.0").unwrap(), 9_007_199_254_740_993);
}

#[test]
fn errors_say_where_and_what() {
    let cases = [
        ("moves", "mvoes"),
        ("\"moves\": 25,", ""),
        ("25,", "25, \"moves\": 3,"),
        ("25,", "25, \"MOVES\": 3,"),
        ("25,", "25"),
        ("25", "100"),
        ("25", "25.5"),
        ("25", "\"1,5\""),
        ("25", "\"2500%\""),
        ("25", "[25]"),
        ("25", "null"),
        ("greedy", "gredy"),
        ("\"greedy\"", "“greedy”"),
        ("1.15", "\"1/0\""),
        ("2.5", "1200"),
        ("dropPermille", "drop"),
        ("}", ", \"goals\": [{\"score\": 1}, {\"collect\": {\"count\": -1}}]}"),
        ("}", ", \"goals\": [{\"collect\": {\"count\": 1}, \"score\": 1}]}"),
        ("}", ", \"goals\": [\"score\"]}"),
        (CLEAN, " "),
        (CLEAN, "[]"),
    ];
    let errors = cases.map(|(from, to)| read(CLEAN.replace(from, to)).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn damage_and_excess_are_refused() {
    // The mark says that it is UTF-8, so no other encoding is guessed.
    #[cfg(feature = "encodings")]
    assert_eq!(read(b"\xef\xbb\xbf{\n\"n\xe9\": 1}").unwrap_err().location(), "level.json:2:3");
    assert!(read("[".repeat(100_000)).unwrap_err().to_string().contains("depth"));
    assert!(read("[".repeat(99) + &"]".repeat(99)).unwrap_err().to_string().contains("64 deep"));
    assert!(read(vec![b' '; Document::MAX_BYTES + 1]).unwrap_err().to_string().contains("16 MiB"));
}

#[test]
fn changes_apply_and_own_their_errors() {
    let mut document = Document::parse("level.json", CLEAN).unwrap();
    document.set("--set", "goals.0.score", "7").unwrap();
    document.set("--set", "BOT", "random").unwrap();
    let level: Level = document.read(Ok).unwrap();
    assert_eq!((level.bot, level.goals), (Bot::Random, vec![Goal::Score(7)]));
    assert!(document.set("--set", "goals.5", "1").unwrap_err().to_string().contains("no item `5`"));
    assert!(document.set("--set", "moves.x", "1").is_err());
    document.set("--set", "extra.deep", "0").unwrap();
    assert_eq!(document.read::<Level, _>(Ok).unwrap_err().location(), "--set");
}

#[cfg(feature = "files")]
#[test]
fn a_failed_write_leaves_the_folder_as_it_was() {
    use std::fs;
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a"), "old").unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    let files = ["a", "b"].map(|name| (name.to_owned(), "new".to_owned()));
    assert!(permille_config::files::write_all(folder.path(), &files).is_err());
    assert_eq!(fs::read_to_string(folder.path().join("a")).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_damage_gives_a_value_or_a_line(at in 0..CLEAN.len(), cut in 0..4_usize, junk in "[ -~é“\n\\x00]{0,3}") {
        let mut bytes = CLEAN.as_bytes().to_vec();
        bytes.splice(at..(at + cut).min(CLEAN.len()), junk.bytes());
        if let Err(error) = read(bytes) {
            prop_assert!(error.line().is_some(), "{}", error);
        }
    }

    #[test]
    fn the_shared_sort_is_the_standard_stable_one(mut items: Vec<(bool, u8)>) {
        let ordered = Vec::from_iter(items.iter().copied().ordered_by_key(|item| item.1 % 7));
        items.sort_by_key(|item| item.1 % 7);
        assert_eq!(ordered, items);
    }
}

#[test]
fn a_fault_under_a_key_with_a_dot_is_found() {
    use permille_config::Within;
    let document = permille_config::Document::parse(
        "s",
        "{ \"scenarios\": {\n\"v1.2\": {\n\"moves\": 0 } } }",
    )
    .unwrap();
    let fault = permille_config::Fault::at("moves", "too few").within("v1.2").within("scenarios");
    assert_eq!(document.locate(fault).line(), Some(3));
}
