//! An idle economy as a game, so that `sweep` and the other general kinds can take it.

use super::times::cell;
use itertools::Itertools;
use permille_config::Fault;
use permille_idle::rng::{Chance, Stream};
use permille_idle::{Economy, EconomyConfig, Limits, Player};
use permille_report::{Report, Table};
use permille_sim::{Actions, Bot, Game, Legal, NEVER, Outcome, Status, Tally, View, interned};
use permille_study::StudyGame;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// A milestone that takes longer than ten years is not reached.
const HORIZON: u64 = 10 * 365 * 86_400;

/// Its one move is a player's whole play. The counters are the seconds until all the milestones are met, and until each is.
pub(crate) struct EconomyGame {
    economy: Economy,
    counters: Vec<&'static str>,
}

/// The counters, or why play stopped short of them.
type Times = Arc<Result<Vec<i64>, Fault>>;

/// A player has no luck, so they play once for all the trials.
#[derive(Clone)]
pub(crate) struct Visitor(Arc<(Player, OnceLock<Times>)>);

impl EconomyGame {
    fn play(&self, player: &Player) -> Times {
        let goals = self.economy.milestones().iter().map(|milestone| milestone.1).collect_vec();
        let times = self.economy.arrivals_watched(
            player,
            &goals,
            Limits::until(HORIZON),
            None,
            &mut |line| match line.is_cut_short() {
                true => {
                    Err(Fault::new("play stops at the limit on work, before its last milestone"))
                }
                false => Ok(()),
            },
        );
        Arc::new(times.map(|times| {
            let each = times
                .into_iter()
                .map(|time| time.map_or(NEVER, |seconds| seconds.round() as i64))
                .collect_vec();
            each.iter().max().into_iter().chain(&each).copied().collect()
        }))
    }
}

impl Game for EconomyGame {
    type State = Option<Times>;
    type Action = Option<Times>;

    fn start(&self, _: &mut impl Chance) -> Self::State {
        None
    }

    fn status(&self, state: &Self::State) -> Status {
        match state.as_deref() {
            None => Status::Turn(0),
            Some(Ok(times)) => {
                Status::Over(if times[0] == NEVER { Outcome::Loss } else { Outcome::Win })
            }
            Some(Err(_)) => Status::Over(Outcome::Unfinished),
        }
    }

    fn actions(&self, _: &Self::State, out: &mut Actions<Self::Action>) {
        out.push(None);
    }

    fn advance(&self, state: &mut Self::State, times: Legal<Self::Action>, _: &mut impl Chance) {
        *state = Some(times.into_inner().unwrap_or_else(|| self.play(&Player::default())));
    }

    fn counters(&self) -> &[&'static str] {
        &self.counters
    }

    fn milestone_counters(&self) -> Option<Range<usize>> {
        Some(0..self.counters.len())
    }

    fn count(&self, state: &Self::State, at: usize) -> i64 {
        state.as_deref().and_then(|times| times.as_ref().ok()).map_or(NEVER, |times| times[at])
    }

    fn fault(&self, state: &Self::State) -> Option<Fault> {
        state.as_deref()?.as_ref().err().cloned()
    }
}

impl Bot<EconomyGame> for Visitor {
    fn choose(
        &mut self,
        view: &mut View<'_, EconomyGame>,
        _: &mut Stream,
    ) -> Option<Legal<Option<Times>>> {
        let (player, times) = &*self.0;
        Some(Legal::vouch(Some(times.get_or_init(|| view.game().play(player)).clone())))
    }
}

impl StudyGame for EconomyGame {
    const NAME: &'static str = "economy";
    type Game = Self;
    type Config = EconomyConfig;
    type BotConfig = Player;
    type Bot = Visitor;

    fn build(config: EconomyConfig) -> Result<Self, Fault> {
        let economy = Economy::new(config)?;
        let names = economy.milestones().iter().map(|milestone| milestone.0.as_str()).collect_vec();
        if names.is_empty() {
            return Err(Fault::at("milestones", "there is nothing to measure without one"));
        }
        let mut goal = "goal".to_owned();
        while names.iter().any(|name| name.eq_ignore_ascii_case(&goal)) {
            goal.push('_');
        }
        let counters = [goal.as_str()].into_iter().chain(names).map(interned).collect();
        Ok(Self { economy, counters })
    }

    fn complete_config(game: &Self) -> &EconomyConfig {
        game.economy.config()
    }

    fn bot(game: &Self, player: &Player) -> Result<Visitor, Fault> {
        game.economy.first_offers(player)?;
        Ok(Visitor(Arc::new((player.clone(), OnceLock::new()))))
    }

    fn describe(game: &Self, tally: &Tally, report: &mut Report) {
        let columns = ["player"].into_iter().chain(game.counters[1..].iter().copied());
        let mut table = Table::new("milestones", "Milestones", columns);
        for (at, name) in
            tally.player_names().iter().enumerate().filter(|(at, _)| tally.by_player()[*at].1 > 0)
        {
            // After `moves` and the goal.
            let times = tally
                .player_means(at)
                .skip(2)
                .map(|(_, mean)| cell(Some(mean.value()).filter(|time| time.is_finite())));
            table.row([name.as_str().into()].into_iter().chain(times));
        }
        report.table(table);
    }
}
