use super::Outcome;
use crate::host::HostFlags;
use crate::inputs::read_study;
use crate::output::{Output, Threads};
use permille::Registry;
use permille::config::{Error, Fault, path};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Run {
    /// The study's file, or - for standard input
    study: PathBuf,
    /// The kind of a study that does not name one
    #[arg(long)]
    kind: Option<String>,
    /// Change a value, as in game.match3.moves=30. May be repeated
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<String>,
    /// Replace the study's seed
    #[arg(long)]
    seed: Option<u64>,
    /// The encoding of the files that it names, such as shift_jis: guessed unless set
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Show this trial of a simulation move by move
    #[arg(long, value_name = "TRIAL")]
    replay: Option<u64>,
    #[command(flatten)]
    host_flags: HostFlags,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    output: Output,
}

impl Run {
    pub(super) fn run(self, registry: &Registry) -> Outcome {
        self.threads.start()?;
        let host = self.host_flags.hosts(None)?(&self.study)?;
        let (_, mut study) = read_study(&self.study)?;
        if let Some(kind) = &self.kind {
            let own = path::get(study.value(), "kind").ok().and_then(|own| own.as_str());
            if own.is_some_and(|own| !own.eq_ignore_ascii_case(kind)) {
                return Err(study
                    .locate(Fault::at(
                        "kind",
                        format_args!("this is not the `{kind}` that --kind gives"),
                    ))
                    .into());
            }
            study.set("--kind", "kind", kind)?;
        }
        for change in &self.set {
            let malformed = || {
                Error::new(
                    "--set",
                    Fault::new(format_args!("expected PATH=VALUE, found `{change}`")),
                )
            };
            let (path, value) = change.split_once('=').ok_or_else(malformed)?;
            study.set("--set", path.trim(), value.trim())?;
        }
        for (key, number) in [("seed", self.seed), ("replay", self.replay)] {
            number
                .iter()
                .try_for_each(|number| study.set(&format!("--{key}"), key, &number.to_string()))?;
        }
        if let Some(encoding) = &self.encoding {
            study.set("--encoding", "encoding", encoding)?;
        }
        self.output.answer_on(registry, &study, host)
    }
}
