//! Which column of a log holds what.

use super::details::DetailColumns;
use super::events::{Event, outcome};
use super::services::{self, Service, headed, is_about_the_attempt};
use itertools::Itertools;
use permille_config::order::Ordered;
use permille_config::{Error, Fault};
use permille_tables::{Reader, Row};

// The usual headings, likeliest first.
const PLAYER: &str = "playerid player userid user uid playername deviceid accountid spieler spielerid 玩家 玩家id 用户 用户id \
    userpseudoid distinctid installid roleid openid";
const LEVEL: &str = "level levelid levelnumber levelname levelnum levelno levelindex lvl \
    stage stageid stufe 关卡 关卡id";
/// Unity's word for a level, which in another log may be a task within one.
const MISSION: &str = "missionname missionid";
const WORLD: &str = "world worldid worldname chapter chapterid episode episodeid welt kapitel 章节";
const ATTEMPTS: &str = "numattempts attempts tries plays versuche 尝试 尝试次数 挑战次数";
const WINS: &str = "numsuccess wins numwins successes success won win passed cleared completed outcome result siege erfolge gewonnen ergebnis \
    成功次数 通关次数 通关 成功 结果 iswin issuccess completes completions clears victories";
const LOSSES: &str = "fails failures losses numfails numfailures numlosses failcount failed lost defeats niederlagen 失败次数 失败";
const EVENT: &str = "eventname event progressionstatus status eventtype action 事件 状态";
const PROGRESSION: &str = "progressionstatus progression01 progression1 eventname eventid";

/// The headings of a log's columns. Those not given are sought under their usual names, and an
/// empty one says that there is no such column.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "TelemetryColumns")
)]
pub struct LogColumns {
    /// Who played.
    pub player: Option<String>,
    /// Which world or chapter, where each numbers its levels afresh.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub world: Option<String>,
    /// Which level.
    pub level: Option<String>,
    /// How many attempts: one a row if there is no such column.
    pub attempts: Option<String>,
    /// How many were won, or whether the one was.
    pub wins: Option<String>,
    /// How many were lost, in a log that does not count attempts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub losses: Option<String>,
    /// What happened, such as `level_start` or `Complete`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// Which version of the level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// When it was played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// The moves that a win had left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves_left: Option<String>,
    /// The moves that a win took.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves_used: Option<String>,
    /// How many boosters were used, or whether any was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boosters: Option<String>,
    /// How many moves were bought, or whether any was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bought: Option<String>,
}

/// The same by number.
pub(super) struct Layout {
    pub(super) player: Option<usize>,
    /// The columns that name a level together, outermost first.
    pub(super) tiers: Vec<usize>,
    pub(super) naming: Naming,
    pub(super) attempts: Option<usize>,
    /// The events' column, if there is no other.
    pub(super) wins: usize,
    pub(super) losses: Option<usize>,
    pub(super) event: Option<usize>,
    /// How many times a row's event happened, in a table of daily sums.
    pub(super) event_count: Option<usize>,
    /// GameAnalytics's sort of event.
    category: Option<usize>,
    /// Whether an event that is no start, win or loss is about something else, whatever its other cells say.
    pub(super) has_other_events: bool,
    pub(super) details: DetailColumns,
}

/// How the tiers name a level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    /// The last is the level.
    Fixed,
    /// The last that is filled is the level.
    Deepest,
    /// One cell holds the event and then the tiers, with colons between.
    InEvent,
}

impl LogColumns {
    /// The headings by which the header is known.
    pub fn expected(&self) -> Vec<&str> {
        let named = [
            &self.player,
            &self.world,
            &self.level,
            &self.attempts,
            &self.wins,
            &self.losses,
            &self.event,
        ];
        let usual = [PLAYER, LEVEL, ATTEMPTS, WINS, PROGRESSION]
            .into_iter()
            .flat_map(|names| names.split(' '));
        named
            .into_iter()
            .flatten()
            .map(String::as_str)
            .filter(|name| !name.is_empty())
            .chain(usual)
            .collect()
    }

