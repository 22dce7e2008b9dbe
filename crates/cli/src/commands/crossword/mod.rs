mod play;

use super::Outcome;
use crate::inputs::read_input;
use crate::output::{Output, tell};
use permille::Registry;
use permille::config::{Document, Error, printable};
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Crossword {
    /// A word or phrase a line, each with an optional clue after a tab, comma, semicolon, dash or
    /// colon; - for standard input. Without it, words are picked from a built-in list
    file: Option<PathBuf>,
    /// Pick from the list, on 15×15: veryEasy (4 words), easy (6), normal (10), hard (16) or
    /// veryHard (20). With --play, how rare the words are
    #[arg(long)]
    difficulty: Option<String>,
    /// The grid's columns: as many as the words need unless set
    #[arg(long, value_name = "N")]
    width: Option<String>,
    /// Its rows
    #[arg(long, value_name = "N")]
    height: Option<String>,
    /// How long to search: quick, normal or thorough
    #[arg(long)]
    effort: Option<String>,
    /// What the sheet is headed
    #[arg(long)]
    title: Option<String>,
    /// Use the built-in Chinese list
    #[arg(long, conflicts_with_all = ["file", "wordnet"])]
    chinese: bool,
    /// The folder of an installed WordNet, for words that have no clue
    #[arg(long, value_name = "DIR")]
    wordnet: Option<String>,
    /// The encoding of the file, such as shift_jis: guessed unless set
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// What stands before each clue, such as " ", or "" if there are none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "play")]
    separator: Option<String>,
    /// Whether the first line is a heading
    #[arg(long, value_name = "true|false", conflicts_with = "play")]
    heading: Option<bool>,
    /// Whether a number after each word is a score, and no clue
    #[arg(long, value_name = "true|false", conflicts_with = "play")]
    scores: Option<bool>,
    /// Whose capitals and folding to use: turkish, german, spanish or other
    #[arg(long, conflicts_with = "play")]
    language: Option<String>,
    /// Write accented letters and small kana as plain ones
    #[arg(long, conflicts_with = "play")]
    fold: bool,
    /// Another seed gives another puzzle
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    play: play::Play,
    #[command(flatten)]
    output: Output,
}

impl Crossword {
    pub(super) fn run(self, registry: &Registry) -> Outcome {
        let read = |file: &Path| -> Result<_, Error> {
            // The study reads a file itself, so that a guessed encoding is among its warnings.
            if let Some(path) = file.to_str().filter(|_| file.is_file() && !self.play.play) {
                return Ok((json!({ "file": path }), path.to_owned()));
            }
            let (name, bytes) = read_input(file, permille::config::files::MAX_BYTES)?;
            let (text, warning) =
                permille::tables::text_in(&name, &bytes, self.encoding.as_deref())?;
            warning.iter().for_each(|warning| tell(&printable(&format!("warning: {warning}"))));
            Ok((json!({ "list": [text] }), name))
        };
        let built_in = match (self.chinese, &self.wordnet) {
            (true, _) => "chineseClues",
            (_, Some(_)) => "english",
            _ => "englishClues",
        };
        let (words, name) = match self.file.as_deref().map(read).transpose()? {
            Some(found) => found,
            None => (json!(built_in), "permille crossword".to_owned()),
        };
        if self.play.play {
            return self.play.run(
                &Document::from_value(&name, words),
                self.wordnet.as_deref(),
                self.difficulty.as_deref(),
                self.seed,
            );
        }
        let study = json!({
            "version": permille::study::FORMAT_VERSION, "kind": "crossword", "seed": self.seed.unwrap_or(0), "words": words, "title": self.title, "wordnet": self.wordnet,
            "encoding": self.encoding, "separator": self.separator, "heading": self.heading, "scores": self.scores, "fold": self.fold,
        });
        let mut study = Document::from_value(&name, study);
        self.language
            .iter()
            .try_for_each(|language| study.set("--language", "language", language))?;
        let difficulty = self.difficulty.or(self.file.is_none().then(|| "normal".to_owned()));
        for (key, value) in [
            ("difficulty", difficulty),
            ("width", self.width),
            ("height", self.height),
            ("effort", self.effort),
        ] {
            value.iter().try_for_each(|value| {
                study.set(&format!("--{key}"), &format!("layout.{key}"), value)
            })?;
        }
        self.output.answer(registry, &study, Path::new(""))
    }
}
