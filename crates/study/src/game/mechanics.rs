//! A game's `Mechanics`, reached from code that must also serve games without them.

use super::{Played, StudyGame};
use itertools::Itertools;
use permille_config::{Fault, Within, choose};
use permille_playability::{Survey, SurveyLimits};
use permille_sim::{Mechanics, ModelError, Simulation};
use std::{collections::BTreeSet, ops::Range};

type Surveying<G> = fn(&Played<G>, Range<u64>, SurveyLimits) -> Result<Survey, ModelError>;

/// The functions of a game's [`Mechanics`], for [`StudyGame::MECHANICS`].
pub struct MechanicsVTable<G: StudyGame> {
    kinds: fn(&G::Game) -> Vec<String>,
    ban: fn(Played<G>, usize, usize) -> Played<G>,
    pub(crate) survey: Surveying<G>,
}

impl<G: StudyGame> MechanicsVTable<G> {
    /// The table of a game that implements [`Mechanics`].
    #[expect(clippy::new_without_default, reason = "it is used in constants")]
    pub const fn new() -> Self
    where
        G::Game: Mechanics,
    {
        Self { kinds: G::Game::kinds, ban: Simulation::banning, survey: Survey::of }
    }

    /// The numbers of the kinds of action with these names, which it respells as the game does.
    pub(crate) fn banned(game: &G::Game, names: &mut Vec<String>) -> Result<Vec<usize>, Fault> {
        let kinds = match G::MECHANICS {
            _ if names.is_empty() => Vec::new(),
            Some(mechanics) => (mechanics.kinds)(game),
            None => {
                return Err(Fault::new(format_args!("{} has no kinds of action to ban", G::NAME)));
            }
        };
        let kinds = kinds.iter().map(String::as_str).collect_vec();
        let find = |(at, name): (usize, &String)| choose("kind of action", name, &kinds).within(at);
        let found: BTreeSet<_> = names.iter().enumerate().map(find).try_collect()?;
        *names = found.iter().map(|&kind| kinds[kind].to_owned()).collect();
        Ok(found.into_iter().collect())
    }

    /// `bans` has each player's banned kinds.
    pub(crate) fn enforce(simulation: Played<G>, bans: &[Vec<usize>]) -> Played<G> {
        let Some(mechanics) = G::MECHANICS else { return simulation };
        let pairs = bans
            .iter()
            .enumerate()
            .flat_map(|(at, kinds)| kinds.iter().map(move |&kind| (at, kind)));
        pairs.fold(simulation, |simulation, (player, kind)| {
            (mechanics.ban)(simulation, player, kind)
        })
    }
}
