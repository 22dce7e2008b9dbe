//! The game `battle` with its short spellings, and what the kinds that play battles share.

use crate::games::reading;
use permille_combat::battle::{
    Battle, BattleBot, BattleBotConfig, BattleConfig, FighterMeans, SwingTarget, Tactic, moved,
};
use permille_combat::fight::{Duel, DuelConfig, Effort};
use permille_config::LazySchema;
use permille_config::{Fault, Within, choose, from_value, from_value_without, lists, path};
use permille_report::{Datum, Report, Table};
use permille_sim::{Mechanics, ModelError, PASS, Player, Reading, Simulation, Tally};
use permille_study::{
    GameKeys, MechanicsVTable, Played, PlayerKeys, PreparedGame, Setup, Study, StudyGame, TurnLimit,
};
use serde::Serialize;
use serde_json::{Map, Value, json};
use std::ops::Range;

/// What the fighters of one name do together in a mean battle.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FighterResult {
    /// Their name.
    pub name: String,
    /// `party` or `enemies`.
    pub side: &'static str,
    /// The hit points that they take from foes, by statuses too.
    pub damage: f64,
    /// The hit points that they lose.
    pub taken: f64,
    /// The hit points that they restore.
    pub healing: f64,
    /// The shields that they raise.
    pub shielding: f64,
    /// The times that they fall.
    pub deaths: f64,
}

impl FighterResult {
    /// The mean over some battles, in each of which the fighters of one name count as one.
    pub(crate) fn of(battles: &[Vec<FighterMeans>]) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for own in battles.iter().flatten() {
            let side = if own.is_enemy { "enemies" } else { "party" };
            if all.iter().all(|known| (&known.name, known.side) != (&own.name, side)) {
                let same = || {
                    battles
                        .iter()
                        .flatten()
                        .filter(|other| (&other.name, other.is_enemy) == (&own.name, own.is_enemy))
                };
                let mean = |of: fn(&FighterMeans) -> f64| {
                    (1000.0 * same().map(of).sum::<f64>() / battles.len() as f64).round() / 1000.0
                };
                all.push(Self {
                    name: own.name.clone(),
                    side,
                    damage: mean(|means| means.damage),
                    taken: mean(|means| means.taken),
                    healing: mean(|means| means.healing),
                    shielding: mean(|means| means.shielding),
                    deaths: mean(|means| means.deaths),
                });
            }
        }
        all
    }

    pub(crate) fn table(title: &str, fighters: &[Self]) -> Table {
        let mut table = Table::new(
            "fighters",
            title,
            ["fighter", "side", "damage", "taken", "healing", "shielding", "deaths"],
        );
        let unless_none = |of: fn(&Self) -> f64, own: &Self| {
            fighters
                .iter()
                .any(|fighter| of(fighter) > 0.0)
                .then(|| Datum::decimal(of(own), 1))
                .into()
        };
        for own in fighters {
            table.row([
                own.name.as_str().into(),
                own.side.into(),
                Datum::decimal(own.damage, 1),
                Datum::decimal(own.taken, 1),
                unless_none(|fighter| fighter.healing, own),
                unless_none(|fighter| fighter.shielding, own),
                Datum::decimal(own.deaths, 2),
            ]);
        }
        table.without_empty_columns()
    }
}

fn findings(battle: &Battle, tally: &Tally) -> Map<String, Value> {
    Map::from_iter([(
        "fighters".to_owned(),
        json!(FighterResult::of(&[battle.fighter_means(tally)])),
    )])
}

fn describe(battle: &Battle, tally: &Tally, report: &mut Report) {
    report.table(FighterResult::table(
        "Each fighter in a mean battle",
        &FighterResult::of(&[battle.fighter_means(tally)]),
    ));
}

/// One against one with no skills leaves no choice, so it does not matter who plays.
fn solved(battle: &Battle) -> Option<Reading> {
    let odds = battle.odds_without_time_out(Effort::Quick).ok()?;
    // Fights that a limit cuts short are played, so that they are counted as such.
    let cut_short = odds.wins[0].complement() - &odds.wins[1];
    if battle.round_limit().is_some() && !battle.is_timed() && cut_short.to_f64() > 1e-9 {
        return None;
    }
    let rounds = odds.rounds.unwrap_or_default();
    // Someone who is ambushed and falls does not swing in that round.
    let moves = if battle.is_ambush() { &rounds - &odds.wins[1] } else { rounds.clone() };
    Some(reading([(PASS, &odds.wins[0]), ("rounds", &rounds), ("moves", &moves)]))
}

/// Gives a config of version 1 a key that it lacks.
pub(crate) fn imply(config: &mut Value, key: &str, value: Value) {
    if config.is_object() && path::get(config, key).is_err() {
        config[key] = value;
    }
}

/// Version 1 took a `maxStacks` that did nothing, on a status that does not stack.
pub(crate) fn drop_idle_stacks(config: &mut Value) {
    let statuses = config.get_mut("statuses").and_then(Value::as_array_mut).into_iter().flatten();
    for status in statuses {
        let stacking = path::get(status, "stacking").ok().and_then(Value::as_str);
        let stacks = stacking.is_some_and(|own| own.eq_ignore_ascii_case("stack"));
        let is_usual = |most: &Value| *most == 10;
        if let Some(keys) = status.as_object_mut().filter(|_| !stacks) {
            keys.retain(|key, most| !key.eq_ignore_ascii_case("maxStacks") || is_usual(most));
        }
    }
}

/// [`Battle`] as studies name it. `party` is another name for it, which version 1 gave other defaults.
pub(crate) struct BattleGame<const IS_PARTY: bool>;

