//! The games, kinds and starters that a program offers.

use crate::answer::Answer;
use crate::batch::Batch;
use crate::describe::{Describe, if_described};
use crate::error::Error;
use crate::game::StudyGame;
use crate::host::Host;
use crate::kind::{KindEntry, StudyKind};
use crate::open::OpenStudy;
use crate::play::{GameEntry, Games};
use crate::study::Study;
use permille_config::{Document, Fault, Within};
use permille_sim::{ModelError, Reading};
use schemars::JsonSchema;
use std::collections::BTreeMap;

/// The games and kinds that studies may name, and the starter studies that go with them.
///
/// Registering a name again replaces what had it.
#[derive(Clone)]
pub struct Registry {
    pub(crate) games: Games,
    pub(crate) kinds: Vec<KindEntry>,
    /// Results that no kind gives, by their `kind`.
    pub(crate) other_results: Vec<(&'static str, Describe)>,
    starters: BTreeMap<&'static str, &'static str>,
}

/// The games and kinds of a program's other parts, where it is split so that each part can be loaded alone.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Elsewhere {
    pub games: &'static [&'static str],
    pub kinds: &'static [&'static str],
    /// Hears that a study names one of them, and gives the fault that stops it.
    pub wanted: fn(&str) -> Fault,
}

impl Default for Elsewhere {
    fn default() -> Self {
        Self { games: &[], kinds: &[], wanted: |name| Fault::new(name) }
    }
}

fn insert<T>(entries: &mut Vec<T>, entry: T, name: fn(&T) -> &'static str) {
    match entries.iter().position(|other| name(other).eq_ignore_ascii_case(name(&entry))) {
        Some(index) => entries[index] = entry,
        None => entries.push(entry),
    }
}

impl Default for Registry {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Registry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Registry")
            .field("games", &self.game_names())
            .field("kinds", &self.kind_names())
            .finish_non_exhaustive()
    }
}

impl Registry {
    /// A registry with no kinds. Its one game is `external`, which is a program of your own.
    pub fn new() -> Self {
        Self {
            games: Games::new(),
            kinds: Vec::new(),
            other_results: Vec::new(),
            starters: BTreeMap::new(),
        }
    }

    /// Adds a game, which every kind that plays games can then name.
    pub fn game<G: StudyGame>(&mut self) -> &mut Self {
        self.add_game(const { GameEntry::of::<G>() })
    }

    /// Adds a kind of study.
    pub fn kind<K: StudyKind>(&mut self) -> &mut Self {
        self.add_kind(const { KindEntry::of::<K>() })
    }

    /// Adds to the schema of results one that no kind of study gives, such as that of `check`.
    pub fn result<R: JsonSchema>(&mut self, kind: &'static str) -> &mut Self {
        let entry = (kind, const { if_described(R::json_schema) });
        insert(&mut self.other_results, entry, |result| result.0);
        self
    }

    fn add_game(&mut self, game: GameEntry) -> &mut Self {
        insert(&mut self.games.entries, game, |game| game.name);
        self
    }

    fn add_kind(&mut self, kind: KindEntry) -> &mut Self {
        insert(&mut self.kinds, kind, |kind| kind.name);
        self
    }

    /// Lets studies name what another part has, so that errors and suggestions are those of the whole program.
    #[doc(hidden)]
    pub fn elsewhere(&mut self, elsewhere: Elsewhere) -> &mut Self {
        self.games.elsewhere = elsewhere;
        self
    }

    /// Adds the text of a study that `new` prints under this name.
    pub fn starter(&mut self, name: &'static str, text: &'static str) -> &mut Self {
        self.starters.insert(name, text);
        self
    }

    /// Each starter's name and text, in alphabetical order.
    pub fn starters(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.starters.iter().map(|(&name, &text)| (name, text))
    }

    /// The names of the games.
    pub fn game_names(&self) -> Vec<&'static str> {
        self.games.names()
    }

    /// The names of the kinds.
    pub fn kind_names(&self) -> Vec<&'static str> {
        self.kinds.iter().map(|kind| kind.name).collect()
    }

    /// Runs a study of any kind. The answer is no if one of its hard expectations is broken.
    ///
    /// # Errors
    /// If a study or a file that it names is wrong, a program that it runs fails, or the host cancels. An
    /// answer of no is not an error.
    pub fn run(&self, study: &Document, host: &dyn Host) -> Result<Answer, Error> {
        let study = self.open(study, host)?;
        let mut answer = study.answer()?;
        study.judge(&mut answer, Vec::new())?;
        Ok(answer)
    }

    /// Runs a study of the kind `K` for its typed result. It makes no report and judges no `expect`.
    ///
    /// # Errors
    /// If a study or a file that it names is wrong, a program that it runs fails, or the host cancels. An
    /// answer of no is not an error.
    pub fn solve<K: StudyKind>(
        &self,
        study: &Document,
        host: &dyn Host,
    ) -> Result<K::Result, Error> {
        self.open(study, host)?.solve::<K>()
    }

    /// Reads a study's common keys and its tables, and runs nothing.
    ///
    /// # Errors
    /// If one of those is wrong.
    pub fn open<'a>(
        &'a self,
        document: &'a Document,
        host: &'a dyn Host,
    ) -> Result<OpenStudy<'a>, Error> {
        let Elsewhere { kinds, wanted, .. } = self.games.elsewhere;
        let kinds = [&self.kind_names()[..], kinds].concat();
        let study = Study::open(document.value(), &kinds, &self.games, host)
            .map_err(|failure| failure.locate(document))?;
        let kind = self.kinds.iter().find(|kind| kind.name == study.kind);
        let kind = kind.ok_or_else(|| document.locate(wanted(study.kind).within("kind")))?;
        OpenStudy::new(study, *kind, document)
    }

    /// Plays a batch on this thread, even one that another process made.
    ///
    /// # Errors
    /// If the game cannot be built or fails in play, or the work is cancelled.
    pub fn play(&self, batch: &Batch, host: &(impl Host + ?Sized)) -> Result<Reading, ModelError> {
        batch.run_with(
            &|setup, version| self.games.rebuild(setup, version),
            &|command, call, hear| host.converse(command, call, hear),
        )
    }
}
