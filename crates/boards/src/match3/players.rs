//! The bots, each by itself and all in one type, as a study's players name them.

use super::bots::weights::{TUNED, Weights};
use super::bots::{self, Mind};
use super::frame::MoveCode;
use super::help::{Help, HelpConfig};
use super::{Match3, Match3State, Move};
use permille_config::{Fault, Int, Within};
use permille_sim::rng::Stream;
use permille_sim::{Bot, Legal, Lookahead, View};
use serde::{Deserialize, Serialize};

/// Has a bot choose among the moves that the view allows.
#[inline(always)]
fn ask(
    view: &mut View<'_, Match3>,
    choose: impl FnOnce(&Match3, &Match3State, Option<&[MoveCode]>) -> Option<MoveCode>,
) -> Option<Legal<Move>> {
    let (game, state) = (view.game(), view.seen());
    let frame = &game.rules.level(state).frame;
    let allowed = view
        .has_ban()
        .then(|| Vec::from_iter(view.actions().iter().map(|action| frame.code(**action))));
    choose(game, state, allowed.as_deref()).map(|code| Legal::vouch(frame.action(code)))
}

/// Takes the move whose first wave does most for the goals, and breaks ties at random.
///
/// Each goal counts alike, so a tile is worth more toward a small goal than a large one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Bot<Match3> for Greedy {
    #[inline]
    fn choose(&mut self, view: &mut View<'_, Match3>, own: &mut Stream) -> Option<Legal<Move>> {
        let mind = Mind { weights: None, strength: 1000, lanes: u8::MAX };
        ask(view, |game, state, allowed| bots::choose(game.parts(), state, mind, allowed, own))
    }
}

/// Takes the move that does most for the goals and leaves the best board.
///
/// It follows the cascade that the tiles on the board would make, and values specials, chances to
/// make and combine them, matching low, opening the board, and what the pieces' triggers lead to.
#[derive(Clone, Debug)]
pub struct Skilled {
    strength_permille: u32,
    lanes: u8,
    pub(super) weights: Weights,
}

impl Skilled {
    /// A bot that notices each legal move with this chance, and takes the best that it has noticed.
    /// At 1000 it sees them all, and at 0 it plays at random.
    pub fn new(strength_permille: u32) -> Self {
        Self { strength_permille, lanes: u8::MAX, weights: TUNED }
    }

    /// Scores at most this many moves at a time, where the processor could take 2, 4 or 8. That
    /// changes the speed and never the choice.
    #[must_use]
    pub fn with_lanes(mut self, most: u8) -> Self {
        self.lanes = most;
        self
    }
}

impl Default for Skilled {
    fn default() -> Self {
        Self::new(1000)
    }
}

impl Bot<Match3> for Skilled {
    fn choose(&mut self, view: &mut View<'_, Match3>, own: &mut Stream) -> Option<Legal<Move>> {
        let mind = Mind {
            weights: Some(&self.weights),
            strength: self.strength_permille,
            lanes: self.lanes,
        };
        ask(view, |game, state, allowed| bots::choose(game.parts(), state, mind, allowed, own))
    }
}

/// Tries the skilled bot's best moves in imagined futures, and takes the one that turns out best.
#[derive(Clone, Debug)]
pub struct Search {
    budget: u32,
}

impl Search {
    /// A bot that imagines about `budget` futures before each move. Below 4 it is the skilled bot.
    pub fn new(budget: u32) -> Self {
        Self { budget }
    }
}

impl Bot<Match3> for Search {
    fn choose(&mut self, view: &mut View<'_, Match3>, own: &mut Stream) -> Option<Legal<Move>> {
        ask(view, |game, state, allowed| {
            bots::search(game.parts(), state, self.budget, allowed, own)
        })
    }
}

/// Any match-3 bot, with any help, so that they can share a mix. The default plays at random.
#[derive(Clone, Debug, Default)]
pub struct Match3Bot {
    strategy: Strategy,
    help: Option<Help>,
}

#[derive(Clone, Debug, Default)]
enum Strategy {
    #[default]
    Random,
    Greedy,
    Lookahead(Lookahead<Move, Greedy>),
    Skilled(Skilled),
    Search(Search),
}

impl Bot<Match3> for Match3Bot {
    #[inline]
    fn choose(&mut self, view: &mut View<'_, Match3>, own: &mut Stream) -> Option<Legal<Move>> {
        match &mut self.strategy {
            Strategy::Random => view.random_action(own),
            Strategy::Greedy => Greedy.choose(view, own),
            Strategy::Lookahead(bot) => bot.choose(view, own),
            Strategy::Skilled(bot) => bot.choose(view, own),
            Strategy::Search(bot) => bot.choose(view, own),
        }
    }

    #[inline]
    fn equip(&self, rules: &Match3, state: &mut Match3State, own: &mut Stream) {
        if let Some(help) = &self.help {
            help.give(&rules.rules, state, own);
        }
    }
}

/// A match-3 player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Match3BotConfig {
    /// How it plays.
    bot: BotName,
    /// For `lookahead`: the futures it imagines for each action (4 unless set).
    #[serde(skip_serializing_if = "Option::is_none")]
    samples: Option<Int<1, 1000>>,
    /// For `lookahead`: the actions in each future (2 unless set).
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<Int<1, 100>>,
    /// For `skilled`: its chance of noticing each legal move (1000 unless set).
    #[serde(skip_serializing_if = "Option::is_none")]
    strength_permille: Option<Int<0, 1000>>,
    /// For `search`: the futures it imagines before each move (16 unless set).
    #[serde(skip_serializing_if = "Option::is_none")]
    budget: Option<Int<1, 10_000>>,
    /// Its boosters.
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<HelpConfig>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "Match3BotName")
)]
#[serde(rename_all = "camelCase")]
enum BotName {
    Random,
    Greedy,
    Lookahead,
    Skilled,
    Search,
}

impl Match3BotConfig {
    /// The bot, for this level.
    ///
    /// # Errors
    /// If a key does not go with the bot that is named.
    pub fn build(&self, _level: &Match3) -> Result<Match3Bot, Fault> {
        let options = [
            ("samples", self.samples.is_some(), BotName::Lookahead, "lookahead"),
            ("depth", self.depth.is_some(), BotName::Lookahead, "lookahead"),
            ("strengthPermille", self.strength_permille.is_some(), BotName::Skilled, "skilled"),
            ("budget", self.budget.is_some(), BotName::Search, "search"),
        ];
        for (key, is_set, owner, name) in options {
            if is_set && owner != self.bot {
                return Err(Fault::at(key, format_args!("only the {name} bot has `{key}`")));
            }
        }
        let strategy = match self.bot {
            BotName::Random => Strategy::Random,
            BotName::Greedy => Strategy::Greedy,
            BotName::Lookahead => {
                let samples = self.samples.map_or(4, Int::u32);
                Strategy::Lookahead(Lookahead::new(Greedy, samples, self.depth.map_or(2, Int::u32)))
            }
            BotName::Skilled => {
                Strategy::Skilled(Skilled::new(self.strength_permille.map_or(1000, Int::u32)))
            }
            BotName::Search => Strategy::Search(Search::new(self.budget.map_or(16, Int::u32))),
        };
        let help = self.help.as_ref().map(Help::new).transpose();
        Ok(Match3Bot { strategy, help: help.within("help")? })
    }
}
