use super::Outcome;
use crate::inputs::{read_study, refuse_overwrite};
use crate::output::print;
use permille::config::{Error, Fault, files};
use permille_embed::match3::{self, Episode};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Cases {
    /// A level, a study of one, or a study's result.json; - for standard input
    file: PathBuf,
    /// Which of its levels, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    level: Option<u32>,
    /// The most cases for each rule
    #[arg(long, value_name = "N", default_value_t = match3::Cases::PER_RULE as u16)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1000))]
    per_rule: u16,
    /// Write them to this file, and not to standard output
    #[arg(long, value_name = "FILE")]
    to: Option<PathBuf>,
    /// They are JSON with or without this
    #[arg(long)]
    json: bool,
}

impl Cases {
    pub(super) fn run(self) -> Outcome {
        let (name, document) = read_study(&self.file)?;
        let episode = Episode::read(&document)?;
        let count = episode.levels().len();
        let level = match self.level {
            Some(number) => episode.levels().get(number as usize - 1),
            None => episode.levels().first().filter(|_| count == 1),
        };
        let level = level.ok_or_else(|| {
            let fault = Fault::new(format_args!("this holds levels 1 to {count}"));
            Error::new(&name, fault.with_help("choose one of them with --level"))
        })?;
        let cases = match3::Cases::new(level, self.per_rule.into());
        let cases = cases.map_err(|error| Error::new(&name, Fault::new(error)))?;
        let text = format!("{:#}\n", serde_json::json!(cases));
        match &self.to {
            Some(file) => refuse_overwrite(file, "give the cases another name")
                .and_then(|()| files::write(file, text))?,
            None => print(&text)?,
        }
        Ok(true)
    }
}
