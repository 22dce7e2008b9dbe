//! The accepted levels, as studies and a sheet that `simulate` and `check` read back.

use super::{GenerateResult, GeneratedLevel};
use itertools::Itertools;
use permille_report::{Datum, Table};
use permille_study::{FORMAT_VERSION, GameKeys};
use serde_json::{Value, json};

const SHEET: &str = "episode.csv";

impl GeneratedLevel {
    fn label(&self) -> String {
        self.aim.name.clone().unwrap_or_else(|| format!("Level {}", self.aim.index))
    }

    /// Its target and tolerance. With a fit they are people's, which bots cannot check.
    fn own_target(&self) -> Option<[Value; 2]> {
        self.people
            .is_none()
            .then(|| [json!(self.aim.target_permille), json!(self.aim.tolerance_permille)])
    }
}

impl GenerateResult {
    fn study(&self, game: &GameKeys, levels: Value) -> Vec<u8> {
        let seed =
            self.regime.seed.parse::<u32>().map_or_else(|_| json!(self.regime.seed), Value::from);
        let mut study = json!({ "version": FORMAT_VERSION, "kind": "simulate", "seed": seed, "game": game, "players": self.regime.players, "turnLimit": self.regime.turn_limit, "levels": levels });
        if self.retry.is_some() {
            study["retry"] = json!({ "giveUpAfter": self.regime.give_up_after });
        }
        format!("{study:#}\n").into()
    }

    pub(super) fn level_files(&self) -> Vec<(String, Vec<u8>)> {
        let hits = self
            .levels
            .iter()
            .filter(|level| level.is_accepted())
            .filter_map(|level| Some((level, level.game.as_ref()?)))
            .collect_vec();
        let Some(&(_, first)) = hits.first() else { return Vec::new() };
        let digits = self.levels.len().to_string().len().max(2);
        let own_file = |&(level, game): &(&GeneratedLevel, &GameKeys)| {
            let mut row = json!({ "name": level.label() });
            if let Some([target, tolerance]) = level.own_target() {
                (row["targetPermille"], row["tolerancePermille"]) = (target, tolerance);
            }
            (format!("level-{:0digits$}.json", level.aim.index), self.study(game, json!([row])))
        };
        let mut files = hits.iter().map(own_file).collect_vec();

        // The sheet has a column for each key in which levels differ. An empty cell leaves a key as the template
        // has it, so the template is the level with fewest keys; if even it has one too many, games are written whole.
        let config =
            |game: &GameKeys| game.entry().map_or(Value::Null, |(_, config)| config.clone());
        let given = |config: &Value| {
            config
                .as_object()
                .into_iter()
                .flatten()
                .filter(|(_, value)| !value.is_null())
                .map(|(key, _)| key.clone())
                .collect_vec()
        };
        let template = hits
            .iter()
            .map(|&(_, game)| game)
            .min_by_key(|game| given(&config(game)).len())
            .unwrap_or(first);
        let (mut configs, mut prefix) =
            (hits.iter().map(|(_, game)| config(game)).collect_vec(), "set.");
        if given(&config(template))
            .iter()
            .any(|key| configs.iter().any(|config| config[key].is_null()))
        {
            (configs, prefix) =
                (hits.iter().map(|(_, game)| json!({ "game": game })).collect(), "");
        }
        let keys = configs
            .iter()
            .flat_map(given)
            .unique()
            .filter(|key| !configs.iter().map(|config| &config[key]).all_equal())
            .collect_vec();
        let columns = ["name", "type", "targetPermille", "tolerancePermille"]
            .map(str::to_owned)
            .into_iter()
            .chain(keys.iter().map(|key| format!("{prefix}{key}")));
        let mut table = Table::new("episode", "", columns);
        let cell = |value: &Value| match value {
            Value::Null => Datum::default(),
            Value::Number(number) => Datum::number(number),
            Value::String(text) => text.as_str().into(),
            other => other.to_string().as_str().into(),
        };
        for ((level, _), config) in hits.iter().zip(&configs) {
            let target = level
                .own_target()
                .map_or_else(Default::default, |target| target.each_ref().map(cell));
            let named = [level.label().as_str().into(), level.aim.r#type.as_deref().into()];
            table.row(
                named.into_iter().chain(target).chain(keys.iter().map(|key| cell(&config[key]))),
            );
        }
        files.push((SHEET.to_owned(), table.without_empty_columns().to_csv().into()));
        files.push(("episode.json".to_owned(), self.study(template, json!({ "$table": SHEET }))));
        files
    }
}
