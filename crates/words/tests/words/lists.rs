//! Word lists as people save them, and the built-in ones.

use crate::common;
use itertools::Itertools;
use permille_words::*;

fn words(list: &WordList) -> Vec<&str> {
    list.iter().map(Word::text).sorted().collect()
}

#[test]
fn untidy_lists_load_and_say_what_they_left_out() {
    let list = WordList::from_bytes("list", "\u{feff}Apple\r\n\r\n# fruit\r\nAPPLE\r\n café \r\ncafe\u{301}\r\nｐｅａｒ\r\nice cream\r\nit's\r\n42\r\nnan".as_bytes()).unwrap();
    assert_eq!((words(&list), list.repeats()), (vec!["apple", "café", "nan", "pear"], 2));
    assert_eq!(
        list.skipped().iter().map(|line| (line.line, &*line.text)).collect_vec(),
        [(8, "ice cream"), (9, "it's"), (10, "42")]
    );
    assert!(list.find("CAFE\u{301}").is_some() && list.find("cafe").is_none());
    assert_eq!(WordList::parse("किताब").anagrams("ताकिब").len(), 1);
}

#[test]
fn frequencies_and_clues_come_in_any_order_with_any_separator() {
    for text in [
        "word,count,clue\nrare,1,\"Seldom, \"\"if ever\"\"\"\ncommon,3,Usual",
        "rare;0,5;Seldom, \"if ever\";;\n;;\ncommon;1,5;Usual",
        "rare\tSeldom, \"if ever\"\t1\ncommon\tUsual\t2\ncommon 1 adj",
    ] {
        let list = WordList::parse(text);
        assert_eq!(
            list.iter().map(|word| (word.text(), word.clue().unwrap())).collect_vec(),
            [("common", "Usual"), ("rare", "Seldom, \"if ever\"")]
        );
        assert!((list.get(1).unwrap().surprisal() - libm::log(4.0)).abs() < 1e-6, "{text}");
    }
}

#[cfg(feature = "encodings")]
#[test]
fn gbk_and_windows_text_are_told_apart() {
    let read = |bytes: &[u8]| WordList::from_bytes("list", bytes);
    assert_eq!(
        words(&read(b"\xd6\xd0\xb9\xfa 9 ns\r\n\xd1\xa7\xd0\xa3 3 n").unwrap()),
        ["中国", "学校"]
    );
    assert_eq!(words(&read(b"\xe9cole\nna\xefve").unwrap()), ["naïve", "école"]);
    assert_eq!(words(&read(b"li\xe7\xe3o\nma\xe7\xe3").unwrap()), ["lição", "maçã"]);
    assert_eq!(words(&read(b"MA\xc7\xc3\ns\xfc\xdf").unwrap()), ["maçã", "süß"]);
    assert_eq!(words(&read(b"Boss\xc3\xfb\nT\xd0\xf4").unwrap()), ["boss名", "t恤"]);
    assert_eq!(
        read(&["\u{feff}中国学校\n太阳\n".as_bytes(), b"\xff"].concat()).unwrap_err().line(),
        Some(3)
    );
}

#[test]
fn enable_has_its_known_anagrams() {
    let Some(list) = common::enable() else { return };
    assert_eq!(
        (list.len(), list.anagram_groups().len(), list.anagrams("AEPRS").len()),
        (172_823, 156_476, 12)
    );
}

#[cfg(feature = "english")]
#[test]
fn the_english_list_has_its_levels_surprisals() {
    let (list, mut first) = (WordList::english(), 0);
    for (level, words) in
        include_str!("../../data/english.txt").split('#').filter_map(|level| level.split_once('\n'))
    {
        let count = words.lines().count() as u32;
        let expected = [("10", 9.9), ("20", 11.7), ("35", 13.8), ("50", 15.4), ("70", 16.0)]
            .into_iter()
            .find(|known| known.0 == level);
        assert!(expected.is_none_or(|known| {
            (list.get(first + count / 2).unwrap().surprisal() - known.1).abs() < 0.01
        }));
        first += count;
    }
    assert!(
        (105_000..115_000).contains(&list.len()) && list.iter().map(Word::surprisal).is_sorted()
    );
    assert!(["the", "spices", "color", "zymurgy"].iter().all(|word| list.find(word).is_some()));
    assert!(list.find("wetbacks").is_none() && WordList::parse("wetbacks").len() == 1);
}

