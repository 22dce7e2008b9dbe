use permille_embed::jobs::{Access, Job, Step, Study, Task};
use permille_embed::{ErrorKind, parse};
use serde_json::{Value, json};
use std::time::Duration;

fn start(trials: u64) -> Job {
    let game = json!({ "external": { "command": ["even"] } });
    let study = json!({ "version": 2, "kind": "simulate", "game": game, "trials": trials });
    let study =
        Study::new("study", parse("study", study.to_string()).unwrap(), Access::new("".as_ref()));
    Job::start(Task::Run(Box::new(study)), 2, None).unwrap()
}

fn next(job: &Job) -> permille_embed::Result<Step> {
    job.wait(Duration::from_secs(60)).map(Option::unwrap)
}

#[test]
fn the_caller_plays_its_own_game_between_polls() {
    let job = start(1000);
    let finished = loop {
        let request = match next(&job).unwrap() {
            Step::Request(request) => request,
            Step::Finished(finished) => break finished,
        };
        let asked: Value = serde_json::from_str(&request.texts()[0]).unwrap();
        let line = |trial: &Value| {
            let outcome =
                if trial["trial"].as_u64().unwrap().is_multiple_of(4) { "win" } else { "loss" };
            json!({ "trial": trial["trial"], "outcome": outcome }).to_string()
        };
        request.reply(asked["trials"].as_array().unwrap().iter().map(line).collect());
    };
    let result = finished.files.iter().find(|file| file.0 == "result.json").unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&result.1).unwrap()["wins"], 250);
}

#[test]
fn a_job_that_waits_for_its_game_can_be_cancelled() {
    let job = start(1_000_000_000);
    let _unanswered = next(&job).unwrap();
    job.cancel();
    assert_eq!(next(&job).unwrap_err().kind(), ErrorKind::Cancelled);
}
