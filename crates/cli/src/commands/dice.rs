use super::Outcome;
use crate::output::Output;
use permille::Registry;
use permille::config::{Document, Error, from_value};
use permille::dice::{Dialect, Expr};
use serde_json::json;
use std::path::Path;

#[derive(clap::Args)]
pub(crate) struct Dice {
    /// Such as 4d6kh3 or "2d6+3". Give several to compare them; put -- before a leading minus
    #[arg(required = true, value_name = "EXPR")]
    expressions: Vec<String>,
    /// Read the notation as roll20 or foundry does
    #[arg(long, default_value = "default")]
    dialect: String,
    /// Give the chance of this outcome or a greater one
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    at_least: Option<i64>,
    /// Roll each expression this many times
    #[arg(long, value_name = "N")]
    roll: Option<u64>,
    /// The seed of the rolls: the same seed gives the same rolls
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many times one die may explode
    #[arg(long, default_value_t = Expr::DEPTH, value_parser = clap::value_parser!(u32).range(..=i64::from(Expr::MAX_DEPTH)))]
    depth: u32,
    #[command(flatten)]
    output: Output,
}

impl Dice {
    pub(super) fn run(self, registry: &Registry) -> Outcome {
        let dialect: Dialect =
            from_value(&json!(self.dialect)).map_err(|fault| Error::new("--dialect", fault))?;
        let keys = json!({
            "version": permille::study::FORMAT_VERSION,
            "kind": "dice",
            "seed": self.seed,
            "expressions": self.expressions,
            "dialect": dialect,
            "depth": self.depth,
            "atLeast": self.at_least,
            "roll": self.roll,
        });
        let outcome = self.output.answer(
            registry,
            &Document::from_value("permille dice", keys),
            Path::new(""),
        );
        // A study marks a whole expression, and here the caret can go under the fault in it.
        outcome.map_err(|error| self.pointed(&error, dialect).map_or(error, Into::into))
    }

    fn pointed(&self, error: &permille::Error, dialect: Dialect) -> Option<Error> {
        let permille::Error::Input(error) = error else { return None };
        let at: usize = error.fault().path().strip_prefix("expressions.")?.parse().ok()?;
        let text = self.expressions.get(at)?;
        let cause = Expr::parse(text, dialect, self.depth)
            .and_then(|expr| expr.distribution().and(expr.lost()))
            .err()?;
        Some(Error::at("expression", text.as_str(), cause.span(), cause.into()))
    }
}
