//! The word-guessing game and its bot.

use permille_words::WordList;
use permille_words::config::from_json;
use permille_words::guess::{Guesser, WordGuess};
use permille_words::sim::{Player, Simulation, laws};

const WORDS: &str = "bat,16\ncat,4\nhat,4\nmat,1\ndog,9\n";

fn simulation(game: &str, bot: &str) -> Simulation<WordGuess, Guesser> {
    let game = WordGuess::new(from_json(game).unwrap(), &WordList::parse(WORDS)).unwrap();
    let bot = Guesser::new(&game, &from_json(bot).unwrap()).unwrap();
    Simulation::new(game, [Player::new(bot)], 1).unwrap()
}

#[test]
fn the_bot_wins_as_often_as_worked_out_by_hand() {
    // After DOG, the four words that rhyme are left, with weights 4, 2, 2 and 1 at a liking of a half.
    for (answer, guesses, bot, chance) in [
        ("mat", 2, r#"{ "openers": ["dog"] }"#, 0.25),
        ("Mat", 2, r#"{ "openers": ["dog"], "liking": 0.5 }"#, 1.0 / 9.0),
        ("bat", 1, r#"{ "liking": 1 }"#, 16.0 / 34.0),
        ("mat", 3, r#"{ "openers": ["dog"], "vocabulary": 2 }"#, 1.0 / 3.0),
        ("mat", 5, r#"{ "openers": ["dog"], "lapsePermille": 1000 }"#, 1.0),
    ] {
        let simulation =
            simulation(&format!(r#"{{ "answer": "{answer}", "guesses": {guesses} }}"#), bot);
        laws::check(&simulation, 30).unwrap();
        assert!(
            simulation.run(0..20_000).unwrap().pass().projected(4.0, 1.0).contains(chance),
            "{answer}, {bot}"
        );
    }
}

#[test]
fn an_answer_must_be_in_the_list() {
    let refusal = |answer: &str| {
        WordGuess::new(
            from_json(&format!(r#"{{ "answer": "{answer}" }}"#)).unwrap(),
            &WordList::parse(WORDS),
        )
        .unwrap_err()
        .to_string()
    };
    assert!(
        refusal("rat").contains("not among")
            && refusal("rats").contains("no word of 4")
            && refusal("").contains("1 to 16")
    );
}
