mod jobs;

use super::Outcome;
use crate::output::print;
use permille::Registry;
use permille::config::{Document, Error, choose};
use permille::report::Table;
use serde_json::json;

const COLUMNS: [&str; 3] = ["name", "kind", "note"];

#[derive(clap::Args)]
pub(crate) struct New {
    /// The starter to print, or a kind for one of its starters. Without it, all are listed
    name: Option<String>,
    /// List them as JSON
    #[arg(long)]
    json: bool,
}

impl New {
    pub(super) fn run(self, registry: &Registry) -> Outcome {
        let starters: Vec<_> = registry.starters().collect();
        let text = match &self.name {
            Some(name) => {
                let names: Vec<_> = starters.iter().map(|starter| starter.0).collect();
                let of_kind = |text: &str| {
                    let study = Document::parse("", text);
                    study.is_ok_and(|study| {
                        study.value()["kind"]
                            .as_str()
                            .is_some_and(|kind| kind.eq_ignore_ascii_case(name))
                    })
                };
                let at =
                    choose("starter", name.trim_end_matches(".json"), &names).or_else(|fault| {
                        starters.iter().position(|starter| of_kind(starter.1)).ok_or(fault)
                    });
                starters[at.map_err(|fault| Error::new("permille new", fault))?].1.to_owned()
            }
            None => self.list(registry)?,
        };
        print(&text)?;
        Ok(true)
    }

    fn list(&self, registry: &Registry) -> Result<String, Error> {
        let mut starters = Vec::new();
        for (name, text) in registry.starters() {
            let study = Document::parse(name, text)?;
            let [kind, note] = ["kind", "note"].map(|key| study.value()[key].as_str());
            let game = study.value()["game"].as_object().and_then(|game| game.keys().next());
            let job = jobs::job_of(name, kind, game.map(String::as_str));
            starters.push(json!({ "name": name, "kind": kind, "note": note, "job": job }));
        }
        if self.json {
            return Ok(format!("{:#}\n", json!({ "starters": starters })));
        }
        starters.sort_by_key(|starter| jobs::MAIN.iter().position(|name| starter["name"] == *name));
        let group = |job: &str| {
            let mut own = starters.iter().filter(|starter| starter["job"] == job).peekable();
            own.peek()?;
            let mut table = Table::new("starters", job, COLUMNS);
            own.for_each(|starter| table.row(COLUMNS.map(|key| starter[key].as_str().into())));
            Some(format!("{job}\n{}", table.to_text()))
        };
        Ok(Vec::from_iter(jobs::all().filter_map(group)).join("\n"))
    }
}
