//! Every puzzle is read back from its rows alone, and held to the rules.

use crate::common;
use itertools::Itertools;
use permille_words::config::from_json;
use permille_words::config::save::LoadError;
use permille_words::crossword::*;
use permille_words::sim::rng::{Chance, Purpose, Stream};
use permille_words::{WordList, letters};
use std::collections::BTreeSet;

/// Each run is one entry, in its place and under its number, and the letters are connected.
fn assert_valid(puzzle: &Puzzle) {
    let rows = puzzle.rows();
    let grid = rows.iter().map(|row| letters(row).collect_vec()).collect_vec();
    let at = |row: i32, column: i32| {
        grid.get(row as usize)?.get(column as usize).copied().filter(|&cell| cell != ".")
    };
    let filled: BTreeSet<_> = (0..puzzle.height() as i32)
        .cartesian_product(0..puzzle.width() as i32)
        .filter(|&(row, column)| at(row, column).is_some())
        .collect();
    let mut runs = Vec::new();
    for (&(row, column), (down, right, direction)) in
        filled.iter().cartesian_product([(0, 1, Direction::Across), (1, 0, Direction::Down)])
    {
        let run =
            (0..).map_while(|step| at(row + step * down, column + step * right)).collect_vec();
        if run.len() > 1 && at(row - down, column - right).is_none() {
            runs.push((row as u32, column as u32, direction, run.concat()));
        }
    }
    let entries = puzzle.entries();
    assert_eq!(
        runs,
        entries
            .iter()
            .map(|e| (e.row, e.column, e.direction, e.answer.clone()))
            .sorted()
            .collect_vec(),
        "{rows:#?}"
    );
    assert!(entries.iter().map(|entry| &entry.answer).all_unique());
    assert!(
        entries
            .iter()
            .array_combinations()
            .all(|[a, b]| (a.number == b.number) == ((a.row, a.column) == (b.row, b.column)))
    );
    let (mut left, mut reached) =
        (filled.clone(), filled.first().into_iter().copied().collect_vec());
    while let Some((row, column)) = reached.pop() {
        if left.remove(&(row, column)) {
            reached.extend([
                (row - 1, column),
                (row + 1, column),
                (row, column - 1),
                (row, column + 1),
            ]);
        }
    }
    assert!(left.is_empty(), "{rows:#?}");
}

fn lay_out(text: &str, layout: &str, seed: u64) -> Puzzle {
    let puzzle = Puzzle::lay_out(&Answers::parse(text), &from_json(layout).unwrap(), seed).unwrap();
    assert_valid(&puzzle);
    puzzle
}

