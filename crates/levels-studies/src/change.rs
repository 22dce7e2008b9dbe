//! The kind `levelChange`: from a log of a player's falls to a level that is easier and still whole.

use super::change_report::LevelChangeResult;
use super::proposers::{Outside, ProposerKeys};
use permille_config::{Document, Fault, Within};
use permille_levels::{Adapter, AdapterConfig, Cell, Event, History, Profile, Proposer, Session};
use permille_study::{Failure, Study, StudyKind};
use schemars::JsonSchema;
use serde::Deserialize;

/// Changes a platformer level for one player, only ever to a version that has been verified.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LevelChange {
    /// The level, and what may change in it.
    design: AdapterConfig,
    /// What the player did.
    #[serde(default)]
    events: Vec<Event>,
    /// A file of more: `{ "version": 1, "events": [...] }`.
    log: Option<String>,
    /// What the game is doing, and what the player has chosen.
    #[serde(default)]
    session: Session,
    /// Who suggests changes: a search unless set.
    #[serde(default)]
    proposer: ProposerKeys,
    /// The `history.json` of an earlier run, to go on from.
    history: Option<String>,
    /// What to do: `adapt` unless set.
    #[serde(default)]
    action: Action,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "LevelAction")]
enum Action {
    /// Run the chain.
    #[default]
    Adapt,
    /// Say yes to the change that waits for a person.
    Approve,
    /// Drop the change that waits, or else go back one version.
    RollBack,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Log {
    #[expect(dead_code, reason = "reading it is the check")]
    version: permille_config::Int<1, 1>,
    events: Vec<Event>,
}

impl LevelChange {
    /// The level's file exactly as it is, line ends and all, since it is to be written back.
    fn text(&self, study: &Study<'_>) -> Result<Option<String>, Fault> {
        let Some(path) = self.design.file() else { return Ok(None) };
        let bytes = study.host().read(path)?;
        let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
        let refuse = || {
            Fault::new("only a UTF-8 file can be edited byte for byte")
                .with_help("save it as UTF-8")
        };
        text.map(Some).ok_or_else(refuse)
    }

    fn profile(&self, study: &Study<'_>) -> Result<Profile, Failure> {
        let mut events = self.events.clone();
        if let Some(path) = &self.log {
            let log = Document::parse(path, study.host().read(path).within("log")?)?;
            events.extend(log.read(|log: Log| Ok(log.events))?);
        }
        Ok(Profile::new(&events))
    }

    /// A fall may be logged well below the level, and a jump above it, but nothing beside it.
    fn check_spots(&self, profile: &Profile, (width, height): (i32, i32)) -> Result<(), Fault> {
        let is_near =
            |at: &Cell| (-1..=width).contains(&at.0) && (-32..height + 32).contains(&at.1);
        let mut spots = profile.spots.iter().map(|spot| spot.at);
        let Some(Cell(x, y)) = spots.find(|at| !is_near(at)) else { return Ok(()) };
        let key = if self.events.is_empty() { "log" } else { "events" };
        let message = format_args!("{x},{y} is outside the level's {width} by {height} tiles");
        Err(Fault::at(key, message).with_help("an event's `at` counts tiles, not pixels"))
    }

    /// The name under which the player's level is written.
    fn file_name(&self) -> String {
        let ending = self.design.file().and_then(|path| path.rsplit_once('.')).map(|parts| parts.1);
        let plain =
            |ending: &&str| ending.len() <= 8 && ending.bytes().all(|b| b.is_ascii_alphanumeric());
        format!("player-level.{}", ending.filter(plain).unwrap_or("txt"))
    }
}

impl StudyKind for LevelChange {
    const NAME: &'static str = "levelChange";

    type Result = LevelChangeResult;

    fn solve(self, study: &Study<'_>) -> Result<LevelChangeResult, Failure> {
        let text = self.text(study).within("design.level.file")?;
        let adapter =
            Adapter::new(self.design.clone(), text.as_deref(), study.seed()).within("design")?;
        let profile = self.profile(study)?;
        let mut history = match &self.history {
            Some(path) => study
                .host()
                .read(path)
                .and_then(|save| History::load(save).map_err(Fault::new))
                .within("history")?,
            None => adapter.history(),
        };
        let key = if self.history.is_some() { "history" } else { "design" };
        study.progress("steps", 0, 2)?;
        let before = adapter.current(&history).within(key)?;
        self.check_spots(&profile, before.level.size())?;
        study.progress("steps", 1, 2)?;
        let mut outside =
            Outside { keys: &self.proposer, host: study.host(), seed: study.seed(), refusal: None };
        let decision = match self.action {
            Action::Adapt => {
                let searches = matches!(self.proposer, ProposerKeys::Search);
                let proposer = (!searches).then_some(&mut outside as &mut dyn Proposer);
                adapter.adapt(&mut history, &profile, self.session, proposer).within(key)?
            }
            Action::Approve => adapter.approve(&mut history, self.session).within(key)?.into(),
            Action::RollBack => history.roll_back(self.session).into(),
        };
        if let Some(fault) = outside.refusal {
            return Err(fault.within("proposer").into());
        }
        // The gate judges the level that is written, not the one that this run has made of it.
        let after = if study.is_gated() {
            before.clone()
        } else {
            adapter.current(&history).within(key)?
        };
        let stored = history.save() + "\n";
        if stored.len() > Document::MAX_BYTES {
            return Err(Fault::at(key, "the history would pass the limit of 16 MiB").into());
        }
        let files = vec![
            (self.file_name(), history.text().into()),
            ("history.json".to_owned(), stored.into()),
        ];
        Ok(LevelChangeResult::new(study.seed(), profile, decision, [&before, &after], files))
    }
}
