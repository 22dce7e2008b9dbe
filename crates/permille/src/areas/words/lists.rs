//! The kinds `wordList` and `anagram`.

use super::{describe_list, list_json, load, read_wordnet};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_config::Fault;
use permille_report::{Axis, Chart, Datum, Series, Table};
use permille_rng::{Purpose, Stream};
use permille_words::anagram::{hint_millibits, scramble};
use permille_words::{Word, WordSource, letters};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Shows what a word list holds, and which of its lines cannot be used.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ListSummary {
    /// The word list.
    #[serde(default)]
    words: WordSource,
}

impl Question for ListSummary {
    const KIND: &'static str = "wordList";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let list = load(study, &self.words)?;
        let (groups, clues) =
            (list.anagram_groups(), list.iter().filter(|word| word.clue().is_some()).count());
        let lengths = list
            .iter()
            .map(|word| letters(word.text()).count())
            .sorted_unstable()
            .dedup_with_count()
            .collect_vec();
        let largest = groups
            .iter()
            .take(10)
            .filter(|group| group.len() > 1)
            .map(|group| group.iter().map(|word| word.text()).collect_vec())
            .collect_vec();

        let mut report = study.report("Word list");
        describe_list(&mut report, &list);
        report
            .fact("repeats merged", list.repeats())
            .fact("with a clue", clues)
            .fact("sets of letters", groups.len());
        let bars =
            Series::bars("", lengths.iter().map(|&(count, length)| (length as f64, count as f64)));
        report.chart(
            Chart::new("lengths", "Words by length", Axis::new("letters"), Axis::new("words"))
                .with(bars),
        );
        let ranks = std::iter::successors(Some(0), |rank| Some(rank + rank / 8 + 1))
            .map_while(|rank| list.get(rank));
        let line =
            Series::line("", ranks.map(|word| (f64::from(word.rank() + 1), word.surprisal())));
        report.chart(
            Chart::new(
                "surprisal",
                "Surprisal by rank",
                Axis::log("rank"),
                Axis::new("−ln probability"),
            )
            .with(line),
        );
        let mut table = Table::new("anagrams", "The largest sets of anagrams", ["count", "words"]);
        largest.iter().for_each(|group| table.row([group.len().into(), group.join(" ").into()]));
        report.table(table);

        let lengths = lengths
            .iter()
            .map(|(count, length)| json!({ "letters": length, "words": count }))
            .collect_vec();
        let result = json!({ "list": list_json(&list), "clues": clues, "signatures": groups.len(), "lengths": lengths, "largestGroups": largest });
        Ok(Answer::new(result, report))
    }
}

/// Finds the words that some letters make.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Anagrams {
    /// The letters. Each `?` is any letter.
    text: String,
    /// The word list.
    #[serde(default)]
    words: WordSource,
    /// The folder of an installed WordNet, for clues.
    wordnet: Option<String>,
}

impl Question for Anagrams {
    const KIND: &'static str = "anagram";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let odd = letters(&self.text).find(|letter| {
            !letter.starts_with(|c: char| c.is_alphabetic() || c.is_whitespace() || c == '?')
        });
        if odd.is_some() || self.text.trim().is_empty() {
            let found = odd.map_or("nothing".to_owned(), |odd| format!("`{odd}`"));
            return Err(Fault::at(
                "text",
                format_args!("expected letters, or ? for any letter, and found {found}"),
            )
            .into());
        }
        let list = load(study, &self.words)?;
        let wordnet = read_wordnet(study, self.wordnet.as_deref())?;
        let (found, mut table) = (
            list.anagrams(&self.text),
            Table::new(
                "anagrams",
                "Commonest first",
                ["word", "surprisal", "first letter, bits", "clue"],
            ),
        );
        let mut row = |word: &Word<'_>| {
            let (clue, hint) =
                (word.clue().or_else(|| wordnet.clue(word.text())), hint_millibits(word.text(), 1));
            table.row([
                word.text().into(),
                Datum::decimal(word.surprisal(), 1),
                Datum::decimal(hint as f64 / 1000.0, 2),
                clue.into(),
            ]);
            json!({ "word": word.text(), "rank": word.rank() + 1, "hintMillibits": hint, "clue": clue })
        };
        let rows = found.iter().map(&mut row).collect_vec();
        let mixed = scramble(
            &self.text.replace(char::is_whitespace, ""),
            &mut Stream::new(study.seed, Purpose::new("scramble"), 0),
        )
        .ok();

        let mut report = study.report(&format!("Anagrams of {}", self.text));
        report.fact("found", found.len());
        describe_list(&mut report, &list);
        if !found.is_empty() {
            report.table(table.without_empty_columns());
        }
        Ok(Answer::new(
            json!({ "anagrams": rows, "scramble": mixed, "list": list_json(&list) }),
            report,
        ))
    }
}
