use super::Outcome;
use crate::output::Output;
use permille::Registry;
use permille::config::Document;
use serde_json::json;
use std::path::Path;

#[derive(clap::Args)]
pub(crate) struct Idle {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Find how many units a budget buys, exactly
    #[command(allow_negative_numbers = true)]
    Buy {
        /// What may be spent, such as 5000 or 1e400
        #[arg(long)]
        budget: String,
        /// The price with none owned
        #[arg(long)]
        base: String,
        /// What each unit owned multiplies the price by, such as 1.15 or 23/20
        #[arg(long)]
        ratio: String,
        /// How many are owned already
        #[arg(long, default_value = "0")]
        owned: String,
        /// How each unit's price is rounded: floor unless set
        #[arg(long, value_name = "floor|ceil|none")]
        rounding: Option<String>,
        /// The most that can be owned
        #[arg(long)]
        max: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Print the short form of a number, such as 1.23M
    #[command(allow_negative_numbers = true)]
    Format {
        /// The number, such as 999500 or 1e400
        #[arg(value_name = "N")]
        number: String,
        /// How to shorten it
        #[arg(long, default_value = "suffix", value_name = "suffix|scientific|chinese")]
        notation: String,
        /// The digits to keep
        #[arg(long, default_value = "3")]
        digits: String,
        #[command(flatten)]
        output: Output,
    },
}

impl Idle {
    pub(super) fn run(self, registry: &Registry) -> Outcome {
        let (study, flags, output) = match self.task {
            Task::Buy { budget, base, ratio, owned, rounding, max, output } => {
                let mut flags = vec![
                    ("--budget", "budget", budget),
                    ("--owned", "owned", owned),
                    ("--base", "price.base", base),
                    ("--ratio", "price.ratio", ratio),
                ];
                flags.extend(rounding.map(|rounding| ("--rounding", "price.rounding", rounding)));
                flags.extend(max.map(|max| ("--max", "price.max", max)));
                (
                    json!({ "version": permille::study::FORMAT_VERSION, "kind": "price", "price": {} }),
                    flags,
                    output,
                )
            }
            Task::Format { number, notation, digits, output } => {
                let flags = vec![
                    ("N", "number", number),
                    ("--notation", "notation", notation),
                    ("--digits", "digits", digits),
                ];
                (
                    json!({ "version": permille::study::FORMAT_VERSION, "kind": "shortForm" }),
                    flags,
                    output,
                )
            }
        };
        let mut study = Document::from_value("permille idle", study);
        // As text, each value reaches its parser just as it was typed.
        flags
            .into_iter()
            .try_for_each(|(flag, path, value)| study.set(flag, path, &json!(value).to_string()))?;
        output.answer(registry, &study, Path::new(""))
    }
}
