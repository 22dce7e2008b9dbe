use super::{Outcome, new::STARTERS};
use crate::output::print;
use clap::CommandFactory;
use clap_complete::Shell;

#[derive(clap::Args)]
pub(crate) struct Completions {
    /// The shell. In bash, add `source <(permille completions bash)` to ~/.bashrc
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self) -> Outcome {
        let schema = permille::schema();
        let kinds = schema["properties"]["kind"]["enum"].as_array().into_iter().flatten();
        let kinds: Vec<_> = kinds.filter_map(|kind| kind.as_str().map(str::to_owned)).collect();
        let starters: Vec<_> = STARTERS.iter().map(|starter| starter.0).collect();
        // Only the script is told of these values, since the commands' own errors say more.
        let mut command = crate::Cli::command()
            .mut_subcommand("new", |new| new.mut_arg("name", |name| name.value_parser(starters)))
            .mut_subcommand("run", |run| run.mut_arg("kind", |kind| kind.value_parser(kinds)));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "permille", &mut script);
        print(&String::from_utf8_lossy(&script))?;
        Ok(true)
    }
}
