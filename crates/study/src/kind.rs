//! What a kind of study supplies to be listed.

use crate::answer::Answer;
use crate::describe::{Describe, if_described};
use crate::error::Failure;
use crate::play::PreparedGame;
use crate::result::StudyResult;
use crate::study::Study;
use permille_config::Fault;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::ops::Range;

/// The keys of one kind of study, and how to answer them.
pub trait StudyKind: DeserializeOwned + JsonSchema {
    /// The value of `kind`.
    const NAME: &'static str;

    /// The game that its `players` play, if the study does not name one under `game`. The schema
    /// checks them as players of that game.
    const GAME: Option<&'static str> = None;

    /// What it finds.
    type Result: StudyResult;

    /// Answers the question. A fault's path is from the top of the study.
    ///
    /// # Errors
    /// If a study or a file that it names is wrong, a program that it runs fails, or the host cancels. An
    /// answer of no is not an error.
    fn solve(self, study: &Study<'_>) -> Result<Self::Result, Failure>;

    /// Rewrites a study of version 1, with its tables read in and nothing checked, so that it means the
    /// same in version 2. Games under `game` are [migrated](crate::StudyGame::migrate) when they are built.
    ///
    /// # Errors
    /// If the study has no equal in version 2. The fault's path is from the top of the study.
    fn migrate(_study: &mut Value) -> Result<(), Fault> {
        Ok(())
    }

    /// The games that it plays, for `diff` to pair. With none, results are compared as they are.
    ///
    /// # Errors
    /// If a study or a file that it names is wrong, a program that it runs fails, or the host cancels. An
    /// answer of no is not an error.
    fn paired_games(self, _study: &Study<'_>) -> Result<Option<PairedGames>, Failure> {
        Ok(None)
    }
}

/// Named games, each played on the same trials.
#[non_exhaustive]
pub struct PairedGames {
    /// Each game, with its name.
    pub games: Vec<(String, PreparedGame)>,
    /// The trials.
    pub trials: Range<u64>,
}

impl PairedGames {
    /// `diff` pairs the games of two studies by these names.
    pub fn new(games: Vec<(String, PreparedGame)>, trials: Range<u64>) -> Self {
        Self { games, trials }
    }
}

/// A kind, whatever its type.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "schema"), expect(dead_code))]
pub(crate) struct KindEntry {
    pub(crate) name: &'static str,
    pub(crate) game: Option<&'static str>,
    pub(crate) migrate: fn(&mut Value) -> Result<(), Fault>,
    pub(crate) run: fn(&Study<'_>) -> Result<Answer, Failure>,
    pub(crate) paired_games: fn(&Study<'_>) -> Result<Option<PairedGames>, Failure>,
    pub(crate) schema: Describe,
    pub(crate) result_schema: Describe,
}

impl KindEntry {
    pub(crate) const fn of<K: StudyKind>() -> Self {
        Self {
            name: K::NAME,
            game: K::GAME,
            migrate: K::migrate,
            run: |study| study.present(&mut study.keys::<K>()?.solve(study)?),
            paired_games: |study| study.keys::<K>()?.paired_games(study),
            schema: if_described(K::json_schema),
            result_schema: if_described(K::Result::json_schema),
        }
    }
}