#[test]
fn the_small_sets_have_a_fair_clue_for_every_word() {
    for (list, least) in [(WordList::english_clues(), 300), (WordList::chinese_clues(), 190)] {
        assert!(list.len() >= least && list.skipped().is_empty() && list.repeats() == 0);
        for word in list.iter() {
            assert!(!word.clue().unwrap().to_lowercase().contains(word.text()), "{word:?}");
        }
    }
}

#[test]
fn wordnet_clues_pass_over_glosses_that_give_the_answer() {
    let mut wordnet = WordNet::default();
    let data = "  1 licence\n00000001 n 01 mill 0 | a Windmill or the like\n00000002 n 01 mill 0 | a place for grinding; \"the old mill\"  \n";
    wordnet.add(
        "  1 licence\nmill n 2 1 @ 2 0 00000001 00000002  \nmill_pond n 1 0 1 0 00000001",
        data,
    );
    assert_eq!((wordnet.clue("Mill"), wordnet.giveaways()), (Some("a place for grinding"), (1, 2)));
    let list =
        WordList::parse("mill\ncat,Pet").with_clues(|word| wordnet.clue(word).map(str::to_owned));
    assert!(list.iter().all(|word| word.clue().is_some()));
}

#[test]
fn frequencies_may_have_thousands_marks() {
    for text in [
        "word,frequency\nrare,950\ncommon,\"2,850\"",
        "rare,950,Seldom\ncommon,\"2,850\",Usual",
        "word;count\nrare;950\ncommon;2.850",
        "rare\t950\ncommon\t2 850",
        "rare;400.000\ncommon;1.200.000",
        "rare,\"1,000.5\"\ncommon,\"3,001.5\"",
        "rare,0.95\ncommon,2.850",
    ] {
        let list = WordList::parse(text);
        assert!((list.find("rare").unwrap().surprisal() - libm::log(4.0)).abs() < 1e-6, "{text}");
    }
    let list = WordList::parse("word,count\nrare,n/a\ncommon,");
    assert_eq!((words(&list), list.skipped()[0].line), (vec!["common"], 2));
}

#[test]
fn languages_name_the_columns_of_a_vocabulary_list() {
    for heading in ["French,English", "French,Meaning", "Word,English"] {
        assert_eq!(words(&WordList::parse(&format!("{heading}\nchat,cat"))), ["chat"], "{heading}");
    }
    assert_eq!(words(&WordList::parse("English,French word\ncat,chat")), ["chat"]);
    assert_eq!(words(&WordList::parse("anglais,English\npolish,shine")), ["anglais", "polish"]);
    for entry in ["mandarin,Chinese", "mot,French", "latin,Translation"] {
        let list = WordList::parse(&format!("apple,A fruit\n{entry}\nplum,Purple"));
        assert_eq!(words(&list).len(), 3, "{entry}");
    }
}

#[test]
fn headings_in_a_teachers_words_are_not_words() {
    for heading in ["Vocabulary Word,Definition", "Word or phrase,Clue", "Key term;Translation"] {
        let mark = if heading.contains(';') { ';' } else { ',' };
        let list = WordList::parse(&format!("{heading}\nsun{mark}A star"));
        assert_eq!((words(&list), list.skipped().len()), (vec!["sun"], 0), "{heading}");
    }
    assert_eq!(
        words(&WordList::parse("riddle,Question\nword,Part of a phrase")),
        ["riddle", "word"]
    );
}
