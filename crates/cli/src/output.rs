//! Running a study and delivering its answer, the same way for every command.

use crate::commands::Outcome;
use crate::host::Terminal;
use crate::inputs::is_input;
use permille::Registry;
use permille::config::{Document, Error, Fault, files, printable};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

/// Where an answer goes.
#[derive(clap::Args)]
pub(crate) struct Output {
    /// Print only the result document
    #[arg(long)]
    json: bool,
    /// Write result.json, CSV tables, SVG charts and report.html into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// How many threads work.
#[derive(clap::Args)]
pub(crate) struct Threads {
    /// Threads to use: one for each core unless set. Results do not depend on it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub(crate) fn start(&self) -> Result<(), Error> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into());
        pool.build_global().map_err(|cause| Error::new("--threads", Fault::new(cause)))
    }
}

impl Output {
    /// Runs a study whose paths are relative to `folder`.
    pub(crate) fn answer(&self, registry: &Registry, study: &Document, folder: &Path) -> Outcome {
        self.answer_on(registry, study, Terminal::new(folder))
    }

    /// The same on a host that the command has set up.
    pub(crate) fn answer_on(
        &self,
        registry: &Registry,
        study: &Document,
        host: Terminal,
    ) -> Outcome {
        #[expect(clippy::disallowed_methods, reason = "the time is shown, and is in no result")]
        let started = std::time::Instant::now();
        let answer = registry.run(study, &host)?;
        // Its progress bar goes before anything is printed.
        drop(host);
        let seconds = started.elapsed().as_secs_f64();
        self.deliver(&answer)?;
        if io::stderr().is_terminal() && (seconds >= 0.1 || self.out.is_some()) {
            let page = self
                .out
                .as_ref()
                .map(|out| format!("; wrote {}", out.join("report.html").display()));
            tell(&printable(&format!("took {seconds:.1} s{}", page.unwrap_or_default())));
        }
        Ok(answer.is_yes())
    }

    /// Prints an answer, and writes its files if that was asked.
    pub(crate) fn deliver(&self, answer: &permille::Answer) -> Result<(), Error> {
        // Each is tried even if the other fails, so that a long run is not lost.
        let written = self.out.as_ref().map_or(Ok(()), |out| write(out, &answer.files()));
        print(&if self.json { answer.to_json() } else { answer.report().to_text() })?;
        written
    }
}

fn write(folder: &Path, made: &[(String, Vec<u8>)]) -> Result<(), Error> {
    let notices = files::write_results(folder, made, &is_input)?;
    notices.iter().for_each(|notice| tell(&printable(&format!("note: {notice}"))));
    Ok(())
}

/// Writes to standard output. A reader that has stopped listening is no error.
pub(crate) fn print(text: &str) -> Result<(), Error> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new("<stdout>", Fault::new(format_args!("cannot be written: {cause}"))))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub(crate) fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