impl<const IS_PARTY: bool> StudyGame for BattleGame<IS_PARTY> {
    type Game = Battle;
    const NAME: &'static str = if IS_PARTY { "party" } else { "battle" };
    const BATCH: u64 = 256;
    // The enemies follow their lists of skills, so a party that played at random would make every stage look hard.
    const USUAL_BOT: &'static str = "greedy";
    const MECHANICS: Option<MechanicsVTable<Self>> = Some(MechanicsVTable::new());
    type Config = BattleConfig;
    type BotConfig = BattleBotConfig;
    type Bot = BattleBot;

    fn build(config: BattleConfig) -> Result<Battle, Fault> {
        Battle::new(config)
    }

    fn complete_config(game: &Battle) -> &BattleConfig {
        game.config()
    }

    fn written_config(game: &Battle) -> Value {
        let mut config = json!(game.config());
        imply(&mut config, "roundLimit", json!(game.round_limit()));
        config
    }

    fn migrate(config: &mut Value) -> Result<(), Fault> {
        if !IS_PARTY {
            imply(config, "swingTarget", json!(SwingTarget::Same));
            imply(config, "roundLimit", 100.into());
        }
        drop_idle_stacks(config);
        Ok(())
    }

    fn bot(_: &Battle, config: &BattleBotConfig) -> Result<BattleBot, Fault> {
        config.build()
    }

    fn findings(game: &Battle, tally: &Tally) -> Map<String, Value> {
        findings(game, tally)
    }

    fn describe(game: &Battle, tally: &Tally, report: &mut Report) {
        describe(game, tally, report);
    }

    fn exact(game: &Battle, _: Option<&BattleBot>) -> Option<Reading> {
        solved(game)
    }

    fn run(simulation: &Played<Self>, trials: Range<u64>) -> Result<Tally, ModelError> {
        Battle::run_trials(simulation, trials)
    }
}

/// [`Duel`] as studies name it.
pub(crate) struct DuelGame;

impl StudyGame for DuelGame {
    type Game = Duel;
    const NAME: &'static str = "duel";
    type Config = DuelConfig;
    type BotConfig = BattleBotConfig;
    type Bot = BattleBot;

    fn build(config: DuelConfig) -> Result<Duel, Fault> {
        Duel::new(config)
    }

    fn complete_config(game: &Duel) -> &DuelConfig {
        game.config()
    }

    fn bot(_: &Duel, config: &BattleBotConfig) -> Result<BattleBot, Fault> {
        config.build()
    }

    fn findings(game: &Duel, tally: &Tally) -> Map<String, Value> {
        findings(game.battle(), tally)
    }

    fn describe(game: &Duel, tally: &Tally, report: &mut Report) {
        describe(game.battle(), tally, report);
    }

    fn exact(game: &Duel, _: Option<&BattleBot>) -> Option<Reading> {
        solved(game.battle())
    }

    fn run(simulation: &Played<Self>, trials: Range<u64>) -> Result<Tally, ModelError> {
        Duel::run_trials(simulation, trials)
    }
}

/// Prepares a battle that a kind has put together. `moves` say where its fighters are in the study.
pub(crate) fn prepare(
    study: &Study<'_>,
    config: &BattleConfig,
    (tactic, players): (Option<Tactic>, &Option<Vec<PlayerKeys>>),
    moves: &[(&str, &str)],
) -> Result<PreparedGame, Fault> {
    let players = match (tactic, players) {
        (Some(_), Some(_)) => {
            return Err(Fault::at("tactic", "give `tactic` or `players`, not both"));
        }
        (tactic, players) => {
            players.clone().unwrap_or_else(|| vec![PlayerKeys::new(tactic.unwrap_or_default())])
        }
    };
    // Under this name it is never migrated.
    let setup = Setup::new(
        GameKeys::new("party", json!(config)),
        Some(players),
        study.seed(),
        TurnLimit::default(),
        None,
    );
    study.prepare(setup).map_err(|fault| moved(moved(fault, &[("game.party", "")]), moves))
}

/// A study's `players`, for a kind that plays too many different battles to prepare each through the registry.
pub(crate) struct Mix(Vec<(Player<BattleBot>, Vec<String>)>);

impl Mix {
    /// With none given, one `greedy` bot plays.
    pub(crate) fn new(players: Option<&[PlayerKeys]>) -> Result<Self, Fault> {
        let greedy = [PlayerKeys::new("greedy")];
        let read = |(at, keys): (usize, &PlayerKeys)| {
            let own = json!(keys);
            let bot = from_value_without::<BattleBotConfig>(
                &own,
                &["name", "weight", "mistakePermille", "ban"],
            )
            .and_then(|bot| bot.build());
            let player = Player::new(bot.within(at)?)
                .with_weight(keys.weight())
                .with_mistakes(keys.mistakes());
            Ok::<_, Fault>((player, from_value(&own["ban"]).unwrap_or_default()))
        };
        let players = players.unwrap_or(&greedy);
        lists::count("players", players.len(), 1..=100)?;
        players.iter().enumerate().map(read).collect::<Result<_, _>>().map(Self).within("players")
    }

    pub(crate) fn seat(
        &self,
        battle: Battle,
        seed: u64,
    ) -> Result<Simulation<Battle, BattleBot>, Fault> {
        let kinds = battle.kinds();
        let kinds = Vec::from_iter(kinds.iter().map(String::as_str));
        let mut simulation =
            Simulation::new(battle, self.0.iter().map(|player| player.0.clone()), seed)?;
        for (player, (_, bans)) in self.0.iter().enumerate() {
            for (at, name) in bans.iter().enumerate() {
                let kind = choose("kind of action", name, &kinds)
                    .within(format_args!("players.{player}.ban.{at}"))?;
                simulation = simulation.banning(player, kind);
            }
        }
        Ok(simulation)
    }
}
