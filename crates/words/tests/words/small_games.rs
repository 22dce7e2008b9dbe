//! The small games against brute force and known counts.

use crate::common::{enable, luck};
use itertools::Itertools;
use permille_words::anagram::*;
use permille_words::config::from_json;
use permille_words::cryptogram::Cryptogram;
use permille_words::hangman::*;
use permille_words::sim::*;
use permille_words::{WordList, numbers};

#[test]
fn a_scramble_is_never_its_word() {
    let scrambles = (0..200)
        .map(|index| scramble("Aab", &mut luck(index)).unwrap())
        .sorted()
        .dedup()
        .collect_vec();
    assert_eq!(scrambles, ["aba", "baa"]);
    assert!(["aaa", "a", ""].iter().all(|word| scramble(word, &mut luck(0)).is_err()));
}

#[test]
fn a_hint_is_worth_the_bits_of_the_orders_that_it_rules_out() {
    let orders =
        "banana".chars().permutations(6).map(String::from_iter).sorted().dedup().collect_vec();
    for revealed in 0..=6 {
        let left = orders.iter().filter(|order| order.starts_with(&"banana"[..revealed])).count();
        assert_eq!(
            hint_millibits("banana", revealed),
            (libm::log2(60.0 / left as f64) * 1000.0) as u64
        );
    }
}

#[test]
fn rounds_score_by_hints_and_time() {
    let list = WordList::parse("stop,Halt\npots,Pans\ntops,Lids\nspot,Place\nstoop\naaaa");
    let round =
        |pace| Round::new(&list, pace, 4, |word| word.text().len() == 4, &mut luck(0)).unwrap();
    let mut timed = round(Pace::Timed);
    timed.wait(3);
    assert_eq!(
        (timed.answer("stoop"), timed.answer("tpso"), timed.answer("STOP"), timed.skip()),
        (None, None, Some(27), false)
    );
    timed.wait(25);
    assert_eq!((timed.hint().map(str::len), timed.answer("pots")), (Some(1), Some(5 + 15)));
    timed.wait(99);
    assert_eq!((timed.puzzle(), timed.score(), timed.seconds()), (None, 47, 48));

    let mut calm = round(Pace::Untimed);
    calm.wait(500);
    assert!(calm.hint().unwrap().len() > 1);
    assert_eq!(
        (calm.answer("tops"), calm.skip(), calm.answer("tops"), calm.seconds()),
        (Some(5), true, Some(10), 500)
    );
    assert!(Round::new(&list, Pace::Timed, Round::WORDS, |_| true, &mut luck(0)).is_err());
}

#[test]
fn no_letter_stands_for_itself_and_chinese_gets_codes() {
    for index in 0..200 {
        let puzzle = Cryptogram::new(
            "The quick brown fox, it jumps over a lazy dog.",
            &WordList::english_clues(),
            &mut luck(index),
        )
        .unwrap();
        let (key, cipher) = (puzzle.key(), puzzle.cipher());
        assert!(
            key.len() == 26 && key.iter().all(|(symbol, letter)| symbol.to_lowercase() != *letter)
        );
        let plain = permille_words::letters(&cipher)
            .map(|symbol| *key.get(symbol).unwrap_or(&symbol))
            .join("");
        assert_eq!(plain, "the quick brown fox, it jumps over a lazy dog.");
    }
    let chinese = Cryptogram::new("人山人海。", &WordList::chinese_clues(), &mut luck(0)).unwrap();
    assert_eq!(
        (
            chinese.key().len(),
            chinese.cipher().matches('[').count(),
            chinese.attack_by_words().letters
        ),
        (3, 4, 4)
    );
    assert!(Cryptogram::new("123", &WordList::english_clues(), &mut luck(0)).is_err());
}

