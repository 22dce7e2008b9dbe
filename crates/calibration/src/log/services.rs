//! The exports of analytics services, by their makers' field lists.

use super::events::Event;
use permille_config::Error;
use permille_tables::{Reader, plain};

/// Columns whose cells hold an event's parameters as JSON: Unity's, Firebase's and their like.
const PARAMETERS: [&str; 6] =
    ["eventjson", "customparams", "eventparams", "eventproperties", "params", "properties"];
/// Groups of fields that describe the player or the device, and not the attempt.
const NOT_THE_ATTEMPT: &str = "user player character hero userproperties usermeta userdata userltv \
    device geo appinfo trafficsource items privacyinfo";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Service {
    GameAnalytics,
    Firebase,
    Unity,
}

/// The columns whose heading, or the end of whose path, is this.
pub(super) fn headed<'a>(reader: &'a Reader<'_>, name: &'a str) -> impl Iterator<Item = usize> {
    let ends_so = move |heading: &str| {
        plain(heading) == name
            || heading.match_indices('.').any(|(at, _)| plain(&heading[at..]) == name)
    };
    reader.header().cells().enumerate().filter(move |cell| ends_so(cell.1)).map(|cell| cell.0)
}

/// False for a heading such as `user_properties.level`, which is the player's own level.
pub(super) fn is_about_the_attempt(heading: &str) -> bool {
    let mut groups = heading.rsplit('.').skip(1).map(plain);
    !groups.any(|group| NOT_THE_ATTEMPT.split(' ').any(|other| other == group))
}

/// Gives the fields of a column of parameters columns of their own.
pub(super) fn unnest_parameters(reader: &mut Reader<'_>) -> Result<(), Error> {
    let holds_json =
        |&column: &usize| reader.peek().any(|row| row.cell(column).starts_with(['{', '[']));
    let column = PARAMETERS.iter().find_map(|name| headed(reader, name).find(holds_json));
    column.map_or(Ok(()), |column| reader.unnest(column))
}

/// GameAnalytics's up to three tiers, as its SDKs or its warehouse head them, outermost first.
pub(super) fn progression_tiers(reader: &Reader<'_>) -> Vec<usize> {
    let tier = |tier| {
        let names = [format!("progression0{tier}"), format!("progression{tier}")];
        names.iter().find_map(|name| headed(reader, name).next())
    };
    (1..=3).map_while(tier).collect()
}

/// The column of GameAnalytics's raw export that holds the event and its level, as in `Fail:World1:Level2`.
pub(super) fn progression_id(reader: &Reader<'_>) -> Option<usize> {
    let is_progression =
        |id: &str| id.split_once(':').is_some_and(|(status, _)| Event::of(status) != Event::Other);
    headed(reader, "eventid")
        .find(|&column| reader.peek().any(|row| is_progression(row.cell(column))))
}

impl Service {
    pub(super) fn of(reader: &Reader<'_>) -> Option<Self> {
        let has = |name| headed(reader, name).next().is_some();
        let has_group = |group| {
            reader
                .header()
                .cells()
                .any(|heading| heading.split('.').next().is_some_and(|own| plain(own) == group))
        };
        if !progression_tiers(reader).is_empty() || progression_id(reader).is_some() {
            Some(Self::GameAnalytics)
        } else if has("userpseudoid") && has("eventname") {
            Some(Self::Firebase)
        } else {
            ["eventjson", "customparams", "eventparams"]
                .into_iter()
                .any(has_group)
                .then_some(Self::Unity)
        }
    }
}
