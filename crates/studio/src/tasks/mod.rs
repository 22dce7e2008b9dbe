//! The work that takes long enough to be followed and cancelled.

mod generate;
mod tune;

use crate::Studio;
use crate::host::StudioHost;
use crate::jobs::Job;
use crate::level::{Edited, document};
use crate::problem::Problem;
use crate::{play, save};
use permille::DiffOptions;
use permille::config::Document;
use permille::kinds::{self, Side, Simulate};
use permille::sim::Outcome;
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::Cell;
use std::time::Duration;

/// After a level's first estimate the cores are left to the browser, which has it and the stroke to draw.
const FIRST_FRAME: Duration = Duration::from_millis(80);

#[derive(Deserialize)]
pub(crate) struct Task {
    file: String,
    #[serde(flatten)]
    work: Work,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Work {
    /// A level's figures. `keys` replace the study's, for a first look or for other players.
    Measure { level: Edited, keys: Option<serde_json::Map<String, Value>> },
    /// A game that a bot wins or loses.
    Watch { level: Edited, first: u32, wins: bool },
    /// Ways to bring a level to its target.
    Tune { level: Edited },
    /// New levels in place of those that are not kept.
    Generate(generate::Request),
    /// A study as its form has it, with what has moved since it was saved.
    Run { study: Value },
}

impl Task {
    pub(crate) fn run(self, studio: &Studio, job: &Job) -> Result<Value, Problem> {
        let (opened, host) =
            (studio.open(&self.file)?, StudioHost::for_job(studio, &self.file, job)?);
        match self.work {
            Work::Measure { level, keys } => {
                let mut study = level.simulation(&opened)?;
                let rest = Cell::new(keys.is_none().then_some(FIRST_FRAME));
                keys.into_iter().flatten().for_each(|(key, value)| study[key] = value);
                let study = document(study);
                let open = studio.registry.open(&study, &host)?;
                let tell = |interim| {
                    job.tell(interim);
                    rest.take().into_iter().for_each(std::thread::sleep);
                };
                Ok(json!(Simulate::watch(open.study(), &tell)?))
            }
            Work::Watch { level, first, wins } => {
                let outcome = if wins { Outcome::Win } else { Outcome::Loss };
                play::find_game(
                    &play::prepare(studio, &self.file, &level, &host)?,
                    &host,
                    first.into(),
                    outcome,
                )
            }
            Work::Tune { level } => tune::ways(studio, &opened, &level, &host, job),
            Work::Generate(request) => generate::levels(studio, &opened, &request, &host),
            Work::Run { study } => {
                let edited = Document::parse(&self.file, save::with_form(&opened, &study)?)?;
                let answer = studio.registry.run(&edited, &host)?;
                let has_episode = answer.result()["kind"] == "generate"
                    && answer.files().iter().any(|file| file.0 == "episode.json");
                let mut found = json!({ "isYes": answer.is_yes(), "hasEpisode": has_episode });
                job.answer.get_or_init(|| answer);
                job.tell(&found);
                if edited.value() != opened.document()?.value() {
                    let mut options = DiffOptions::default();
                    options.force = true;
                    let (old, new) = (
                        Side::new("the saved study", opened.document()?, &host),
                        Side::new("your edits", &edited, &host),
                    );
                    found["moved"] = match kinds::diff(&studio.registry, old, new, options) {
                        Ok(moved) => moved.answer().result().clone(),
                        Err(error) => {
                            json!({ "changes": [], "warnings": [Problem::from(error).message()] })
                        }
                    };
                }
                Ok(found)
            }
        }
    }
}
