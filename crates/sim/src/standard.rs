use crate::{Bot, Game, Legal, Lookahead, View};
use permille_config::{Fault, Int};
use permille_rng::Stream;
use serde::{Deserialize, Serialize};

/// The usual three bots in one type, so that they can share a mix. A game supplies the greedy one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum StandardBot<A, B> {
    /// Any legal action, with equal chance.
    Random,
    /// The game's own rule of thumb.
    Greedy(B),
    /// Imagined futures, played out by the greedy bot.
    Lookahead(Lookahead<A, B>),
}

impl<G: Game<Action: Send + Sync>, B: Bot<G>> Bot<G> for StandardBot<G::Action, B> {
    #[inline]
    fn choose(&mut self, view: &mut View<'_, G>, own: &mut Stream) -> Option<Legal<G::Action>> {
        match self {
            Self::Random => view.random_action(own),
            Self::Greedy(bot) => bot.choose(view, own),
            Self::Lookahead(bot) => bot.choose(view, own),
        }
    }

    fn begin(&mut self) {
        if let Self::Greedy(bot) = self {
            bot.begin();
        }
    }
}

/// A choice among the usual three bots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct StandardBotConfig {
    /// How it plays.
    bot: BotName,
    /// For `lookahead`: the futures it imagines for each action (4 unless set).
    #[serde(skip_serializing_if = "Option::is_none")]
    samples: Option<Int<1, 1000>>,
    /// For `lookahead`: the actions in each future (2 unless set).
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<Int<1, 100>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
enum BotName {
    Random,
    Greedy,
    Lookahead,
}

impl StandardBotConfig {
    /// The bot, built round a game's greedy one.
    ///
    /// # Errors
    /// If a key does not go with the bot that is named.
    pub fn build<A, B>(&self, greedy: B) -> Result<StandardBot<A, B>, Fault> {
        let option = self.samples.map(|_| "samples").or(self.depth.map(|_| "depth"));
        match (self.bot, option) {
            (BotName::Lookahead, _) => {
                let (samples, depth) =
                    (self.samples.map_or(4, Int::u32), self.depth.map_or(2, Int::u32));
                Ok(StandardBot::Lookahead(Lookahead::new(greedy, samples, depth)))
            }
            (_, Some(key)) => {
                Err(Fault::at(key, format_args!("only the lookahead bot has `{key}`")))
            }
            (BotName::Random, None) => Ok(StandardBot::Random),
            (BotName::Greedy, None) => Ok(StandardBot::Greedy(greedy)),
        }
    }
}