    pub(super) fn find(&self, name: &str, reader: &mut Reader<'_>) -> Result<Layout, Error> {
        services::unnest_parameters(reader)?;
        let (reader, service) = (&*reader, Service::of(reader));
        let missing = |what: &str| {
            let headings = reader.header().cells().take(20).join(", ");
            let fault = Fault::new(format_args!("no column is known to hold the {what}"));
            let help = format!("name one with `columns.{what}`; there are: {headings}");
            Error::new(name, fault.with_help(help))
        };
        let cells = |column| reader.peek().map(move |row| row.cell(column));
        // A `status` may as well be the player's, so its words must show that it is about attempts.
        let has_events =
            |column| cells(column).any(|cell| Event::of(cell) != Event::Other && cell.len() > 3);
        let usual = if service == Some(Service::Unity) { "eventname name" } else { EVENT };
        let event = find(reader, &self.event, usual, &has_events)?;
        let id = services::progression_id(reader).filter(|_| {
            event.is_none() && self.level.iter().all(|level| level.ends_with("event_id"))
        });
        let event = event.or(id);
        let mut layout = Layout {
            player: None,
            tiers: Vec::from_iter(id),
            naming: if id.is_some() { Naming::InEvent } else { Naming::Fixed },
            attempts: None,
            wins: 0,
            losses: None,
            event,
            event_count: event.and(headed(reader, "eventcount").next()),
            category: id.and(headed(reader, "category").next()),
            has_other_events: false,
            details: DetailColumns::find(self, reader, service.is_some())?,
        };
        let ends =
            |row: &Row| !matches!(layout.event_of(row), None | Some(Event::Start | Event::Other));
        layout.has_other_events = service.is_some() && reader.peek().any(ends);
        // Other events have fields of the same names, as Firebase's `level_up` has `level`.
        let is_attempt =
            |row: &&Row| !layout.has_other_events || layout.event_of(row) != Some(Event::Other);
        let rows = reader.peek().filter(is_attempt).collect_vec();
        let is_filled = |column| rows.iter().any(|row| !row.cell(column).is_empty());
        let is_used = |column| service.is_none() || is_filled(column);
        let attempts = find(reader, &self.attempts, ATTEMPTS, &|column| {
            // In a log of events, a parameter such as `attempts` is the count so far.
            is_used(column) && !layout.has_other_events
        })?;
        let wins =
            find(reader, &self.wins, WINS, &is_used)?.or(event).ok_or_else(|| missing("wins"));
        if id.is_none() {
            (layout.tiers, layout.naming) =
                self.tiers(reader, service, &rows)?.ok_or_else(|| missing("level"))?;
        }
        let wins = wins?;
        // Beside an outcome in words, a count of failures is a running total.
        let counts_wins = attempts.is_none()
            && Some(wins) != event
            && !layout.has_other_events
            && !cells(wins)
                .any(|cell| outcome(cell).is_some() && cell.starts_with(char::is_alphabetic));
        if service == Some(Service::GameAnalytics)
            && layout.event_count.is_none()
            && headed(reader, "checkpoint").next().is_some()
        {
            let fault = Fault::new(
                "each row sums up a day, and no column `event_count` says how many events it has",
            );
            return Err(Error::new(name, fault.with_help("export the table `progression_event`")));
        }
        Ok(Layout {
            player: self.player(reader, service, &rows)?,
            attempts,
            wins,
            losses: find(reader, &self.losses, LOSSES, &|column| counts_wins && column != wins)?,
            ..layout
        })
    }

    /// The likeliest id that every row has. Firebase gives `user_id` only once a player has signed in.
    fn player(
        &self,
        reader: &Reader<'_>,
        service: Option<Service>,
        rows: &[&Row],
    ) -> Result<Option<usize>, Error> {
        if self.player.is_some() {
            return find(reader, &self.player, PLAYER, &|_| true);
        }
        let own = (service == Some(Service::Firebase)).then_some("userpseudoid");
        let ids = own.into_iter().chain(PLAYER.split(' ')).flat_map(|name| headed(reader, name));
        let is_whole =
            |&column: &usize| rows.iter().all(|row| !row.cell(column).is_empty() || row.is_total());
        let ids = ids.ordered_by_key(|&column| reader.header().cell(column).contains('.'));
        Ok(ids.clone().find(is_whole).or(ids.clone().next()))
    }

