//! Studies, which run on threads of their own while the caller polls them and plays its own game's trials.

use crate::arguments::{Out, Reply, Text, json};
use crate::handles::{Handle, make};
use crate::status::{Status, guard};
use permille_embed::jobs::{self, Access, Finished, Request, Step, Study, Task};
use permille_embed::{Error, parse};
use std::path::Path;
use std::time::Duration;

/// Parses a study. Errors call it `name`, and its paths are relative to `folder`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_study_new(
    name: Text,
    json: Text,
    folder: Text,
    study: Out<Handle<Study>>,
) -> Status {
    make(study, || {
        let (name, access) = (name.get()?, Access::new(Path::new(folder.get()?)));
        Ok(Study::new(name, parse(name, json.bytes()?)?, access))
    })
}

/// Reads a study's file. Its paths are relative to that.
#[unsafe(no_mangle)]
pub extern "C" fn permille_study_read(file: Text, study: Out<Handle<Study>>) -> Status {
    make(study, || {
        let file = Path::new(file.get()?);
        Ok(Study::read(file, Access::new(file.parent().unwrap_or(file)))?)
    })
}

/// Changes the value at a dotted path to some JSON.
#[unsafe(no_mangle)]
pub extern "C" fn permille_study_set(study: Handle<Study>, path: Text, json: Text) -> Status {
    guard(|| study.within(|study| Ok(study.set("set", path.get()?, json.get()?)?)))
}

/// A study under way, with what it has last said.
pub struct Job {
    running: jobs::Job,
    request: Option<Request>,
    answer: Option<permille_embed::Result<Finished>>,
}

impl Job {
    fn request(&self) -> permille_embed::Result<&Request> {
        self.request.as_ref().ok_or_else(|| match &self.answer {
            // Another thread may have cancelled it while its trials were played.
            Some(Err(error)) => error.clone(),
            _ => Error::invalid("the job is not asking for trials"),
        })
    }

    fn finished(&self) -> permille_embed::Result<&Finished> {
        let answer =
            self.answer.as_ref().ok_or_else(|| Error::invalid("the study has not finished"))?;
        answer.as_ref().map_err(Error::clone)
    }
}

/// Starts a study on so many threads, or with 0 on one for each core. Freeing the job cancels it.
#[unsafe(no_mangle)]
pub extern "C" fn permille_job_new(
    study: Handle<Study>,
    threads: u32,
    job: Out<Handle<Job>>,
) -> Status {
    make(job, || {
        let running = jobs::Job::start(Task::Run(Box::new(study.get()?)), threads as usize, None)?;
        Ok(Job { running, request: None, answer: None })
    })
}

/// What a job has for its caller.
#[repr(u8)]
pub enum JobState {
    /// Nothing yet.
    Working = 0,
    /// Trials of the caller's own game: see `permille_job_request`.
    Asking = 1,
    /// Its answer.
    Finished = 2,
}

/// Waits at most so long for a job to have something. If the study fails or is cancelled, this fails from then on.
#[unsafe(no_mangle)]
pub extern "C" fn permille_job_poll(
    job: Handle<Job>,
    wait_micros: u32,
    state: Out<JobState>,
) -> Status {
    let poll = |job: &mut Job| {
        if job.request.is_none() && job.answer.is_none() {
            match job.running.wait(Duration::from_micros(wait_micros.into())) {
                Ok(None) => return Ok(JobState::Working),
                Ok(Some(Step::Request(request))) => job.request = Some(request),
                Ok(Some(Step::Finished(finished))) => job.answer = Some(Ok(finished)),
                Err(error) => job.answer = Some(Err(error)),
            }
        }
        match job.request {
            Some(_) => Ok(JobState::Asking),
            None => job.finished().map(|_| JobState::Finished),
        }
    };
    guard(|| state.fill(|| job.with(poll)))
}

/// The line of the protocol for external games that it is asking.
#[unsafe(no_mangle)]
pub extern "C" fn permille_job_request(job: Handle<Job>, line: Out<Reply>) -> Status {
    let of = |job: &mut Job| Ok(Reply::new(job.request()?.texts().concat()));
    guard(|| line.fill(|| job.with(of)))
}

/// Answers it, with a line for each trial.
#[unsafe(no_mangle)]
pub extern "C" fn permille_job_reply(job: Handle<Job>, lines: Text) -> Status {
    guard(|| {
        let lines = lines.get()?.lines().map(str::to_owned).collect();
        job.with(|job| {
            job.request()?.reply(lines);
            job.request = None;
            Ok(())
        })
    })
}

/// How far it has come as JSON, with `unit`, `done` and `total`; or `null` if there is no news.
#[unsafe(no_mangle)]
pub extern "C" fn permille_job_progress(job: Handle<Job>, json: Out<Reply>) -> Status {
    guard(|| json.fill(|| job.with(|job| Ok(json!(&job.running.progress())))))
}

/// Stops it, unless it has finished.
#[unsafe(no_mangle)]
pub extern "C" fn permille_job_cancel(job: Handle<Job>) -> Status {
    let cancel = |job: &mut Job| {
        job.running.cancel();
        job.request = None;
        job.answer
            .get_or_insert(Err(Error::new(permille_embed::ErrorKind::Cancelled, "cancelled")));
        Ok(())
    };
    guard(|| job.with(cancel))
}

/// Its answer as JSON: `[yes, report, names]`, with the report as text and the names of its files.
#[unsafe(no_mangle)]
pub extern "C" fn permille_job_answer(job: Handle<Job>, json: Out<Reply>) -> Status {
    let of = |job: &mut Job| {
        let Finished { yes, text, files, .. } = job.finished()?;
        Ok(json!(&(yes, text, Vec::from_iter(files.iter().map(|file| &file.0)))))
    };
    guard(|| json.fill(|| job.with(of)))
}

/// The bytes of one of those files, such as `result.json`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_job_file(job: Handle<Job>, name: Text, content: Out<Reply>) -> Status {
    guard(|| {
        let name = name.get()?;
        let of = |job: &mut Job| {
            let file = job.finished()?.files.iter().find(|file| file.0 == name);
            let file = file
                .ok_or_else(|| Error::invalid(format_args!("the answer has no file `{name}`")))?;
            Ok(Reply::new(&file.1[..]))
        };
        content.fill(|| job.with(of))
    })
}

/// Writes them all into a folder, as `--out` does. The notices are a JSON list.
#[unsafe(no_mangle)]
pub extern "C" fn permille_job_write(
    job: Handle<Job>,
    folder: Text,
    notices: Out<Reply>,
) -> Status {
    guard(|| {
        let folder = Path::new(folder.get()?);
        notices.fill(|| job.with(|job| Ok(json!(&jobs::write(folder, &job.finished()?.files)?))))
    })
}
