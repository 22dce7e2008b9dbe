//! The kinds `hangmanWords`, `cryptogram` and `numberGames`.

use super::{describe_list, list_json, load};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_config::{Fault, Int, Within};
use permille_math::{Permille, Ratio};
use permille_report::{Axis, Chart, Series, Table};
use permille_rng::{Purpose, Stream};
use permille_words::cryptogram::{Attack, Cryptogram};
use permille_words::hangman::{Hangman, HangmanConfig};
use permille_words::{WordSource, numbers};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use std::collections::BTreeSet;

/// Ranks every word of one length by how hard it is to guess in hangman.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct HangmanWords {
    /// The game.
    hangman: HangmanConfig,
    /// How many of the hardest words to list.
    #[serde(default)]
    show: Int<0, 1_000_000, 20>,
}

impl Question for HangmanWords {
    const KIND: &'static str = "hangmanWords";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let list = load(study, self.hangman.words()).within("hangman")?;
        let game = Hangman::new(self.hangman, &list).within("hangman")?;
        let ranked = game.difficulty();
        let (words, wins) = (
            ranked.len() as u64,
            ranked.iter().filter(|word| word.1 < game.miss_limit()).count() as u64,
        );
        let counts = ranked.iter().rev().map(|word| word.1).dedup_with_count().collect_vec();

        let mut report = study.report("Hangman, word by word");
        report.fact(
            "won",
            format_args!("{wins} of {words} words ({}‰)", Permille::floored(wins, words)),
        );
        describe_list(&mut report, &list);
        let bars = |label, won| {
            Series::bars(
                label,
                counts
                    .iter()
                    .filter(|bar| (bar.1 < game.miss_limit()) == won)
                    .map(|&(count, misses)| (misses.into(), count as f64)),
            )
        };
        report.chart(
            Chart::new(
                "misses",
                "Misses before the word is found",
                Axis::new("misses"),
                Axis::new("words"),
            )
            .with(bars("won", true))
            .with(bars("lost", false)),
        );
        let (mut table, hardest) = (
            Table::new("hardest", "Hardest first", ["word", "misses"]),
            ranked.iter().take(self.show.usize()),
        );
        hardest
            .clone()
            .for_each(|(word, misses)| table.row([word.text().into(), (*misses).into()]));
        report.table(table);
        let hardest = hardest
            .map(|(word, misses)| json!({ "word": word.text(), "misses": misses }))
            .collect_vec();
        let result = json!({ "words": words, "wins": wins, "passPermille": Permille::floored(wins, words), "hardest": hardest, "list": list_json(&list) });
        Ok(Answer::new(result, report))
    }
}

/// Enciphers a text, and rates it by how much of it two solvers recover.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Cipher {
    /// The text.
    text: String,
    /// The word list of its language.
    #[serde(default)]
    words: WordSource,
}

impl Question for Cipher {
    const KIND: &'static str = "cryptogram";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let list = load(study, &self.words)?;
        let puzzle = Cryptogram::new(
            &self.text,
            &list,
            &mut Stream::new(study.seed, Purpose::new("cipher"), 0),
        )
        .within("text")?;
        let (by_frequency, by_words) = (puzzle.attack_by_frequency(), puzzle.attack_by_words());
        let share = |attack: &Attack| Permille::floored(attack.right, attack.letters);
        let rating = match share(&by_words) {
            950.. => "easy",
            700.. => "medium",
            _ => "hard",
        };
        let mut report = study.report("Cryptogram");
        report
            .fact("puzzle", puzzle.cipher())
            .fact("letters", by_words.letters)
            .fact("rating", rating);
        describe_list(&mut report, &list);
        let known: BTreeSet<_> = list.iter().flat_map(|word| word.text().chars()).collect();
        let foreign =
            puzzle.key().into_values().filter(|own| !own.starts_with(|c| known.contains(&c)));
        if 2 * foreign.count() > puzzle.key().len() {
            report.warn("most of the text's letters are not in the word list, so the rating means little; give `words` in its language");
        }
        let mut table =
            Table::new("solvers", "What solvers recover", ["solver", "right ‰", "reading"]);
        for (name, attack) in [("letter frequency", &by_frequency), ("word fitting", &by_words)] {
            table.row([name.into(), share(attack).into(), attack.text.as_str().into()]);
        }
        report.table(table);
        let [by_frequency, by_words] = [&by_frequency, &by_words]
            .map(|attack| json!({ "text": attack.text, "right": attack.right, "letters": attack.letters, "rightPermille": share(attack) }));
        let result = json!({ "cipher": puzzle.cipher(), "key": puzzle.key(), "rating": rating, "byFrequency": by_frequency, "byWords": by_words, "list": list_json(&list) });
        Ok(Answer::new(result, report))
    }
}

