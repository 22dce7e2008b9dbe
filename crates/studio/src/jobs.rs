//! Long work, on a thread of its own, which a page follows by asking what is new.

use crate::lock;
use crate::problem::Problem;
use permille::{Answer, Progress};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// How long a question waits for news.
const PATIENCE: Duration = Duration::from_secs(2);
/// A job that nobody has asked about for this long belongs to a tab that was closed.
const ABANDONED: Duration = Duration::from_secs(15);
/// The jobs that are kept, with their reports. Starting one more cancels the oldest.
const MAX_JOBS: usize = 32;

/// All that a job has to tell.
#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct News {
    /// It rises with each change.
    count: u64,
    value: Value,
    progress: Value,
    problem: Option<Problem>,
    is_done: bool,
}

pub(crate) struct Job {
    news: Mutex<News>,
    changed: Condvar,
    is_cancelled: AtomicBool,
    last_asked: Mutex<Instant>,
    /// Of a study that it ran.
    pub(crate) answer: OnceLock<Answer>,
}

#[expect(clippy::disallowed_methods, reason = "it only ends work that nobody waits for")]
fn now() -> Instant {
    Instant::now()
}

impl Job {
    fn update(&self, change: impl FnOnce(&mut News)) {
        let mut news = lock(&self.news);
        change(&mut news);
        news.count += 1;
        self.changed.notify_all();
    }

    /// Tells what it has found so far.
    pub(crate) fn tell(&self, value: impl Serialize) {
        let value = json!(value);
        self.update(|news| news.value = value);
    }

    pub(crate) fn progress(&self, Progress { unit, done, total, .. }: Progress<'_>) {
        self.update(|news| news.progress = json!({ "unit": unit, "done": done, "total": total }));
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed) || lock(&self.last_asked).elapsed() > ABANDONED
    }

    /// Waits a while for news beyond this count.
    pub(crate) fn news_after(&self, count: u64) -> News {
        *lock(&self.last_asked) = now();
        let is_old = |news: &mut News| news.count <= count && !news.is_done;
        let waited = self.changed.wait_timeout_while(lock(&self.news), PATIENCE, is_old);
        waited.unwrap_or_else(PoisonError::into_inner).0.clone()
    }
}

/// The latest jobs, by the names that pages gave them.
#[derive(Default)]
pub(crate) struct Jobs(Mutex<VecDeque<(String, Arc<Job>)>>);

impl Jobs {
    pub(crate) fn find(&self, name: &str) -> Result<Arc<Job>, Problem> {
        let found = lock(&self.0).iter().find(|entry| entry.0 == name).map(|entry| entry.1.clone());
        found.ok_or_else(|| Problem::new("that work has been stopped, to make room for newer"))
    }

    /// A cancellation may overtake the request that starts its job, so either makes the entry.
    fn entry(&self, name: &str) -> Arc<Job> {
        let mut jobs = lock(&self.0);
        if let Some((_, job)) = jobs.iter().find(|entry| entry.0 == name) {
            return job.clone();
        }
        if jobs.len() == MAX_JOBS {
            let is_over = |job: &Job| job.is_cancelled() || lock(&job.news).is_done;
            let oldest = jobs.iter().position(|entry| is_over(&entry.1)).unwrap_or(0);
            jobs.remove(oldest).inspect(|(_, job)| job.is_cancelled.store(true, Ordering::Relaxed));
        }
        let job = Arc::new(Job {
            news: Mutex::default(),
            changed: Condvar::new(),
            is_cancelled: AtomicBool::new(false),
            last_asked: Mutex::new(now()),
            answer: OnceLock::new(),
        });
        jobs.push_back((name.to_owned(), job.clone()));
        job
    }

    pub(crate) fn cancel(&self, name: &str) {
        self.entry(name).is_cancelled.store(true, Ordering::Relaxed);
    }

    pub(crate) fn start(
        &self,
        name: &str,
        work: impl FnOnce(&Job) -> Result<Value, Problem> + Send + 'static,
    ) -> Result<Arc<Job>, Problem> {
        let job = self.entry(name);
        let own = job.clone();
        let run = move || {
            // A team's own game may panic, and its page must not wait for ever.
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&own)));
            let outcome = outcome
                .unwrap_or_else(|_| Err(Problem::new("the game panicked: see the terminal")));
            own.update(|news| {
                news.is_done = true;
                match outcome {
                    Ok(value) => news.value = value,
                    Err(problem) => news.problem = Some(problem),
                }
            });
        };
        // The command runs studies on a main thread, which has a stack of this size.
        std::thread::Builder::new().stack_size(8 << 20).spawn(run).map_err(Problem::new)?;
        Ok(job)
    }
}
