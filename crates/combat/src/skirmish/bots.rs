use super::Skirmish;
use permille_config::lists as check;
use permille_config::{Fault, Within};
use permille_rng::Stream;
use permille_sim::{Bot, Legal, Mechanics, View};
use serde::{Deserialize, Serialize};

/// A way to fight a skirmish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "SkirmishBot")
)]
#[serde(deny_unknown_fields)]
pub struct StrategyConfig {
    /// How it picks a move.
    bot: Style,
    /// The moves that it makes first, by name. Its `bot` plays the later turns.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    opening: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "SkirmishStyle")
)]
#[serde(rename_all = "camelCase")]
enum Style {
    /// Any move, with equal chance.
    Random,
    /// The most damage this turn on average, and the first listed of equals.
    Greedy,
}

/// A [`Bot`] for one skirmish.
#[derive(Clone, Debug)]
pub struct Strategy {
    style: Style,
    opening: Vec<u8>,
}

impl Strategy {
    /// Checks that the opening names moves of this fight.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(fight: &Skirmish, config: &StrategyConfig) -> Result<Self, Fault> {
        let names = fight.kinds();
        let opening = config.opening.iter().enumerate().map(|(at, name)| {
            check::find("move", name, names.iter()).map(|found| found as u8).within(at)
        });
        Ok(Self {
            style: config.bot,
            opening: opening.collect::<Result<_, _>>().within("opening")?,
        })
    }
}

impl Bot<Skirmish> for Strategy {
    fn choose(&mut self, view: &mut View<'_, Skirmish>, own: &mut Stream) -> Option<Legal<u8>> {
        let (fight, state) = (view.game(), view.seen());
        let planned = self.opening.get(state.turns as usize);
        let planned =
            planned.and_then(|&plan| view.actions().iter().find(|legal| ***legal == plan).copied());
        planned.or_else(|| match self.style {
            Style::Random => view.random_action(own),
            Style::Greedy => view
                .actions()
                .iter()
                .rev()
                .max_by_key(|legal| fight.promise(state, ***legal))
                .copied(),
        })
    }
}