/// Solves number guessing, and the game of making a number from a hand of cards.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct NumberGames {
    /// The secret number is from 1 to this.
    #[serde(default)]
    guess_up_to: Int<1, 1_000_000_000_000_000, 100>,
    /// The number to make.
    #[serde(default)]
    target: Int<0, 1_000_000, 24>,
    /// Hands are four cards from 1 to this.
    #[serde(default)]
    highest_card: Int<1, 30, 13>,
    /// One hand to solve.
    hand: Option<Vec<Int<0, 10_000>>>,
    /// A player's answer for that hand, to check.
    answer: Option<String>,
}

impl Question for NumberGames {
    const KIND: &'static str = "numberGames";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let (found, target) = (numbers::guesses_needed(self.guess_up_to.u64()), self.target.u32());
        let mean = Ratio::new(
            (1..).zip(&found).map(|(guesses, &count)| guesses * i128::from(count)).sum(),
            self.guess_up_to.get().into(),
        )
        .unwrap_or_default();
        let solved: Vec<_> = (1..=self.highest_card.u32())
            .combinations_with_replacement(4)
            .map(|hand| numbers::make(target, &hand))
            .try_collect()?;
        let solvable = solved.iter().flatten().count();

        let mut report = study.report("Number games");
        report.fact(
            &format!("guesses for 1 to {}", self.guess_up_to),
            format_args!("{} at most, {:.2} on average", found.len(), mean.to_f64()),
        );
        report.fact(
            &format!("hands that make {target}"),
            format_args!("{solvable} of {}", solved.len()),
        );
        let bars =
            Series::bars("", (1..).map(f64::from).zip(found.iter().map(|&count| count as f64)));
        report.chart(
            Chart::new(
                "guesses",
                "Numbers found at each guess",
                Axis::new("guesses"),
                Axis::new("numbers"),
            )
            .with(bars),
        );
        let mut result = json!({ "mostGuesses": found.len(), "meanGuesses": mean.to_string(), "hands": solved.len(), "solvableHands": solvable });

        let Some(hand) = self.hand.map(|hand| hand.into_iter().map(Int::u32).collect_vec()) else {
            return if self.answer.is_some() {
                Err(Fault::at("answer", "an answer needs a `hand`").into())
            } else {
                Ok(Answer::new(result, report))
            };
        };
        let solution = numbers::make(target, &hand).within("hand")?;
        report.fact(
            &format!("from {}", hand.iter().join(" ")),
            solution.as_deref().unwrap_or("it cannot be made"),
        );
        result["solution"] = json!(solution);
        let verdict = self.answer.map(|answer| (numbers::check(target, &hand, &answer), answer));
        if let Some((checked, answer)) = &verdict {
            report.fact(
                answer,
                checked
                    .as_ref()
                    .map_or_else(|why| format!("wrong: {why}"), |()| "right".to_owned()),
            );
            result["answerIsRight"] = checked.is_ok().into();
        }
        Ok(Answer::new(result, report).yes_if(verdict.is_none_or(|verdict| verdict.0.is_ok())))
    }
}