    fn tiers(
        &self,
        reader: &Reader<'_>,
        service: Option<Service>,
        rows: &[&Row],
    ) -> Result<Option<(Vec<usize>, Naming)>, Error> {
        let mut tiers = services::progression_tiers(reader);
        let level = match (&self.level, tiers.last()) {
            (None, Some(&deepest)) => Some(deepest),
            (None, None) => match level_column(reader, LEVEL, rows)? {
                None if service == Some(Service::Unity) => level_column(reader, MISSION, rows)?,
                found => found,
            },
            (named, _) => find(reader, named, "", &|_| true)?,
        };
        let Some(level) = level else { return Ok(None) };
        if let (Some(depth), None) = (tiers.iter().position(|&tier| tier == level), &self.world) {
            tiers.truncate(depth + 1);
            return Ok(Some((tiers, Naming::Deepest)));
        }
        let world = find(reader, &self.world, WORLD, &|column| column != level)?;
        Ok(Some((world.into_iter().chain([level]).collect(), Naming::Fixed)))
    }
}

fn two_columns(reader: &Reader<'_>, columns: [usize; 2], what: &str) -> Error {
    let [first, second] = columns.map(|column| reader.header().cell(column));
    let fault = Fault::new(format_args!("both `{first}` and `{second}` could be the {what}"));
    reader.blame(reader.header(), columns[1], fault.with_help("name one under `columns`"))
}

/// The one column that could be the level. A level's number and its name count as one, so long as
/// they pair off in these rows.
fn level_column(reader: &Reader<'_>, usual: &str, rows: &[&Row]) -> Result<Option<usize>, Error> {
    let heading = |column| reader.header().cell(column);
    let all =
        usual.split(' ').flat_map(|name| headed(reader, name).map(move |column| (name, column)));
    let all = all.filter(|found| is_about_the_attempt(heading(found.1))).collect_vec();
    let filled = all.iter().filter(|found| rows.iter().any(|row| !row.cell(found.1).is_empty()));
    let Some(&(name, first)) = filled.clone().next().or(all.first()) else { return Ok(None) };
    let is_alias = |&&(other_name, other): &&(&str, usize)| {
        let pairs =
            rows.iter().map(|row| (row.cell(first), row.cell(other))).unique().collect_vec();
        name != other_name
            && name.chars().take(2).eq(other_name.chars().take(2))
            && pairs.iter().map(|pair| pair.0).all_unique()
            && pairs.iter().map(|pair| pair.1).all_unique()
    };
    match filled.skip(1).find(|other| !is_alias(other)) {
        Some(&(_, second)) => Err(two_columns(reader, [first, second], "level")),
        None => Ok(Some(first)),
    }
}

/// A whole heading is preferred to the end of a path, as `won` is to `params.won`.
pub(super) fn find(
    reader: &Reader<'_>,
    named: &Option<String>,
    usual: &str,
    suits: &dyn Fn(usize) -> bool,
) -> Result<Option<usize>, Error> {
    if let Some(heading) = named {
        return (!heading.is_empty()).then(|| reader.column(heading)).transpose();
    }
    for is_path in [false, true] {
        for name in usual.split(' ') {
            let mut found = headed(reader, name).filter(|&column| {
                let heading = reader.header().cell(column);
                (permille_tables::plain(heading) != name) == is_path
                    && is_about_the_attempt(heading)
                    && suits(column)
            });
            match (found.next(), found.next()) {
                (Some(first), Some(second)) => {
                    return Err(two_columns(reader, [first, second], name));
                }
                (Some(only), None) => return Ok(Some(only)),
                _ => {}
            }
        }
    }
    Ok(None)
}

impl Layout {
    pub(super) fn event_of(&self, row: &Row) -> Option<Event> {
        let cell = row.cell(self.event?);
        if self.naming != Naming::InEvent {
            return Some(Event::of(cell));
        }
        let is_progression = self.category.is_none_or(|column| row.cell(column) == "progression");
        let status = cell.split_once(':').filter(|_| is_progression);
        Some(status.map_or(Event::Other, |(status, _)| Event::of(status)))
    }

    /// The column without which a row has no level.
    pub(super) fn level(&self) -> usize {
        self.tiers[if self.naming == Naming::Fixed { self.tiers.len() - 1 } else { 0 }]
    }

    pub(super) fn headings(&self, reader: &Reader<'_>) -> LogColumns {
        let heading = |column: usize| reader.header().cell(column).to_owned();
        LogColumns {
            player: self.player.map(heading),
            world: self.tiers.iter().rev().nth(1).copied().map(heading),
            level: self.tiers.last().copied().map(heading),
            attempts: self.attempts.map(heading),
            wins: Some(heading(self.wins)),
            losses: self.losses.map(heading),
            event: self.event.filter(|&event| event != self.wins).map(heading),
            ..self.details.headings(reader)
        }
    }
}
