//! Every command's own help, as one page.

use anyhow::Result;

/// A command, such as `permille idle buy`, and its help.
pub(super) type Help = (String, String);

const HEAD: &str = "# Commands

This page is made from `permille --help`.

- Every command prints a readable table, or with `--json` only the [result](studies.md#results).
- `--out DIR` writes `result.json`, CSV tables, SVG charts and a self-contained `report.html`. Files are written
  whole or not at all, and without the flag nothing is written.
- The exit status is 0 when done, warnings included; 1 when the answer is no, with the result still printed; and 2
  for bad input or usage.
- Progress and timings go to standard error, and only on a terminal.

| shell | for completions |
|---|---|
| bash | `source <(permille completions bash)` in `~/.bashrc` |
| zsh | `source <(permille completions zsh)` in `~/.zshrc`, after `compinit` |
| fish | `permille completions fish > ~/.config/fish/completions/permille.fish` |
| PowerShell | `Invoke-Expression (Out-String -InputObject (permille completions powershell))` in `$PROFILE` |
";

pub(super) fn helps(
    permille: &impl Fn(&[&str]) -> Result<String>,
    words: &[&str],
) -> Result<Vec<Help>> {
    let help = permille(&[words, &["--help"]].concat())?;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let below = listed.map_while(|line| line.split_whitespace().next());
    let mut found = vec![([&["permille"], words].concat().join(" "), help.clone())];
    for name in below.filter(|&name| name != "help") {
        found.extend(helps(permille, &[words, &[name]].concat())?);
    }
    Ok(found)
}

pub(super) fn page(helps: &[Help]) -> String {
    let section = |(name, help): &Help| {
        let lines: String = help.lines().map(|line| line.trim_end().to_owned() + "\n").collect();
        format!("\n## {name}\n\n```text\n{lines}```\n")
    };
    HEAD.to_owned() + &helps.iter().map(section).collect::<String>()
}
