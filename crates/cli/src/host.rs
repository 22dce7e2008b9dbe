//! The study's files, endpoints and commands, and a progress bar.

use crate::endpoint::Key;
use crate::inputs::record_input;
use crate::journal::Journal;
use crate::output::tell;
use crate::programs::Programs;
use indicatif::{ProgressBar, ProgressStyle};
use permille::config::{Error, Fault, files};
use permille::sim::{ModelError, Reading};
use permille::study::{Batch, Call, CallError, Host, Progress};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once, OnceLock};
use std::time::Duration;
use ureq::http::Uri;

/// What a study may do beyond reading files.
#[derive(Clone, clap::Args)]
pub(crate) struct ProgramFlags {
    /// Let the study run the commands that it names
    #[arg(long)]
    allow_exec: bool,
    /// Send PERMILLE_API_KEY to an endpoint at this host, and let the gate or the studio call it. May be repeated
    #[arg(long, value_name = "HOST")]
    allow_endpoint: Vec<String>,
}

impl ProgramFlags {
    fn host(&self, study: &Path) -> Terminal {
        let mut host = Terminal::new(study.parent().unwrap_or(Path::new("")));
        (host.endpoints, host.may_exec) = (self.allow_endpoint.clone(), self.allow_exec);
        host
    }

    /// A host that calls only the endpoints that the user named, for studies that run without being asked to.
    pub(crate) fn strict_host(&self, study: &Path) -> Terminal {
        let mut host = self.host(study);
        host.calls_only_named = true;
        host
    }
}

/// The same, and which files it may read.
#[derive(clap::Args)]
pub(crate) struct HostFlags {
    #[command(flatten)]
    programs: ProgramFlags,
    /// Read no file outside this folder, even through a link. May be repeated
    #[arg(long, value_name = "DIR")]
    confine: Vec<PathBuf>,
    /// Keep finished trials in this file, and take from it those that are there, so that a stopped
    /// run resumes
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
}

impl HostFlags {
    /// Gives a host for each study's file, if that may be read. The gate also says what it may read
    /// besides the project. The threads must have started.
    pub(crate) fn hosts(
        &self,
        gate_reads: Option<&[PathBuf]>,
    ) -> Result<impl Fn(&Path) -> Result<Terminal, Error>, Error> {
        let open = |path| Journal::open(path, rayon::current_num_threads()).map(Arc::new);
        let journal = self.journal.as_deref().map(open).transpose()?;
        Ok(move |study: &Path| {
            let mut host = self.programs.host(study);
            host.access = host.access.clone().confined_to(&self.confine)?;
            if let Some(allowed) = gate_reads {
                (host.access, host.calls_only_named) = (host.access.clone().gated(allowed)?, true);
            }
            if study != Path::new("-") {
                host.access.admit_study(study)?;
            }
            host.journal = journal.clone();
            Ok(host)
        })
    }
}

pub(crate) struct Terminal {
    access: files::Access,
    may_exec: bool,
    /// The hosts that the user named. Only they get the key.
    endpoints: Vec<String>,
    calls_only_named: bool,
    announced: Once,
    programs: Programs,
    journal: Option<Arc<Journal>>,
    bar: OnceLock<ProgressBar>,
}

impl Terminal {
    /// Paths in the study are relative to `folder`.
    pub(crate) fn new(folder: &Path) -> Self {
        Self {
            access: files::Access::new(folder),
            may_exec: false,
            endpoints: Vec::new(),
            calls_only_named: false,
            announced: Once::new(),
            programs: Programs::default(),
            journal: None,
            bar: OnceLock::new(),
        }
    }

    fn file(&self, path: &str) -> Result<PathBuf, Fault> {
        let file = self.access.resolve(path).map_err(Fault::new)?;
        Ok(record_input(&file).to_owned())
    }

