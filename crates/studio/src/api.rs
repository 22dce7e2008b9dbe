//! What a page may ask. Each request and each reply is JSON.

use crate::problem::Problem;
use crate::tasks::Task;
use crate::{Studio, drafts, home, palette, play, save};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::sync::Arc;

#[derive(Deserialize)]
struct File {
    file: String,
}

#[derive(Deserialize)]
struct Start {
    job: String,
    task: Task,
}

#[derive(Deserialize)]
struct Follow {
    job: String,
    #[serde(default)]
    count: u64,
}

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Problem> {
    serde_json::from_slice(body)
        .map_err(|cause| Problem::new(format_args!("the request is wrong: {cause}")))
}

pub(crate) fn call(studio: &Arc<Studio>, name: &str, body: &[u8]) -> Result<Value, Problem> {
    match name {
        "about" => Ok(home::about(studio)),
        "home" => Ok(home::list(studio)),
        "create" => home::create(studio, read(body)?),
        "schema" => Ok(studio.registry.schema()),
        "open" => studio.open(&read::<File>(body)?.file)?.to_page(studio),
        "revision" => Ok(json!(studio.open(&read::<File>(body)?.file)?.revision)),
        "draft" => drafts::keep(studio, read(body)?),
        "save" => save::save(studio, read(body)?),
        "keep-episode" => save::keep_episode(studio, read(body)?),
        "palette" => Ok(palette::of(&read(body)?)?),
        "play" => play::play(studio, read(body)?),
        "start" => {
            let (Start { job, task }, own) = (read(body)?, studio.clone());
            Ok(json!(studio.jobs.start(&job, move |job| task.run(&own, job))?.news_after(0)))
        }
        "follow" => {
            let Follow { job, count } = read(body)?;
            Ok(json!(studio.jobs.find(&job)?.news_after(count)))
        }
        "cancel" => {
            studio.jobs.cancel(&read::<Follow>(body)?.job);
            Ok(Value::Null)
        }
        _ => Err(Problem::new("there is no such request")),
    }
}