#[cfg(feature = "english")]
#[test]
fn the_solver_reads_most_of_fifty_letters_and_nearly_all_of_a_hundred() {
    // Model-written, and in halves of about fifty letters.
    let texts = [
        [
            "we walked along the river until the lights of the town were gone",
            "and then we sat down on the grass to wait for the moon to rise",
        ],
        [
            "a good map shows not only where things are but how far apart",
            "so that a traveler can decide how much food and water to carry",
        ],
        [
            "my brother never learned to swim although he lived by the sea",
            "because he said the water was too cold even in the middle of summer",
        ],
        [
            "the first rule of the kitchen is to keep your knives very sharp",
            "and the second is to clean the table before you start to cook",
        ],
        [
            "nobody knew who had left the small brown box outside our door",
            "but inside it we found an old silver watch that was still running",
        ],
    ];
    let share = |texts: Vec<String>| {
        let attacks = texts.iter().map(|text| {
            Cryptogram::new(text, &WordList::english(), &mut luck(0)).unwrap().attack_by_words()
        });
        let (right, letters) =
            attacks.fold((0, 0), |sum, attack| (sum.0 + attack.right, sum.1 + attack.letters));
        println!("{right} of {letters} in {} texts", texts.len());
        right as f64 / letters as f64
    };
    assert!(share(texts.as_flattened().iter().map(|&half| half.to_owned()).collect()) > 0.66);
    assert!(share(texts.iter().map(|halves| halves.join(" ")).collect()) > 0.95);
}

fn hangman(length: u32, list: &WordList) -> Hangman {
    Hangman::new(from_json(&format!(r#"{{ "length": {length} }}"#)).unwrap(), list).unwrap()
}

#[test]
fn hangman_on_enable_wins_the_known_words() {
    let Some(list) = enable() else { return };
    for (length, expected) in [(4, (1647, 3903)), (6, (12_656, 15_232))] {
        let game = hangman(length, list);
        assert_eq!(
            (game.difficulty().iter().filter(|word| word.1 < 6).count(), game.difficulty().len()),
            expected
        );
    }
}

#[test]
fn the_bot_makes_the_misses_that_the_ranking_says() {
    let game = hangman(4, &WordList::english_clues());
    let simulation = Simulation::new(game.clone(), [Player::new(Greedy::default())], 1).unwrap();
    for trial in 0..300 {
        let secret = game.secret(&simulation.opening(trial)).unwrap().text();
        let misses = game.difficulty().iter().find(|word| word.0.text() == secret).unwrap().1;
        let tally = simulation.run(trial..trial + 1).unwrap();
        assert_eq!(
            (tally.means().last().unwrap().1.value(), tally.wins()),
            (misses.min(6).into(), (misses < 6).into())
        );
    }
    let mix = [
        Player::new(Greedy::knowing(50)),
        Player::new(Greedy::default()).with_mistakes(math::Permille::clamped(500)),
    ];
    laws::check(&Simulation::new(game, mix, 1).unwrap(), 40).unwrap();
    insta::assert_snapshot!(simulation.replay(0).unwrap());
}

#[test]
fn guessing_counts_match_playing_it_out() {
    for count in 1..=130 {
        let guesses = |secret: u64| {
            let halve = |&(low, high): &(u64, u64)| {
                Some(u64::midpoint(low, high))
                    .filter(|&guess| guess != secret)
                    .map(|guess| if guess < secret { (guess + 1, high) } else { (low, guess - 1) })
            };
            std::iter::successors(Some((1, count)), halve).count()
        };
        assert_eq!(
            numbers::guesses_needed(count),
            (1..=count)
                .map(guesses)
                .sorted()
                .dedup_with_count()
                .map(|run| run.0 as u64)
                .collect_vec()
        );
    }
    assert_eq!(
        numbers::guesses_needed(100)
            .iter()
            .zip(1..)
            .map(|(count, guesses)| count * guesses)
            .sum::<u64>(),
        580
    );
}

#[test]
fn twenty_four_can_be_made_from_1362_hands_and_each_answer_checks() {
    let solved = (1..=13)
        .combinations_with_replacement(4)
        .filter_map(|hand| Some((numbers::make(24, &hand).unwrap()?, hand)))
        .collect_vec();
    assert_eq!(solved.len(), 1362);
    assert!(solved.iter().all(|(answer, hand)| numbers::check(24, hand, answer).is_ok()));
    let check =
        |answer: &str| numbers::check(24, &[1, 4, 6, 7], answer).map_err(|fault| fault.to_string());
    assert_eq!([check("4/(7/6-1)"), check("４ ÷ （7/6 − 1）")], [Ok(()), Ok(())]);
    insta::assert_snapshot!(
        ["4*6", "1+4+6+7", "4/(7-6-1)", "4/(7/6-1", "4 6", "", &"(".repeat(999)]
            .map(|answer| check(answer).unwrap_err())
            .join("\n")
    );
}
