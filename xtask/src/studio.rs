//! The studio's pages and the board component: linted, type-checked, and tried in Chromium.

use crate::shell::{built_command, command, root, run, scratch};
use anyhow::Result;
use std::process::Command;

const SOURCE: &str = "crates/studio";
const SCRIPTS: [&str; 2] = ["studio", "report/board"];

/// One of the studio's development tools. It runs in `crates/`, since the board component is the report's.
fn tool<const N: usize>(name: &str, arguments: [&str; N]) -> Result<Command> {
    let mut tool = command("npx", ["--no", "--prefix"]);
    tool.arg(root()?.join(SOURCE)).args(["--", name]).args(arguments).current_dir("crates");
    Ok(tool)
}

pub(crate) fn check() -> Result<()> {
    let mut install =
        command("npm", ["install", "--silent", "--no-audit", "--no-fund", "--no-save"]);
    install.current_dir(SOURCE);
    run(install)?;
    run(tool("tsc", ["--project", "studio"])?)?;
    let mut lint = tool("eslint", ["--config", "studio/eslint.config.js"])?;
    lint.args(SCRIPTS);
    run(lint)?;
    let mut format =
        tool("prettier", ["--config", "studio/.prettierrc", "--check", "--log-level", "warn"])?;
    format.args(SCRIPTS);
    run(format)?;

    let mut tests = command("node", ["--test", "--test-reporter", "spec", "tests/studio.test.js"]);
    tests.env("PERMILLE", built_command()?).env("PERMILLE_SCREENSHOTS", scratch("studio")?);
    tests.current_dir(SOURCE);
    run(tests)
}
