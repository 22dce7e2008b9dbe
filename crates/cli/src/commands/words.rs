use super::Outcome;
use crate::output::Output;
use permille::Registry;
use permille::config::Document;
use serde_json::json;
use std::path::Path;

#[derive(clap::Args)]
pub(crate) struct Words {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Score a game record afresh. The exit status is 1 if any score or total differs
    Score {
        /// The record, in the GCG format
        file: String,
        /// The encoding of the file, such as shift_jis: guessed unless set
        #[arg(long, value_name = "NAME")]
        encoding: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    /// List the words that some letters make
    Anagram {
        /// The letters; ? is any letter
        text: String,
        /// Your own word list, in place of the built-in English one
        #[arg(long, value_name = "FILE")]
        words: Option<String>,
        /// The encoding of that list, such as shift_jis: guessed unless set
        #[arg(long, value_name = "NAME")]
        encoding: Option<String>,
        /// The folder of an installed WordNet, for clues
        #[arg(long, value_name = "DIR")]
        wordnet: Option<String>,
        #[command(flatten)]
        output: Output,
    },
}

impl Words {
    pub(super) fn run(self, registry: &Registry) -> Outcome {
        let (study, output) = match self.task {
            Task::Score { file, encoding, output } => (
                json!({ "version": permille::study::FORMAT_VERSION, "kind": "record", "file": file, "encoding": encoding }),
                output,
            ),
            Task::Anagram { text, words, encoding, wordnet, output } => {
                let words = words.map_or(json!("english"), |file| json!({ "file": file }));
                (
                    json!({ "version": permille::study::FORMAT_VERSION, "kind": "anagram", "text": text, "words": words, "wordnet": wordnet, "encoding": encoding }),
                    output,
                )
            }
        };
        output.answer(registry, &Document::from_value("permille words", study), Path::new(""))
    }
}