    /// The key to send to an address, if it may be called at all.
    fn check_endpoint(&self, uri: &Uri) -> Result<Key, CallError> {
        let host = uri.host().unwrap_or_default();
        let with_port = uri.port().map_or_else(|| host.to_owned(), |port| format!("{host}:{port}"));
        let is_named = |allowed: &String| {
            allowed.eq_ignore_ascii_case(host) || allowed.eq_ignore_ascii_case(&with_port)
        };
        let (is_named, key) = (self.endpoints.iter().any(is_named), Key::from_environment());
        let flag = format!("--allow-endpoint {with_port}");
        if self.calls_only_named && !is_named {
            let fault = Fault::new(format_args!("this study calls {with_port}"));
            let help = format!("if you trust that host with PERMILLE_API_KEY, pass {flag}");
            return Err(CallError::Refused(fault.with_help(help)));
        }
        let (key, remark) = match key {
            Key::Sent(_) if !is_named => {
                let remark = format!(" without PERMILLE_API_KEY, which only {flag} sends");
                (Key::Withheld(flag), remark)
            }
            key => (key, String::new()),
        };
        self.announced.call_once(|| tell(&format!("calling {with_port}{remark}")));
        Ok(key)
    }

    fn check_exec(&self) -> Result<(), CallError> {
        let refusal = || {
            Fault::new("this study runs a command").with_help("if you trust it, pass --allow-exec")
        };
        self.may_exec.then_some(()).ok_or_else(|| CallError::Refused(refusal()))
    }
}

/// Tries again after a failure, with a pause that doubles unless the try sets another. A pause longer than
/// a try's own time is not waited out.
fn with_retries(
    call: &Call<'_>,
    once: impl Fn(&mut Duration) -> Result<Vec<u8>, CallError>,
) -> Result<Vec<u8>, CallError> {
    let mut tried = 0;
    loop {
        let mut pause = Duration::from_millis(200 << tried.min(5));
        let longest = call.timeout.max(pause);
        match once(&mut pause) {
            Err(CallError::Failed(_)) if tried < call.retries && pause <= longest => {
                std::thread::sleep(pause)
            }
            settled => return settled,
        }
        tried += 1;
    }
}

impl Host for Terminal {
    fn read(&self, path: &str) -> Result<Vec<u8>, Fault> {
        files::read(&self.file(path)?, files::MAX_BYTES).map_err(Fault::new)
    }

    fn open(&self, path: &str) -> Result<Box<dyn std::io::Read + '_>, Fault> {
        if path == "-" {
            return Ok(Box::new(std::io::stdin()));
        }
        Ok(Box::new(files::open(&self.file(path)?).map_err(Fault::new)?))
    }

    fn post(&self, url: &str, call: &Call<'_>) -> Result<Vec<u8>, CallError> {
        let uri = crate::endpoint::parse(url)?;
        let key = self.check_endpoint(&uri)?;
        with_retries(call, |pause| crate::endpoint::post(&uri, &key, call, pause))
    }

    fn exec(&self, command: &[String], call: &Call<'_>) -> Result<Vec<u8>, CallError> {
        self.check_exec()?;
        with_retries(call, |_| crate::child::run(command, self.access.folder(), call))
    }

    fn converse(
        &self,
        command: &[String],
        call: &Call<'_>,
        hear: &mut dyn FnMut(&str) -> Result<bool, Fault>,
    ) -> Result<(), CallError> {
        self.check_exec()?;
        self.programs.converse(command, self.access.folder(), call, hear)
    }

    fn workers(&self) -> usize {
        self.journal.as_ref().map_or_else(rayon::current_num_threads, |journal| journal.workers)
    }

    fn play(&self, batch: &Batch) -> Result<Reading, ModelError> {
        let play = || batch.run_on(self);
        self.journal.as_ref().map_or_else(play, |journal| journal.play(batch, play))
    }

    fn progress(&self, progress: Progress<'_>) {
        // It draws only on a terminal, and uses no colour.
        let bar = self.bar.get_or_init(|| {
            let style =
                ProgressStyle::with_template("{bar:40} {human_pos}/{human_len} {msg}, {elapsed}");
            let bar =
                ProgressBar::new(progress.total).with_style(style.expect("the template is fixed"));
            bar.enable_steady_tick(Duration::from_millis(100));
            bar
        });
        bar.set_message(progress.unit.to_owned());
        bar.set_length(progress.total);
        bar.set_position(progress.done);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.bar.get().into_iter().for_each(ProgressBar::finish_and_clear);
    }
}