#[test]
fn random_lists_give_valid_puzzles_that_account_for_every_word() {
    for seed in 0..300 {
        let mut chance = Stream::new(seed, Purpose::new("test"), 0);
        // Few letters make words touch in every way that they must not.
        let alphabet = ["AB", "ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "中国人大学生活水"]
            [seed as usize % 4]
            .chars()
            .collect_vec();
        let count = chance.between(1, 25);
        let mut word = |_| {
            (0..chance.between(2, 7)).map(|_| *chance.pick(&alphabet).unwrap()).collect::<String>()
        };
        let words: BTreeSet<_> = (0..count).map(&mut word).collect();
        let size = ["", r#", "width": 7, "height": 4"#, r#", "height": 8"#][seed as usize % 3];
        let effort = if seed % 10 == 0 { "normal" } else { "quick" };
        let puzzle = lay_out(
            &words.iter().join("\n"),
            &format!(r#"{{ "effort": "{effort}" {size} }}"#),
            seed,
        );
        let all = puzzle.entries().iter().map(|entry| &entry.answer).chain(puzzle.unplaced());
        assert!(all.sorted().eq(&words));
        assert!(
            puzzle.entries().is_sorted_by_key(|entry| (entry.row, entry.column))
                && puzzle.entries().is_sorted_by_key(|entry| entry.number)
        );
        assert!(seed % 3 != 1 || (puzzle.width(), puzzle.height()) == (7, 4));
    }
    for seed in 0..20 {
        assert!(
            lay_out("ARIZONA\nNEWYORK\nATHENS\nPARIS\nAGRA", r#"{ "effort": "quick" }"#, seed)
                .unplaced()
                .is_empty()
        );
    }
}

#[test]
fn the_public_sets_beat_genxword() {
    let Some(sets) = common::data("crisscross_sets.json") else { return };
    let sets: serde_json::Value = serde_json::from_str(&sets).unwrap();
    for (size, crossings, cells) in [("20", 19.95, 374.0), ("50", 55.0, 1014.0)] {
        for (layout, more) in [(r#"{ "effort": "quick" }"#, 0.0), ("{}", 0.2)] {
            let lists = sets[size].as_array().unwrap().iter().map(|set| {
                set.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).join("\n")
            });
            let puzzles = lists.map(|list| lay_out(&list, layout, 0)).collect_vec();
            let mean = |of: fn(&Puzzle) -> u32| {
                f64::from(puzzles.iter().map(of).sum::<u32>()) / puzzles.len() as f64
            };
            let found = (mean(Puzzle::crossings), mean(|puzzle| puzzle.width() * puzzle.height()));
            assert!(puzzles.iter().all(|puzzle| puzzle.unplaced().is_empty()));
            assert!(
                found.0 >= crossings * (1.0 + more) && found.1 <= cells * (1.0 - more),
                "{size} {layout}: {found:?}"
            );
        }
    }
}

/// The short Chinese bank cannot always join so many, and then the study warns.
#[test]
fn the_hardest_layout_has_twenty_words() {
    let layout = from_json(r#"{ "difficulty": "veryHard" }"#).unwrap();
    let bank = Answers::from_words(WordList::english_clues().iter());
    let puzzle = Puzzle::lay_out(&bank, &layout, 1).unwrap();
    assert_valid(&puzzle);
    assert_eq!(puzzle.entries().len(), 20);
}

#[test]
fn banks_give_each_difficulty_its_words() {
    for (list, seed) in
        [WordList::english_clues(), WordList::chinese_clues()].iter().cartesian_product(0..4)
    {
        for (difficulty, count) in
            [("veryEasy", 4), ("easy", 6), ("normal", 10), ("Medium", 10), ("hard", 16)]
        {
            let layout =
                from_json(&format!(r#"{{ "difficulty": "{difficulty}", "effort": "quick" }}"#))
                    .unwrap();
            let puzzle = Puzzle::lay_out(&Answers::from_words(list.iter()), &layout, seed).unwrap();
            assert_valid(&puzzle);
            assert_eq!((puzzle.entries().len(), puzzle.width(), puzzle.height()), (count, 15, 15));
        }
    }
}

#[test]
fn awkward_lists_get_a_result_or_a_reason() {
    let text = "Week 3\r\n\r\nWord;Clue\r\nice cream;\"Cold; sweet\"\r\nICE-CREAM\r\nI;Me\r\nApollo 11;1969\r\nC++;A language\r\nstraße\r\nzzz";
    let skipped =
        Answers::parse(text).skipped().iter().map(|line| (line.line, line.reason)).collect_vec();
    assert_eq!(
        skipped,
        [
            (5, "it repeats an earlier word"),
            (6, "it has only one letter"),
            (8, "it has a sign that cannot go in a cell")
        ]
    );
    let puzzle = lay_out(text, "{}", 0);
    let entries = puzzle
        .entries()
        .iter()
        .map(|entry| (&*entry.answer, &*entry.enumeration, entry.clue.as_deref()));
    assert_eq!(
        entries.sorted().collect_vec(),
        [
            ("APOLLO11", "6,2", Some("1969")),
            ("ICECREAM", "3,5", Some("Cold; sweet")),
            ("STRAßE", "6", None)
        ]
    );
    assert_eq!(puzzle.unplaced(), ["ZZZ"]);
    assert_eq!(lay_out("clue,answer\nA pet,cat", "{}", 0).rows(), ["CAT"]);
    let columns = lay_out("id,Word,Clue,note\r\n7,cat,\" A pet,\r\nsmall \",new", "{}", 0);
    assert_eq!(
        (columns.rows().concat(), columns.entries()[0].clue.as_deref()),
        ("CAT".to_owned(), Some("A pet, small"))
    );
    assert_eq!(lay_out("word\rdog", "{}", 0).entries().len(), 2);

    let refusal = |text, layout| {
        Puzzle::lay_out(&Answers::parse(text), &from_json(layout).unwrap(), 0)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(refusal("\n", "{}"), "the list has no words");
    assert_eq!(
        refusal("a", "{}"),
        "no word can be used: line 1 is `a`, and it has only one letter"
    );
    assert_eq!(
        refusal("table", r#"{ "width": 4, "height": 4 }"#),
        "every word is longer than the grid"
    );
}

#[test]
fn answers_are_checked_and_exports_keep_clues_as_text() {
    let puzzle = lay_out("New York,<b>Big</b> & bad", "{}", 0);
    assert!(puzzle.entries()[0].accepts(" new-york") && !puzzle.entries()[0].accepts("newark"));
    assert_eq!(puzzle.mistakes(&["newAor"]), [(0, 3), (0, 6)]);
    let ipuz: serde_json::Value = serde_json::from_str(&puzzle.to_ipuz("t")).unwrap();
    assert_eq!(
        ipuz["clues"]["Across"][0],
        serde_json::json!({ "number": 1, "clue": "&lt;b&gt;Big&lt;/b&gt; &amp; bad", "enumeration": "3,4" })
    );
    assert_eq!(ipuz["puzzle"], serde_json::json!([[1, 0, 0, 0, 0, 0, 0]]));
    let list = WordList::parse("cat\ncot\ncart\ndot");
    assert_eq!(
        list.matching("C?T").iter().map(|word| word.text()).sorted().collect_vec(),
        ["cat", "cot"]
    );
}

fn session(bank: &Bank, rules: &str, seed: u64) -> Session {
    Session::new(bank, from_json(rules).unwrap(), seed).unwrap()
}

#[test]
fn every_reactive_step_is_valid_moves_nothing_and_survives_a_save() {
    let banks = [WordList::english_clues(), WordList::chinese_clues()]
        .map(|list| Bank::new(&list).unwrap());
    for seed in 0..60 {
        let (bank, mut chance) =
            (&banks[seed as usize % 2], Stream::new(seed, Purpose::new("test"), 0));
        let (difficulty, size) =
            (chance.pick(&["veryEasy", "medium", "veryHard"]).unwrap(), chance.between(9, 30));
        let mut played =
            session(bank, &format!(r#"{{ "difficulty": "{difficulty}", "size": {size} }}"#), seed);
        let mut may_hint = true;
        while !played.is_finished() {
            let (before, mut resumed) =
                (played.puzzle().entries().to_vec(), Session::load(bank, played.save()).unwrap());
            let (entry, millis) =
                (chance.below(before.len() as u32) as usize, chance.below(70_000));
            let events = if chance.odds(1, 2) {
                assert!(played.guess(entry, "not it at all").is_empty());
                resumed.reveal(entry);
                played.guess(entry, &before[entry].answer.to_lowercase())
            } else {
                resumed.wait(millis / 3);
                resumed.wait(millis - millis / 3);
                played.wait(millis)
            };
            for event in events {
                match event {
                    Event::Hint(at) => assert!(std::mem::take(&mut may_hint) && played.is_hint(at)),
                    Event::Solved(at) => may_hint |= !played.is_hint(at),
                    _ => {}
                }
            }
            assert_valid(played.puzzle());
            assert!(
                played.puzzle().entries().starts_with(&before)
                    && played.puzzle().entries().len() <= 20
            );
            assert_eq!(resumed.save(), played.save());
        }
    }
}

#[test]
fn stalls_bring_a_hint_then_ease_once_unless_adaptation_is_off() {
    let bank = Bank::new(&WordList::english_clues()).unwrap();
    let mut played = session(&bank, "{}", 1);
    let mut off = played.clone();
    played.focus(1);
    let open = played.effective_surprisal(1).unwrap();
    assert_eq!(
        [29_999, 1, 29_999, 1, 900_000].map(|millis| played.wait(millis)),
        [vec![], vec![Event::Hint(2)], vec![], vec![Event::Eased], vec![]]
    );
    assert_eq!(played.reveal(2), [Event::Solved(2)]);
    let pattern = played.pattern(1).unwrap();
    assert_eq!(pattern.matches('?').count(), pattern.len() - 1);
    assert_eq!(
        played.effective_surprisal(1),
        Some(open * (pattern.len() - 1) as f64 / pattern.len() as f64)
    );

    off.set_adaptive(false);
    assert!(off.wait(u32::MAX).is_empty());
    assert_eq!(
        off.reveal(0),
        played
            .reveal(0)
            .into_iter()
            .map(|event| if event == Event::Added(3) { Event::Added(2) } else { event })
            .collect_vec()
    );
    assert!(played.surprisal(3) < off.surprisal(2));
    assert_eq!(session(&bank, r#"{ "mode": "static" }"#, 1).puzzle().entries().len(), 20);
}

#[test]
fn a_stored_session_opens_and_a_damaged_or_newer_one_says_so() {
    let bank = Bank::new(&WordList::english_clues()).unwrap();
    let save = include_str!("../data/session-1.json");
    let mut resumed = Session::load(&Bank::new(&WordList::chinese_clues()).unwrap(), save).unwrap();
    assert!(resumed.is_solved(0) && resumed.reveal(1).contains(&Event::Solved(1)));
    assert_eq!(Session::load(&bank, save).unwrap().save(), save);
    let load = |save: &str| Session::load(&bank, save).map(drop).unwrap_err();
    assert_eq!(load(&save.replace("\"version\":1", "\"version\":2")), LoadError::Newer(2));
    for damaged in [&save[..save.len() / 2], &save.replacen("across", "down", 1), ""] {
        assert!(matches!(load(damaged), LoadError::Damaged(_)));
    }
    assert!(
        Session::new(
            &Bank::new(&WordList::parse("abcd\nefgh")).unwrap(),
            SessionConfig::default(),
            0
        )
        .is_err()
    );
}

#[cfg(feature = "english")]
#[test]
fn personas_keep_the_papers_order_and_times() {
    let (bank, beginner) =
        (Bank::new(&WordList::english()).unwrap(), Persona::new(5.0, 8.0).unwrap());
    assert_eq!(
        [0.0, 2.5, 5.0, 6.5, 8.0, 19.0, 40.0].map(|surprisal| beginner.seconds(surprisal)),
        [1.0, 5.5, 30.0, 45.0, 120.0, 210.0, 300.0]
    );
    for (mode, paper) in [(Mode::Static, 3530), (Mode::Reactive, 3043), (Mode::Hints, 1702)] {
        let runs = (0..50)
            .map(|run| {
                beginner
                    .solve(&bank, SessionConfig::default().at(mode, Difficulty::Hard), 1, run)
                    .unwrap()
            })
            .collect_vec();
        let seconds = runs.iter().map(|run| run.millis(Accounting::Paper)).sum::<u64>() / 50_000;
        assert!(seconds.abs_diff(paper) < paper / 10, "{mode:?}: {seconds}");
        let hints = if mode == Mode::Hints { 9 } else { 0 };
        assert!(runs.iter().all(|run| (run.words, run.hints) == (20, hints)
            && run.millis(Accounting::Charged)
                == run.millis(Accounting::Paper) + 30_000 * u64::from(hints)));
    }
}
