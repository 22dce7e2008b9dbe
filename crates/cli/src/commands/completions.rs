use super::Outcome;
use crate::output::print;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use permille::Registry;

/// Flags that take a name from the schema: the command, the flag, and the schema's definition.
const NAMED: [(&[&str], &str, &str); 7] = [
    (&["dice"], "dialect", "DiceDialect"),
    (&["flood"], "start", "FloodStart"),
    (&["idle", "buy"], "rounding", "IdleRounding"),
    (&["idle", "format"], "notation", "IdleNotation"),
    (&["crossword"], "difficulty", "CrosswordDifficulty"),
    (&["crossword"], "effort", "CrosswordEffort"),
    (&["crossword"], "mode", "CrosswordMode"),
];

fn offering(command: Command, words: &[&str], flag: &str, values: Vec<String>) -> Command {
    match words.split_first() {
        Some((word, rest)) => {
            command.mut_subcommand(word, |below| offering(below, rest, flag, values))
        }
        None => command.mut_arg(flag, |flag| flag.value_parser(values)),
    }
}

#[derive(clap::Args)]
pub(crate) struct Completions {
    /// The shell. In bash, add `source <(permille completions bash)` to ~/.bashrc
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, registry: &Registry, program: &str) -> Outcome {
        let schema = registry.schema();
        let kinds = registry.kind_names();
        let starters: Vec<_> = registry.starters().map(|starter| starter.0).collect();
        // Only the script is told of these values, since the commands' own errors say more.
        let mut command = crate::Cli::command()
            .mut_subcommand("new", |new| {
                new.mut_arg("name", |name| name.value_parser(starters.clone()))
            })
            .mut_subcommand("run", |run| run.mut_arg("kind", |kind| kind.value_parser(kinds)));
        for (words, flag, name) in NAMED {
            let forms = schema["definitions"][name]["oneOf"].as_array().into_iter().flatten();
            let names = forms.filter_map(|form| form["const"].as_str().map(str::to_owned));
            command = offering(command, words, flag, names.collect());
        }
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, program, &mut script);
        if self.shell == Shell::Fish {
            // The generator gives fish no values for an argument that is not a flag.
            let line = format!(
                "complete -c {program} -n '__fish_seen_subcommand_from new' -f -a '{}'\n",
                starters.join(" ")
            );
            script.extend(line.bytes());
        }
        let script = String::from_utf8_lossy(&script).into_owned();
        print(&if self.shell == Shell::PowerShell { without_using(&script) } else { script })?;
        Ok(true)
    }
}

/// PowerShell allows `using` only at the top of a file, so a script that has it breaks any profile that it is added to.
fn without_using(script: &str) -> String {
    let lines = script.split_inclusive('\n').filter(|line| !line.starts_with("using namespace "));
    let types = [
        "CompletionResult",
        "CompletionResultType",
        "Language.StringConstantExpressionAst",
        "Language.StringConstantType",
    ];
    types.into_iter().fold(lines.collect(), |script: String, path| {
        let name = path.trim_start_matches("Language.");
        script.replace(&format!("[{name}]"), &format!("[System.Management.Automation.{path}]"))
    })
}
