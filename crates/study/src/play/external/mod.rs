//! A team's own program as a game: it is sent knobs and seeds, and answers with outcomes, a line of
//! JSON each way.

mod designer;
mod reply;

use super::entry::GameEntry;
use crate::call::{Call, CallError, Converse};
use crate::describe::if_described;
use crate::setup::{Crowd, GameKeys, MAX_PLAYERS, PlayerKeys, STRENGTH, Setup};
use crate::simulation::DynSimulation;
use itertools::Itertools;
use permille_config::{Fault, Int, Within, from_value, save};
use permille_report::Picture;
use permille_rng::{Purpose, Stream};
use permille_sim::{Attempt, ModelError, Reading, Strata, Tally};
use reply::{Ending, Reply};
use schemars::{JsonSchema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

const NAME: &str = "external";
const VERSION: u32 = 1;
const MAX_LINE: usize = 1 << 16;
/// The trials that are played twice before any counts.
const CHECKED: u64 = 32;

pub(crate) const EXTERNAL: GameEntry = GameEntry {
    name: NAME,
    id: std::any::TypeId::of::<External>(),
    build,
    ladder: None,
    usual_bot: "random",
    migrate: |_| Ok(()),
    file: |_| None,
    complete_file: |_, _, text| Ok(text),
    designer: designer::new,
    schema: if_described(SchemaGenerator::subschema_for::<Program>),
    bot_schema: |_| json_schema!({ "type": "object", "properties": {} }),
};

/// A program of your own that plays trials.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "ExternalGame")]
struct Program {
    /// The program and its arguments. It starts in the study's folder, with no shell.
    command: Vec<String>,
    /// Whatever the program takes. Knob paths start with `config.`.
    #[serde(default)]
    config: Map<String, Value>,
    /// The key of `config` that limits the moves, if it does nothing else and no player looks at it. Tuning it then takes
    /// fewer trials, and it is the limit that `generate` sets: `moves` unless set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    move_limit: Option<String>,
    /// How long it may go without finishing a trial.
    #[serde(default)]
    timeout_seconds: Int<1, 86_400, 60>,
}

impl Program {
    fn move_limit_path(&self) -> Option<String> {
        self.move_limit.as_ref().map(|key| format!("config.{key}"))
    }
}

struct External {
    program: Program,
    setup: Setup,
    weights: Vec<u32>,
    /// The keys that the program is sent for each player: one set, or one for each rung of a crowd's fifth.
    rungs: Vec<Vec<Value>>,
    strata: Option<Strata>,
}

/// A player of the mix, and its rung.
type Seat = (usize, usize);

fn rungs(player: &PlayerKeys) -> Result<Vec<Value>, Fault> {
    let sent = |player: &PlayerKeys| {
        let mut keys = json!(player);
        keys.as_object_mut().and_then(|keys| keys.shift_remove("weight"));
        keys
    };
    let Some(crowd) = player.fifth().map_or(Ok(None), |_| Crowd::of(player))? else {
        return Ok(vec![sent(player)]);
    };
    let rung = |strength: u32| {
        let mut bot = crowd.given_keys();
        bot.insert(STRENGTH.to_owned(), strength.into());
        sent(&PlayerKeys { bot, options: player.options.clone() })
    };
    Ok(crowd.strengths().map(rung).into())
}

fn build(config: &Value, setup: &Setup) -> Result<Box<dyn DynSimulation>, Fault> {
    let program: Program = from_value(config).within(NAME).within("game")?;
    if program.command.is_empty() {
        return Err(Fault::at("game.external.command", "expected a program and its arguments"));
    }
    if let Some(key) = &program.move_limit {
        permille_config::path::get(&json!(program.config), key)
            .map_err(|fault| fault.detached().within("game.external.moveLimit"))?;
    }
    let weights = setup.players.iter().map(PlayerKeys::weight).collect_vec();
    if weights.len() > MAX_PLAYERS || weights.iter().all(|&weight| weight == 0) {
        return Err(Fault::at(
            "players",
            format_args!("expected up to {MAX_PLAYERS} players, one with a weight above 0"),
        ));
    }
    if setup.regime.board_seed.is_some() {
        return Err(Fault::at("game.external", "a program is sent one seed for its board and its player, so the board's cannot be fixed")
            .with_help("give the program a key of `config` for its board's seed, and sweep that"));
    }
    let rungs: Vec<_> = setup.players.iter().map(rungs).try_collect().within("players")?;
    let strata = rungs.iter().any(|rungs| rungs.len() > 1).then(|| Strata::new(&weights));
    let setup = setup.clone().with_game(GameKeys::new(NAME, json!(program)));
    Ok(Box::new(External { program, setup, weights, rungs, strata }))
}

fn failed(fault: Fault) -> ModelError {
    ModelError::Failed(fault.within("game.external.command"))
}

impl External {
    fn seat(&self, trial: u64) -> Seat {
        let drawn = || (self.setup.regime.player(&self.weights, trial), 0);
        let (player, rung) = self.strata.as_ref().map_or_else(drawn, |strata| strata.deal(trial));
        (player, rung % self.rungs[player].len())
    }

    fn request(&self, (player, rung): Seat, trials: &[u64], attempt: u32) -> String {
        let (regime, keys) = (self.setup.regime, &self.rungs[player][rung]);
        // 32 bits, which every language can hold and seed a generator with.
        let seed = |trial| {
            Stream::new(regime.seed, Purpose::new(NAME).numbered(attempt), trial).next_u32()
        };
        let trials = trials
            .iter()
            .map(|&trial| json!({ "trial": trial, "seed": seed(trial) }))
            .collect_vec();
        let request = json!({ "version": VERSION, "config": self.program.config, "player": keys, "seed": regime.seed.to_string(), "turnLimit": regime.turn_limit, "trials": trials });
        format!("{request}\n")
    }

    /// One attempt at each trial by one player.
    fn ask(
        &self,
        converse: Converse<'_>,
        (seat, attempt): (Seat, u32),
        trials: &[u64],
    ) -> Result<Vec<Reply>, ModelError> {
        let (request, mut replies, mut refusal) =
            (self.request(seat, trials, attempt), Vec::new(), None);
        let timeout = Duration::from_secs(self.program.timeout_seconds.u64());
        let call = Call { input: request.as_bytes(), timeout, retries: 0, max_reply: MAX_LINE };
        let ended = converse(&self.program.command, &call, &mut |line| {
            let trial =
                trials.get(replies.len()).ok_or_else(|| Fault::new("wrote too many lines"))?;
            match Reply::read(line, *trial, replies.last())? {
                Ok(reply) => replies.push(reply),
                Err(why) => refusal = Some(why),
            }
            Ok(refusal.is_none() && replies.len() < trials.len())
        });
        match (ended, refusal, trials.get(replies.len())) {
            (Err(CallError::Refused(fault)), ..) => Err(failed(fault)),
            (Err(CallError::Failed(why)), _, trial) => {
                let (why, log) = why.split_once('\n').unwrap_or((&why, ""));
                let fault = Fault::new(format_args!(
                    "{}the program {why}",
                    trial.map_or(String::new(), |trial| format!("in trial {trial}, "))
                ));
                Err(failed(if log.is_empty() { fault } else { fault.with_help(log) }))
            }
            (_, Some(why), _) => Err(ModelError::Invalid(Fault::at(
                "game.external",
                format_args!("the program refuses this: {why}"),
            ))),
            (_, _, Some(trial)) => {
                Err(failed(Fault::new(format_args!("trial {trial} got no answer"))))
            }
            _ => Ok(replies),
        }
    }
}

impl DynSimulation for External {
    fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Few, since such a game may take a second a trial, and a journal keeps only whole batches.
    fn batch_trials(&self) -> u64 {
        128
    }

    fn run(&self, trials: Range<u64>, converse: Converse<'_>) -> Result<Tally, ModelError> {
        let (regime, mut tally) = (self.setup.regime, None::<(Tally, Vec<String>)>);
        let mut seated = BTreeMap::<Seat, Vec<u64>>::new();
        trials.for_each(|trial| seated.entry(self.seat(trial)).or_default().push(trial));
        for (seat @ (player, _), mut open) in seated {
            let mut earlier: BTreeMap<u64, Vec<Attempt>> = BTreeMap::new();
            for attempt in 1..=regime.give_up_after {
                if open.is_empty() {
                    break;
                }
                for reply in self.ask(converse, (seat, attempt), &std::mem::take(&mut open))? {
                    let names = || reply.measures.keys().cloned().collect_vec();
                    let (tally, counted) = tally.get_or_insert_with(|| {
                        (
                            Tally::new(
                                regime,
                                self.weights.len(),
                                &reply.measures.keys().map(String::as_str).collect_vec(),
                            ),
                            names(),
                        )
                    });
                    if !reply.measures.keys().eq(&*counted) {
                        return Err(failed(Fault::new(format_args!(
                            "in trial {}, the program gave other measures than before",
                            reply.trial
                        ))));
                    }
                    earlier.entry(reply.trial).or_default().push(reply.attempt());
                    if reply.outcome == Ending::Win || attempt == regime.give_up_after {
                        tally.record(player, &earlier.remove(&reply.trial).unwrap_or_default())?;
                    } else {
                        open.push(reply.trial);
                    }
                }
            }
        }
        Ok(tally.map_or_else(|| Tally::new(regime, self.weights.len(), &[]), |made| made.0))
    }

    /// Plays some trials forward and then backward, which shows up both a clock in the seed and
    /// state kept from one trial to the next.
    fn vet(&self, converse: Converse<'_>) -> Result<Option<String>, ModelError> {
        let (mut trials, mut seen) = ((0..CHECKED).collect_vec(), Vec::new());
        for player in 0..self.weights.len() {
            let first = self.ask(converse, ((player, 0), 1), &trials)?;
            trials.reverse();
            let second = self.ask(converse, ((player, 0), 1), &trials)?;
            if let Some((reply, _)) =
                first.iter().zip(second.iter().rev()).find(|(first, second)| first != second)
            {
                let fault = Fault::new(format_args!(
                    "the program is not deterministic: trial {} was played twice, and ended differently",
                    reply.trial
                ));
                return Err(failed(fault.with_help(
                    "take all randomness from the trial's seed, and keep nothing between trials",
                )));
            }
            seen.extend(first.iter().map(|reply| {
                (reply.outcome as u8, reply.moves, reply.score, reply.measures.clone())
            }));
        }
        Ok(Some(save::checksum(&seen)))
    }

    fn replay(&self, trial: u64) -> Result<String, ModelError> {
        let request = self.request(self.seat(trial), &[trial], 1);
        Ok(format!("To play trial {trial} alone, give the program this line:\n{request}"))
    }

    fn move_limit_path(&self) -> Option<String> {
        self.program.move_limit_path()
    }

    fn picture(&self, _: u64) -> Option<Picture> {
        None
    }

    fn findings(&self, _: &Tally) -> Map<String, Value> {
        Map::new()
    }

    fn exact(&self) -> Option<Reading> {
        None
    }
}
