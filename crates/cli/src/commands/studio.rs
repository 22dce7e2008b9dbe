use super::Outcome;
use crate::host::ProgramFlags;
use crate::output::{Threads, print, tell};
use permille::config::printable;
use permille::{Host, Registry};
use permille_studio::Studio as Pages;
use std::path::PathBuf;

/// A browser keeps edits that the server never got under the page's port, so the studio comes back to one.
const USUAL_PORT: u16 = 7373;

#[derive(clap::Args)]
pub(crate) struct Studio {
    /// A folder, or a study whose folder it is
    #[arg(default_value = ".")]
    path: PathBuf,
    /// The port on this machine, or 0 for any free one: 7373 if that is free, unless set
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    programs: ProgramFlags,
    #[command(flatten)]
    threads: Threads,
}

impl Studio {
    pub(super) fn run(self, registry: &Registry) -> Outcome {
        self.threads.start()?;
        let listen = |port| {
            let flags = self.programs.clone();
            let host = move |study: &std::path::Path| {
                Ok(Box::new(flags.strict_host(study)) as Box<dyn Host>)
            };
            Pages::new(registry.clone(), &self.path)?.with_programs(host).listen(port)
        };
        let server = self.port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)?;
        print(&format!("Permille Studio is at {}\n", server.address()))?;
        tell("Press Ctrl+C to stop it. Edits that you have not saved are kept.");
        if !self.no_open
            && let Err(cause) = open::that_detached(server.address())
        {
            tell(&printable(&format!(
                "No browser could be opened ({cause}), so open that address in one."
            )));
        }
        Ok(server.wait().map(|()| true)?)
    }
}
